//! The book's DPLL, with every step kept.

use std::collections::BTreeSet;

use super::{Clause, Literal, PastBudget};
use crate::work::Work;

const MAX_STEPS: usize = 1_000;
const MAX_CLAUSES: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// No clause that is still open has its negation.
    Pure(Literal),
    /// It is all that is left of this clause.
    Unit(Literal, usize),
    Split(Literal),
    /// This clause is false.
    Conflict(usize),
    /// The latest split that has another side takes it.
    Backtrack(Literal),
    Satisfied,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DpllStep {
    pub event: Event,
    /// The literals that are true after it.
    pub model: BTreeSet<Literal>,
}

/// The last step is [`Event::Satisfied`] if the clauses have a model, and a conflict if not.
pub(crate) async fn dpll(clauses: &[Clause], work: &Work) -> Result<Vec<DpllStep>, PastBudget> {
    let mut steps = Vec::new();
    let mut model = BTreeSet::new();
    // The book's recursion, as a stack: each split's other side, with the model before it.
    let mut untried: Vec<(Literal, BTreeSet<Literal>)> = Vec::new();
    while steps.len() < MAX_STEPS && clauses.len() <= MAX_CLAUSES {
        work.spend(200 * clauses.len()).await;
        let event = next_event(clauses, &model);
        if let Event::Split(literal) = event {
            untried.push((!literal, model.clone()));
        }
        if let Event::Pure(literal) | Event::Unit(literal, _) | Event::Split(literal) = event {
            model.insert(literal);
        }
        steps.push(DpllStep { event, model: model.clone() });
        match event {
            Event::Satisfied => return Ok(steps),
            Event::Conflict(_) => {
                let Some((other_side, before)) = untried.pop() else { return Ok(steps) };
                model = before;
                model.insert(other_side);
                steps.push(DpllStep { event: Event::Backtrack(other_side), model: model.clone() });
            }
            _ => {}
        }
    }
    Err(PastBudget)
}

fn next_event(clauses: &[Clause], model: &BTreeSet<Literal>) -> Event {
    let open: Vec<(usize, Vec<Literal>)> = (clauses.iter().enumerate())
        .filter_map(|(index, clause)| Some((index, remainder(clause, model)?)))
        .collect();
    if let Some((index, _)) = open.iter().find(|(_, left)| left.is_empty()) {
        return Event::Conflict(*index);
    }
    let literals: BTreeSet<Literal> = open.iter().flat_map(|(_, left)| left).copied().collect();
    let Some(first) = literals.first() else { return Event::Satisfied };
    if let Some(&pure) = literals.iter().find(|&&literal| !literals.contains(&!literal)) {
        return Event::Pure(pure);
    }
    if let Some((index, left)) = open.iter().find(|(_, left)| left.len() == 1) {
        return Event::Unit(left[0], *index);
    }
    Event::Split(Literal::positive(first.symbol))
}

/// The literals that could still make `clause` true. There are none to give once it is true.
pub(crate) fn remainder(clause: &Clause, model: &BTreeSet<Literal>) -> Option<Vec<Literal>> {
    let literals = clause.literals().iter().copied();
    let is_true = literals.clone().any(|literal| model.contains(&literal));
    (!is_true).then(|| literals.filter(|&literal| !model.contains(&!literal)).collect())
}
