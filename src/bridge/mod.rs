//! The bridge and torch.
//!
//! Toys wait on the left bank with one torch. At most `capacity` cross at once, always with the
//! torch, at the pace of the slowest.
//!
//! - A **legal** move takes 1 to `capacity` toys from the torch's side.
//! - A **standard** schedule sends 2 to `capacity` toys over and exactly one back, until the left
//!   bank is empty. Some fastest schedule is always standard.

pub(crate) mod census;
pub(crate) mod check;
pub(crate) mod coach;
pub(crate) mod fastest;
pub(crate) mod position;
mod puzzle;
pub(crate) mod rules;
pub(crate) mod search;
pub(crate) mod strategy;
mod tally;
mod time;

pub use census::Schedules;
pub use puzzle::{Bridge, Toy};
pub(crate) use puzzle::{MAX_TOYS, folded, lower_case, read_capacity};
pub use rules::Schedule;
pub use time::Time;

use crate::Result;
use crate::work::finish;

/// A schedule that takes the least possible time, whether or not that fits the limit.
pub fn fastest(bridge: &Bridge) -> Schedule {
    finish(async |work| fastest::find(bridge, work).await)
}

/// Counts the standard schedules within the limit, without listing them.
///
/// # Errors
/// [`Error::OverBudget`](crate::Error::OverBudget) when there are too many to count.
pub fn schedules(bridge: &Bridge) -> Result<Schedules> {
    finish(async |work| census::take(bridge, work).await)
}

#[cfg(test)]
mod tests;
