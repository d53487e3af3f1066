//! A knowledge base of either kind, with its question.

use std::rc::Rc;

use super::{FreeBase, Notation};
use crate::logic::{PastBudget, Sentence, cnf};
use crate::work::Work;
use crate::wumpus::working::{Base, Excerpt, Premise};

#[derive(Clone)]
pub(crate) enum Basis {
    Cave(Rc<Base>),
    Free(Rc<FreeBase>),
}

impl Basis {
    pub(crate) fn cave(&self) -> Option<&Base> {
        if let Self::Cave(base) = self { Some(base) } else { None }
    }

    pub(crate) fn notation(&self) -> Notation {
        match self {
            Self::Cave(base) => Notation::Cave(base.vocabulary),
            Self::Free(base) => Notation::Free(base.names.clone()),
        }
    }

    pub(crate) fn premises(&self) -> &[Premise] {
        match self {
            Self::Cave(base) => &base.premises,
            Self::Free(base) => &base.premises,
        }
    }

    pub(crate) fn question(&self) -> Option<&Sentence> {
        match self {
            Self::Cave(base) => base.inquiry.question.as_ref(),
            Self::Free(base) => base.question.as_ref(),
        }
    }

    /// The clauses that a proof starts from. None of a person's own is left out.
    pub(crate) async fn excerpt(&self, work: &Work) -> Result<Excerpt, PastBudget> {
        let base = match self {
            Self::Cave(base) => return Excerpt::of(base, work).await,
            Self::Free(base) => base,
        };
        let mut clauses = Vec::new();
        for (index, sentence) in base.in_force() {
            work.spend(1500).await;
            clauses.extend(cnf::clauses(sentence)?.into_iter().map(|clause| (Some(index), clause)));
        }
        Ok(Excerpt { clauses, is_whole: true })
    }

    /// The sentences that a truth table has columns for, each with its index.
    pub(crate) async fn tabled(&self, work: &Work) -> Result<Vec<(usize, Sentence)>, PastBudget> {
        Ok(match self {
            Self::Cave(base) => Excerpt::of(base, work).await?.sentences(base),
            Self::Free(base) => base.in_force().map(|(index, it)| (index, it.clone())).collect(),
        })
    }
}
