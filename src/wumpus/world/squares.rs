//! A set of squares: one machine word a row.

use std::ops::{BitAnd, BitOr, Sub};

use super::grid::{MAX_SIDE, Size, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Squares([u64; MAX_SIDE]);

impl Squares {
    pub(crate) const NONE: Self = Self([0; MAX_SIDE]);

    pub(crate) fn all(size: Size) -> Self {
        let mut all = Self::NONE;
        all.0[..size.rows].fill(u64::MAX >> (MAX_SIDE - size.cols));
        all
    }

    pub(crate) fn only(square: Square) -> Self {
        let mut only = Self::NONE;
        only.insert(square);
        only
    }

    pub(crate) fn has(&self, square: Square) -> bool {
        self.0[square.row] >> square.col & 1 == 1
    }

    pub(crate) fn insert(&mut self, square: Square) {
        self.0[square.row] |= 1 << square.col;
    }

    pub(crate) fn remove(&mut self, square: Square) {
        self.0[square.row] &= !(1 << square.col);
    }

    pub(crate) fn set(&mut self, square: Square, present: bool) {
        if present { self.insert(square) } else { self.remove(square) }
    }

    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.first().is_none()
    }

    pub(crate) fn first(&self) -> Option<Square> {
        self.iter().next()
    }

    /// The members in sorted order.
    pub(crate) fn iter(&self) -> Members<'_> {
        Members { rows: &self.0, row: 0, rest: self.0[0] }
    }

    /// Every square that shares a side with a member. It may spill past the cave's walls.
    pub(crate) fn spread(&self) -> Self {
        Self(std::array::from_fn(|row| {
            let above = if row > 0 { self.0[row - 1] } else { 0 };
            let below = if row + 1 < MAX_SIDE { self.0[row + 1] } else { 0 };
            above | below | self.0[row] << 1 | self.0[row] >> 1
        }))
    }

    /// The top left 8 by 8 squares, a byte a row.
    pub(crate) fn packed(&self) -> u64 {
        u64::from_le_bytes(std::array::from_fn(|row| self.0[row] as u8))
    }

    fn combine(self, other: &Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|row| operation(self.0[row], other.0[row])))
    }
}

pub(crate) struct Members<'a> {
    rows: &'a [u64; MAX_SIDE],
    row: usize,
    rest: u64,
}

impl Iterator for Members<'_> {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        while self.rest == 0 {
            self.row += 1;
            if self.row >= MAX_SIDE {
                return None;
            }
            self.rest = self.rows[self.row];
        }
        let col = self.rest.trailing_zeros() as usize;
        self.rest &= self.rest - 1;
        Some(Square::new(self.row, col))
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut set = Self::NONE;
        for square in squares {
            set.insert(square);
        }
        set
    }
}

impl BitAnd for Squares {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(&other, |a, b| a & b)
    }
}

impl BitOr for Squares {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(&other, |a, b| a | b)
    }
}

impl Sub for Squares {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(&other, |a, b| a & !b)
    }
}
