//! Deciding whether clauses have a model, by DPLL with clause learning.
//!
//! Each learnt clause comes of resolving a false clause with those that forced its literals, so a
//! search that fails leaves a refutation behind. Literals are forced in order of how few steps
//! they take, which keeps that refutation short.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use super::{Clause, Literal, PastBudget, Symbol};
use crate::work::Work;

/// In looks at a clause, for one question.
const MAX_EFFORT: usize = 20_000_000;
const PATIENT_EFFORT: usize = 2_000_000_000;

/// A clause, to be resolved in turn with each of some others on the literal that it forced.
#[derive(Clone, Debug, Default)]
pub(super) struct Chain {
    pub first: usize,
    pub links: Vec<(usize, Literal)>,
}

#[derive(Clone, Copy)]
struct Assignment {
    value: bool,
    /// How many decisions had been made, counting its own.
    level: usize,
    /// The clause that forced it, unless it was a decision.
    reason: Option<usize>,
    steps: usize,
}

#[derive(Default)]
pub(crate) struct Solver {
    /// Those that were given, and then those that were learnt.
    pub(super) clauses: Vec<Clause>,
    pub(super) learnt: Vec<Chain>,
    /// How the empty clause was reached, once it has been.
    pub(super) contradiction: Option<Chain>,
    /// By symbol, and then by sign: the clauses that have that literal.
    occurrences: Vec<[Vec<usize>; 2]>,
    /// How many of each clause's literals are not false.
    chances: Vec<usize>,
    /// The clauses that may be unsatisfied before any decision.
    unsettled: Vec<usize>,
    assignments: Vec<Option<Assignment>>,
    trail: Vec<Literal>,
    /// Where each decision stands in the trail.
    decisions: Vec<usize>,
    /// Clauses with at most one chance left, the cheapest first.
    forcing: BinaryHeap<Reverse<(usize, usize)>>,
    effort: usize,
    is_patient: bool,
}

impl Solver {
    /// It has drawn whatever follows by unit resolution alone.
    pub(crate) async fn new(clauses: Vec<Clause>, work: &Work) -> Self {
        let mut solver = Self::default();
        solver.extend(clauses, work).await;
        solver
    }

    /// Adds more clauses, before any question has been asked.
    pub(super) async fn extend(&mut self, clauses: Vec<Clause>, work: &Work) {
        for clause in clauses {
            work.spend(40 * clause.literals().len()).await;
            self.add(clause);
        }
        if self.contradiction.is_none()
            && let Some(conflict) = self.propagate(work).await
        {
            self.learn(conflict);
        }
    }

    /// Whether the clauses have a model in which `assumed` is true.
    pub(crate) async fn is_satisfiable(
        &mut self,
        assumed: Option<Literal>,
        work: &Work,
    ) -> Result<bool, PastBudget> {
        self.settle(assumed, |_| (), work).await.map(|found| found.is_some())
    }

    /// Literals that make every clause true, whatever the other symbols are.
    pub(super) async fn model(&mut self, work: &Work) -> Result<Option<Vec<Literal>>, PastBudget> {
        self.settle(None, <[Literal]>::to_vec, work).await
    }

    /// For work that a person can watch and stop.
    pub(super) fn patient(self) -> Self {
        Self { is_patient: true, ..self }
    }

    async fn settle<T>(
        &mut self,
        assumed: Option<Literal>,
        read: impl Fn(&[Literal]) -> T,
        work: &Work,
    ) -> Result<Option<T>, PastBudget> {
        let mut unsettled = std::mem::take(&mut self.unsettled);
        unsettled.retain(|&clause| !self.is_satisfied(clause));
        self.unsettled = unsettled;
        self.effort = 0;
        let found = self.search(assumed, work).await;
        let found = found.map(|is_found| is_found.then(|| read(&self.trail)));
        self.backtrack_to(0);
        found
    }

    async fn search(&mut self, assumed: Option<Literal>, work: &Work) -> Result<bool, PastBudget> {
        let mut satisfied = 0;
        while self.contradiction.is_none() {
            if let Some(conflict) = self.propagate(work).await {
                self.learn(conflict);
                satisfied = 0;
                continue;
            }
            if self.is_patient {
                work.report(self.effort, PATIENT_EFFORT);
            }
            if self.effort > if self.is_patient { PATIENT_EFFORT } else { MAX_EFFORT } {
                return Err(PastBudget);
            }
            let decision = match assumed.map(|literal| (literal, self.value(literal))) {
                Some((_, Some(false))) => return Ok(false),
                Some((literal, None)) => Some(literal),
                _ => {
                    let rest = self.unsettled[satisfied..].iter();
                    let skipped = rest.take_while(|&&clause| self.is_satisfied(clause)).count();
                    satisfied += skipped;
                    self.effort += skipped;
                    work.spend(5 * skipped).await;
                    self.unsettled.get(satisfied).and_then(|&clause| self.open_literal(clause))
                }
            };
            let Some(decision) = decision else { return Ok(true) };
            self.decisions.push(self.trail.len());
            self.assign(decision, None, 0);
        }
        Ok(false)
    }

    /// Makes each forced literal true, until there are none or a clause is false.
    async fn propagate(&mut self, work: &Work) -> Option<usize> {
        while let Some(Reverse((steps, clause))) = self.forcing.pop() {
            if self.chances[clause] == 0 {
                return Some(clause);
            }
            let before = self.effort;
            if let Some(forced) = self.open_literal(clause) {
                self.assign(forced, Some(clause), steps);
            }
            work.spend(30 + 10 * (self.effort - before)).await;
        }
        None
    }

    /// Resolves `conflict` back until one literal of the latest decision is left, and adds that.
    fn learn(&mut self, conflict: usize) {
        let level = self.decisions.len();
        let is_latest = |literal: Literal| self.level(literal) == level;
        let mut literals: BTreeSet<Literal> =
            self.clauses[conflict].literals().iter().copied().collect();
        let mut latest = literals.iter().filter(|&&literal| is_latest(literal)).count();
        let mut chain = Chain { first: conflict, links: Vec::new() };
        for &forced in self.trail.iter().rev() {
            if level > 0 && latest == 1 {
                break;
            }
            let Some(reason) = self.reason(forced.symbol) else { continue };
            if literals.remove(&!forced) {
                for &other in self.clauses[reason].literals() {
                    latest +=
                        usize::from(other != forced && literals.insert(other) && is_latest(other));
                }
                latest -= 1;
                chain.links.push((reason, forced));
            }
        }
        if level == 0 {
            self.contradiction = Some(chain);
            return;
        }
        let earlier = literals.iter().map(|&literal| self.level(literal)).filter(|&at| at < level);
        self.backtrack_to(earlier.max().unwrap_or(0));
        self.add(Clause::new(literals.into_iter().collect()));
        self.learnt.push(chain);
    }

    fn add(&mut self, clause: Clause) {
        let index = self.clauses.len();
        for &literal in clause.literals() {
            self.make_room(literal.symbol);
            self.occurrences[literal.symbol.0][usize::from(literal.is_positive)].push(index);
        }
        let chances = clause.literals().iter().filter(|&&one| self.value(one) != Some(false));
        self.chances.push(chances.count());
        self.clauses.push(clause);
        self.unsettled.push(index);
        self.queue_if_forcing(index);
    }

    fn make_room(&mut self, symbol: Symbol) {
        if self.assignments.len() <= symbol.0 {
            self.assignments.resize(symbol.0 + 1, None);
            self.occurrences.resize(symbol.0 + 1, Default::default());
        }
    }

    fn assign(&mut self, literal: Literal, reason: Option<usize>, steps: usize) {
        let Literal { symbol, is_positive: value } = literal;
        self.make_room(symbol);
        self.assignments[symbol.0] =
            Some(Assignment { value, level: self.decisions.len(), reason, steps });
        self.trail.push(literal);
        for position in 0..self.clauses_with(!literal).len() {
            let clause = self.clauses_with(!literal)[position];
            self.chances[clause] -= 1;
            self.effort += 1;
            self.queue_if_forcing(clause);
        }
    }

    fn queue_if_forcing(&mut self, clause: usize) {
        if self.chances[clause] <= 1 && !self.is_satisfied(clause) {
            let assigned = self.clauses[clause]
                .literals()
                .iter()
                .filter_map(|one| self.assignment(one.symbol));
            let steps =
                assigned.fold(0_usize, |sum, one| sum.saturating_add(one.steps).saturating_add(1));
            self.effort += self.clauses[clause].literals().len();
            self.forcing.push(Reverse((steps, clause)));
        }
    }

    fn backtrack_to(&mut self, level: usize) {
        let Some(&kept) = self.decisions.get(level) else { return };
        for literal in self.trail.split_off(kept) {
            self.assignments[literal.symbol.0] = None;
            for &clause in &self.occurrences[literal.symbol.0][usize::from(!literal.is_positive)] {
                self.chances[clause] += 1;
            }
        }
        self.decisions.truncate(level);
        self.forcing.clear();
    }

    fn assignment(&self, symbol: Symbol) -> Option<Assignment> {
        *self.assignments.get(symbol.0)?
    }

    fn value(&self, literal: Literal) -> Option<bool> {
        self.assignment(literal.symbol).map(|assigned| assigned.value == literal.is_positive)
    }

    fn level(&self, literal: Literal) -> usize {
        self.assignment(literal.symbol).map_or(0, |assigned| assigned.level)
    }

    pub(super) fn reason(&self, symbol: Symbol) -> Option<usize> {
        self.assignment(symbol)?.reason
    }

    pub(super) fn clauses_with(&self, literal: Literal) -> &[usize] {
        let by_sign = self.occurrences.get(literal.symbol.0);
        by_sign.map_or(&[], |by_sign| &by_sign[usize::from(literal.is_positive)])
    }

    pub(super) fn is_satisfied(&self, clause: usize) -> bool {
        self.clauses[clause].literals().iter().any(|&literal| self.value(literal) == Some(true))
    }

    fn open_literal(&self, clause: usize) -> Option<Literal> {
        self.clauses[clause].literals().iter().copied().find(|&one| self.value(one).is_none())
    }
}
