//! Recognising what a text is, and reading it.

use super::cave::Convention;
use super::scenario::{self, PuzzleKind, Scenario};
use super::{bridge, cave, input};
use crate::bridge::Bridge;
use crate::error::{Result, refuse};
use crate::named::Named;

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
    let defaults = match current {
        Scenario::Bridge(bridge) => bridge,
        Scenario::Cave(_) => &Bridge::default(),
    };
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
    pub(crate) fn read(&self, text: &str, puzzle: PuzzleKind) -> Result<Parsed> {
        let text = input::admit(text)?;
        if input::lines(text).all(|line| line.is_blank()) {
            refuse!("there is nothing to read: the text is empty");
        }
        let mut notes = Vec::new();
        let scenario = match (scenario::read_file(text, &mut notes), puzzle) {
            (Some(scenario), _) => scenario?,
            (None, PuzzleKind::Bridge) => {
                Scenario::Bridge(bridge::read(text, self.defaults, &mut notes)?)
            }
            (None, PuzzleKind::Wumpus) => {
                Scenario::Cave(cave::read(text, self.convention, &mut notes)?)
            }
        };
        if scenario.puzzle() != puzzle {
            let (found, wanted) = (scenario.puzzle().name(), puzzle.name());
            refuse!("puzzle: this is a \"{found}\" scenario, not a \"{wanted}\" one");
        }
        Ok(Parsed { scenario, notes })
    }

    /// Reads whichever puzzle the text looks like.
    #[cfg(feature = "app")]
    pub(crate) fn read_either(&self, text: &str, likelier: PuzzleKind) -> Result<Parsed> {
        let text = input::admit(text)?;
        if let Some(Ok(scenario)) = scenario::read_file(text, &mut Vec::new()) {
            return self.read(text, scenario.puzzle());
        }
        if cave::is_unmistakable(text) {
            return self.read(text, PuzzleKind::Wumpus);
        }
        // A damaged cave of bare numbers would pass for a list of times, so ask for names.
        self.read(text, likelier).or_else(|error| match likelier {
            PuzzleKind::Wumpus if !cave::uses_coordinates(text) => {
                self.read(text, PuzzleKind::Bridge).map_err(|_| error)
            }
            _ => Err(error),
        })
    }
}
