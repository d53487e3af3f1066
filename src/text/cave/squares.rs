//! Naming squares as the rules do.

use crate::text::words::listed;
use crate::wumpus::{Rules, Setting, Square};

impl Setting {
    /// `(0,3)` under exercise rules, and `[4,4]` under the textbook's.
    pub(crate) fn label(&self, square: Square) -> String {
        let [first, second] = self.coordinates(square);
        match self.rules() {
            Rules::Exercise => format!("({first},{second})"),
            Rules::Textbook => format!("[{first},{second}]"),
        }
    }

    pub(crate) fn labels(&self, squares: &[Square], conjunction: &str) -> String {
        listed(squares.iter().map(|&square| self.label(square)), conjunction)
    }
}
