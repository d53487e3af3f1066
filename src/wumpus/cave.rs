//! A cave, valid by construction, and the part of it that is public knowledge.

use super::chance::Chance;
use super::grid::{MAX_SIDE, MIN_SIDE, Size, Square};
use super::squares::Squares;
use crate::Result;
use crate::error::refuse;
use crate::words::{listed, names};

/// Which course's version of the puzzle is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// The Prolog exercise: the robot queries and shoots any square, and does not walk.
    Exercise,
    /// Russell and Norvig, chapter 7: the robot walks, turns and scores.
    Textbook,
}

names!(Rules { Exercise => "exercise", Textbook => "textbook" });

/// All that an agent knows before its first percept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Setting {
    pub rules: Rules,
    pub size: Size,
    pub start: Square,
    pub pit_chance: Chance,
}

impl Setting {
    /// With the start in the corner that these rules expect.
    pub(crate) fn usual(rules: Rules, size: Size) -> Self {
        let row = if rules == Rules::Textbook { size.rows.saturating_sub(1) } else { 0 };
        Self { rules, size, start: Square::new(row, 0), pit_chance: Chance::USUAL }
    }

    /// Where a wumpus would make `square` smell.
    pub(crate) fn stench_sources(&self, square: Square) -> impl Iterator<Item = Square> {
        (self.rules == Rules::Textbook)
            .then_some(square)
            .into_iter()
            .chain(self.size.neighbours(square))
    }

    /// The two numbers that name a square: row and column from 0, or x and y from 1.
    pub(crate) fn coordinates(&self, square: Square) -> [usize; 2] {
        match self.rules {
            Rules::Exercise => [square.row, square.col],
            Rules::Textbook => [square.col + 1, self.size.rows - square.row],
        }
    }

    pub(crate) fn label(&self, square: Square) -> String {
        let [a, b] = self.coordinates(square);
        match self.rules {
            Rules::Exercise => format!("({a},{b})"),
            Rules::Textbook => format!("[{a},{b}]"),
        }
    }

    pub(crate) fn labels(&self, squares: &[Square], conjunction: &str) -> String {
        listed(&mut squares.iter().map(|&square| self.label(square)), conjunction)
    }

    /// Refuses a square outside the cave. `field` says what it was meant to be.
    pub(crate) fn inside(&self, field: &str, square: Square) -> Result<Square> {
        let Size { rows, cols } = self.size;
        if !self.size.contains(square) {
            refuse!(
                "{field}: row {}, column {} is outside the cave of {rows} rows and {cols} columns",
                square.row,
                square.col
            );
        }
        Ok(square)
    }
}

/// A cave with its rules. The default is the Prolog exercise's own; [`crate::formats`] reads others.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cave {
    pub(crate) setting: Setting,
    pub(crate) wumpus: Square,
    pub(crate) gold: Square,
    pub(crate) pits: Squares,
}

impl Cave {
    pub(crate) fn new(
        setting: Setting,
        wumpus: Square,
        gold: Square,
        pits: &[Square],
    ) -> Result<Self> {
        for (field, side) in [("rows", setting.size.rows), ("cols", setting.size.cols)] {
            if !(MIN_SIDE..=MAX_SIDE).contains(&side) {
                refuse!("{field}: a side of the cave must be {MIN_SIDE} to {MAX_SIDE}, not {side}");
            }
        }
        for (field, squares) in [
            ("start", &[setting.start][..]),
            ("wumpus", &[wumpus]),
            ("gold", &[gold]),
            ("pits", pits),
        ] {
            for &square in squares {
                setting.inside(field, square)?;
            }
        }
        for (hazard, on_start) in
            [("the wumpus", wumpus == setting.start), ("a pit", pits.contains(&setting.start))]
        {
            if on_start {
                refuse!(
                    "{hazard} is on the start, {}, which must hold no pits and no wumpus",
                    setting.label(setting.start)
                );
            }
        }
        Ok(Self { setting, wumpus, gold, pits: pits.iter().copied().collect() })
    }

    /// The rules it is played by.
    pub fn rules(&self) -> Rules {
        self.setting.rules
    }

    /// Its rows and columns.
    pub fn size(&self) -> (usize, usize) {
        (self.setting.size.rows, self.setting.size.cols)
    }

    /// Where the robot begins.
    pub fn start(&self) -> Square {
        self.setting.start
    }

    /// Where the wumpus is.
    pub fn wumpus(&self) -> Square {
        self.wumpus
    }

    /// Where the gold is.
    pub fn gold(&self) -> Square {
        self.gold
    }

    /// The pits, sorted.
    pub fn pits(&self) -> Vec<Square> {
        self.pits.iter().collect()
    }

    pub(crate) fn has_breeze(&self, square: Square) -> bool {
        self.setting.size.neighbours(square).any(|next| self.pits.has(next))
    }

    pub(crate) fn has_stench(&self, square: Square) -> bool {
        square.touches(self.wumpus) || (self.rules() == Rules::Textbook && square == self.wumpus)
    }

    /// The promises of the Prolog exercise that this cave does not keep.
    pub(crate) fn broken_promises(&self) -> Vec<&'static str> {
        let Setting { rules, size, start, .. } = self.setting;
        let promises = [
            (size.rows == size.cols, "a square cave"),
            (start == Square::new(0, 0), "a start at (0,0)"),
            (
                !self.has_breeze(start) && !self.has_stench(start) && self.gold != start,
                "a start with no percept",
            ),
            (!self.pits.is_empty(), "at least one pit"),
        ];
        promises
            .into_iter()
            .filter(|&(kept, _)| rules == Rules::Exercise && !kept)
            .map(|(_, promise)| promise)
            .collect()
    }
}

impl Default for Cave {
    fn default() -> Self {
        let setting = Setting::usual(Rules::Exercise, Size { rows: 4, cols: 4 });
        Self {
            setting,
            wumpus: Square::new(1, 2),
            gold: Square::new(0, 3),
            pits: Squares::only(Square::new(2, 2)),
        }
    }
}
