//! As much of a knowledge base as its question needs, so that a proof has little to wade through.

use std::collections::BTreeSet;

use super::base::{Base, Label, Premise};
use crate::logic::resolution::{Line, refute};
use crate::logic::solver::Solver;
use crate::logic::{Clause, Literal, PastBudget, Sentence, cnf};
use crate::work::Work;

/// With no more clauses than this, nothing is left out, as in the book.
const FEW_CLAUSES: usize = 20;
/// Each pair of them needs a clause.
const MAX_RIVALS: usize = 300;

/// A clause, and the premise that it came from. With none, it is from the negated goal.
pub(crate) type Given = (Option<usize>, Clause);

pub(crate) fn bare(given: &[Given]) -> Vec<Clause> {
    given.iter().map(|(_, clause)| clause.clone()).collect()
}

pub(crate) async fn refutation(
    given: &[Given],
    work: &Work,
) -> Result<Option<Vec<Line>>, PastBudget> {
    refute(&bare(given), given.partition_point(|(premise, _)| premise.is_some()), work).await
}

pub(crate) struct Excerpt {
    pub clauses: Vec<Given>,
    /// No premise that is switched on was left out.
    pub is_whole: bool,
}

impl Excerpt {
    /// For a base that has a model.
    pub(crate) async fn of(base: &Base, work: &Work) -> Result<Self, PastBudget> {
        let mut clauses = every_clause(base, work).await?;
        if let Some(question) =
            base.inquiry.question.as_ref().filter(|_| clauses.len() > FEW_CLAUSES)
        {
            let solver = Solver::new(bare(&clauses), work).await;
            clauses = solver
                .relevant(&question.symbols())
                .into_iter()
                .map(|index| clauses[index].clone())
                .collect();
        }
        let used: BTreeSet<_> = clauses.iter().filter_map(|(premise, _)| *premise).collect();
        Ok(Self { is_whole: used.len() == base.in_force().count(), clauses })
    }

    /// With the clauses of `goal`'s negation, which are to be refuted.
    pub(crate) fn against(&self, goal: &Sentence) -> Result<Vec<Given>, PastBudget> {
        let negated = cnf::clauses(&goal.opposite())?.into_iter().map(|clause| (None, clause));
        Ok(self.clauses.iter().cloned().chain(negated).collect())
    }

    /// The premises that it draws on, whole. Of "at most one wumpus" there is just what it uses.
    pub(crate) fn sentences(&self, base: &Base) -> Vec<(usize, Sentence)> {
        let sentence = |clauses: &[Given]| {
            let premise = clauses[0].0?;
            let pairs = || Sentence::all(clauses.iter().map(|(_, clause)| clause.sentence()));
            Some((premise, base.premises[premise].sentence.clone().unwrap_or_else(pairs)))
        };
        self.clauses.chunk_by(|one, next| one.0 == next.0).filter_map(sentence).collect()
    }
}

async fn every_clause(base: &Base, work: &Work) -> Result<Vec<Given>, PastBudget> {
    let needs_wumpus = base.inquiry.speaks_of_wumpus() || base.inquiry.question.is_none();
    // A stench says that there is a wumpus, and says it more briefly.
    let has_stench = base.in_force().any(|(_, premise)| match premise.label {
        Label::Stench(square) => {
            !premise.is_denial() && !base.inquiry.off.contains(&Label::StenchRule(square))
        }
        _ => false,
    });
    let is_needed = |premise: &Premise| match premise.label {
        Label::SomeWumpus if has_stench => false,
        label => needs_wumpus || label.is_about_pits(),
    };
    let mut clauses = Vec::new();
    for (index, premise) in base.in_force().filter(|(_, premise)| is_needed(premise)) {
        work.spend(1500).await;
        let own = premise.sentence.as_ref().map_or_else(|| no_two_wumpuses(base), cnf::clauses)?;
        clauses.extend(own.into_iter().map(|clause| (Some(index), clause)));
    }
    Ok(clauses)
}

fn no_two_wumpuses(base: &Base) -> Result<Vec<Clause>, PastBudget> {
    let absent: Vec<Literal> =
        base.rivals().into_iter().map(|rival| !Literal::positive(rival)).collect();
    if absent.len() > MAX_RIVALS {
        return Err(PastBudget);
    }
    let pairs = |(index, &one): (usize, &Literal)| {
        absent[index + 1..].iter().map(move |&other| Clause::new(vec![one, other]))
    };
    Ok(absent.iter().enumerate().flat_map(pairs).collect())
}
