//! Forward chaining: the book's PL-FC-Entails?, with every step kept.

use std::collections::{BTreeSet, VecDeque};

use super::{Clause, Literal};

/// If all its premises hold, so does its conclusion. With no premises it is a fact.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rule {
    pub premises: Vec<Literal>,
    pub conclusion: Literal,
}

impl Rule {
    /// A definite clause has exactly one positive literal.
    pub(crate) fn definite(clause: &Clause) -> Option<Self> {
        let mut positives = clause.literals().iter().filter(|literal| literal.is_positive);
        let conclusion = positives.next().filter(|_| positives.next().is_none())?;
        Some(Self::concluding(*conclusion, clause))
    }

    /// Any clause is definite for any of its literals, if ¬X counts as a symbol of its own.
    pub(crate) fn concluding(conclusion: Literal, clause: &Clause) -> Self {
        let others = clause.literals().iter().filter(|&&literal| literal != conclusion);
        Self { premises: others.map(|&literal| !literal).collect(), conclusion }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Firing {
    /// What was taken from the agenda.
    pub taken: Literal,
    /// The rules whose last premise that was.
    pub fired: Vec<usize>,
    /// What is waiting afterwards.
    pub agenda: Vec<Literal>,
}

/// It stops when it takes `query` from the agenda, or the agenda is empty.
pub(crate) fn chain_forward(rules: &[Rule], query: Option<Literal>) -> Vec<Firing> {
    let mut count: Vec<usize> = rules.iter().map(|rule| rule.premises.len()).collect();
    let mut known = BTreeSet::new();
    let mut steps = Vec::new();
    let facts = rules.iter().filter(|rule| rule.premises.is_empty()).map(|rule| rule.conclusion);
    let mut agenda: VecDeque<Literal> = facts.filter(|&fact| known.insert(fact)).collect();
    while let Some(taken) = agenda.pop_front() {
        let mut fired = Vec::new();
        let is_query = Some(taken) == query;
        for (index, rule) in rules.iter().enumerate() {
            if !is_query && rule.premises.contains(&taken) {
                count[index] -= 1;
                if count[index] == 0 && known.insert(rule.conclusion) {
                    agenda.push_back(rule.conclusion);
                    fired.push(index);
                }
            }
        }
        steps.push(Firing { taken, fired, agenda: agenda.iter().copied().collect() });
        if is_query {
            break;
        }
    }
    steps
}
