//! What is to be proved, and from which clauses.

use super::subject::Subject;
use crate::inference::{Basis, Notation};
use crate::logic::chaining::Rule;
use crate::logic::{Clause, PastBudget, Sentence};
use crate::work::Work;
use crate::wumpus::working::{Given, bare};

const MOST_RULES: usize = 2000;

pub(super) struct Problem {
    pub notation: Notation,
    pub goal: Sentence,
    /// Those of the knowledge base, and then those of the negated goal.
    pub given: Vec<Given>,
    pub clauses: Vec<Clause>,
    pub is_whole: bool,
}

impl Problem {
    pub(super) async fn of(subject: &Subject, work: &Work) -> Result<Self, PastBudget> {
        let goal = subject.goal().ok_or(PastBudget)?;
        let excerpt = subject.basis.excerpt(work).await?;
        let given = excerpt.against(&goal)?;
        let (notation, clauses) = (subject.basis.notation(), bare(&given));
        Ok(Self { notation, goal, given, clauses, is_whole: excerpt.is_whole })
    }

    /// The rules for chaining, and the clauses that give none. A rule's premises are in the order
    /// that they were written in, since Prolog tries them so.
    pub(super) fn rules(
        &self,
        basis: &Basis,
        has_negatives: bool,
    ) -> Result<(Vec<Rule>, Vec<Clause>), PastBudget> {
        let (mut rules, mut unused) = (Vec::new(), Vec::new());
        for (premise, clause) in &self.given {
            let Some(premise) = premise.map(|index| &basis.premises()[index]) else { continue };
            if rules.len() + clause.literals().len() > MOST_RULES {
                return Err(PastBudget);
            }
            let mut own = match has_negatives {
                true => {
                    clause.literals().iter().map(|&one| Rule::concluding(one, clause)).collect()
                }
                false => Vec::from_iter(Rule::definite(clause)),
            };
            let written = premise.sentence.as_ref().map(Sentence::symbols).unwrap_or_default();
            for rule in &mut own {
                rule.premises.sort_by_key(|one| written.iter().position(|&it| it == one.symbol));
            }
            unused.extend(own.is_empty().then(|| clause.clone()));
            rules.extend(own);
        }
        Ok((rules, unused))
    }
}
