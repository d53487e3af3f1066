//! The book's best-first search, a step at a time. The goal is recognised when it is taken from
//! the frontier, and taking it is not an expansion.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::algorithm::{Algorithm, Strategy};
use super::node::{Fate, Node, Reason};
use super::space::{Estimate, Space};
use super::trace::{Dictation, Event, Figures, Slip, Snapshot, Trace};
use crate::work::Work;

/// That are held at once.
const MAX_NODES: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PastBudget;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Outcome {
    /// The cost, and the states from the start to the goal.
    pub found: Option<(u64, Vec<usize>)>,
    pub figures: Figures,
}

pub(crate) struct Search<'a> {
    space: &'a Space,
    /// By state. An uninformed search needs none.
    heuristic: &'a [Estimate],
    strategy: Strategy,
    /// Which node to take at a step, where a tie allows it.
    choices: &'a [(usize, usize)],
    /// Otherwise it forgets dropped nodes and earlier rounds.
    is_traced: bool,
    nodes: Vec<Node>,
    /// It may also hold nodes that have stopped waiting.
    frontier: BinaryHeap<Reverse<(Estimate, Estimate, usize)>>,
    waiting: usize,
    /// By state.
    reached: Vec<Option<usize>>,
    /// On depth for iterative deepening, and on f for IDA*.
    bound: Estimate,
    /// The least bound that would let this round go further.
    next_bound: Option<Estimate>,
    figures: Figures,
    steps: usize,
}

impl<'a> Search<'a> {
    pub(crate) fn new(space: &'a Space, heuristic: &'a [Estimate], strategy: Strategy) -> Self {
        let mut search = Self {
            space,
            heuristic: if strategy.algorithm.is_informed() { heuristic } else { &[] },
            strategy,
            choices: &[],
            is_traced: false,
            nodes: Vec::new(),
            frontier: BinaryHeap::new(),
            waiting: 0,
            reached: Vec::new(),
            bound: Estimate::default(),
            next_bound: None,
            figures: Figures::default(),
            steps: 0,
        };
        search.begin_round(search.h(Space::START));
        search
    }

    /// Each choice is a step, from 1, and a node as a [`Trace`] numbers them.
    pub(crate) fn choosing(self, choices: &'a [(usize, usize)]) -> Self {
        Self { choices, is_traced: !choices.is_empty(), ..self }
    }

    /// Runs to the end, unless that would generate more nodes than `budget`.
    pub(crate) async fn run(mut self, budget: usize, work: &Work) -> Result<Outcome, PastBudget> {
        let mut found = None;
        while found.is_none() {
            let before = self.figures.generated;
            match self.step() {
                Some(Event::Goal(goal)) => found = Some(self.solution(goal)),
                Some(_) if self.figures.generated > budget || self.nodes.len() > MAX_NODES => {
                    return Err(PastBudget);
                }
                Some(_) => work.spend(40 * (1 + self.figures.generated - before)).await,
                None => break,
            }
        }
        Ok(Outcome { found, figures: self.figures })
    }

    /// Keeps every node and step, up to `most_steps`.
    pub(crate) async fn trace(mut self, most_steps: usize, work: &Work) -> Trace {
        self.is_traced = true;
        let mut steps = vec![self.record(Event::Begin(0))];
        let mut is_over = false;
        while !is_over && steps.len() <= most_steps {
            let event = self.step();
            steps.extend(event.map(|event| self.record(event)));
            is_over = matches!(event, Some(Event::Goal(_)))
                || (self.waiting == 0 && self.next_bound.is_none());
            work.spend(500).await;
        }
        self.into_trace(steps, is_over)
    }

    /// Expands the states that someone else has chosen, rightly or not, for as long as each is in
    /// the frontier. Steps that expand nothing are taken in between.
    pub(crate) fn dictate(mut self, states: &[usize]) -> Dictation {
        self.is_traced = true;
        let mut steps = vec![self.record(Event::Begin(0))];
        let mut slip = None;
        for (index, &state) in states.iter().enumerate() {
            self.skip_to_expansion(&mut steps);
            let least = self.least(|_| true);
            let chosen = self.least(|other| other == state);
            let chosen = chosen.filter(|_| state != self.space.goal());
            if slip.is_none() && (chosen.is_none() || !self.is_tied(chosen, least)) {
                slip = Some(Slip { index, step: self.steps, node: chosen });
            }
            let Some(node) = chosen else { break };
            self.steps += 1;
            self.retire(node, Fate::Taken(self.steps));
            self.expand(node);
            steps.push(self.record(Event::Expand(node)));
        }
        self.skip_to_expansion(&mut steps);
        let goal = self.least(|state| state == self.space.goal());
        let may_end = self.is_tied(goal, self.least(|_| true));
        Dictation { trace: self.into_trace(steps, false), slip, may_end }
    }

    fn skip_to_expansion(&mut self, steps: &mut Vec<Snapshot>) {
        let is_cut_off = |search: &Self, node: usize| {
            search.is_at_bound(node) && search.nodes[node].state != search.space.goal()
        };
        while self.least(|_| true).map_or(self.next_bound.is_some(), |node| is_cut_off(self, node))
        {
            let event = self.step();
            steps.extend(event.map(|event| self.record(event)));
        }
    }

    /// The waiting node of least rank, among those whose state `is_wanted`.
    fn least(&self, is_wanted: impl Fn(usize) -> bool) -> Option<usize> {
        let fits = |&(_, _, node): &(_, _, usize)| {
            self.nodes[node].fate == Fate::Waiting && is_wanted(self.nodes[node].state)
        };
        self.frontier.iter().map(|entry| entry.0).filter(fits).min().map(|(_, _, node)| node)
    }

    fn is_tied(&self, one: Option<usize>, other: Option<usize>) -> bool {
        let rank = |node: usize| self.rank(&self.nodes[node]);
        one.map(rank) == other.map(rank)
    }

    fn is_at_bound(&self, node: usize) -> bool {
        self.strategy.algorithm == Algorithm::IterativeDeepening
            && Estimate::exactly(self.nodes[node].depth.into()) == self.bound
    }

    fn record(&self, event: Event) -> Snapshot {
        Snapshot { event, bound: self.bound, figures: self.figures }
    }

    fn into_trace(self, steps: Vec<Snapshot>, is_over: bool) -> Trace {
        let heuristic = self.heuristic.to_vec();
        Trace { strategy: self.strategy, heuristic, nodes: self.nodes, steps, is_over }
    }

    /// There is no step to take once the search has failed.
    fn step(&mut self) -> Option<Event> {
        self.steps += 1;
        let Some(taken) = self.take() else {
            return self.next_bound.map(|bound| Event::Begin(self.begin_round(bound)));
        };
        if self.nodes[taken].state == self.space.goal() {
            return Some(Event::Goal(taken));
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
            let &Reverse((rank, _, node)) = self.frontier.peek()?;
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

    fn expand(&mut self, parent: usize) {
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
        }
        self.figures.expanded += 1;
    }

    fn reason_to_drop(&mut self, child: &Node) -> Option<Reason> {
        let Strategy { algorithm, prunes, .. } = self.strategy;
        if prunes && self.space.limit.is_some_and(|limit| child.g > limit) {
            return Some(Reason::PastLimit);
        }
        if let Some(known) =
            self.reached[child.state].filter(|&known| !algorithm.reopens(child, &self.nodes[known]))
        {
            return Some(Reason::Reached(known));
        }
        let f = self.h(child.state).plus(child.g);
        if algorithm == Algorithm::IdaStar && f > self.bound {
            self.next_bound = Some(self.next_bound.map_or(f, |least| least.min(f)));
            return Some(Reason::PastBound);
        }
        None
    }

    fn keep(&mut self, node: Node) {
        let number = self.nodes.len();
        if self.strategy.is_graph
            && let Some(worse) = self.reached[node.state].replace(number)
            && self.nodes[worse].fate == Fate::Waiting
        {
            self.retire(worse, Fate::Replaced(self.steps));
        }
        let tie_break = self.strategy.algorithm.tie_break(self.h(node.state));
        self.frontier.push(Reverse((self.rank(&node), tie_break, number)));
        self.nodes.push(node);
        self.waiting += 1;
        self.figures.largest_frontier = self.figures.largest_frontier.max(self.waiting);
    }

    fn retire(&mut self, node: usize, fate: Fate) {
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
            state: Space::START,
            parent: None,
            g: 0,
            depth: 0,
            born: self.steps,
            fate: Fate::Waiting,
        });
        self.nodes.len() - 1
    }

    fn solution(&self, goal: usize) -> (u64, Vec<usize>) {
        let path = std::iter::successors(Some(goal), |&node| self.nodes[node].parent);
        let mut states: Vec<usize> = path.map(|node| self.nodes[node].state).collect();
        states.reverse();
        (self.nodes[goal].g, states)
    }

    fn h(&self, state: usize) -> Estimate {
        self.heuristic.get(state).copied().unwrap_or_default()
    }

    fn rank(&self, node: &Node) -> Estimate {
        self.strategy.algorithm.rank(node, self.h(node.state))
    }
}
