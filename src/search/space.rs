//! A state space, with its states numbered, and estimates of the cost to a goal.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::work::Work;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Edge {
    pub to: usize,
    pub cost: u64,
}

/// The cost of a way that does not exist.
pub(crate) const NO_WAY: u64 = u64::MAX;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Space {
    /// From each state, in the order that they are tried.
    pub edges: Vec<Vec<Edge>>,
    pub start: usize,
    pub is_goal: Vec<bool>,
    /// Each state's place in the order of their names.
    pub by_name: Vec<u32>,
    /// What pruning holds a node's g to.
    pub limit: Option<u64>,
}

impl Space {
    pub(crate) fn goals(&self) -> impl Iterator<Item = usize> {
        (0..self.edges.len()).filter(|&state| self.is_goal[state])
    }

    /// Whether the start leads to each state.
    pub(crate) async fn reached(&self, work: &Work) -> Vec<bool> {
        let mut is_reached = vec![false; self.edges.len()];
        let mut open = vec![self.start];
        while let Some(state) = open.pop() {
            if !std::mem::replace(&mut is_reached[state], true) {
                work.spend(2 * self.edges[state].len()).await;
                open.extend(self.edges[state].iter().map(|it| it.to).filter(|&to| !is_reached[to]));
            }
        }
        is_reached
    }

    /// The least cost from the start to each state.
    pub(crate) fn costs_so_far(&self) -> Vec<u64> {
        cheapest(&self.edges, [self.start].into_iter())
    }

    /// The least cost from each state to a goal.
    pub(crate) fn costs_to_go(&self) -> Vec<u64> {
        let mut backwards = vec![Vec::new(); self.edges.len()];
        for (from, edges) in self.edges.iter().enumerate() {
            edges.iter().for_each(|edge| backwards[edge.to].push(Edge { to: from, ..*edge }));
        }
        cheapest(&backwards, self.goals())
    }
}

/// Dijkstra's algorithm, from the nearest of `sources` to every state.
fn cheapest(edges: &[Vec<Edge>], sources: impl Iterator<Item = usize>) -> Vec<u64> {
    let mut costs = vec![NO_WAY; edges.len()];
    let mut frontier = BinaryHeap::from_iter(sources.map(|state| Reverse((0, state))));
    while let Some(Reverse((cost, state))) = frontier.pop() {
        if costs[state] == NO_WAY {
            costs[state] = cost;
            let open = edges[state].iter().filter(|edge| costs[edge.to] == NO_WAY);
            frontier.extend(open.map(|edge| Reverse((cost + edge.cost, edge.to))));
        }
    }
    costs
}

/// Costs are whole, but an estimate may be any fraction. Only its order matters here, so it is a
/// whole part and the place of what is left over among all the leftovers, with 0 for none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Estimate {
    pub whole: i64,
    pub leftover: u32,
}

impl Estimate {
    pub(crate) fn exactly(cost: u64) -> Self {
        Self::default().plus(cost)
    }

    pub(crate) fn plus(self, cost: u64) -> Self {
        Self { whole: self.whole.saturating_add_unsigned(cost), ..self }
    }
}

/// Where each of `keys` would stand, were they sorted.
pub(crate) fn places<K: Ord>(keys: Vec<K>) -> Vec<u32> {
    let mut sorted = Vec::from_iter(0..keys.len());
    sorted.sort_by_key(|&index| &keys[index]);
    let mut places = vec![0; keys.len()];
    (0..).zip(sorted).for_each(|(place, index)| places[index] = place);
    places
}
