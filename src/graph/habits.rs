//! Why a student's search goes wrong, from the order in which it expands nodes.
//!
//! A habit is one way of writing a best-first search. On one small graph several explain the same
//! run, so a test keeps those that explain every run, and blames the one that is nearest to right.

use super::model::{Graph, MOST_NODES_DRAWN};
use crate::search::Algorithm;

/// What the frontier is ordered by.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    F,
    G,
    H,
    Depth,
}

#[derive(Clone, Copy)]
struct Habit {
    order: Order,
    keeps_first_way: bool,
    stops_on_generating: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    IgnoresG,
    IgnoresH,
    StopsOnGenerating,
    KeepsFirstWay,
}

const HABITS: usize = 16;

impl Habit {
    fn numbered(number: usize) -> Self {
        Self {
            order: [Order::F, Order::G, Order::H, Order::Depth][number / 4],
            keeps_first_way: number % 2 == 1,
            stops_on_generating: number / 2 % 2 == 1,
        }
    }

    /// The gravest first.
    fn faults(self, algorithm: Algorithm) -> impl Iterator<Item = Fault> {
        let faults = [
            (matches!(self.order, Order::H | Order::Depth), Fault::IgnoresG),
            (self.order == Order::G && algorithm.is_informed(), Fault::IgnoresH),
            (self.stops_on_generating, Fault::StopsOnGenerating),
            (self.keeps_first_way, Fault::KeepsFirstWay),
        ];
        faults.into_iter().filter_map(|(has_it, fault)| has_it.then_some(fault))
    }

    /// Whether it could expand these nodes, however it broke ties, and return a path of this cost.
    fn explains(self, graph: &Graph, expanded: &[usize], cost: Option<u64>) -> bool {
        let space = graph.space();
        let h = |node: usize| graph.sketch().nodes[node].h.thousandths();
        // Each node's g and depth.
        let mut known = vec![None::<(u64, u64)>; space.edges.len()];
        let mut is_closed = vec![false; known.len()];
        known[space.start] = Some((0, 0));
        let rank = |known: &[Option<(u64, u64)>], node: usize| {
            known[node].map(|(g, depth)| match self.order {
                Order::F => g + h(node),
                Order::G => g,
                Order::H => h(node),
                Order::Depth => depth,
            })
        };
        let least = |known: &[_], is_closed: &[bool]| {
            (0..known.len())
                .filter(|&node| !is_closed[node])
                .filter_map(|node| rank(known, node))
                .min()
        };
        for &node in expanded.iter().filter(|&&node| !space.is_goal[node]) {
            if is_closed[node] {
                continue;
            }
            let has_seen_goal = space.goals().any(|goal| known[goal].is_some());
            let is_next = rank(&known, node) == least(&known, &is_closed);
            let Some((g, depth)) = known[node] else { return false };
            if !is_next || (self.stops_on_generating && has_seen_goal) {
                return false;
            }
            is_closed[node] = true;
            for edge in space.edges[node].iter().filter(|edge| !is_closed[edge.to]) {
                let (way, old) = ((g + edge.cost, depth + 1), known[edge.to]);
                let takes_it = old.is_none_or(|old| !self.keeps_first_way && way.0 < old.0);
                known[edge.to] = if takes_it { Some(way) } else { old };
            }
        }
        let next = least(&known, &is_closed);
        let Some(cost) = cost else { return next.is_none() };
        space.goals().any(|goal| {
            let goes_by_cost = matches!(self.order, Order::F | Order::G);
            known[goal].is_some_and(|(g, _)| g == cost || !goes_by_cost)
                && (self.stops_on_generating || rank(&known, goal) == next)
        })
    }
}

/// The habits that a program may have, a bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Suspects(u16);

impl Suspects {
    pub(crate) const ALL: Self = Self(u16::MAX);

    /// Those that explain a run, which returned a path of this `cost` or none.
    pub(crate) fn of(graph: &Graph, expanded: &[usize], cost: Option<u64>) -> Self {
        let space = graph.space();
        if space.is_goal[space.start] || space.edges.len() > MOST_NODES_DRAWN {
            return Self::ALL;
        }
        let fits = |&number: &usize| Habit::numbered(number).explains(graph, expanded, cost);
        Self((0..HABITS).filter(fits).map(|number| 1 << number).sum())
    }

    pub(crate) fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The fault that all those nearest to right agree on.
    pub(crate) fn blame(self, algorithm: Algorithm) -> Option<Fault> {
        let habits = (0..HABITS).filter(|number| self.0 >> number & 1 == 1).map(Habit::numbered);
        let fewest = habits.clone().map(|habit| habit.faults(algorithm).count()).min()?;
        let nearest = habits.filter(|habit| habit.faults(algorithm).count() == fewest);
        let mut gravest = nearest.map(|habit| habit.faults(algorithm).next());
        let first = gravest.next()?;
        first.filter(|_| gravest.all(|other| other == first))
    }
}
