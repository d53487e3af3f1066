//! What an instructor should know of a step while they are making it.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::mark::Key;
use super::tasks::Question;
use super::tasks::explore::reach;
use super::variants::{UNVARIABLE, Variant};
use crate::error::{Result, invalid};
use crate::formats::worksheet::{Step, TaskKind, Worksheet};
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
pub(crate) async fn review(step: &Rc<Step>, work: &Work) -> Result<Review> {
    let original = Variant::original(step, work).await?;
    let mut review = Review { prompt: None, key: None, answers: None, is_trivial: false };
    if let Some(question) = &original.question {
        review.prompt = Some(question.prompt());
        review.key = Some(question.key(work).await?);
        if let Question::Explore(cave) = &**question {
            let run = play(cave, Agent::Logic, work).await?.run;
            review.is_trivial = reach(&run, run.steps().len()) == 0;
        }
    }
    let mut answers = BTreeSet::new();
    for seed in (0..SAMPLE as u64).filter(|_| step.vary) {
        let variant = original.draw(seed, work).await.ok_or_else(|| invalid!("{UNVARIABLE}"))?;
        if let Some(question) = variant.question {
            answers
                .extend(question.key(work).await?.answer.map(|answer| answer.as_str().to_owned()));
        }
    }
    Ok(Review { answers: Some(answers.len()).filter(|&count| count > 0), ..review })
}

/// In homework, a step with no task that shows the same puzzle as the task at `index`, where the
/// page's own solver is at hand.
pub(crate) fn giveaway(worksheet: &Worksheet, index: usize) -> Option<usize> {
    let task = &worksheet.steps[index];
    let is_at_risk = !worksheet.is_lesson()
        && !task.vary
        && task.kind().is_some_and(|kind| kind != TaskKind::Program);
    let shows_it =
        |other: &Rc<Step>| other.task.is_none() && !other.vary && other.scenario == task.scenario;
    worksheet.steps.iter().position(shows_it).filter(|_| is_at_risk)
}

/// Whether a varied step's text has a figure in it, which may be untrue of a student's puzzle.
pub(crate) fn has_fixed_figure(step: &Step) -> bool {
    // A predicate's arity, as in `search/2`, is no figure.
    let is_figure = |word: &str| word.contains(|c: char| c.is_ascii_digit()) && !word.contains('/');
    step.vary && step.text.split_whitespace().chain(step.then.split_whitespace()).any(is_figure)
}
