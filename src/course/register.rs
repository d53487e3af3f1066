//! A class's marks: by student, by task and by kind of mistake.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::engine::Engine;
use super::marking::{self, Marks, out_of};
use super::pile::{Dropped, Pile};
use super::variants::Master;
use crate::error::{Error, Result, invalid};
use crate::formats::gradebook::{self, Total, Totals, as_text, inert};
use crate::formats::program::Language;
use crate::formats::submission::Submission;
use crate::formats::worksheet::Worksheet;
use crate::shared::Shared;
use crate::text::marks::points;
use crate::work::Work;

pub(crate) struct Script {
    pub file: String,
    pub submission: Submission,
    pub marks: Marks,
}

pub(crate) struct Register {
    pub worksheet: Rc<Worksheet>,
    /// In the order of their IDs.
    pub scripts: Vec<Script>,
    /// Each file that needs the instructor's eye, and why.
    pub problems: Vec<(String, Error)>,
    /// Each step that is not as it was handed out, and how many students had it otherwise.
    pub altered: BTreeMap<usize, usize>,
}

/// One kind of mistake in one task.
pub(crate) struct Common {
    pub mistake: &'static str,
    pub count: usize,
    /// The first script that makes it.
    pub example: usize,
}

impl Register {
    pub(crate) async fn of<E: Engine>(
        worksheet: Rc<Worksheet>,
        files: &[Shared<Dropped>],
        engine: fn(Language) -> E,
        work: &Work,
    ) -> Result<Self> {
        work.report_item(0, 1);
        let master = Master::of(worksheet.clone(), work).await?;
        let pile = Pile::of(&worksheet, files, work).await?;
        let (count, mut problems, mut scripts) = (pile.submissions.len(), pile.rejects, Vec::new());
        let mut altered = BTreeMap::new();
        for (file, submission) in pile.submissions.into_values() {
            work.report_item(scripts.len(), count);
            work.spend(2_000).await;
            let (submission, changed) = marking::aligned(&master, &submission);
            for index in changed {
                *altered.entry(index).or_default() += 1;
            }
            let marks = marking::mark(&master, &submission, engine, work).await?;
            if let Some(failure) = marks.failure() {
                let failure = failure.trim_end_matches('.');
                problems.push((file.clone(), invalid!("a task counts as 0 for now. {failure}")));
            }
            if submission.answers.len() < worksheet.steps.len() {
                let why =
                    invalid!("it was marked, but has fewer answers than the worksheet has steps");
                problems.push((file.clone(), why));
            }
            scripts.push(Script { file, submission, marks });
        }
        Ok(Self { worksheet, scripts, problems, altered })
    }

    pub(crate) fn mean(&self, index: usize) -> f64 {
        let earned = self.scripts.iter().map(|script| script.marks.points(&self.worksheet, index));
        earned.sum::<f64>() / self.scripts.len().max(1) as f64
    }

    /// In the step at `index`, the commonest first.
    pub(crate) fn mistakes(&self, index: usize) -> Vec<Common> {
        let mut kinds = BTreeMap::new();
        for (example, script) in self.scripts.iter().enumerate() {
            if let Some(mistake) = script.marks.0[index].as_ref().and_then(|mark| mark.mistake) {
                kinds.entry(mistake).or_insert(Common { mistake, count: 0, example }).count += 1;
            }
        }
        let mut kinds: Vec<Common> = kinds.into_values().collect();
        kinds.sort_by_key(|kind| std::cmp::Reverse(kind.count));
        kinds
    }

    pub(crate) fn totals(&self) -> Totals<'_> {
        let students = self.scripts.iter().map(|Script { submission, marks, .. }| Total {
            student: &submission.student,
            points: marks.total(&self.worksheet),
            reasons: marks.reasons(&self.worksheet),
        });
        Totals {
            title: &self.worksheet.title,
            out_of: out_of(&self.worksheet),
            students: students.collect(),
        }
    }

    pub(crate) fn csv(&self) -> String {
        let sheet = &self.worksheet;
        let tasks = || sheet.tasks().map(|(index, _)| index);
        let mut header = Vec::from(["Student", "Points", "Out of"].map(String::from));
        header.extend(tasks().map(|index| format!("Step {}", index + 1)));
        header.extend(tasks().map(|index| format!("Step {} reason", index + 1)));
        header.push("File".into());
        let row = |Script { file, submission, marks }: &Script| {
            let mut row = vec![
                as_text(submission.student.id()),
                points(marks.total(sheet)),
                points(out_of(sheet)),
            ];
            row.extend(tasks().map(|index| points(marks.points(sheet, index))));
            row.extend(marks.0.iter().flatten().map(|mark| inert(&mark.message)));
            row.push(inert(file));
            row
        };
        gradebook::write(
            &Vec::from_iter([header].into_iter().chain(self.scripts.iter().map(row))),
            b',',
        )
    }
}
