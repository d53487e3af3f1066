//! One way of reaching a state, and what became of it.

use std::collections::HashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    pub state: usize,
    pub parent: Option<usize>,
    pub g: u64,
    pub depth: u32,
    /// The step that generated it.
    pub born: usize,
    pub fate: Fate,
}

/// Steps count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Waiting,
    Taken(usize),
    /// A better node for its state took its place in the frontier.
    Replaced(usize),
    /// It never joined the frontier.
    Dropped(Reason),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    PastLimit,
    /// By this node.
    Reached(usize),
    PastBound,
}

/// From `node` back to its root.
pub(super) fn ancestry(nodes: &[Node], node: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(node), |&node| nodes[node].parent)
}

/// The last stretch of the way to `node` that comes back to the state that it began in.
pub(super) fn cycle_above(nodes: &[Node], node: usize) -> Option<Vec<usize>> {
    let mut way = Vec::new();
    let mut places = HashMap::new();
    for node in ancestry(nodes, node) {
        way.push(node);
        if let Some(end) = places.insert(nodes[node].state, way.len() - 1) {
            return Some(way.drain(end..).rev().collect());
        }
    }
    None
}
