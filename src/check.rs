//! The result of checking a student's answer, for either puzzle.

/// Whether an answer is right, and where it first goes wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Check {
    /// The answer is right and complete.
    pub ok: bool,
    /// The first wrong step, from 1. An answer that is only unfinished has none.
    pub step: Option<usize>,
    /// The reason, in a student's words.
    pub message: String,
}

impl Check {
    pub(crate) fn right(message: String) -> Self {
        Self { ok: true, step: None, message }
    }

    pub(crate) fn unfinished(message: String) -> Self {
        Self { ok: false, step: None, message }
    }

    pub(crate) fn wrong(step: usize, message: String) -> Self {
        Self { ok: false, step: Some(step), message }
    }
}
