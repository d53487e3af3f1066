//! A state space, with its states numbered, and estimates of the cost to its goal.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Edge {
    pub to: usize,
    pub cost: u64,
}

/// The start is the first state and the goal is the last. Every edge leads to a later state, so
/// even a tree search comes to an end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Space {
    /// From each state, in the order that they are tried.
    pub edges: Vec<Vec<Edge>>,
    /// What pruning holds a node's g to.
    pub limit: Option<u64>,
}

impl Space {
    pub(crate) const START: usize = 0;

    pub(crate) fn goal(&self) -> usize {
        self.edges.len() - 1
    }

    /// The true cost from each state to the goal, which each must be able to reach.
    pub(crate) fn costs_to_go(&self) -> Vec<u64> {
        let mut costs = vec![0; self.edges.len()];
        for (state, edges) in self.edges.iter().enumerate().rev() {
            costs[state] = edges.iter().map(|edge| edge.cost + costs[edge.to]).min().unwrap_or(0);
        }
        costs
    }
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
