//! Whether a heuristic is admissible and consistent, and where it is not. Only the states that the
//! start reaches are judged.

use super::space::{Edge, Estimate, NO_WAY, Space};
use crate::work::Work;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Inconsistency {
    NotZeroAtGoal(usize),
    /// Along this edge from this state, h falls by more than the edge costs.
    Falls(usize, Edge),
}

/// Each fault is in the latest state that has one. On a bridge that is the nearest to the goal, and
/// so the easiest to check by hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Judgement {
    pub overestimated: Option<usize>,
    pub inconsistency: Option<Inconsistency>,
}

impl Judgement {
    /// A* is then sure to be optimal. It would not be if h were below 0 at a goal.
    pub(crate) fn is_sound(&self) -> bool {
        self.overestimated.is_none()
            && !matches!(self.inconsistency, Some(Inconsistency::NotZeroAtGoal(_)))
    }
}

pub(crate) fn is_too_high(h: Estimate, cost_to_go: u64) -> bool {
    cost_to_go != NO_WAY && h > Estimate::exactly(cost_to_go)
}

pub(crate) fn falls_too_far(h: &[Estimate], from: usize, edge: Edge) -> bool {
    h[from] > h[edge.to].plus(edge.cost)
}

pub(crate) async fn judge(
    space: &Space,
    costs_to_go: &[u64],
    h: &[Estimate],
    work: &Work,
) -> Judgement {
    let is_reached = space.reached(work).await;
    let states = || (0..h.len()).rev().filter(|&state| is_reached[state]);
    let overestimated = states().find(|&state| is_too_high(h[state], costs_to_go[state]));
    let goal = states().find(|&state| space.is_goal[state] && h[state] != Estimate::default());
    let mut inconsistency = goal.map(Inconsistency::NotZeroAtGoal);
    for state in states() {
        work.spend(3 * space.edges[state].len()).await;
        let falls = space.edges[state].iter().find(|&&edge| falls_too_far(h, state, edge));
        inconsistency = inconsistency.or(falls.map(|&edge| Inconsistency::Falls(state, edge)));
    }
    Judgement { overestimated, inconsistency }
}
