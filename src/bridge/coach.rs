//! What can still be achieved from any position, over all legal moves.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::position::{Position, members};
use super::rules::{Side, State};
use super::{Bridge, Time};
use crate::work::Work;

pub(crate) const MAX_TOYS: usize = 16;

pub(crate) struct Coach {
    bridge: Bridge,
    /// The least time to finish from each position, and the fewest moves that take it.
    /// Counting moves keeps hints from going in circles when a toy takes no time.
    to_go: Vec<(Time, usize)>,
}

/// How a game stands.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Review {
    /// The least total that can still be reached.
    pub best: Time,
    /// The move, from 1, after which the target was out of reach, and by how much it then was.
    pub lost: Option<(usize, Time)>,
}

impl Coach {
    /// Every move can be taken back at the same cost, so one search outward from the goal serves all.
    pub(crate) async fn new(bridge: &Bridge, work: &Work) -> Option<Self> {
        if bridge.toys().len() > MAX_TOYS {
            return None;
        }
        let mut to_go = vec![(Time(u64::MAX), 0); Position::count(bridge)];
        to_go[Position::GOAL.index()] = (Time::default(), 0);
        let mut frontier =
            BinaryHeap::from([Reverse(((Time::default(), 0), Position::GOAL.index()))]);
        let mut settled = 0;
        while let Some(Reverse((cost, index))) = frontier.pop() {
            if cost > to_go[index] {
                continue;
            }
            let moves = Position::at(index).legal_moves(bridge);
            for next in &moves {
                let through = (cost.0 + next.time, cost.1 + 1);
                if through < to_go[next.to.index()] {
                    to_go[next.to.index()] = through;
                    frontier.push(Reverse((through, next.to.index())));
                }
            }
            settled += 1;
            work.report(settled, to_go.len());
            work.spend(100 + 10 * moves.len()).await;
        }
        Some(Self { bridge: bridge.clone(), to_go })
    }

    /// What the player aims for: the limit, or the fastest total if that is over it or there is none.
    pub(crate) fn target(&self) -> Time {
        self.best_from(&State::start(&self.bridge)).max(self.bridge.limit().unwrap_or_default())
    }

    pub(crate) fn review(&self, moves: &[Vec<usize>]) -> Review {
        let mut state = State::start(&self.bridge);
        let target = self.target();
        let mut lost = None;
        for (index, group) in moves.iter().enumerate() {
            state.cross(&self.bridge, group);
            let best = self.best_from(&state);
            if lost.is_none() && best > target {
                lost = Some((index + 1, best.past(target)));
            }
        }
        Review { best: self.best_from(&state), lost }
    }

    pub(crate) fn best_move(&self, state: &State) -> Vec<usize> {
        let moves = Position::of(state).legal_moves(&self.bridge);
        let best = moves.iter().min_by_key(|next| {
            let (time, moves) = self.to_go[next.to.index()];
            (time + next.time, moves)
        });
        members(best.map_or(0, |next| next.group))
    }

    /// The idea behind the best move, without its names.
    pub(crate) fn nudge(&self, state: &State) -> &'static str {
        let group = self.best_move(state);
        let waiting = state.on(Side::Left);
        let time = |toy: &usize| self.bridge.toys()[*toy].time();
        let takes_fastest = group.iter().map(time).min() == waiting.iter().map(time).min();
        let takes_slowest = self.bridge.pace(&group) == self.bridge.pace(&waiting);
        match (state.torch, takes_fastest, takes_slowest) {
            (Side::Right, ..) => {
                "A trip back is pure loss. Who on the right bank makes it cheapest?"
            }
            _ if group.len() == waiting.len() => {
                "Count who is left, and how many the bridge holds."
            }
            (_, true, false) => {
                "Think ahead: who should be waiting on the far side to bring the torch back later?"
            }
            (_, true, true) => {
                "The slowest has to cross some time. Who could go along and return quickly?"
            }
            (_, false, _) => {
                "A group pays only for its slowest member. Whose time could hide inside another's?"
            }
        }
    }

    fn best_from(&self, state: &State) -> Time {
        state.time + self.to_go[Position::of(state).index()].0
    }
}
