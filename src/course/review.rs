//! What an instructor should know of a step while they are making it.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::mark::Key;
use super::tasks::Question;
use super::tasks::explore::reach;
use super::variants::{UNVARIABLE, Variant};
use crate::error::{Result, invalid};
use crate::formats::worksheet::{Dealing, Step};
use crate::work::Work;
use crate::wumpus::Agent;
use crate::wumpus::agents::play;

/// How many students a varied step is tried on.
pub(crate) const SAMPLE: usize = 12;

#[derive(Clone, PartialEq)]
pub(crate) struct Review {
    pub prompt: Option<String>,
    pub key: Option<Key>,
    /// How many different keys a sample of students got.
    pub answers: Option<usize>,
    /// It is right to leave the cave without a single step.
    pub is_trivial: bool,
}

/// Refuses a task that has no answer, or that cannot be varied.
pub(crate) async fn review(
    step: &Rc<Step>,
    dealing: Dealing,
    hides_formula: bool,
    work: &Work,
) -> Result<Review> {
    let original = Variant::original(step, work).await?;
    let mut review = Review { prompt: None, key: None, answers: None, is_trivial: false };
    if let Some(question) = &original.question {
        review.prompt = Some(question.prompt(hides_formula));
        review.key = Some(question.key(work).await?);
        if let Question::Explore(cave) = &**question {
            let run = play(cave, Agent::Logic, work).await?.run;
            review.is_trivial = reach(&run, run.steps().len()) == 0;
        }
    }
    let mut answers = BTreeSet::new();
    for seed in (0..SAMPLE as u64).filter(|_| step.vary) {
        let drawn = original.draw(seed, dealing, work).await;
        let variant = drawn.ok_or_else(|| invalid!("{UNVARIABLE}"))?;
        if let Some(question) = variant.question.filter(|_| step.program_task().is_none()) {
            answers
                .extend(question.key(work).await?.answer.map(|answer| answer.as_str().to_owned()));
        }
    }
    Ok(Review { answers: Some(answers.len()).filter(|&count| count > 0), ..review })
}

/// Whether a varied step's text has a figure in it, which may be untrue of a student's puzzle.
pub(crate) fn has_fixed_figure(step: &Step) -> bool {
    // A predicate's arity, as in `search/2`, is no figure.
    let is_figure = |word: &str| word.contains(|c: char| c.is_ascii_digit()) && !word.contains('/');
    step.vary && step.text.split_whitespace().chain(step.then.split_whitespace()).any(is_figure)
}
