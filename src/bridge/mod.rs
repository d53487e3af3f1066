//! The bridge and torch.
//!
//! Toys wait on the left bank with one torch. At most `capacity` cross at once, always with the
//! torch, at the pace of the slowest.
//!
//! - A **legal** move takes 1 to `capacity` toys from the torch's side.
//! - A **standard** schedule sends 2 to `capacity` toys over and exactly one back, until the left
//!   bank is empty. Some fastest schedule is always standard.

pub(crate) mod census;
pub(crate) mod fastest;
pub(crate) mod judge;
pub(crate) mod outlook;
pub(crate) mod position;
pub(crate) mod puzzle;
pub(crate) mod rules;
mod tally;
mod time;

pub(crate) mod advice;
pub(crate) mod distribution;
pub(crate) mod problem;
pub(crate) mod strategy;

pub use census::Schedules;
pub use puzzle::{Bridge, Toy};
pub use rules::Schedule;
pub use time::Time;

use crate::error::Result;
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
    Ok(finish(async |work| census::count(bridge, work).await)?)
}

#[cfg(test)]
mod tests;
