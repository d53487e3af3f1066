//! Sets of squares for looking ahead. A cave of up to 8 by 8 fits in one word, which is far faster.

use std::ops::{BitAnd, BitOr, Sub};

use crate::wumpus::world::{Square, Squares};

pub(super) trait BitSet:
    Copy + PartialEq + BitAnd<Output = Self> + BitOr<Output = Self> + Sub<Output = Self>
{
    const EMPTY: Self;
    /// The work of one operation, in steps.
    const COST: usize;
    /// How many imagined caves this can afford to list in full, and to sample.
    const MAX_LISTED: usize;
    const MAX_SAMPLED: usize;

    fn of(squares: &Squares) -> Self;
    fn only(square: Square) -> Self;
    fn with(&mut self, square: Square);
    fn count(self) -> usize;
    /// The squares beside a member.
    fn around(self) -> Self;
    /// Just the first member.
    fn lowest(self) -> Self;

    fn meets(self, other: Self) -> bool {
        self & other != Self::EMPTY
    }

    /// Takes the first member out.
    fn pop(&mut self) -> Option<Self> {
        let first = self.lowest();
        *self = *self - first;
        (first != Self::EMPTY).then_some(first)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Small(u64);

impl BitSet for Small {
    const EMPTY: Self = Self(0);
    const COST: usize = 1;
    const MAX_LISTED: usize = 700;
    const MAX_SAMPLED: usize = 600;

    fn of(squares: &Squares) -> Self {
        Self(squares.packed())
    }

    fn only(square: Square) -> Self {
        Self(1 << (square.row * 8 + square.col))
    }

    fn with(&mut self, square: Square) {
        *self = *self | Self::only(square);
    }

    fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    fn around(self) -> Self {
        const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
        Self(
            self.0 << 8
                | self.0 >> 8
                | (self.0 << 1 & !FIRST_COLUMN)
                | (self.0 & !FIRST_COLUMN) >> 1,
        )
    }

    fn lowest(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }
}

impl BitAnd for Small {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Small {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Small {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitSet for Squares {
    const EMPTY: Self = Self::NONE;
    const COST: usize = 30;
    const MAX_LISTED: usize = 32;
    const MAX_SAMPLED: usize = 48;

    fn of(squares: &Squares) -> Self {
        *squares
    }

    fn only(square: Square) -> Self {
        Self::only(square)
    }

    fn with(&mut self, square: Square) {
        self.insert(square);
    }

    fn count(self) -> usize {
        self.len()
    }

    fn around(self) -> Self {
        self.spread()
    }

    fn lowest(self) -> Self {
        self.first().map_or(Self::NONE, Self::only)
    }
}
