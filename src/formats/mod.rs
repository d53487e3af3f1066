//! Text in and out: scenario JSON, links, course files, Prolog and students' answers.
//!
//! ```
//! use torch_and_arrow::formats::{self, Format, Scenario};
//! use torch_and_arrow::wumpus::Cave;
//!
//! let parsed = formats::parse("A..G\n..W.\n..P.\n....", &Scenario::Cave(Cave::default()))?;
//! assert_eq!(parsed.scenario, Scenario::Cave(Cave::default()));
//! assert!(formats::export(&parsed.scenario, Format::Prolog)?.text.contains("pit((2,2))."));
//! # Ok::<(), torch_and_arrow::Error>(())
//! ```

pub(crate) mod bridge;
pub(crate) mod cave;
mod export;
pub(crate) mod input;
pub(crate) mod json;
pub(crate) mod prolog;
pub(crate) mod reading;
pub(crate) mod scenario;

#[cfg(feature = "app")]
pub(crate) mod archive;
#[cfg(feature = "app")]
pub(crate) mod class;
#[cfg(feature = "app")]
pub(crate) mod gradebook;
#[cfg(feature = "app")]
pub(crate) mod id;
#[cfg(feature = "app")]
pub(crate) mod link;
#[cfg(feature = "app")]
pub(crate) mod logic;
#[cfg(feature = "app")]
pub(crate) mod notebook;
#[cfg(feature = "app")]
pub(crate) mod program;
#[cfg(feature = "app")]
pub(crate) mod results;
#[cfg(feature = "app")]
pub(crate) mod roster;
#[cfg(feature = "app")]
pub(crate) mod scorm;
#[cfg(feature = "app")]
pub(crate) mod search;
#[cfg(feature = "app")]
pub(crate) mod sheet;
#[cfg(feature = "app")]
pub(crate) mod student;
#[cfg(feature = "app")]
pub(crate) mod submission;
#[cfg(feature = "app")]
pub(crate) mod view;
#[cfg(feature = "app")]
pub(crate) mod worksheet;

pub use export::{Exported, Format, export};
pub use input::decode;
pub use reading::{Parsed, parse};
pub use scenario::Scenario;

use crate::check::Check;
use crate::error::Result;
use crate::work::{Work, finish};

/// Checks a student's answer. Text that makes no sense is a wrong step, not an error.
///
/// # Errors
/// Only for text over 4 MB.
pub fn check(scenario: &Scenario, answer: &str) -> Result<Check> {
    finish(async |work| check_with_pauses(scenario, answer, work).await)
}

pub(crate) async fn check_with_pauses(
    scenario: &Scenario,
    answer: &str,
    work: &Work,
) -> Result<Check> {
    Ok(match scenario {
        Scenario::Bridge(puzzle) => bridge::answer::judge(puzzle, answer, work).await?.check,
        Scenario::Cave(puzzle) => cave::answer::judge(puzzle, answer, work).await?.check,
    })
}

#[cfg(all(test, feature = "app"))]
mod fuzz;
