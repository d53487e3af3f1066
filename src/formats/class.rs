//! A file that a student has handed in.

use super::json::Raw;
use crate::error::Result;

/// A file by its name, with the submission in it as it was written, or why it has none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Received {
    pub name: String,
    pub submission: Result<Raw>,
}

impl Received {
    /// The same for the same file, however often it is dropped in.
    pub(crate) fn key(&self) -> (&str, Option<&str>) {
        (&self.name, self.submission.as_ref().ok().map(Raw::as_str))
    }
}
