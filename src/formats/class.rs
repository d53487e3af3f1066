//! What a class has handed in for one worksheet, and how it goes into a gradebook.

use super::json::Raw;
use crate::error::Result;

/// A file by its name, with the submission in it as it was written, or why it has none.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Received {
    pub name: String,
    pub submission: Result<Raw>,
}
