//! A search as data. Each node knows when it came and went, so any step can be looked at.

use std::ops::Range;

use super::node::{Fate, Node, ancestry, cycle_above};
use super::space::Estimate;
use super::strategy::{GoalTest, Rank, Strategy};

/// Each has its node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// A round begins, at this root.
    Begin(usize),
    Expand(usize),
    /// It is as deep as this round may go.
    CutOff(usize),
    Goal(usize),
    /// The way to it has a cycle that the search will never get out of.
    Endless(usize),
}

impl Event {
    /// The node that it took from the frontier.
    pub(super) fn taken(self, goal: GoalTest) -> Option<usize> {
        match self {
            Self::Begin(_) => None,
            Self::Goal(node) => (goal == GoalTest::Taken).then_some(node),
            Self::Expand(node) | Self::CutOff(node) | Self::Endless(node) => Some(node),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Figures {
    pub expanded: usize,
    /// The root and dropped nodes count too.
    pub generated: usize,
    pub largest_frontier: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Snapshot {
    pub event: Event,
    pub bound: Estimate,
    pub figures: Figures,
}

pub(crate) struct Trace {
    pub strategy: Strategy,
    pub(super) heuristic: Vec<Estimate>,
    pub(super) by_name: Vec<u32>,
    /// In the order that they were generated.
    pub nodes: Vec<Node>,
    /// The first is the start, before any step.
    pub(super) steps: Vec<Snapshot>,
    /// Otherwise it was cut short.
    pub is_over: bool,
}

impl Trace {
    pub(crate) fn steps(&self) -> usize {
        self.steps.len() - 1
    }

    pub(crate) fn events(&self) -> impl Iterator<Item = Event> {
        self.steps.iter().map(|step| step.event)
    }

    pub(crate) fn after(&self, step: usize) -> Moment<'_> {
        let step = step.min(self.steps());
        let Snapshot { event, bound, figures } = self.steps[step];
        let end = self.nodes.partition_point(|node| node.born <= step);
        let root = self.nodes[..end].iter().rposition(|node| node.parent.is_none()).unwrap_or(0);
        Moment { trace: self, step, event, bound, figures, nodes: root..end }
    }

    pub(crate) fn rank(&self, node: usize) -> Rank {
        self.strategy.rank(&self.nodes[node], self.h(node), &self.by_name)
    }

    /// The states that it expands, in order.
    pub(crate) fn expanded(&self) -> Vec<usize> {
        let state = |event| match event {
            Event::Expand(node) => Some(self.nodes[node].state),
            _ => None,
        };
        self.events().filter_map(state).collect()
    }

    /// Whether it ever had to choose between nodes that its algorithm ranks alike.
    pub(crate) fn has_ties(&self) -> bool {
        let is_tied = |moment: Moment| match moment.queue()[..] {
            [first, second, ..] => {
                moment.is_choosing() && self.rank(first).0 == self.rank(second).0
            }
            _ => false,
        };
        (0..self.steps()).map(|step| self.after(step)).any(is_tied)
    }

    fn h(&self, node: usize) -> Estimate {
        self.heuristic.get(self.nodes[node].state).copied().unwrap_or_default()
    }
}

/// What a node is to the search at one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    Current,
    Frontier,
    Taken,
    Dropped,
}

/// A search just after one of its steps.
pub(crate) struct Moment<'a> {
    pub trace: &'a Trace,
    pub step: usize,
    pub event: Event,
    pub bound: Estimate,
    pub figures: Figures,
    /// Those of this round so far.
    pub nodes: Range<usize>,
}

impl Moment<'_> {
    pub(crate) fn role(&self, node: usize) -> Role {
        match self.trace.nodes[node].fate {
            Fate::Taken(step) if step == self.step => Role::Current,
            Fate::Taken(step) if step < self.step => Role::Taken,
            Fate::Replaced(step) if step <= self.step => Role::Dropped,
            Fate::Dropped(_) => Role::Dropped,
            _ => Role::Frontier,
        }
    }

    /// The node that this step was about.
    pub(crate) fn subject(&self) -> usize {
        use Event::*;
        let (Begin(node) | Expand(node) | CutOff(node) | Goal(node) | Endless(node)) = self.event;
        node
    }

    /// From the subject back to the root.
    pub(crate) fn path(&self) -> Vec<usize> {
        ancestry(&self.trace.nodes, self.subject()).collect()
    }

    /// The nodes of the cycle that the search has just been found to be caught in.
    pub(crate) fn cycle(&self) -> Vec<usize> {
        let Event::Endless(node) = self.event else { return Vec::new() };
        cycle_above(&self.trace.nodes, node).unwrap_or_default()
    }

    /// Whether the next step takes a node from the frontier.
    pub(crate) fn is_choosing(&self) -> bool {
        let next = self.trace.steps.get(self.step + 1);
        next.is_some_and(|next| next.event.taken(self.trace.strategy.goal).is_some())
    }

    /// The subject's children.
    pub(crate) fn children(&self) -> impl Iterator<Item = usize> {
        self.nodes.clone().filter(|&node| self.trace.nodes[node].parent == Some(self.subject()))
    }

    /// Oldest first.
    pub(crate) fn frontier(&self) -> Vec<usize> {
        self.nodes.clone().filter(|&node| self.role(node) == Role::Frontier).collect()
    }

    /// The frontier, in the order that it would be taken.
    pub(crate) fn queue(&self) -> Vec<usize> {
        let mut queue = self.frontier();
        let trace = self.trace;
        queue.sort_by_key(|&node| (trace.rank(node), trace.strategy.tie_break(trace.h(node))));
        queue
    }

    /// The node that stands for each reached state. A tree search has none.
    pub(crate) fn reached(&self) -> Vec<usize> {
        let nodes = &self.trace.nodes;
        let mut reached = Vec::new();
        for node in self.nodes.clone().filter(|&node| {
            self.trace.strategy.is_graph && !matches!(nodes[node].fate, Fate::Dropped(_))
        }) {
            reached.retain(|&other: &usize| nodes[other].state != nodes[node].state);
            reached.push(node);
        }
        reached
    }

    /// How many nodes had been expanded once `node` was, if it has been.
    pub(crate) fn order(&self, node: usize) -> Option<usize> {
        let Fate::Taken(step) = self.trace.nodes[node].fate else { return None };
        let Snapshot { event, figures, .. } = self.trace.steps[step];
        (step <= self.step && event == Event::Expand(node)).then_some(figures.expanded)
    }

    pub(crate) fn is_last(&self) -> bool {
        self.trace.is_over && self.step == self.trace.steps()
    }
}
