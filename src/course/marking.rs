//! Marking one submission. Its variant is worked out again, and its answers are judged afresh.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::{Value, json};

use super::engine::Engine;
use super::mark::Mark;
use super::variants::Master;
use crate::error::Result;
use crate::formats::id::{Id, digest};
use crate::formats::program::Language;
use crate::formats::submission::Submission;
use crate::formats::worksheet::{Step, Worksheet};
use crate::mistake::Mistake;
use crate::text::marks;
use crate::work::Work;

/// A mark for each step that has a task.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Marks(pub Vec<Option<Mark>>);

impl Marks {
    pub(crate) fn points(&self, worksheet: &Worksheet, index: usize) -> f64 {
        let share = self.0[index].as_ref().map_or(0.0, |mark| mark.share);
        tidy(share * worksheet.steps[index].out_of())
    }

    pub(crate) fn total(&self, worksheet: &Worksheet) -> f64 {
        tidy((0..self.0.len()).map(|index| self.points(worksheet, index)).sum())
    }

    /// The message of a task that could not be marked, if there is one.
    pub(crate) fn failure(&self) -> Option<&str> {
        let failed = self.0.iter().flatten().find(|mark| mark.mistake == Some(Mistake::Unmarked));
        failed.map(|mark| &*mark.message)
    }

    /// How many of its answers the instructor has yet to mark.
    pub(crate) fn waiting(&self) -> usize {
        self.0.iter().flatten().filter(|mark| mark.is_waiting()).count()
    }

    /// A task's points, for a table.
    pub(crate) fn cell(&self, worksheet: &Worksheet, index: usize) -> String {
        match self.0[index].as_ref().is_some_and(Mark::is_waiting) {
            true => "waiting".into(),
            false => marks::points(self.points(worksheet, index)),
        }
    }

    /// Every task's points and message, for the student to read.
    pub(crate) fn reasons(&self, worksheet: &Worksheet) -> String {
        let reason = |(index, mark): (usize, &Option<Mark>)| {
            let [earned, most] =
                [self.points(worksheet, index), worksheet.steps[index].out_of()].map(marks::points);
            Some(format!("Step {}, {earned} of {most}: {}", index + 1, mark.as_ref()?.message))
        };
        Vec::from_iter(self.0.iter().enumerate().filter_map(reason)).join(" ")
    }

    /// Each task's share and message, by its step's ID.
    pub(crate) fn by_step(&self, worksheet: &Worksheet) -> BTreeMap<Id, (f64, String)> {
        let marked = worksheet.steps.iter().zip(&self.0);
        let told = |(step, mark): (&Rc<Step>, &Option<Mark>)| {
            mark.as_ref().map(|mark| (step.id.clone(), (mark.share, mark.message.clone())))
        };
        marked.filter_map(told).collect()
    }

    /// As the script API gives them.
    pub(crate) fn written(&self, worksheet: &Worksheet) -> Value {
        let step = |(index, mark): (usize, &Option<Mark>)| {
            json!({
                "points": self.points(worksheet, index),
                "outOf": worksheet.steps[index].out_of(),
                "message": mark.as_ref().map_or("This step has no task.", |mark| &mark.message),
            })
        };
        let steps: Vec<_> = self.0.iter().enumerate().map(step).collect();
        let (points, most) = (self.total(worksheet), out_of(worksheet));
        let mut written = json!({"points": points, "outOf": most, "steps": steps});
        if self.waiting() > 0 {
            written["waiting"] = self.waiting().into();
        }
        written
    }
}

pub(crate) fn out_of(worksheet: &Worksheet) -> f64 {
    tidy(worksheet.steps.iter().map(|step| step.out_of()).sum())
}

/// Without the noise that sums of floats gather.
fn tidy(points: f64) -> f64 {
    (points * 1e6).round() / 1e6
}

/// Marks that have been worked out, each by its [`key`].
pub(crate) type Markbook = BTreeMap<u64, Mark>;

/// Raise it with any change to what an answer earns, so that no kept mark outlives its rules.
const RULES: u32 = 1;

/// All that a mark depends on, which its step's points and text are no part of.
pub(super) fn key(worksheet: &Worksheet, step: &Step, submission: &Submission) -> Option<u64> {
    let answer = submission.answers.get(&step.id)?.as_str();
    let seed = step.vary.then(|| worksheet.seed(step, &submission.student));
    let (open, secret) = (step.fingerprint(), step.secret_fingerprint());
    Some(digest(&format!("{RULES} {open} {secret} {seed:?} {answer}")))
}

/// Only what is not `known` is worked out, and it is then added there.
pub(crate) async fn mark<E: Engine>(
    master: &Master,
    submission: &Submission,
    known: &mut Markbook,
    engine: impl Copy + Fn(Language) -> E,
    work: &Work,
) -> Result<Marks> {
    let mut marked = vec![None; master.worksheet.steps.len()];
    for (index, step) in master.worksheet.tasks() {
        let Some(key) = key(&master.worksheet, step, submission) else {
            marked[index] = Some(Mark::wrong(marks::blank()));
            continue;
        };
        if let Some(mark) = known.get(&key) {
            marked[index] = Some(mark.clone());
        } else if let Some(question) =
            master.variant(index, &submission.student, work).await?.question
        {
            let mark = question.mark(submission.answers.get(&step.id), engine, work).await;
            known.extend(mark.iter().map(|mark| (key, mark.clone())));
            marked[index] = Some(mark.unwrap_or_else(|error| Mark::wrong(marks::unmarked(&error))));
        }
    }
    Ok(Marks(marked))
}
