//! The exact chance of each hazard on each square.

use super::diagram::Diagram;
use super::knowledge::{Inference, Knowledge};
use crate::error::Result;
use crate::work::Work;
use crate::wumpus::world::{Size, Square, Squares};

/// Chances given the percepts so far. They are 0 or 1 only where that is certain.
#[derive(Clone, Debug, PartialEq)]
pub struct Beliefs {
    size: Size,
    pits: Vec<f64>,
    suspects: Squares,
    per_suspect: f64,
}

const NEARLY_CERTAIN: f64 = 1.0 - f64::EPSILON;

impl Beliefs {
    pub(crate) async fn of(knowledge: &Knowledge, work: &Work) -> Result<Self> {
        Ok(Self::from_diagram(knowledge, &Diagram::of(knowledge, work).await?, work).await)
    }

    pub(crate) async fn from_diagram(
        knowledge: &Knowledge,
        diagram: &Diagram,
        work: &Work,
    ) -> Self {
        let size = knowledge.setting().size();
        let mut pits = vec![knowledge.setting().pit_chance().value(); size.area()];
        for (squares, chance) in [(&knowledge.clear(), 0.0), (&diagram.certain, 1.0)] {
            for square in squares.iter() {
                pits[size.index(square)] = chance;
            }
        }
        for (layer, chance) in diagram.layers.iter().zip(diagram.marginals(work).await) {
            pits[size.index(layer.square)] = chance.clamp(f64::MIN_POSITIVE, NEARLY_CERTAIN);
        }
        Self {
            size,
            pits,
            suspects: knowledge.suspects(Inference::Complete),
            per_suspect: 1.0 / knowledge.lairs().len() as f64,
        }
    }

    /// The chance of a pit on `square`; 0 outside the cave.
    pub fn pit(&self, square: Square) -> f64 {
        if self.size.contains(square) { self.pits[self.size.index(square)] } else { 0.0 }
    }

    /// The chance of the live wumpus on `square`; 0 outside the cave.
    pub fn wumpus(&self, square: Square) -> f64 {
        if self.size.contains(square) && self.suspects.has(square) { self.per_suspect } else { 0.0 }
    }

    /// The chance of dying on `square`.
    pub(crate) fn risk(&self, square: Square) -> f64 {
        let pit = self.pit(square);
        let wumpus = self.wumpus(square);
        if pit == 1.0 || wumpus == 1.0 {
            1.0
        } else {
            (pit + wumpus - pit * wumpus).min(NEARLY_CERTAIN)
        }
    }

    /// The least risky of `squares`, the first on a tie, unless all are certain death.
    pub(crate) fn least_risky(&self, squares: &Squares) -> Option<Square> {
        // Equal chances reached by different sums may differ in their last digits.
        let is_safer = |a: Square, b: Square| self.risk(a) < self.risk(b) * (1.0 - 1e-11);
        squares
            .iter()
            .filter(|&square| self.risk(square) < 1.0)
            .reduce(|best, square| if is_safer(square, best) { square } else { best })
    }
}
