//! One student's work on one worksheet, in the form that outlives the tab.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::formats::id::Id;
use crate::formats::json::{Raw, compact};
use crate::formats::scorm;

const VERSION: u32 = 1;

/// What the page last said of an answer. It is for showing, and no mark is made from it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Verdict {
    pub share: f64,
    /// A platform has no room for it, so it may have to be worked out again.
    pub message: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Entry {
    pub answer: Option<Raw>,
    pub is_checked: bool,
    pub verdict: Option<Verdict>,
    /// A lesson has given the answer, so it earns nothing.
    pub was_shown: bool,
    /// The answer was too large for the platform, and is in the browser where it was written.
    pub is_elsewhere: bool,
}

impl Entry {
    /// An answer that is typed, as it stands in its box.
    pub(crate) fn text(&self) -> Rc<str> {
        let Some(json) = self.answer.as_ref().map(Raw::json) else { return Rc::default() };
        json.number().map(String::from).or_else(|_| json.text()).unwrap_or_default().into()
    }
}

/// How a step stands, as far as its student has been told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    /// It has no task.
    Reading,
    Open,
    Answered,
    Right,
    Wrong,
    Shown,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Progress {
    /// Counts the changes to answers, and so tells the later of two copies.
    pub revision: u32,
    /// The revision that was last handed in.
    pub handed_in: Option<u32>,
    pub step: usize,
    /// By each step's identity, so that work survives the mending of its worksheet.
    pub entries: BTreeMap<Id, Entry>,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    progress: Progress,
}

impl Progress {
    pub(crate) fn solved(&self) -> usize {
        let is_right = |entry: &Entry| entry.verdict.as_ref().is_some_and(|said| said.share == 1.0);
        self.entries.values().filter(|entry| !entry.was_shown && is_right(entry)).count()
    }

    pub(crate) fn save(&self) -> String {
        compact(&Saved { version: VERSION, progress: self.clone() })
    }

    pub(crate) fn from_saved(text: &str) -> Option<Self> {
        let Saved { version: VERSION, progress } = serde_json::from_str(text).ok()? else {
            return None;
        };
        Some(progress)
    }

    /// The later of the two, with whatever only the other has.
    pub(crate) fn merged(self, other: Self) -> Self {
        let (mut later, earlier) =
            if other.revision > self.revision { (other, self) } else { (self, other) };
        for (identity, entry) in earlier.entries {
            if later.entries.get(&identity).is_none_or(|known| known.is_elsewhere) {
                later.entries.insert(identity, entry);
            }
        }
        later
    }

    /// What is `stored`, with just the changes made here since `before`, so that one tab never
    /// undoes the work in another.
    pub(crate) fn applied_to(&self, mut stored: Self, before: &Self) -> Self {
        for (identity, entry) in &self.entries {
            if before.entries.get(identity) != Some(entry) {
                stored.entries.insert(identity.clone(), entry.clone());
            }
        }
        Self { revision: self.revision.max(stored.revision), entries: stored.entries, ..*self }
    }

    /// As much as a SCORM platform will hold, leaving out the largest answers first, and whether
    /// that is all of it.
    pub(crate) fn suspended(&self) -> (String, bool) {
        let (mut kept, mut is_whole) = (self.clone(), true);
        for verdict in kept.entries.values_mut().filter_map(|entry| entry.verdict.as_mut()) {
            verdict.message.clear();
        }
        loop {
            if let Some(data) = scorm::suspend(&kept.save()) {
                return (data, is_whole);
            }
            is_whole = false;
            let size =
                |entry: &&mut Entry| entry.answer.as_ref().map(|answer| answer.as_str().len());
            match kept.entries.values_mut().max_by_key(size).filter(|entry| entry.answer.is_some())
            {
                Some(largest) => (largest.answer, largest.is_elsewhere) = (None, true),
                None => _ = kept.entries.pop_last(),
            }
        }
    }

    pub(crate) fn lacks_answers(&self) -> bool {
        self.entries.values().any(|entry| entry.is_elsewhere)
    }
}
