//! A student's work, in the little that a SCORM platform will hold.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::record::StoredAnswers;
use super::{parse, version_of, version1};
use crate::error::{Result, invalid};
use crate::formats::json::compact;
use crate::formats::scorm;
use crate::formats::student::Student;
use crate::formats::worksheet::Worksheet;
use crate::state::progress::{Entry, Progress};
use crate::state::record::{Content, Found};

const VERSION: u128 = 2;

#[derive(Serialize, Deserialize)]
struct Suspended {
    version: u128,
    answers: StoredAnswers,
}

/// As much as will fit, leaving out the largest answers first, and whether that is all of it.
pub(crate) fn suspend(progress: &Progress) -> (String, bool) {
    let mut kept = progress.clone();
    for verdict in kept.entries.values_mut().filter_map(|entry| entry.verdict.as_mut()) {
        verdict.message.clear();
    }
    let mut is_whole = true;
    loop {
        let text = compact(&Suspended { version: VERSION, answers: StoredAnswers::of(&kept) });
        if let Some(data) = scorm::suspend(&text) {
            return (data, is_whole);
        }
        is_whole = false;
        let size = |entry: &&mut Entry| entry.answer.as_ref().map(|answer| answer.as_str().len());
        match kept.entries.values_mut().max_by_key(size).filter(|entry| entry.answer.is_some()) {
            Some(largest) => (largest.answer, largest.is_elsewhere) = (None, true),
            None => _ = kept.entries.pop_last(),
        }
    }
}

/// What a platform has kept. It does not say whose it is, or what it is for.
#[derive(Clone)]
pub(crate) struct Resumed(Progress);

impl Resumed {
    pub(crate) fn read(data: &str) -> Result<Self> {
        let text = scorm::resume(data).ok_or_else(|| invalid!("it is cut short or damaged"))?;
        Ok(Self(match version_of(&text, VERSION)? {
            1 => version1::read_progress(&text)?,
            _ => parse::<Suspended>(&text)?.answers.progress(Rc::default(), Student::default()),
        }))
    }

    pub(crate) fn as_work_on(&self, worksheet: Rc<Worksheet>, student: Student) -> Found {
        let saved = self.0.entries.values().map(|entry| entry.changed).max().unwrap_or_default();
        Found::copy(
            Content::Progress(Progress { worksheet, student, ..self.0.clone() }.into()),
            saved,
        )
    }
}
