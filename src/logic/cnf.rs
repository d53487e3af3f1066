//! Conversion to conjunctive normal form, in the book's four steps.

use std::collections::BTreeSet;

use super::{Clause, Literal, PastBudget, Sentence};

/// Two of the steps can double a sentence again and again.
const MAX_SIZE: usize = 20_000;
const MAX_CLAUSES: usize = 2_000;
/// How many clauses distributing may make in all, counting those that it then drops.
const MAX_MADE: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rewrite {
    EliminateBiconditionals,
    EliminateImplications,
    MoveNegationsInwards,
    Distribute,
}

pub(crate) struct Conversion {
    /// Each step that changed something, with its result.
    pub steps: Vec<(Rewrite, Sentence)>,
    pub clauses: Vec<Clause>,
}

pub(crate) fn clauses(sentence: &Sentence) -> Result<Vec<Clause>, PastBudget> {
    let [.., (_, last)] = rewritten(sentence)?;
    distribute(&last, &mut 0)
}

pub(crate) fn convert(sentence: &Sentence) -> Result<Conversion, PastBudget> {
    let mut steps = rewritten(sentence)?.to_vec();
    let clauses = distribute(&steps[2].1, &mut 0)?;
    if !is_in_cnf(&steps[2].1) {
        steps.push((Rewrite::Distribute, Sentence::all(clauses.iter().map(Clause::sentence))));
    }
    steps.dedup_by(|later, earlier| later.1 == earlier.1);
    steps.retain(|(_, result)| result != sentence);
    Ok(Conversion { steps, clauses })
}

fn rewritten(sentence: &Sentence) -> Result<[(Rewrite, Sentence); 3], PastBudget> {
    if size_without_biconditionals(sentence) > MAX_SIZE {
        return Err(PastBudget);
    }
    let first = eliminate_biconditionals(sentence);
    let second = eliminate_implications(&first);
    let third = move_negations_inwards(&second);
    Ok([
        (Rewrite::EliminateBiconditionals, first),
        (Rewrite::EliminateImplications, second),
        (Rewrite::MoveNegationsInwards, third),
    ])
}

fn size_without_biconditionals(sentence: &Sentence) -> usize {
    let size =
        sentence.parts().iter().map(size_without_biconditionals).fold(1, usize::saturating_add);
    if matches!(sentence, Sentence::Iff(_)) { size.saturating_mul(2) } else { size }
}

/// α ⇔ β becomes (α ⇒ β) ∧ (β ⇒ α).
fn eliminate_biconditionals(sentence: &Sentence) -> Sentence {
    match sentence.map(eliminate_biconditionals) {
        Sentence::Iff(sides) => {
            let [left, right] = *sides;
            Sentence::And(vec![left.clone().implies(right.clone()), right.implies(left)])
        }
        other => other,
    }
}

/// α ⇒ β becomes ¬α ∨ β.
fn eliminate_implications(sentence: &Sentence) -> Sentence {
    match sentence.map(eliminate_implications) {
        Sentence::Implies(sides) => match *sides {
            [premise, Sentence::Or(parts)] => Sentence::any([!premise].into_iter().chain(parts)),
            [premise, conclusion] => Sentence::Or(vec![!premise, conclusion]),
        },
        other => other,
    }
}

/// By double-negation elimination and De Morgan's laws.
fn move_negations_inwards(sentence: &Sentence) -> Sentence {
    let Sentence::Not(inner) = sentence else { return sentence.map(move_negations_inwards) };
    let negated = |part: &Sentence| move_negations_inwards(&!part.clone());
    match &**inner {
        Sentence::Not(twice) => move_negations_inwards(twice),
        Sentence::And(parts) => Sentence::Or(parts.iter().map(negated).collect()),
        Sentence::Or(parts) => Sentence::And(parts.iter().map(negated).collect()),
        _ => sentence.clone(),
    }
}

/// α ∨ (β ∧ γ) becomes (α ∨ β) ∧ (α ∨ γ). Repeated clauses and tautologies are dropped.
fn distribute(sentence: &Sentence, made: &mut usize) -> Result<Vec<Clause>, PastBudget> {
    if let Some(clause) = Clause::of(sentence) {
        return tidied(vec![clause]);
    }
    let is_conjunction = matches!(sentence, Sentence::And(_));
    let mut clauses = if is_conjunction { Vec::new() } else { vec![Clause::default()] };
    for part in sentence.parts() {
        let others = distribute(part, made)?;
        *made += if is_conjunction { others.len() } else { clauses.len() * others.len() };
        if *made > MAX_MADE {
            return Err(PastBudget);
        }
        if is_conjunction {
            clauses.extend(others);
        } else {
            let join = |a: &Clause, b: &Clause| Clause::new([a.literals(), b.literals()].concat());
            let pairs = clauses.iter().flat_map(|a| others.iter().map(move |b| join(a, b)));
            clauses = tidied(pairs.collect())?;
        }
    }
    tidied(clauses)
}

fn tidied(mut clauses: Vec<Clause>) -> Result<Vec<Clause>, PastBudget> {
    let mut seen = BTreeSet::new();
    clauses.retain(|clause| !clause.is_tautology() && seen.insert(clause.clone()));
    if clauses.len() > MAX_CLAUSES { Err(PastBudget) } else { Ok(clauses) }
}

fn is_in_cnf(sentence: &Sentence) -> bool {
    match sentence {
        Sentence::And(parts) => parts.iter().all(is_in_cnf),
        _ => Literal::of(sentence).is_some() || Clause::of(sentence).is_some(),
    }
}
