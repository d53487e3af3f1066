//! Squares, headings and the geometry of a grid.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

pub(crate) const MIN_SIDE: usize = 2;
pub(crate) const MAX_SIDE: usize = 64;

/// A square, from 0, from the top left. Squares sort by row, then column.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Square {
    /// Counted from the top.
    pub row: usize,
    /// Counted from the left.
    pub col: usize,
}

impl Square {
    /// The square at `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The steps between two squares, ignoring what is in the way.
    pub(crate) fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    pub(crate) fn touches(self, other: Self) -> bool {
        self.distance(other) == 1
    }
}

/// Clockwise from east.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Heading {
    East,
    South,
    West,
    North,
}

impl Heading {
    pub(crate) fn right(self) -> Self {
        [Self::South, Self::West, Self::North, Self::East][self as usize]
    }

    pub(crate) fn left(self) -> Self {
        [Self::North, Self::East, Self::South, Self::West][self as usize]
    }
}

/// Where the robot stands and which way it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Pose {
    pub at: Square,
    pub heading: Heading,
}

impl Pose {
    /// Whether an arrow shot from here passes through `target`.
    pub(crate) fn aims_at(self, target: Square) -> bool {
        let Self { at, heading } = self;
        match heading {
            Heading::East => target.row == at.row && target.col > at.col,
            Heading::West => target.row == at.row && target.col < at.col,
            Heading::South => target.col == at.col && target.row > at.row,
            Heading::North => target.col == at.col && target.row < at.row,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    pub(crate) fn area(self) -> usize {
        self.rows * self.cols
    }

    pub(crate) fn contains(self, square: Square) -> bool {
        square.row < self.rows && square.col < self.cols
    }

    pub(crate) fn index(self, square: Square) -> usize {
        square.row * self.cols + square.col
    }

    pub(crate) fn square(self, index: usize) -> Square {
        Square::new(index / self.cols, index % self.cols)
    }

    pub(crate) fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.area()).map(move |index| self.square(index))
    }

    /// The next square that way, unless a wall is there.
    pub(crate) fn step(self, Square { row, col }: Square, heading: Heading) -> Option<Square> {
        let next = match heading {
            Heading::East => Square::new(row, col + 1),
            Heading::South => Square::new(row + 1, col),
            Heading::West => Square::new(row, col.wrapping_sub(1)),
            Heading::North => Square::new(row.wrapping_sub(1), col),
        };
        self.contains(next).then_some(next)
    }

    /// The squares that share a side with `square`, in sorted order.
    pub(crate) fn neighbours(self, square: Square) -> impl Iterator<Item = Square> {
        const SORTED: &[Heading] = &[Heading::North, Heading::West, Heading::East, Heading::South];
        SORTED.iter().filter_map(move |&heading| self.step(square, heading))
    }

    /// The squares from just ahead of `pose` to the wall.
    pub(crate) fn line(self, pose: Pose) -> impl Iterator<Item = Square> {
        std::iter::successors(self.step(pose.at, pose.heading), move |&square| {
            self.step(square, pose.heading)
        })
    }
}
