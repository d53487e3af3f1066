//! Random choices whose stream never changes between versions.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::grid::Square;
use super::squares::Squares;

pub(crate) struct Dice(Pcg32);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    pub(crate) fn chance(&mut self, chance: f64) -> bool {
        f64::from(self.0.next_u32()) + 0.5 < chance * (1_u64 << 32) as f64
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub(crate) fn pick(&mut self, squares: &Squares) -> Option<Square> {
        squares.iter().nth(self.below(squares.len()))
    }
}
