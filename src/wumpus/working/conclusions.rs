//! What follows from a knowledge base, whichever of its sentences are on, and where it clashes.

use std::collections::BTreeSet;

use super::base::{Base, Label};
use super::vocabulary::Letter;
use crate::logic::definitions::Definitions;
use crate::logic::solver::Solver;
use crate::logic::{Clause, Literal, PastBudget, cnf};
use crate::work::Work;

/// A clash among more sentences than this is not thinned out.
const MOST_THINNED: usize = 40;

pub(super) struct Reasoner {
    solver: Solver,
    /// The premise that each clause came from.
    origins: Vec<usize>,
    question: Option<Literal>,
}

impl Reasoner {
    pub(super) async fn new(base: &Base, work: &Work) -> Self {
        Self::with(base, &base.in_force().map(|(index, _)| index).collect::<Vec<_>>(), work).await
    }

    async fn with(base: &Base, premises: &[usize], work: &Work) -> Self {
        let mut definitions = Definitions::new(base.vocabulary.unused());
        let mut clauses = Vec::<Clause>::new();
        let mut origins = Vec::new();
        for &index in premises {
            work.spend(1500).await;
            match (base.premises[index].label, &base.premises[index].sentence) {
                (Label::Told(_), Some(sentence)) => definitions.assert(sentence),
                // No other sentence is large enough to pass the budget.
                (_, Some(sentence)) => clauses.extend(cnf::clauses(sentence).unwrap_or_default()),
                (_, None) => {
                    let frontier = base
                        .frontier()
                        .into_iter()
                        .map(|at| base.vocabulary.symbol(Letter::Wumpus, at));
                    let rivals: BTreeSet<_> = frontier.chain(base.rivals()).collect();
                    definitions.at_most_one(&Vec::from_iter(rivals));
                }
            }
            clauses.extend(definitions.take());
            origins.resize(clauses.len(), index);
        }
        let question = base.inquiry.question.as_ref().map(|question| definitions.define(question));
        clauses.extend(definitions.take());
        Self { solver: Solver::new(clauses, work).await, origins, question }
    }

    /// Whether the question can hold, and whether it can fail.
    pub(super) async fn possibilities(&mut self, work: &Work) -> Result<[bool; 2], PastBudget> {
        let can_hold = self.solver.is_satisfiable(self.question, work).await?;
        Ok([
            can_hold,
            self.solver.is_satisfiable(self.question.map(|literal| !literal), work).await?,
        ])
    }
}

/// Premises that cannot all be true, with none to spare, if the base has no model.
pub(crate) async fn clash(base: &Base, work: &Work) -> Result<Option<Vec<usize>>, PastBudget> {
    let mut reasoner = Reasoner::new(base, work).await;
    if reasoner.solver.is_satisfiable(None, work).await? {
        return Ok(None);
    }
    let mut core: Vec<usize> = reasoner
        .solver
        .core()
        .iter()
        .filter_map(|&clause| reasoner.origins.get(clause).copied())
        .collect();
    core.dedup();
    for spare in core.clone().into_iter().rev().take(MOST_THINNED) {
        let others: Vec<usize> = core.iter().copied().filter(|&other| other != spare).collect();
        if !Reasoner::with(base, &others, work).await.solver.is_satisfiable(None, work).await? {
            core = others;
        }
    }
    Ok(Some(core))
}

/// What is entailed of the pits and the wumpus on the frontier, for a base that has a model.
pub(crate) async fn conclusions(base: &Base, work: &Work) -> Result<BTreeSet<Literal>, PastBudget> {
    let mut reasoner = Reasoner::new(base, work).await;
    let mut entailed = BTreeSet::new();
    let letters = [Letter::Pit, Letter::Wumpus];
    for square in base.frontier() {
        for &letter in &letters[..1 + usize::from(base.has_wumpus)] {
            let there = Literal::positive(base.vocabulary.symbol(letter, square));
            for literal in [there, !there] {
                if !reasoner.solver.is_satisfiable(Some(!literal), work).await? {
                    entailed.insert(literal);
                }
            }
        }
    }
    Ok(entailed)
}
