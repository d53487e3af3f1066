//! Every way to place pits on the frontier, held as one decision diagram.
//!
//! Each breeze is a clause: some neighbour is a pit. Decide the squares one at a time. All that the
//! rest needs to know of the past is which half-decided breezes are still unexplained, so histories
//! that agree on that share a node. A long frontier then costs its length, not two to its length,
//! and between unconnected stretches the diagram narrows to a single node.

use std::collections::HashMap;

use super::knowledge::Knowledge;
use crate::work::Work;
use crate::wumpus::world::{Size, Square, Squares};

const MAX_NODES: usize = 1_500_000;
const MAX_LAYER: usize = 70_000;
/// Rarer pits would underflow, and change no chance by as much as a billionth.
const RAREST: f64 = 1e-13;

/// The diagram would pass its work budget.
#[derive(Debug)]
pub(crate) struct TooTangled;

pub(crate) struct Diagram {
    pub certain: Squares,
    /// A layer for each undecided square. The first holds one node, the root.
    pub layers: Vec<Layer>,
}

pub(crate) struct Layer {
    pub square: Square,
    pub nodes: Vec<Node>,
}

#[derive(Clone, Copy)]
pub(crate) struct Node {
    /// The chance of a pit on the layer's square, given the way here and every percept.
    pub pit_chance: f64,
    /// Where in the next layer a pit leads.
    pub if_pit: u32,
    /// Where no pit leads, unless that would leave a breeze unexplained.
    pub if_clear: Option<u32>,
}

impl Diagram {
    pub(crate) async fn of(knowledge: &Knowledge, work: &Work) -> Result<Self, TooTangled> {
        let certain = knowledge.certain_pits();
        let breezes = knowledge.breezy() - certain.spread();
        let mut clauses = Clauses::new(
            knowledge.setting().size(),
            breezes,
            breezes.spread() & knowledge.frontier(),
        );
        work.spend(100 * knowledge.breezy().len()).await;
        let mut layers = Vec::new();
        let mut states: Vec<u64> = vec![0];
        let mut size = 0;
        while let Some(square) = clauses.next_square() {
            let effect = clauses.decide(square).ok_or(TooTangled)?;
            let mut next = States::default();
            let mut nodes = Vec::with_capacity(states.len());
            for &unexplained in &states {
                let if_pit = next.number(unexplained & !effect.touched);
                let if_clear = (unexplained & effect.closed == 0)
                    .then(|| next.number(unexplained | effect.opened));
                nodes.push(Node { pit_chance: 1.0, if_pit, if_clear });
                work.spend(40).await;
            }
            size += nodes.len();
            if size > MAX_NODES || next.list.len() > MAX_LAYER {
                return Err(TooTangled);
            }
            layers.push(Layer { square, nodes });
            states = next.list;
            work.spend(200 * clauses.open.len()).await;
        }
        let mut diagram = Self { certain, layers };
        diagram.weigh(knowledge.setting().pit_chance().value().max(RAREST), work).await;
        Ok(diagram)
    }

    /// From the last layer back, finds how likely each node is to end in a model.
    async fn weigh(&mut self, prior: f64, work: &Work) {
        let mut below = vec![1.0];
        for layer in self.layers.iter_mut().rev() {
            let mut weights = Vec::with_capacity(layer.nodes.len());
            for node in &mut layer.nodes {
                let pit = prior * below[node.if_pit as usize];
                let clear = node.if_clear.map_or(0.0, |next| (1.0 - prior) * below[next as usize]);
                node.pit_chance = if clear > 0.0 { pit / (pit + clear) } else { 1.0 };
                weights.push(pit + clear);
            }
            // Only ratios matter, and a long product would underflow.
            let sum: f64 = weights.iter().sum();
            below = weights.into_iter().map(|weight| weight / sum).collect();
            work.spend(8 * below.len()).await;
        }
    }

    /// The chance of a pit on each layer's square.
    pub(crate) async fn marginals(&self, work: &Work) -> Vec<f64> {
        let mut reach = vec![1.0];
        let mut marginals = Vec::new();
        for (depth, layer) in self.layers.iter().enumerate() {
            let mut next =
                vec![0.0; self.layers.get(depth + 1).map_or(1, |layer| layer.nodes.len())];
            let mut pit = 0.0;
            for (node, chance) in layer.nodes.iter().zip(reach) {
                pit += chance * node.pit_chance;
                next[node.if_pit as usize] += chance * node.pit_chance;
                if let Some(clear) = node.if_clear {
                    next[clear as usize] += chance * (1.0 - node.pit_chance);
                }
            }
            marginals.push(pit);
            reach = next;
            work.spend(8 * reach.len()).await;
        }
        marginals
    }
}

/// The order in which a diagram would decide the `undecided` squares beside `breezes`, unless it is
/// too tangled.
pub(crate) async fn deciding_order(
    size: Size,
    breezes: Squares,
    undecided: Squares,
    work: &Work,
) -> Option<Vec<Square>> {
    let mut clauses = Clauses::new(size, breezes, undecided);
    let mut order = Vec::new();
    while let Some(square) = clauses.next_square() {
        clauses.decide(square)?;
        order.push(square);
        work.spend(200 * clauses.open.len()).await;
    }
    Some(order)
}

/// The distinct states of a layer, numbered as they are met.
#[derive(Default)]
struct States {
    list: Vec<u64>,
    numbers: HashMap<u64, u32>,
}

impl States {
    /// Nearly every layer is this small, and scanning it beats hashing.
    const SCANNED: usize = 16;

    fn number(&mut self, state: u64) -> u32 {
        let scanned = self.list.iter().take(Self::SCANNED).position(|&known| known == state);
        if let Some(number) =
            scanned.map(|number| number as u32).or_else(|| self.numbers.get(&state).copied())
        {
            return number;
        }
        let number = self.list.len() as u32;
        if self.list.len() >= Self::SCANNED {
            self.numbers.insert(state, number);
        }
        self.list.push(state);
        number
    }
}

/// What deciding a square does to the half-decided breezes, each of which has a bit.
#[derive(Default)]
struct Effect {
    touched: u64,
    opened: u64,
    closed: u64,
}

/// The breezes that no certain pit explains, as their squares are decided.
struct Clauses {
    size: Size,
    breezes: Squares,
    undecided: Squares,
    open: Vec<(Square, u64)>,
}

impl Clauses {
    fn new(size: Size, breezes: Squares, undecided: Squares) -> Self {
        Self { size, breezes, undecided, open: Vec::new() }
    }

    fn around(&self, square: Square, among: &Squares) -> impl Iterator<Item = Square> {
        self.size.neighbours(square).filter(|&next| among.has(next))
    }

    fn bit(&self, breeze: Square) -> Option<u64> {
        self.open.iter().find(|&&(open, _)| open == breeze).map(|&(_, bit)| bit)
    }

    fn is_last_chance(&self, breeze: Square) -> bool {
        self.around(breeze, &self.undecided).count() == 1
    }

    /// The square that leaves the fewest breezes half decided.
    fn next_square(&self) -> Option<Square> {
        let growth = |square: &Square| -> i32 {
            let change = |breeze| {
                if self.bit(breeze).is_none() { 1 } else { -i32::from(self.is_last_chance(breeze)) }
            };
            self.around(*square, &self.breezes).map(change).sum()
        };
        let nearby = self.open.iter().flat_map(|&(breeze, _)| self.around(breeze, &self.undecided));
        nearby.min_by_key(growth).or_else(|| self.undecided.first())
    }

    /// `None` if more breezes would be half decided than there are bits.
    fn decide(&mut self, square: Square) -> Option<Effect> {
        let mut effect = Effect::default();
        for breeze in self.around(square, &self.breezes).collect::<Vec<_>>() {
            if let Some(bit) = self.bit(breeze) {
                effect.touched |= bit;
                effect.closed |= if self.is_last_chance(breeze) { bit } else { 0 };
            } else {
                let used = self.open.iter().fold(0, |used, &(_, bit)| used | bit);
                let bit = 1_u64.checked_shl(used.trailing_ones())?;
                effect.opened |= bit;
                self.open.push((breeze, bit));
            }
        }
        self.open.retain(|&(_, bit)| bit & effect.closed == 0);
        self.undecided.remove(square);
        Some(effect)
    }
}
