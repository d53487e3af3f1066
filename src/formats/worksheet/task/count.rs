//! How many states or puzzles a task asks for.

use crate::error::Result;
use crate::formats::json::Object;

/// Each task has a lower limit of its own.
pub(crate) const MAX_COUNT: usize = 10_000;

pub(super) fn read_count(step: &Object) -> Result<Option<usize>> {
    step.optional("count", |count| count.count(1, MAX_COUNT))
}
