//! A student's work, in the little that a SCORM platform will hold.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::record::StoredAnswers;
use super::{parse, version_of, version1};
use crate::error::{Result, invalid};
use crate::formats::id::Id;
use crate::formats::json::compact;
use crate::formats::scorm;
use crate::formats::student::Student;
use crate::formats::worksheet::Worksheet;
use crate::state::clock::Instant;
use crate::state::progress::{Entry, Progress};
use crate::state::record::{Content, Found};

const VERSION: u128 = 2;

#[derive(Serialize, Deserialize)]
struct Suspended {
    version: u128,
    /// It differs each time, since Moodle sends again only what has changed.
    #[serde(default)]
    batch: u16,
    answers: StoredAnswers,
}

/// As much as will fit, leaving out the largest answers first, and whether that is all of it.
pub(crate) fn suspend(progress: &Progress, batch: u16) -> (String, bool) {
    let mut kept = progress.clone();
    for verdict in kept.entries.values_mut().filter_map(|entry| entry.verdict.as_mut()) {
        verdict.message.clear();
    }
    let mut is_whole = true;
    loop {
        let text =
            compact(&Suspended { version: VERSION, batch, answers: StoredAnswers::of(&kept) });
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

    pub(crate) fn attempt(&self) -> Option<&Id> {
        self.0.platform_attempt.as_ref()
    }

    /// The platform has a score for it. Version 1 sent one without a receipt.
    pub(crate) fn scored(mut self) -> Self {
        let was_handed_in = self.0.handed_in.is_some() && self.attempt().is_none();
        self.0.receipt = self.0.receipt.or(was_handed_in.then(|| self.0.date()));
        self
    }

    pub(crate) fn receipt(&self) -> Option<Instant> {
        self.0.receipt
    }

    pub(crate) fn as_work_on(&self, worksheet: Rc<Worksheet>, student: Student) -> Found {
        let receipt = self.0.receipt.filter(|_| !worksheet.is_lesson());
        let work = Progress { worksheet, student, receipt, ..self.0.clone() };
        Found::copy(Content::Progress(work.into()), self.0.date())
    }
}
