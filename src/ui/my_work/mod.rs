//! My work: the list of all that a person has made, their versions and files, and what every screen
//! says when work is at risk.

mod alerts;
mod files;
mod list;
mod naming;
mod offer;
mod versions;

pub(super) use alerts::alerts;
pub(super) use files::{RestoreFile, SaveWork};
pub(super) use list::{MyWorkList, has_my_work};
pub(super) use naming::{date, name, summary, title};
pub(super) use offer::offer;
pub(super) use versions::versions;
