//! The bridge as a search problem, and heuristics for it.

mod evaluate;
pub(crate) mod expression;
pub(crate) mod heuristic;
pub(crate) mod hunt;

#[cfg(test)]
mod tests;

use super::position::{Position, members};
use super::puzzle::folded;
use super::rules::Side;
use super::{Bridge, Schedule, Time};
use crate::search::{Edge, Space, places};
use crate::work::Work;

pub(crate) const MAX_TOYS: usize = 12;
pub(crate) const START: usize = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TooManyToys;

/// Its states are the positions that standard moves reach, and its costs are in thousandths.
/// Every move leads to a later state, and the last is the goal.
pub(crate) struct Problem {
    pub bridge: Bridge,
    pub positions: Vec<Position>,
    pub space: Space,
    pub costs_to_go: Vec<u64>,
}

impl Problem {
    pub(crate) async fn of(bridge: &Bridge, work: &Work) -> Result<Self, TooManyToys> {
        if bridge.toys().len() > MAX_TOYS {
            return Err(TooManyToys);
        }
        let all = (0..Position::count(bridge)).rev().map(Position::at);
        let mut positions: Vec<Position> =
            all.filter(|position| position.is_standard(bridge)).collect();
        positions.sort_by_key(|position| position.stage(bridge));
        let mut state_of = vec![0; Position::count(bridge)];
        for (state, position) in positions.iter().enumerate() {
            state_of[position.index()] = state;
        }
        let mut edges = Vec::new();
        for position in &positions {
            let moves = position.standard_moves(bridge);
            work.spend(50 + 10 * moves.len()).await;
            edges.push(
                moves
                    .iter()
                    .map(|one| Edge { to: state_of[one.to.index()], cost: one.time.thousandths() })
                    .collect(),
            );
        }
        let space = Space {
            start: START,
            is_goal: (1..=positions.len()).map(|number| number == positions.len()).collect(),
            by_name: by_name(bridge, &positions),
            limit: bridge.limit().map(Time::thousandths),
            edges,
        };
        Ok(Self { bridge: bridge.clone(), positions, costs_to_go: costs_to_go(&space), space })
    }

    pub(crate) fn goal(&self) -> usize {
        self.positions.len() - 1
    }

    /// The toys that cross between two states.
    pub(crate) fn group(&self, from: usize, to: usize) -> Vec<usize> {
        members(self.positions[from].left ^ self.positions[to].left)
    }

    pub(crate) fn schedule(&self, states: &[usize]) -> Schedule {
        let groups: Vec<_> = states.windows(2).map(|two| self.group(two[0], two[1])).collect();
        Schedule::new(&self.bridge, &groups)
    }

    /// The toys on the left bank, and those on the right.
    pub(crate) fn banks(&self, state: usize) -> [Vec<usize>; 2] {
        [self.group(state, self.goal()), self.group(START, state)]
    }
}

/// With the states in order, one pass from the last will do.
fn costs_to_go(space: &Space) -> Vec<u64> {
    let mut costs = vec![0; space.edges.len()];
    for (state, edges) in space.edges.iter().enumerate().rev() {
        costs[state] = edges.iter().map(|edge| edge.cost + costs[edge.to]).min().unwrap_or(0);
    }
    costs
}

/// A state's name is the names on its left bank, in the alphabet's order, and then the torch's
/// side.
fn by_name(bridge: &Bridge, positions: &[Position]) -> Vec<u32> {
    let names = Vec::from_iter(bridge.toys().iter().map(|toy| folded(toy.name())));
    let initials = places(names);
    places(Vec::from_iter(positions.iter().map(|position| {
        let mut left = Vec::from_iter(members(position.left).into_iter().map(|toy| initials[toy]));
        left.sort_unstable();
        (left, position.torch == Side::Right)
    })))
}
