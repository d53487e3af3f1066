//! Whether a knowledge base entails its question, and how likely the question is.

use strum::{IntoStaticStr, VariantArray};

use super::base::Base;
use super::conclusions::Reasoner;
use super::worlds::Worlds;
use crate::logic::PastBudget;
use crate::logic::bdd::Node;
use crate::work::Work;

/// Past this, search is the quicker way to a verdict.
const VERDICT_BUDGET: usize = 60_000;
pub(super) const CHANCE_BUDGET: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Answer {
    Yes,
    /// Its negation is entailed.
    No,
    Unknown,
}

impl Answer {
    pub(crate) fn given([can_hold, can_fail]: [bool; 2]) -> Self {
        match (can_hold, can_fail) {
            (_, false) => Self::Yes,
            (false, true) => Self::No,
            (true, true) => Self::Unknown,
        }
    }
}

/// For a base that has a model.
pub(crate) async fn answer(base: &Base, work: &Work) -> Result<Answer, PastBudget> {
    Ok(Answer::given(match by_diagrams(base, work).await {
        Some(possible) => possible,
        None => Reasoner::new(base, work).await.possibilities(work).await?,
    }))
}

/// Only the squares that are mentioned matter: any other can have a pit if a breeze needs one.
async fn by_diagrams(base: &Base, work: &Work) -> Option<[bool; 2]> {
    let worlds = Worlds::of(base)?;
    let (pits, places) = worlds.mentioned();
    let cases =
        worlds.sets(&pits, &(places & worlds.lairs), VERDICT_BUDGET, work).await.ok()?.cases;
    Some([
        cases.iter().any(|case| case.both != Node::NONE),
        cases.iter().any(|case| case.both != case.known),
    ])
}

/// It is 0 or 1 only where that is certain. There is none while a rule is off, or past the budget.
pub(crate) async fn chance(base: &Base, answer: Answer, work: &Work) -> Option<f64> {
    let worlds = Worlds::of(base)?;
    if answer != Answer::Unknown {
        return Some(if answer == Answer::Yes { 1.0 } else { 0.0 });
    }
    let (pits, places) = worlds.mentioned();
    let pits = worlds.linked(&pits, work).await.ok()?;
    let sets = worlds.sets(&pits, &(places & worlds.lairs), CHANCE_BUDGET, work).await.ok()?;
    let [known, both] = sets.weigh(base.inquiry.setting.pit_chance().value());
    Some((both - known).exp().clamp(f64::MIN_POSITIVE, 1.0_f64.next_down()))
}
