//! A refutation that the student makes, a resolvent at a time.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Notation, Typo};
use crate::logic::Clause;
use crate::logic::resolution::{self, Ground, Line, Slip};

/// Two lines, from 0, and what the student says that they resolve to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Resolvent {
    pub from: [usize; 2],
    pub text: Rc<str>,
}

/// A refutation, as far as the student has taken it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PartialProof {
    pub question: Rc<str>,
    pub resolvents: Vec<Resolvent>,
}

impl PartialProof {
    /// However either is spelt.
    pub(crate) fn is_about(&self, question: &str, notation: &Notation) -> bool {
        notation.read(question).is_ok_and(|asked| notation.read(&self.question) == Ok(asked))
    }
}

/// The most steps of any proof of `question` that are right for the `given` clauses.
pub(crate) fn furthest<'a>(
    notation: &Notation,
    given: &[Clause],
    proofs: &'a [PartialProof],
    question: &str,
) -> &'a [Resolvent] {
    let sound = |PartialProof { resolvents, .. }: &'a PartialProof| {
        &resolvents[..lines(notation, given, resolvents).len() - given.len()]
    };
    let relevant = proofs.iter().filter(|proof| proof.is_about(question, notation));
    relevant.map(sound).max_by_key(|steps| steps.len()).unwrap_or_default()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    NoSuchLine,
    Typo(Typo),
    NotAClause,
    Slip(Slip),
    /// It is right, but this line has it already.
    Repeated(usize),
}

pub(crate) fn read_clause(notation: &Notation, text: &str) -> Result<Clause, Fault> {
    Clause::of(&notation.read(text).map_err(Fault::Typo)?).ok_or(Fault::NotAClause)
}

/// The line that `resolvent` adds to `lines`.
pub(crate) fn check(
    notation: &Notation,
    lines: &[Line],
    resolvent: &Resolvent,
) -> Result<Line, Fault> {
    let [Some(left), Some(right)] = resolvent.from.map(|line| lines.get(line)) else {
        return Err(Fault::NoSuchLine);
    };
    let clause = read_clause(notation, &resolvent.text)?;
    let symbol = resolution::check(&left.clause, &right.clause, &clause).map_err(Fault::Slip)?;
    match lines.iter().position(|line| line.clause == clause) {
        Some(earlier) => Err(Fault::Repeated(earlier)),
        None => Ok(Line { clause, ground: Ground::Resolved(resolvent.from, symbol) }),
    }
}

/// The given clauses, and then the student's resolvents for as long as they are right.
pub(crate) fn lines(notation: &Notation, given: &[Clause], resolvents: &[Resolvent]) -> Vec<Line> {
    let given = given.iter().enumerate();
    let mut lines: Vec<Line> = given
        .map(|(index, clause)| Line { clause: clause.clone(), ground: Ground::Given(index) })
        .collect();
    for resolvent in resolvents {
        let Ok(line) = check(notation, &lines, resolvent) else { break };
        lines.push(line);
    }
    lines
}

/// The first step of `refutation` that the student has not made, numbered by their own `lines`.
pub(crate) fn hint(lines: &[Line], refutation: &[Line]) -> Option<Line> {
    let own = |line: &Line| lines.iter().position(|own| own.clause == line.clause);
    let next = refutation.iter().find(|line| own(line).is_none())?;
    let Ground::Resolved([left, right], symbol) = next.ground else { return None };
    let mut from = [own(&refutation[left])?, own(&refutation[right])?];
    from.sort_unstable();
    Some(Line { clause: next.clause.clone(), ground: Ground::Resolved(from, symbol) })
}
