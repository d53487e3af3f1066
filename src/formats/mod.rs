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

mod base32;
pub(crate) mod bridge;
pub(crate) mod cave;
pub(crate) mod json;
pub(crate) mod link;
mod prolog;
pub(crate) mod scenario;
pub(crate) mod text;
pub(crate) mod view;

pub use scenario::Scenario;
pub use text::decode;

use crate::bridge::Bridge;
use crate::error::refuse;
use crate::words::{Named, names};
use crate::{Check, Result};
use cave::Convention;
use scenario::Puzzle;

/// A scenario that was read, and in words each assumption made and each thing dropped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parsed {
    /// What the text describes.
    pub scenario: Scenario,
    /// What was assumed or dropped.
    pub notes: Vec<String>,
}

/// Reads any form of the same puzzle as `current`, which also supplies a missing capacity or limit.
///
/// # Errors
/// The message names the line or field, and the cause.
pub fn parse(text: &str, current: &Scenario) -> Result<Parsed> {
    let defaults = if let Scenario::Bridge(bridge) = current { bridge } else { &Bridge::default() };
    Reader { defaults, convention: None }.read(text, current.puzzle())
}

/// What a text is read with.
pub(crate) struct Reader<'a> {
    /// Supplies a missing capacity or limit.
    pub defaults: &'a Bridge,
    /// The user's correction of how coordinates are meant.
    pub convention: Option<Convention>,
}

impl Reader<'_> {
    pub(crate) fn read(&self, text: &str, puzzle: Puzzle) -> Result<Parsed> {
        let text = text::admit(text)?;
        if text::lines(text).all(|line| line.is_blank()) {
            refuse!("there is nothing to read: the text is empty");
        }
        let mut notes = Vec::new();
        let scenario = match (scenario::read_file(text, &mut notes), puzzle) {
            (Some(scenario), _) => scenario?,
            (None, Puzzle::Bridge) => {
                Scenario::Bridge(bridge::read(text, self.defaults, &mut notes)?)
            }
            (None, Puzzle::Wumpus) => {
                Scenario::Cave(cave::read(text, self.convention, &mut notes)?)
            }
        };
        if scenario.puzzle() != puzzle {
            refuse!(
                "puzzle: this is a \"{}\" scenario, not a \"{}\" one",
                scenario.puzzle().name(),
                puzzle.name()
            );
        }
        Ok(Parsed { scenario, notes })
    }

    /// Reads whichever puzzle the text looks like.
    pub(crate) fn read_either(&self, text: &str, likelier: Puzzle) -> Result<Parsed> {
        let text = text::admit(text)?;
        let named = scenario::read_file(text, &mut Vec::new())
            .and_then(Result::ok)
            .map(|scenario| scenario.puzzle());
        match named.or(cave::is_unmistakable(text).then_some(Puzzle::Wumpus)) {
            Some(puzzle) => self.read(text, puzzle),
            // A damaged cave of bare numbers would pass for a list of times, so ask for names.
            None => self.read(text, likelier).or_else(|error| match likelier {
                Puzzle::Wumpus if !cave::uses_coordinates(text) => {
                    self.read(text, Puzzle::Bridge).map_err(|_| error)
                }
                _ => Err(error),
            }),
        }
    }
}

/// A form that a scenario can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Scenario JSON, for either puzzle.
    Json,
    /// A whole program for a bridge; the exercise's `grid.pl` for a cave.
    Prolog,
    /// A table of toys.
    Csv,
    /// A cave drawn in letters.
    Map,
    /// A cave for the Washington State simulator.
    Wsu,
    /// A cave for UC Irvine's CS 171.
    Uci,
}

names!(Format { Json => "json", Prolog => "prolog", Csv => "csv", Map => "map", Wsu => "wsu", Uci => "uci" });

impl Format {
    pub(crate) fn of(puzzle: Puzzle) -> &'static [Self] {
        match puzzle {
            Puzzle::Bridge => &[Self::Json, Self::Prolog, Self::Csv],
            Puzzle::Wumpus => &[Self::Json, Self::Prolog, Self::Map, Self::Wsu, Self::Uci],
        }
    }
}

/// A scenario as text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exported {
    /// The file's contents.
    pub text: String,
    /// What the file leaves out, or what its user should know.
    pub notes: Vec<String>,
}

/// Writes `scenario` so that [`parse`] reads it back the same, but for what the notes say.
///
/// # Errors
/// The format is for the other puzzle, or cannot hold this scenario.
pub fn export(scenario: &Scenario, format: Format) -> Result<Exported> {
    let mut notes = Vec::new();
    let text = match (scenario, format) {
        (_, Format::Json) => scenario.to_json(),
        (Scenario::Bridge(bridge), Format::Csv) => bridge::csv::write(bridge),
        (Scenario::Bridge(bridge), Format::Prolog) => bridge::program::write(bridge),
        (Scenario::Cave(cave), Format::Prolog) => cave::module::write(cave, &mut notes),
        (Scenario::Cave(cave), Format::Map) => cave::map::write(cave),
        (Scenario::Cave(cave), Format::Wsu) => cave::wsu::write(cave, &mut notes)?,
        (Scenario::Cave(cave), Format::Uci) => cave::uci::write(cave, &mut notes)?,
        _ => refuse!(
            "format: \"{}\" is not a format of the {} puzzle",
            format.name(),
            scenario.puzzle().name()
        ),
    };
    Ok(Exported { text, notes })
}

/// Checks a student's answer. Text that makes no sense is a wrong step, not an error.
///
/// # Errors
/// Only for text over 4 MB.
pub fn check(scenario: &Scenario, answer: &str) -> Result<Check> {
    Ok(match scenario {
        Scenario::Bridge(bridge) => bridge::answer::check(bridge, answer)?.0,
        Scenario::Cave(cave) => cave::answer::check(cave, answer)?.check,
    })
}

#[cfg(test)]
mod fuzz;
