//! Refutations by resolution, and checking a step that someone else has made.

use std::collections::{BTreeMap, BTreeSet};

use super::solver::{Chain, Solver};
use super::{Clause, Literal, PastBudget, Symbol};
use crate::work::Work;

/// In all the lines of a refutation.
const MAX_LITERALS: usize = 60_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub clause: Clause,
    pub ground: Ground,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    /// Which of the given clauses it is.
    Given(usize),
    /// Two earlier lines, from 0, and the symbol that they were resolved on.
    Resolved([usize; 2], Symbol),
}

/// The given clauses that are needed, and then resolvents down to the empty clause. Every line is
/// used. There is none if the clauses have a model.
///
/// The first `known` clauses are taken as far as they go before the rest, which are assumptions, so
/// that a proof reaches its goal and only then the contradiction.
pub(crate) async fn refute(
    clauses: &[Clause],
    known: usize,
    work: &Work,
) -> Result<Option<Vec<Line>>, PastBudget> {
    let mut solver = Solver::new(clauses[..known].to_vec(), work).await;
    solver.extend(clauses[known..].to_vec(), work).await;
    if solver.is_satisfiable(None, work).await? {
        return Ok(None);
    }
    let mut proof = Proof::default();
    let mut line_of = BTreeMap::new();
    for used in solver.used() {
        match solver.chain(used) {
            None => proof
                .lines
                .push(Line { clause: clauses[used].clone(), ground: Ground::Given(used) }),
            Some(chain) if used == solver.clauses.len() => {
                proof.by_units(chain, &line_of, work).await?
            }
            Some(chain) => {
                let mut latest = line_of[&chain.first];
                for (reason, forced) in &chain.links {
                    latest = proof.resolve(latest, line_of[reason], !*forced, work).await?;
                }
                line_of.insert(used, latest);
                continue;
            }
        }
        line_of.insert(used, proof.lines.len() - 1);
    }
    Ok(Some(proof.lines))
}

#[derive(Default)]
struct Proof {
    lines: Vec<Line>,
    literals: usize,
}

impl Proof {
    /// Adds the resolvent of two lines, the first of which has `pivot`, and gives its line.
    async fn resolve(
        &mut self,
        left: usize,
        right: usize,
        pivot: Literal,
        work: &Work,
    ) -> Result<usize, PastBudget> {
        let clause = self.lines[left].clause.resolve(&self.lines[right].clause, pivot);
        self.literals += clause.literals().len() + 1;
        work.spend(50 * clause.literals().len()).await;
        self.lines.push(Line { clause, ground: Ground::Resolved([left, right], pivot.symbol) });
        if self.literals > MAX_LITERALS { Err(PastBudget) } else { Ok(self.lines.len() - 1) }
    }

    /// Works the last chain forwards, a unit clause at a time, which is how a person would.
    async fn by_units(
        &mut self,
        chain: &Chain,
        line_of: &BTreeMap<usize, usize>,
        work: &Work,
    ) -> Result<(), PastBudget> {
        let forcing = chain.links.iter().rev().map(|&(reason, forced)| (reason, Some(forced)));
        let mut units = BTreeMap::new();
        for (clause, forced) in forcing.chain([(chain.first, None)]) {
            let mut line = line_of[&clause];
            for literal in self.lines[line].clause.clone().literals() {
                if let Some(&unit) = units.get(&!*literal) {
                    line = self.resolve(line, unit, *literal, work).await?;
                }
            }
            units.extend(forced.map(|forced| (forced, line)));
        }
        Ok(())
    }
}

impl Solver {
    /// How a clause was learnt. The empty clause counts as the one after the last.
    fn chain(&self, clause: usize) -> Option<&Chain> {
        let nth = clause.checked_sub(self.clauses.len() - self.learnt.len())?;
        self.learnt.get(nth).or(self.contradiction.as_ref())
    }

    /// The clauses that the empty clause rests on, and then itself.
    fn used(&self) -> BTreeSet<usize> {
        let mut used = BTreeSet::new();
        let mut waiting = vec![self.clauses.len()];
        while let Some(clause) = waiting.pop() {
            if let Some(chain) = self.chain(clause).filter(|_| !used.contains(&clause)) {
                waiting.extend(chain.links.iter().map(|link| link.0).chain([chain.first]));
            }
            used.insert(clause);
        }
        used
    }

    /// Given clauses that have no model together, once it has found that all of them have none.
    pub(crate) fn core(&self) -> Vec<usize> {
        self.used().into_iter().filter(|&clause| self.chain(clause).is_none()).collect()
    }

    /// The given clauses that can bear on `symbols`: those that force them, and those still open
    /// that they are linked to. If all the clauses have a model, these entail the same of
    /// `symbols`.
    pub(crate) fn relevant(&self, symbols: &[Symbol]) -> BTreeSet<usize> {
        let mut relevant = BTreeSet::new();
        let mut seen = BTreeSet::new();
        let mut waiting = symbols.to_vec();
        while let Some(symbol) = waiting.pop() {
            if !seen.insert(symbol) {
                continue;
            }
            let literal = Literal::positive(symbol);
            let mut clauses = Vec::from_iter(self.reason(symbol));
            if clauses.is_empty() {
                clauses = [self.clauses_with(literal), self.clauses_with(!literal)].concat();
                clauses.retain(|clause| !relevant.contains(clause) && !self.is_satisfied(*clause));
            }
            for clause in clauses {
                waiting.extend(self.clauses[clause].literals().iter().map(|one| one.symbol));
                relevant.insert(clause);
            }
        }
        relevant
    }
}

/// Why a clause is not the resolvent of two others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    NothingToResolve,
    /// Both pairs were cancelled at once.
    TwoPairs(Symbol, Symbol),
    Kept(Literal),
    /// The clauses have its negation, and not this.
    WrongSign(Literal),
    Foreign(Literal),
    Dropped(Literal),
}

/// The symbol on which `left` and `right` resolve to `claimed`.
pub(crate) fn check(left: &Clause, right: &Clause, claimed: &Clause) -> Result<Symbol, Slip> {
    let pivots = left.complements(right);
    if let Some(pivot) = pivots.iter().find(|&&pivot| left.resolve(right, pivot) == *claimed) {
        return Ok(pivot.symbol);
    }
    let is_gone = |&pivot: &Literal| !claimed.has(pivot) && !claimed.has(!pivot);
    let pivot = match pivots.iter().copied().filter(is_gone).collect::<Vec<_>>()[..] {
        [first, second, ..] => return Err(Slip::TwoPairs(first.symbol, second.symbol)),
        [only] => only,
        [] => *pivots.first().ok_or(Slip::NothingToResolve)?,
    };
    let resolvent = left.resolve(right, pivot);
    let extra = claimed.literals().iter().find(|&&literal| !resolvent.has(literal));
    let missing = resolvent.literals().iter().find(|&&literal| !claimed.has(literal));
    Err(match (extra, missing) {
        (Some(&extra), _) if extra.symbol == pivot.symbol => Slip::Kept(extra),
        (Some(&extra), _) if resolvent.has(!extra) => Slip::WrongSign(extra),
        (Some(&extra), _) => Slip::Foreign(extra),
        (None, missing) => Slip::Dropped(*missing.unwrap_or(&pivot)),
    })
}
