//! The book's best-first search, a step at a time. Taking a goal is not an expansion.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::algorithm::Algorithm;
use super::endless::is_endless;
use super::node::{Fate, Node, Reason, ancestry, cycle_above};
use super::space::{Estimate, Space};
use super::strategy::{GoalTest, Rank, Strategy};
use super::trace::{Event, Figures, Snapshot, Trace};
use crate::work::Work;

/// A tree search asks at each of this many steps whether it will ever end, and then ever less
/// often.
const CLOSELY_WATCHED: usize = 256;
/// That are held at once.
const MAX_NODES: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PastBudget;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Outcome {
    /// The cost, and the states from the start to a goal.
    pub found: Option<(u64, Vec<usize>)>,
    /// The states that it would go round for ever, the first of them twice.
    pub cycle: Option<Vec<usize>>,
    /// The states as they were taken, if that was asked for.
    pub order: Vec<usize>,
    pub figures: Figures,
}

pub(crate) struct Search<'a> {
    pub(super) space: &'a Space,
    /// By state. An uninformed search needs none.
    heuristic: &'a [Estimate],
    strategy: Strategy,
    /// Which node to take at a step, where a tie allows it.
    choices: &'a [(usize, usize)],
    /// Otherwise it forgets dropped nodes and earlier rounds.
    pub(super) is_traced: bool,
    notes_order: bool,
    pub(super) nodes: Vec<Node>,
    /// It may also hold nodes that have stopped waiting.
    pub(super) frontier: BinaryHeap<Reverse<((Rank, Estimate), usize)>>,
    waiting: usize,
    /// By state.
    reached: Vec<Option<usize>>,
    /// On depth for iterative deepening, and on f for IDA*.
    bound: Estimate,
    /// The least bound that would let this round go further.
    pub(super) next_bound: Option<Estimate>,
    /// A goal that was seen to be one as it was generated.
    pub(super) glimpsed: Option<usize>,
    /// The step at which it next asks whether it will ever end.
    next_doubt: usize,
    figures: Figures,
    pub(super) steps: usize,
}

impl<'a> Search<'a> {
    pub(crate) fn new(space: &'a Space, heuristic: &'a [Estimate], strategy: Strategy) -> Self {
        let mut search = Self {
            space,
            heuristic: if strategy.algorithm.is_informed() { heuristic } else { &[] },
            strategy,
            choices: &[],
            is_traced: false,
            notes_order: false,
            nodes: Vec::new(),
            frontier: BinaryHeap::new(),
            waiting: 0,
            reached: Vec::new(),
            bound: Estimate::default(),
            next_bound: None,
            glimpsed: None,
            next_doubt: if strategy.is_graph { usize::MAX } else { 0 },
            figures: Figures::default(),
            steps: 0,
        };
        search.begin_round(search.h(space.start));
        search
    }

    /// Each choice is a step, from 1, and a node as a [`Trace`] numbers them.
    pub(crate) fn choosing(self, choices: &'a [(usize, usize)]) -> Self {
        Self { choices, is_traced: !choices.is_empty(), ..self }
    }

    pub(crate) fn noting_order(self) -> Self {
        Self { notes_order: true, ..self }
    }

    /// It does not stop on finding that it will never end.
    pub(crate) fn heedless(self) -> Self {
        Self { next_doubt: usize::MAX, ..self }
    }

    /// Runs to the end, unless that would generate more nodes than `budget`.
    pub(crate) async fn run(mut self, budget: usize, work: &Work) -> Result<Outcome, PastBudget> {
        let mut order = Vec::new();
        let last = loop {
            let before = self.figures.generated;
            let event = self.step();
            let taken = event.and_then(|event| event.taken(self.strategy.goal));
            order.extend(taken.filter(|_| self.notes_order).map(|node| self.nodes[node].state));
            match event {
                None | Some(Event::Goal(_) | Event::Endless(_)) => break event,
                _ if self.figures.generated > budget || self.nodes.len() > MAX_NODES => {
                    return Err(PastBudget);
                }
                _ => work.spend(40 * (1 + self.figures.generated - before)).await,
            }
        };
        let states = |way: Vec<usize>| way.into_iter().map(|node| self.nodes[node].state).collect();
        let (found, cycle) = match last {
            Some(Event::Goal(goal)) => (Some(self.solution(goal)), None),
            Some(Event::Endless(node)) => (None, cycle_above(&self.nodes, node).map(states)),
            _ => (None, None),
        };
        Ok(Outcome { found, cycle, order, figures: self.figures })
    }

    /// Keeps every node and step, up to `most_steps`.
    pub(crate) async fn trace(mut self, most_steps: usize, work: &Work) -> Trace {
        self.is_traced = true;
        let mut steps = vec![self.record(Event::Begin(0))];
        let mut is_over = false;
        while !is_over && steps.len() <= most_steps {
            let event = self.step();
            steps.extend(event.map(|event| self.record(event)));
            is_over = matches!(event, Some(Event::Goal(_) | Event::Endless(_)))
                || (self.waiting == 0 && self.next_bound.is_none());
            work.spend(500).await;
        }
        self.into_trace(steps, is_over)
    }

    pub(super) fn is_at_bound(&self, node: usize) -> bool {
        self.strategy.algorithm == Algorithm::IterativeDeepening
            && Estimate::exactly(self.nodes[node].depth.into()) == self.bound
    }

    pub(super) fn record(&self, event: Event) -> Snapshot {
        Snapshot { event, bound: self.bound, figures: self.figures }
    }

    pub(super) fn into_trace(self, steps: Vec<Snapshot>, is_over: bool) -> Trace {
        let (heuristic, by_name) = (self.heuristic.to_vec(), self.space.by_name.clone());
        Trace { strategy: self.strategy, heuristic, by_name, nodes: self.nodes, steps, is_over }
    }

    /// There is no step to take once the search has failed.
    pub(super) fn step(&mut self) -> Option<Event> {
        self.steps += 1;
        if let Some(goal) = self.glimpsed {
            self.retire(goal, Fate::Taken(self.steps));
            return Some(Event::Goal(goal));
        }
        let Some(taken) = self.take() else {
            return self.next_bound.map(|bound| Event::Begin(self.begin_round(bound)));
        };
        if self.space.is_goal[self.nodes[taken].state] {
            return Some(Event::Goal(taken));
        }
        if self.steps >= self.next_doubt {
            self.next_doubt = self.steps + self.steps.saturating_sub(CLOSELY_WATCHED) / 4;
            if is_endless(self.space, self.strategy, &self.nodes, taken, |node| self.priority(node))
            {
                return Some(Event::Endless(taken));
            }
        }
        if self.is_at_bound(taken) {
            self.next_bound = Some(self.bound.plus(1));
            return Some(Event::CutOff(taken));
        }
        self.expand(taken);
        Some(Event::Expand(taken))
    }

    fn take(&mut self) -> Option<usize> {
        let (rank, next) = loop {
            let &Reverse(((rank, _), node)) = self.frontier.peek()?;
            if self.nodes[node].fate == Fate::Waiting {
                break (rank, node);
            }
            self.frontier.pop();
        };
        let is_tied = |&node: &usize| {
            self.nodes
                .get(node)
                .is_some_and(|node| node.fate == Fate::Waiting && self.rank(node) == rank)
        };
        let chosen =
            self.choices.iter().find(|(step, _)| *step == self.steps).map(|&(_, node)| node);
        let taken = chosen.filter(is_tied).unwrap_or(next);
        self.retire(taken, Fate::Taken(self.steps));
        Some(taken)
    }

    pub(super) fn expand(&mut self, parent: usize) {
        let Node { state, g, depth, .. } = self.nodes[parent];
        for edge in &self.space.edges[state] {
            let born = self.steps;
            let fate = Fate::Waiting;
            let child = Node {
                state: edge.to,
                parent: Some(parent),
                g: g + edge.cost,
                depth: depth + 1,
                born,
                fate,
            };
            self.figures.generated += 1;
            match self.reason_to_drop(&child) {
                Some(reason) if self.is_traced => {
                    self.nodes.push(Node { fate: Fate::Dropped(reason), ..child })
                }
                Some(_) => {}
                None => self.keep(child),
            }
            if self.glimpsed.is_some() {
                break;
            }
        }
        self.figures.expanded += 1;
    }

    fn reason_to_drop(&mut self, child: &Node) -> Option<Reason> {
        let Strategy { algorithm, prunes, .. } = self.strategy;
        if prunes && self.space.limit.is_some_and(|limit| child.g > limit) {
            return Some(Reason::PastLimit);
        }
        if let Some(known) = self.reached[child.state].filter(|&known| self.stands(known, child)) {
            return Some(Reason::Reached(known));
        }
        let f = self.h(child.state).plus(child.g);
        if algorithm == Algorithm::IdaStar && f > self.bound {
            self.next_bound = Some(self.next_bound.map_or(f, |least| least.min(f)));
            return Some(Reason::PastBound);
        }
        None
    }

    /// Whether the way to a state that is `known` stands against a `new` one.
    fn stands(&self, known: usize, new: &Node) -> bool {
        let is_taken = matches!(self.nodes[known].fate, Fate::Taken(_));
        let is_closed = !self.strategy.reopens && is_taken && !self.is_at_bound(known);
        is_closed || !self.strategy.algorithm.prefers(new, &self.nodes[known])
    }

    fn keep(&mut self, node: Node) {
        let number = self.nodes.len();
        if self.strategy.is_graph
            && let Some(worse) = self.reached[node.state].replace(number)
            && self.nodes[worse].fate == Fate::Waiting
        {
            self.retire(worse, Fate::Replaced(self.steps));
        }
        if self.strategy.goal == GoalTest::Generated && self.space.is_goal[node.state] {
            self.glimpsed = Some(number);
        }
        self.frontier.push(Reverse((self.priority(&node), number)));
        self.nodes.push(node);
        self.waiting += 1;
        self.figures.largest_frontier = self.figures.largest_frontier.max(self.waiting);
    }

    pub(super) fn retire(&mut self, node: usize, fate: Fate) {
        self.nodes[node].fate = fate;
        self.waiting -= 1;
    }

    /// Gives the new root.
    fn begin_round(&mut self, bound: Estimate) -> usize {
        if !self.is_traced {
            self.nodes.clear();
        }
        self.bound = bound;
        self.next_bound = None;
        self.reached = vec![None; self.space.edges.len()];
        self.figures.generated += 1;
        self.keep(Node {
            state: self.space.start,
            parent: None,
            g: 0,
            depth: 0,
            born: self.steps,
            fate: Fate::Waiting,
        });
        self.nodes.len() - 1
    }

    fn solution(&self, goal: usize) -> (u64, Vec<usize>) {
        let path = ancestry(&self.nodes, goal);
        let mut states: Vec<usize> = path.map(|node| self.nodes[node].state).collect();
        states.reverse();
        (self.nodes[goal].g, states)
    }

    fn h(&self, state: usize) -> Estimate {
        self.heuristic.get(state).copied().unwrap_or_default()
    }

    pub(super) fn rank(&self, node: &Node) -> Rank {
        self.strategy.rank(node, self.h(node.state), &self.space.by_name)
    }

    /// The least is taken next, and of equals the oldest.
    fn priority(&self, node: &Node) -> (Rank, Estimate) {
        (self.rank(node), self.strategy.tie_break(self.h(node.state)))
    }
}
