//! The part of a cave that is public knowledge.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::chance::Chance;
use super::grid::{MAX_SIDE, MIN_SIDE, Size, Square};
use crate::error::Result;

/// Which course's version of the puzzle is played.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Rules {
    /// The Prolog exercise: the robot queries and shoots any square, and does not walk.
    Exercise,
    /// Russell and Norvig, chapter 7: the robot walks, turns and scores.
    Textbook,
}

/// Why a setting cannot be made, or cannot hold a square. `field` says what was being given.
#[derive(Debug)]
pub(crate) enum Flaw {
    Side { field: &'static str, length: usize },
    Outside { field: &'static str, square: Square, size: Size },
}

/// All that an agent knows before its first percept: the rules, the size, the start and the
/// chance of a pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setting {
    rules: Rules,
    size: Size,
    start: Square,
    pit_chance: Chance,
}

impl Setting {
    pub(super) const EXERCISE: Self = Self {
        rules: Rules::Exercise,
        size: Size { rows: 4, cols: 4 },
        start: Square::new(0, 0),
        pit_chance: Chance::USUAL,
    };

    /// With the start in the corner that these rules expect, and a pit chance of 0.2.
    ///
    /// # Errors
    /// Each side must be 2 to 64.
    pub fn new(rules: Rules, rows: usize, cols: usize) -> Result<Self> {
        for (field, length) in [("rows", rows), ("cols", cols)] {
            if !(MIN_SIDE..=MAX_SIDE).contains(&length) {
                return Err(Flaw::Side { field, length }.into());
            }
        }
        let setting = Self { rules, size: Size { rows, cols }, ..Self::EXERCISE };
        Ok(Self { start: setting.usual_start(), ..setting })
    }

    /// The same, with another start.
    ///
    /// # Errors
    /// It must be inside the cave.
    pub fn with_start(self, start: Square) -> Result<Self> {
        Ok(Self { start: self.inside("start", start)?, ..self })
    }

    /// The same, with another chance that a square holds a pit.
    ///
    /// # Errors
    /// It must be above 0 and below 1.
    pub fn with_pit_chance(self, chance: f64) -> Result<Self> {
        Ok(self.with_exact_pit_chance(Chance::read(&chance.to_string())?))
    }

    pub(crate) fn with_exact_pit_chance(self, pit_chance: Chance) -> Self {
        Self { pit_chance, ..self }
    }

    /// The start stays where it is.
    pub(crate) fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn start(&self) -> Square {
        self.start
    }

    pub(crate) fn pit_chance(&self) -> Chance {
        self.pit_chance
    }

    pub(crate) fn usual_start(&self) -> Square {
        match self.rules {
            Rules::Exercise => Square::new(0, 0),
            Rules::Textbook => Square::new(self.size.rows - 1, 0),
        }
    }

    /// Where a wumpus would make `square` smell.
    pub(crate) fn stench_sources(&self, square: Square) -> impl Iterator<Item = Square> + use<> {
        let itself = (self.rules == Rules::Textbook).then_some(square);
        itself.into_iter().chain(self.size.neighbours(square))
    }

    /// The two numbers that name a square: row and column from 0, or x and y from 1.
    pub(crate) fn coordinates(&self, square: Square) -> [usize; 2] {
        match self.rules {
            Rules::Exercise => [square.row, square.col],
            Rules::Textbook => [square.col + 1, self.size.rows - square.row],
        }
    }

    /// Where `square` is once the cave has been resized, or mirrored for the other rules.
    pub(crate) fn counterpart(&self, square: Square, other: &Self) -> Option<Square> {
        if (self.size, self.start) == (other.size, other.start) {
            return Some(square);
        }
        let from_corner = self.usual_start().row.abs_diff(square.row);
        let row = match other.rules {
            Rules::Exercise => from_corner,
            Rules::Textbook => other.usual_start().row.checked_sub(from_corner)?,
        };
        Some(Square::new(row, square.col))
    }

    /// Refuses a square outside the cave.
    pub(crate) fn inside(&self, field: &'static str, square: Square) -> Result<Square> {
        if !self.size.contains(square) {
            return Err(Flaw::Outside { field, square, size: self.size }.into());
        }
        Ok(square)
    }
}
