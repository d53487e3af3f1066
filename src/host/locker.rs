//! Keeps each student's work on each worksheet, in this browser and on a platform if there is one.

use super::{platform, storage};
use crate::formats::json::compact;
use crate::formats::student::Student;
use crate::state::progress::Progress;

fn key(title: &str, student: &Student) -> String {
    format!("torch-and-arrow:work:{}", compact(&(title.trim(), student.key())))
}

fn stored(title: &str, student: &Student) -> Progress {
    storage::read_lasting(&key(title, student))
        .as_deref()
        .and_then(Progress::from_saved)
        .unwrap_or_default()
}

pub(crate) fn fetch(title: &str, student: &Student) -> Progress {
    let resumed = platform::connection().platform().and_then(|platform| platform.resumed.clone());
    match resumed {
        Some(resumed) => resumed.merged(stored(title, student)),
        None => stored(title, student),
    }
}

/// Says whether this browser took it.
pub(crate) fn keep(title: &str, student: &Student, progress: &Progress, before: &Progress) -> bool {
    let merged = progress.applied_to(stored(title, student), before);
    storage::write_lasting(&key(title, student), &merged.save())
}
