//! Changing one thing in a cave. Each edit goes through [`Cave::new`], and so may be refused.

use super::cave::Cave;
use super::grid::{Size, Square};
use super::setting::{Rules, Setting};
use super::squares::Squares;
use crate::error::Result;

impl Cave {
    pub(crate) fn with_setting(&self, setting: Setting) -> Result<Self> {
        Self::new(setting, self.wumpus(), self.gold(), self.pit_set().iter())
    }

    pub(crate) fn with_wumpus(&self, wumpus: Square) -> Result<Self> {
        Self::new(self.setting(), wumpus, self.gold(), self.pit_set().iter())
    }

    pub(crate) fn with_gold(&self, gold: Square) -> Result<Self> {
        Self::new(self.setting(), self.wumpus(), gold, self.pit_set().iter())
    }

    pub(crate) fn with_pits(&self, pits: Squares) -> Result<Self> {
        Self::new(self.setting(), self.wumpus(), self.gold(), pits.iter())
    }

    /// Top for bottom.
    pub(crate) fn mirrored(&self) -> Result<Self> {
        let last_row = self.setting().size().rows - 1;
        let moved = |square: Square| Square::new(last_row - square.row, square.col);
        let setting = self.setting().with_start(moved(self.start()))?;
        Self::new(
            setting,
            moved(self.wumpus()),
            moved(self.gold()),
            self.pit_set().iter().map(moved),
        )
    }

    /// Squares keep their labels, so a textbook cave grows upward. Pits that no longer fit are
    /// dropped, and the rest move just inside.
    pub(crate) fn resized(&self, size: Size) -> Result<Self> {
        let old = self.setting();
        let empty = Setting::new(old.rules(), size.rows, size.cols)?;
        let lift = match old.rules() {
            Rules::Exercise => 0,
            Rules::Textbook => size.rows as isize - old.size().rows as isize,
        };
        let inside = |square: Square| {
            let row = square.row.saturating_add_signed(lift);
            Square::new(row.min(size.rows - 1), square.col.min(size.cols - 1))
        };
        let start = inside(self.start());
        let wumpus = std::iter::once(inside(self.wumpus()))
            .chain(size.neighbours(start))
            .find(|&square| square != start)
            .unwrap_or(start);
        let pits = self
            .pit_set()
            .iter()
            .filter_map(|pit| Some(Square::new(pit.row.checked_add_signed(lift)?, pit.col)))
            .filter(|&pit| size.contains(pit) && pit != start);
        let setting = empty.with_exact_pit_chance(old.pit_chance()).with_start(start)?;
        Self::new(setting, wumpus, inside(self.gold()), pits)
    }
}
