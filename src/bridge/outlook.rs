//! What can still be achieved from any position, over all legal moves.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::position::Position;
use super::puzzle::Bridge;
use super::time::Time;
use crate::work::Work;

pub(crate) const MAX_TOYS: usize = 16;

/// The least time to finish, and the fewest moves that take it.
/// Counting moves keeps hints from going in circles when a toy takes no time.
pub(super) type Cost = (Time, usize);

#[derive(PartialEq, Eq)]
pub(crate) struct Outlook {
    bridge: Bridge,
    /// By [`Position::index`].
    to_go: Vec<Cost>,
}

impl Outlook {
    /// Every move can be taken back at the same cost, so one search outward from the goal serves
    /// all. There is no outlook past [`MAX_TOYS`].
    pub(crate) async fn of(bridge: &Bridge, work: &Work) -> Option<Self> {
        if bridge.toys().len() > MAX_TOYS {
            return None;
        }
        let arrived = (Time::ZERO, 0);
        let unreached = (Time::from_thousandths(u64::MAX), 0);
        let mut to_go = vec![unreached; Position::count(bridge)];
        to_go[Position::GOAL.index()] = arrived;
        let mut frontier = BinaryHeap::from([Reverse((arrived, Position::GOAL.index()))]);
        let mut settled = 0;
        while let Some(Reverse((cost, index))) = frontier.pop() {
            if cost > to_go[index] {
                continue;
            }
            let (time, crossings) = cost;
            let moves = Position::at(index).legal_moves(bridge);
            for next in &moves {
                let through = (time + next.time, crossings + 1);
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

    pub(crate) fn bridge(&self) -> &Bridge {
        &self.bridge
    }

    pub(super) fn to_go(&self, position: Position) -> Cost {
        self.to_go[position.index()]
    }
}
