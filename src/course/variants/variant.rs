//! A step with its task set up.

use std::rc::Rc;

use crate::course::tasks::Question;
use crate::error::Result;
use crate::formats::Scenario;
use crate::formats::worksheet::Step;
use crate::work::Work;

/// A step as one student gets it.
#[derive(Clone)]
pub(crate) struct Variant {
    pub step: Rc<Step>,
    pub question: Option<Rc<Question>>,
}

impl Variant {
    pub(crate) async fn original(step: &Rc<Step>, work: &Work) -> Result<Self> {
        work.spend(2_000).await;
        Ok(Self { step: step.clone(), question: Question::of(step, work).await?.map(Rc::new) })
    }

    /// `like`, set in another puzzle, if it has an answer there.
    pub(super) async fn moved(like: &Step, scenario: Scenario, work: &Work) -> Option<Self> {
        if scenario == *like.scenario {
            return None;
        }
        Self::original(&Step { scenario: scenario.into(), ..like.clone() }.into(), work).await.ok()
    }
}
