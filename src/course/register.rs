//! A class's marks: by student, by task and by kind of mistake.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::engine::Engine;
use super::marking::{self, Marks, out_of};
use super::variants::Master;
use crate::error::{Error, Result, invalid};
use crate::formats::class::Received;
use crate::formats::gradebook::{Total, Totals, Uploader};
use crate::formats::program::Language;
use crate::formats::spreadsheet::{self, as_text, inert};
use crate::formats::submission::Submission;
use crate::formats::worksheet::{Step, Worksheet};
use crate::mistake::Mistake;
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
    /// Each task, by its index, that is not as it was handed out, and for how many students.
    pub altered: BTreeMap<(usize, Alteration), usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Alteration {
    Changed,
    Added,
}

/// One kind of mistake in one task.
pub(crate) struct Common {
    pub mistake: Mistake,
    pub count: usize,
    /// The first script that makes it.
    pub example: usize,
}

impl Register {
    pub(crate) async fn of<E: Engine>(
        worksheet: Rc<Worksheet>,
        files: &[Rc<Received>],
        engine: fn(Language) -> E,
        work: &Work,
    ) -> Result<Self> {
        work.report_item(0, 1);
        let master = Master::of(worksheet.clone(), work).await?;
        let (submissions, mut problems) = one_each(&worksheet, files, work).await;
        let count = submissions.len();
        let mut scripts = Vec::new();
        let mut altered = BTreeMap::new();
        for (file, submission) in submissions {
            work.report_item(scripts.len(), count);
            work.spend(2_000).await;
            for alteration in alterations(&worksheet, &submission) {
                *altered.entry(alteration).or_default() += 1;
            }
            let marks = marking::mark(&master, &submission, engine, work).await?;
            if let Some(failure) = marks.failure() {
                let failure = failure.trim_end_matches('.');
                problems.push((file.clone(), invalid!("a task counts as 0 for now. {failure}")));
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
        let students = self.scripts.iter().map(|Script { file, submission, marks }| Total {
            file,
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
        spreadsheet::write(
            &Vec::from_iter([header].into_iter().chain(self.scripts.iter().map(row))),
            b',',
        )
    }
}

/// Each student's submission with the name of its file, and each file that does not count. Of a
/// student's files the latest counts, or the first if none says that it is later. One ID counts
/// twice only if the platform says that two people handed it in.
async fn one_each(
    worksheet: &Worksheet,
    files: &[Rc<Received>],
    work: &Work,
) -> (Vec<(String, Submission)>, Vec<(String, Error)>) {
    let mut by_student = BTreeMap::<_, Vec<_>>::new();
    let mut rejects = Vec::new();
    for Received { name, submission } in files.iter().map(|file| (**file).clone()) {
        work.spend(5_000 + 10 * submission.as_ref().map_or(0, |json| json.as_str().len())).await;
        match submission.and_then(|json| Submission::read(json.json(), worksheet)) {
            Ok(read) => by_student.entry(read.student.key()).or_default().push((name, read)),
            Err(error) => rejects.push((name, error)),
        }
    }
    let mut counted: Vec<(String, Submission)> = Vec::new();
    let mut problems = Vec::new();
    for mut handed in by_student.into_values() {
        handed.sort_by(|(_, one), (_, other)| other.saved.cmp(&one.saved));
        let first = counted.len();
        for (name, submission) in handed {
            let same_id = &counted[first..];
            let is_other_account = |file: &str| {
                Uploader::of(file).zip(Uploader::of(&name)).is_some_and(|(one, other)| one != other)
            };
            let duplicated = same_id.iter().find(|(file, _)| !is_other_account(file));
            if let Some((file, earlier)) = duplicated.or(same_id.first()) {
                let answers =
                    if submission.answers == earlier.answers { "the same" } else { "different" };
                let alike = format!(
                    "{file} has the same ID, {}, and {answers} answers",
                    earlier.student.id()
                );
                let why = match duplicated {
                    Some(_) => invalid!(
                        "a duplicate: {alike}. That one counts, so check that both are from one \
                         person"
                    ),
                    None => invalid!("{alike}, but is from another account. Both are marked"),
                };
                problems.push((name.clone(), why));
            }
            if duplicated.is_none() {
                counted.push((name, submission));
            }
        }
    }
    problems.extend(rejects);
    (counted, problems)
}

fn alterations(worksheet: &Worksheet, submission: &Submission) -> Vec<(usize, Alteration)> {
    let Some(asked) = &submission.asked else { return Vec::new() };
    let alteration = |(index, step): (usize, &Rc<Step>)| match asked.get(&step.id) {
        Some(&fingerprint) if step.still_asks(fingerprint) => None,
        Some(_) => Some((index, Alteration::Changed)),
        None => Some((index, Alteration::Added)),
    };
    worksheet.tasks().filter_map(alteration).collect()
}
