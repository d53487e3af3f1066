//! What a pair of coordinates can mean.

use strum::{IntoStaticStr, VariantArray};

use crate::wumpus::Square;
use crate::wumpus::world::Size;

/// The commonest come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub(super) enum Convention {
    #[strum(serialize = "x and y, from 1, from the bottom left")]
    XyFromOne,
    #[strum(serialize = "x and y, from 0, from the bottom left")]
    XyFromZero,
    #[strum(serialize = "row and column, from 0, from the top left")]
    RowsFromZero,
    #[strum(serialize = "row and column, from 1, from the top left")]
    RowsFromOne,
    #[strum(serialize = "row and column, from 1, from the bottom left")]
    YxFromOne,
    #[strum(serialize = "row and column, from 0, from the bottom left")]
    YxFromZero,
}

impl Convention {
    pub(super) fn is_row_first(self) -> bool {
        !matches!(self, Self::XyFromOne | Self::XyFromZero)
    }

    pub(super) fn is_from_top(self) -> bool {
        matches!(self, Self::RowsFromZero | Self::RowsFromOne)
    }

    pub(super) fn first(self) -> i64 {
        matches!(self, Self::XyFromOne | Self::RowsFromOne | Self::YxFromOne).into()
    }

    pub(super) fn square(self, pair: [i64; 2], size: Size) -> Option<Square> {
        let [a, b] = pair.map(|number| usize::try_from(number - self.first()).ok());
        let (row, col) = if self.is_row_first() { (a?, b?) } else { (b?, a?) };
        let row =
            if self.is_from_top() { row } else { size.rows.checked_sub(row.checked_add(1)?)? };
        Some(Square::new(row, col)).filter(|&square| size.contains(square))
    }
}
