//! Four classic searches over standard moves, one expansion at a time.
//!
//! They differ only in which frontier node they take next and which children they keep.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::position::{Position, members};
use super::puzzle::Bridge;
use super::rules::Side;
use super::time::Time;
use crate::work::Work;

/// Past this, the state graph is too large to draw.
pub(crate) const MAX_TOYS: usize = 6;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Algorithm {
    /// What Prolog does: it remembers nothing, and prunes a branch once it is over the limit.
    DepthFirst,
    BreadthFirst,
    UniformCost,
    #[default]
    AStar,
}

pub(crate) struct Node {
    pub position: Position,
    /// The time spent so far.
    pub g: Time,
    /// A time that finishing takes at least. Only A* estimates it.
    pub h: Time,
    pub depth: usize,
    pub parent: Option<Rc<Node>>,
}

impl Node {
    pub(crate) fn f(&self) -> Time {
        self.g + self.h
    }
}

pub(crate) struct Search {
    pub bridge: Bridge,
    pub algorithm: Algorithm,
    pub frontier: Vec<Rc<Node>>,
    /// The node taken last.
    pub current: Option<Rc<Node>>,
    /// Its children that were dropped: over the limit, or no better than a known way.
    pub pruned: Vec<Rc<Node>>,
    /// The latest node kept for each position.
    pub reached: Vec<Option<Rc<Node>>>,
    pub expanded: usize,
}

impl Search {
    pub(crate) fn new(bridge: &Bridge, algorithm: Algorithm) -> Self {
        let reached = vec![None; Position::count(bridge)];
        let mut search = Self {
            bridge: bridge.clone(),
            algorithm,
            frontier: Vec::new(),
            current: None,
            pruned: Vec::new(),
            reached,
            expanded: 0,
        };
        search.keep(search.node(Position::start(bridge), Time::ZERO, None));
        search
    }

    /// The search after `steps` steps, or at its end if that comes first.
    pub(crate) async fn after(
        bridge: &Bridge,
        algorithm: Algorithm,
        steps: usize,
        work: &Work,
    ) -> Self {
        let mut search = Self::new(bridge, algorithm);
        while search.steps() < steps && !search.is_over() {
            search.step();
            work.spend(300).await;
        }
        search
    }

    pub(crate) fn goal(&self) -> Option<&Node> {
        self.current.as_deref().filter(|node| node.position == Position::GOAL)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.goal().is_some() || self.frontier.is_empty()
    }

    /// Taking the goal is a step, but not an expansion.
    pub(crate) fn steps(&self) -> usize {
        self.expanded + usize::from(self.goal().is_some())
    }

    fn step(&mut self) {
        let Some(next) = (0..self.frontier.len()).min_by_key(|&index| self.priority(index)) else {
            return;
        };
        let node = self.frontier.remove(next);
        self.pruned.clear();
        self.current = Some(node.clone());
        self.reached[node.position.index()] = Some(node.clone());
        if node.position == Position::GOAL {
            return;
        }
        self.expanded += 1;
        let mut moves = node.position.standard_moves(&self.bridge);
        if self.algorithm == Algorithm::DepthFirst {
            moves.reverse();
        }
        for next in moves {
            let child = self.node(next.to, node.g + next.time, Some(node.clone()));
            if self.is_worth_keeping(&child) { self.keep(child) } else { self.pruned.push(child) }
        }
    }

    /// The frontier, in the order that its nodes would be taken.
    pub(crate) fn queue(&self) -> Vec<&Node> {
        let mut order: Vec<usize> = (0..self.frontier.len()).collect();
        order.sort_by_key(|&index| self.priority(index));
        order.into_iter().map(|index| &*self.frontier[index]).collect()
    }

    /// The least is taken first, and the oldest on a tie.
    fn priority(&self, index: usize) -> (u64, u64) {
        let node = &self.frontier[index];
        match self.algorithm {
            Algorithm::DepthFirst => (0, !(index as u64)),
            Algorithm::BreadthFirst => (0, 0),
            Algorithm::UniformCost | Algorithm::AStar => {
                (node.f().thousandths(), node.h.thousandths())
            }
        }
    }

    fn is_worth_keeping(&self, child: &Node) -> bool {
        let known = self.reached[child.position.index()].as_ref();
        match self.algorithm {
            Algorithm::DepthFirst => self.bridge.fits(child.g),
            Algorithm::BreadthFirst => known.is_none(),
            Algorithm::UniformCost | Algorithm::AStar => {
                known.is_none_or(|known| child.g < known.g)
            }
        }
    }

    fn keep(&mut self, node: Rc<Node>) {
        if self.algorithm != Algorithm::DepthFirst {
            self.frontier.retain(|other| other.position != node.position);
        }
        self.reached[node.position.index()] = Some(node.clone());
        self.frontier.push(node);
    }

    fn node(&self, position: Position, g: Time, parent: Option<Rc<Node>>) -> Rc<Node> {
        let h = if self.algorithm == Algorithm::AStar {
            heuristic(&self.bridge, position)
        } else {
            Time::ZERO
        };
        Rc::new(Node {
            position,
            g,
            h,
            depth: parent.as_ref().map_or(0, |parent| parent.depth + 1),
            parent,
        })
    }
}

/// Those waiting cross in full groups, slowest with slowest, and the fastest toy of all makes each
/// return that cannot be avoided. No real schedule does better, so this is admissible.
pub(crate) fn heuristic(bridge: &Bridge, position: Position) -> Time {
    let waiting = members(position.left);
    let ranked = bridge.by_speed();
    let slowest_first = ranked.iter().rev().filter(|toy| waiting.contains(toy));
    let over: u64 = slowest_first
        .step_by(bridge.capacity())
        .map(|&toy| bridge.toys()[toy].time().thousandths())
        .sum();
    let must_fetch = usize::from(position.torch == Side::Right && !waiting.is_empty());
    let returns = must_fetch
        + (waiting.len() + must_fetch)
            .saturating_sub(bridge.capacity())
            .div_ceil(bridge.capacity() - 1);
    Time::from_thousandths(over + returns as u64 * bridge.pace(&ranked[..1]).thousandths())
}
