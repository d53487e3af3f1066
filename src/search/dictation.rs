//! A search whose expansions are chosen by someone else, rightly or not.

use super::engine::Search;
use super::node::Fate;
use super::trace::{Event, Snapshot, Trace};

/// Whether nodes of equal rank may be taken in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TieRule {
    Free,
    Strict,
}

pub(crate) struct Dictation {
    pub trace: Trace,
    pub slip: Option<Slip>,
    /// The algorithm could now end at a goal, or has nothing left to take.
    pub may_end: bool,
}

/// The first choice that the algorithm could not have made.
#[derive(Clone, Copy)]
pub(crate) struct Slip {
    /// Among the choices, from 0.
    pub index: usize,
    /// The step that it came after.
    pub step: usize,
    /// There is none if its state is a goal or was not in the frontier, or the search was over.
    pub node: Option<usize>,
}

impl Search<'_> {
    /// Expands `states` for as long as each is in the frontier. Steps that expand nothing are taken
    /// in between.
    pub(crate) fn dictate(self, states: &[usize], rule: TieRule) -> Dictation {
        let mut search = self.heedless();
        search.is_traced = true;
        let mut steps = vec![search.record(Event::Begin(0))];
        let mut slip = None;
        for (index, &state) in states.iter().enumerate() {
            search.skip_to_expansion(&mut steps);
            let is_open = search.glimpsed.is_none() && !search.space.is_goal[state];
            let chosen = search.least(|other| other == state).filter(|_| is_open);
            if slip.is_none() && (chosen.is_none() || !search.may_take(chosen, rule)) {
                slip = Some(Slip { index, step: search.steps, node: chosen });
            }
            let Some(node) = chosen else { break };
            search.steps += 1;
            search.retire(node, Fate::Taken(search.steps));
            search.expand(node);
            steps.push(search.record(Event::Expand(node)));
        }
        search.skip_to_expansion(&mut steps);
        let goal = search.least(|state| search.space.is_goal[state]);
        let may_end = search.glimpsed.is_some() || search.may_take(goal, rule);
        Dictation { trace: search.into_trace(steps, false), slip, may_end }
    }

    fn skip_to_expansion(&mut self, steps: &mut Vec<Snapshot>) {
        let is_cut_off = |search: &Self, node: usize| {
            search.is_at_bound(node) && !search.space.is_goal[search.nodes[node].state]
        };
        while self.glimpsed.is_none()
            && self.least(|_| true).map_or(self.next_bound.is_some(), |node| is_cut_off(self, node))
        {
            let event = self.step();
            steps.extend(event.map(|event| self.record(event)));
        }
    }

    /// The waiting node that would be taken first, among those whose state `is_wanted`.
    fn least(&self, is_wanted: impl Fn(usize) -> bool) -> Option<usize> {
        let fits = |&(_, node): &(_, usize)| {
            self.nodes[node].fate == Fate::Waiting && is_wanted(self.nodes[node].state)
        };
        self.frontier.iter().map(|entry| entry.0).filter(fits).min().map(|(_, node)| node)
    }

    /// None may be taken only if none is waiting.
    fn may_take(&self, chosen: Option<usize>, rule: TieRule) -> bool {
        let rank = |node: usize| self.rank(&self.nodes[node]);
        let next = self.least(|_| true);
        chosen == next || (rule == TieRule::Free && chosen.map(rank) == next.map(rank))
    }
}
