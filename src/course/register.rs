//! A class's marks: by student, by task and by kind of mistake.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::duplicates::one_each;
use super::engine::Engine;
use super::marking::{self, Markbook, Marks, out_of};
use super::overrides::{Overrides, Owner, Ruling};
use super::tasks::program;
use super::variants::Master;
use crate::error::{Error, Result, invalid};
use crate::formats::class::Received;
use crate::formats::gradebook::{Gradebook, Total, Totals, Uploader};
use crate::formats::program::{Language, Program};
use crate::formats::spreadsheet::{self, as_text, inert};
use crate::formats::submission::Submission;
use crate::formats::worksheet::{Step, Worksheet};
use crate::mistake::Mistake;
use crate::text::marks::{points, step_added, step_changed};
use crate::work::{Work, in_lanes};

#[derive(Clone)]
pub(crate) struct Script {
    pub file: String,
    pub owner: Owner,
    pub submission: Rc<Submission>,
    /// The page's own.
    pub found: Rc<Marks>,
    /// With any overrides.
    pub marks: Rc<Marks>,
    /// In the platform's words.
    pub lateness: Option<String>,
}

#[derive(Clone)]
pub(crate) struct Register {
    pub worksheet: Rc<Worksheet>,
    /// In the order of their IDs.
    pub scripts: Vec<Script>,
    /// Each file that needs the instructor's eye, and why.
    pub problems: Vec<(String, Error)>,
    /// Each task, by its index, that is not as it was handed out, and for how many students.
    pub altered: BTreeMap<(usize, Alteration), usize>,
    /// All that was known or has been worked out.
    pub markbook: Rc<Markbook>,
}

/// How far marking has got.
pub(crate) struct Headway {
    pub done: usize,
    pub count: usize,
    /// The marks of the programs in the script that has just been done.
    pub programs: Markbook,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Alteration {
    Changed,
    Added,
}

impl Alteration {
    pub(crate) fn in_words(self, index: usize, students: usize) -> (String, String) {
        match self {
            Self::Changed => step_changed(index + 1, students),
            Self::Added => step_added(index + 1, students),
        }
    }
}

/// One kind of mistake in one task.
pub(crate) struct Common {
    pub mistake: Mistake,
    pub count: usize,
    /// The first script that makes it.
    pub example: usize,
}

/// The submissions that count, before they are marked.
pub(crate) struct Roll {
    worksheet: Rc<Worksheet>,
    /// Each with the name of its file.
    pub submissions: Vec<(String, Submission)>,
    pub problems: Vec<(String, Error)>,
}

impl Roll {
    pub(crate) async fn of(worksheet: Rc<Worksheet>, files: &[Rc<Received>], work: &Work) -> Self {
        let (submissions, problems) = one_each(&worksheet, files, work).await;
        Self { worksheet, submissions, problems }
    }

    /// `marks` are in the order of the submissions.
    pub(crate) fn marked(self, marks: Vec<Marks>, markbook: Markbook) -> Register {
        let Self { worksheet, submissions, problems } = self;
        let owners = owners(&submissions);
        let mut altered = BTreeMap::new();
        for (_, submission) in &submissions {
            for alteration in alterations(&worksheet, submission) {
                *altered.entry(alteration).or_default() += 1;
            }
        }
        let script = |(((file, submission), owner), marks): (((_, Submission), _), Marks)| {
            let (submission, marks) = (submission.into(), Rc::new(marks));
            Script { file, owner, submission, found: marks.clone(), marks, lateness: None }
        };
        let scripts = submissions.into_iter().zip(owners).zip(marks).map(script).collect();
        Register { worksheet, scripts, problems, altered, markbook: markbook.into() }
    }
}

impl Register {
    pub(crate) async fn of<E: Engine>(
        worksheet: Rc<Worksheet>,
        files: &[Rc<Received>],
        markbook: Markbook,
        engine: fn(Language) -> E,
        tell: impl Fn(Headway),
        work: &Work,
    ) -> Result<Self> {
        work.report_item(0, 1);
        let master = Master::of(worksheet.clone(), work).await?;
        let roll = Roll::of(worksheet.clone(), files, work).await;
        let count = roll.submissions.len();
        tell(Headway { done: 0, count, programs: Markbook::new() });
        let (markbook, done) = (RefCell::new(markbook), Cell::new(0));
        let mark = async |(_, submission): &(String, Submission)| {
            work.spend(2_000).await;
            let mut own = kept(&markbook.borrow(), &worksheet, submission, |_| true);
            let marks = marking::mark(&master, submission, &mut own, engine, work).await?;
            let programs = kept(&own, &worksheet, submission, |step| step.program_task().is_some());
            markbook.borrow_mut().extend(own);
            done.set(done.get() + 1);
            work.report_item(done.get(), count);
            tell(Headway { done: done.get(), count, programs });
            Ok(marks)
        };
        let marks = in_lanes(E::lanes(), roll.submissions.iter().map(&mark)).await;
        Ok(roll.marked(marks.into_iter().collect::<Result<_>>()?, markbook.into_inner()))
    }

    /// With what people have ruled, and what the platform says of who was late.
    pub(crate) fn reviewed(&self, overrides: &Overrides, gradebook: Option<&Gradebook>) -> Self {
        let late = gradebook.map(Gradebook::lateness).unwrap_or_default();
        let mut reviewed = self.clone();
        for script in &mut reviewed.scripts {
            script.lateness = match Uploader::of(&script.file) {
                Some(Uploader::Canvas { is_late: true, .. }) => Some("late".into()),
                Some(Uploader::Moodle { participant, .. }) => {
                    late.get(participant).map(|&words| words.into())
                }
                _ => None,
            };
            for (index, step) in self.worksheet.tasks() {
                let answer = script.submission.answers.get(&step.id);
                let Some(found) = &script.found.0[index] else { continue };
                if let Some(mark) = overrides.applied(&step.id, &script.owner, answer, found) {
                    Rc::make_mut(&mut script.marks).0[index] = Some(mark);
                }
                let ruling = overrides.ruling(&step.id, &script.owner);
                if ruling.is_some_and(|ruling| ruling.answer != Ruling::digest(answer)) {
                    let why = invalid!(
                        "step {} was marked by hand on an earlier answer, so that is set aside",
                        index + 1
                    );
                    reviewed.problems.push((script.file.clone(), why));
                }
            }
            if let Some(failure) = script.marks.failure() {
                let why = invalid!("a task counts as 0 for now. {}", failure.trim_end_matches('.'));
                reviewed.problems.push((script.file.clone(), why));
            }
        }
        reviewed
    }

    /// Each script's program for the step at `index`, if it has one.
    pub(crate) fn programs(&self, index: usize) -> Vec<Option<Program>> {
        let id = &self.worksheet.steps[index].id;
        let answer =
            |script: &Script| program::read(script.submission.answers.get(id)?.json()).ok();
        self.scripts.iter().map(answer).collect()
    }

    pub(crate) fn mean(&self, index: usize) -> f64 {
        let earned = self.scripts.iter().map(|script| script.marks.points(&self.worksheet, index));
        earned.sum::<f64>() / self.scripts.len().max(1) as f64
    }

    /// In the step at `index`, the commonest first.
    pub(crate) fn mistakes(&self, index: usize) -> Vec<Common> {
        let mut kinds = BTreeMap::new();
        for (example, script) in self.scripts.iter().enumerate() {
            if let Some(mistake) = script.found.0[index].as_ref().and_then(|mark| mark.mistake) {
                kinds.entry(mistake).or_insert(Common { mistake, count: 0, example }).count += 1;
            }
        }
        let mut kinds: Vec<Common> = kinds.into_values().collect();
        kinds.sort_by_key(|kind| std::cmp::Reverse(kind.count));
        kinds
    }

    pub(crate) fn waiting(&self) -> usize {
        self.scripts.iter().map(|script| script.marks.waiting()).sum()
    }

    /// A student with an answer that is still waiting has no total yet.
    pub(crate) fn totals(&self) -> Totals<'_> {
        let marked = self.scripts.iter().filter(|script| script.marks.waiting() == 0);
        let students = marked.map(|Script { file, submission, marks, .. }| Total {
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
        header.extend(["File", "Late"].map(String::from));
        let row = |Script { file, submission, marks, lateness, .. }: &Script| {
            let mut row = vec![
                as_text(submission.student.id()),
                points(marks.total(sheet)),
                points(out_of(sheet)),
            ];
            row.extend(tasks().map(|index| marks.cell(sheet, index)));
            row.extend(marks.0.iter().flatten().map(|mark| inert(&mark.message)));
            row.extend([file, lateness.as_deref().unwrap_or_default()].map(inert));
            row
        };
        spreadsheet::write(
            &Vec::from_iter([header].into_iter().chain(self.scripts.iter().map(row))),
            b',',
        )
    }
}

/// What `markbook` has for one submission, in the steps that are wanted.
fn kept(
    markbook: &Markbook,
    worksheet: &Worksheet,
    submission: &Submission,
    is_wanted: fn(&Step) -> bool,
) -> Markbook {
    let steps = worksheet.steps.iter().filter(|step| is_wanted(step));
    let keys = steps.filter_map(|step| marking::key(worksheet, step, submission));
    keys.filter_map(|key| Some((key, markbook.get(&key)?.clone()))).collect()
}

/// Those who share an ID are told apart by their accounts.
fn owners(submissions: &[(String, Submission)]) -> Vec<Owner> {
    let groups =
        submissions.chunk_by(|(_, one), (_, next)| one.student.key() == next.student.key());
    let owner = |(file, submission): &(String, Submission), is_shared: bool| {
        let account = Uploader::of(file).filter(|_| is_shared).map(Uploader::account);
        let id = submission.student.key();
        Owner(account.map_or(id.clone(), |account| format!("{id}\n{account}")))
    };
    groups.flat_map(|group| group.iter().map(|one| owner(one, group.len() > 1))).collect()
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
