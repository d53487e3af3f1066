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

pub(crate) mod archive;
pub(crate) mod bridge;
pub(crate) mod cave;
pub(crate) mod class;
mod export;
pub(crate) mod gradebook;
pub(crate) mod graph;
pub(crate) mod id;
pub(crate) mod input;
pub(crate) mod interactions;
pub(crate) mod json;
pub(crate) mod link;
pub(crate) mod logic;
pub(crate) mod notebook;
pub(crate) mod program;
pub(crate) mod prolog;
pub(crate) mod reading;
pub(crate) mod results;
pub(crate) mod returned;
pub(crate) mod roster;
pub(crate) mod scenario;
pub(crate) mod scorm;
pub(crate) mod search;
mod sentences;
pub(crate) mod shape;
pub(crate) mod sheet;
pub(crate) mod spreadsheet;
pub(crate) mod student;
pub(crate) mod submission;
pub(crate) mod view;
pub(crate) mod worksheet;

pub use export::{Exported, Format, export};
pub use input::decode;
pub use reading::{Parsed, parse};
pub use scenario::Scenario;

use crate::check::Check;
use crate::error::{Result, refuse};
use crate::work::{Work, finish};

/// Checks a student's answer. Text that cannot be read is not right, and is no error.
///
/// # Errors
/// Only for text over 4 MB, or for sentences, which pose no question.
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
        Scenario::Graph(puzzle) => graph::path::check(puzzle, answer, work).await?,
        Scenario::Sentences(_) => refuse!("sentences have no answer to check until a task is set"),
    })
}

#[cfg(test)]
mod fuzz;
#[cfg(test)]
mod tests;
