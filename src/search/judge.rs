//! Whether a heuristic is admissible and consistent, and where it is not.

use super::space::{Edge, Estimate, Space};
use crate::work::Work;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Inconsistency {
    NotZeroAtGoal,
    /// Along this edge from this state, h falls by more than the edge costs.
    Falls(usize, Edge),
}

/// Each fault is the one nearest to the goal, which is the easiest to check by hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Judgement {
    pub overestimated: Option<usize>,
    pub inconsistency: Option<Inconsistency>,
}

impl Judgement {
    /// A* is then sure to be optimal. It would not be if h were below 0 at the goal.
    pub(crate) fn is_sound(&self) -> bool {
        self.overestimated.is_none() && self.inconsistency != Some(Inconsistency::NotZeroAtGoal)
    }
}

pub(crate) async fn judge(
    space: &Space,
    costs_to_go: &[u64],
    h: &[Estimate],
    work: &Work,
) -> Judgement {
    let overestimated =
        (0..h.len()).rfind(|&state| h[state] > Estimate::exactly(costs_to_go[state]));
    let mut inconsistency =
        (h[space.goal()] != Estimate::default()).then_some(Inconsistency::NotZeroAtGoal);
    for (state, edges) in space.edges.iter().enumerate().rev() {
        work.spend(3 * edges.len()).await;
        let falls = edges.iter().find(|edge| h[state] > h[edge.to].plus(edge.cost));
        inconsistency = inconsistency.or(falls.map(|&edge| Inconsistency::Falls(state, edge)));
    }
    Judgement { overestimated, inconsistency }
}
