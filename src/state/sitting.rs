//! Someone going through a worksheet: who they are, where they are, and what they have answered.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::action::Action;
use super::history::{History, Weighed};
use super::progress::{Entry, Progress, Standing, Verdict};
use crate::course::tasks::{Mark, Question};
use crate::course::variants::{Master, Variant};
use crate::error::Error;
use crate::formats::id::Id;
use crate::formats::json::Raw;
use crate::formats::student::Student;
use crate::formats::submission::Submission;
use crate::formats::worksheet::{Feedback, Step, Task, Worksheet};
use crate::shared::Shared;
use crate::text::marks;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Role {
    #[default]
    Student,
    /// The instructor tries it as a student would. Nothing is kept.
    Preview,
    /// The instructor looks at what a student handed in.
    Replay,
}

/// A worksheet as one student gets it.
pub(crate) struct Assigned {
    pub master: Master,
    pub student: Student,
    pub variants: Vec<Variant>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum SittingAction {
    TypeId(Rc<str>),
    SignIn,
    /// A platform says who it is.
    SignInAs(Student),
    SignOut,
    /// The variants are ready. With them comes any work that was kept.
    Begin(Shared<Assigned>, Rc<Progress>),
    GoTo(usize),
    Answer(Option<Raw>),
    Check,
    Marked(Mark),
    /// A lesson gives its answer, if it has one to give.
    Show(Option<Raw>),
    /// Chooses a line of a proof to resolve, or puts it back.
    Pick(usize),
    TypeResolvent(Rc<str>),
    HandIn,
    /// Begins a lesson afresh.
    Forget,
    Leave,
}

impl SittingAction {
    pub(crate) fn typed(text: Rc<str>) -> Self {
        Self::Answer((!text.is_empty()).then(|| Raw::of(&text)))
    }
}

impl Weighed for Option<Raw> {
    fn weight(&self) -> usize {
        self.as_ref().map_or(0, |answer| answer.as_str().len() / 20)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Sitting {
    pub worksheet: Rc<Worksheet>,
    pub role: Role,
    /// It came from outside, rather than from this page's own menus.
    pub is_linked: bool,
    /// There is none until they have said who they are.
    pub student: Option<Student>,
    pub typed_id: Rc<str>,
    pub progress: Rc<Progress>,
    /// The resolution step that is being made.
    pub picks: Vec<usize>,
    pub resolvent: Rc<str>,
    /// In a replay, until they are filed under their steps.
    #[serde(skip)]
    handed: std::collections::BTreeMap<Id, Raw>,
    /// The session already shows this step, as it does after a reload.
    pub(super) is_on_show: bool,
    #[serde(skip)]
    pub id_fault: Option<Error>,
    #[serde(skip)]
    pub assigned: Option<Shared<Assigned>>,
    /// So that handing in again is a new order.
    #[serde(skip)]
    pub hand_ins: usize,
    #[serde(skip)]
    pub(super) history: History<Option<Raw>>,
}

impl Sitting {
    pub(crate) fn new(worksheet: Rc<Worksheet>) -> Self {
        Self {
            student: (!worksheet.needs_student()).then(Student::default),
            worksheet,
            ..Self::default()
        }
    }

    pub(crate) fn linked(worksheet: Worksheet) -> Self {
        Self { is_linked: true, ..Self::new(worksheet.into()) }
    }

    pub(crate) fn preview(worksheet: Rc<Worksheet>, student: Student, step: usize) -> Self {
        let progress = Progress { step, ..Progress::default() }.into();
        Self { role: Role::Preview, student: Some(student), progress, ..Self::new(worksheet) }
    }

    pub(crate) fn replay(worksheet: Rc<Worksheet>, submission: &Submission, step: usize) -> Self {
        let preview = Self::preview(worksheet, submission.student.clone(), step);
        Self { role: Role::Replay, handed: submission.answers.clone(), ..preview }
    }

    /// One past the last step is the closing page.
    pub(crate) fn step(&self) -> usize {
        self.progress.step.min(self.worksheet.steps.len())
    }

    pub(crate) fn variant(&self) -> Option<&Variant> {
        self.assigned.as_ref()?.variants.get(self.step())
    }

    pub(crate) fn task(&self) -> Option<Task> {
        self.worksheet.steps.get(self.step())?.task
    }

    pub(crate) fn question(&self) -> Option<&Rc<Question>> {
        self.variant()?.question.as_ref()
    }

    pub(crate) fn standing(&self, step: usize) -> Standing {
        match self.entry_at(step) {
            _ if self.worksheet.steps[step].task.is_none() => Standing::Reading,
            Entry { was_shown: true, .. } => Standing::Shown,
            Entry { verdict: Some(Verdict { share: 1.0, .. }), .. } => Standing::Right,
            Entry { verdict: Some(_), is_checked: true, .. } => Standing::Wrong,
            Entry { answer: None, is_elsewhere: false, .. } => Standing::Open,
            _ => Standing::Answered,
        }
    }

    /// Whether this step is holding back an answer that it would give if asked.
    pub(crate) fn has_more_to_tell(&self) -> bool {
        let Some(step) = self.worksheet.steps.get(self.step()) else { return false };
        let is_told = self.entry().was_shown || self.standing(self.step()) == Standing::Right;
        self.may_tell()
            && self.role != Role::Replay
            && !is_told
            && (step.task.is_some() || !step.then.is_empty())
    }

    /// What Enter does in an answer's box. It never spends the only try.
    pub(crate) fn check_by_key(&self) -> Option<Action> {
        self.worksheet.is_lesson().then(|| SittingAction::Check.into())
    }

    pub(crate) fn entry_at(&self, step: usize) -> Entry {
        self.identity(step)
            .and_then(|key| self.progress.entries.get(&key))
            .cloned()
            .unwrap_or_default()
    }

    pub(crate) fn entry(&self) -> Entry {
        self.entry_at(self.step())
    }

    /// Whether this step's answer can no longer be changed.
    pub(crate) fn is_final(&self) -> bool {
        self.role == Role::Replay
            || (self.worksheet.feedback == Feedback::AtOnce && self.entry().is_checked)
    }

    /// Whether the right answer may be shown.
    pub(crate) fn may_tell(&self) -> bool {
        self.worksheet.is_lesson() || self.role != Role::Student
    }

    pub(crate) fn submission(&self) -> Submission {
        let own = |(index, step): (usize, &Rc<Step>)| {
            Some((
                step.id.clone(),
                Some(self.entry_at(index)).filter(|entry| !entry.was_shown)?.answer?,
            ))
        };
        let asked = self.worksheet.steps.iter().map(|step| (step.id.clone(), step.fingerprint()));
        Submission {
            student: self.student.clone().unwrap_or_default(),
            saved: String::new(),
            answers: self.worksheet.tasks().filter_map(own).collect(),
            asked: Some(asked.collect()),
        }
    }

    pub(super) fn reduce(&mut self, action: SittingAction) {
        match action {
            SittingAction::TypeId(text) => (self.typed_id, self.id_fault) = (text, None),
            SittingAction::SignIn => match Student::new(&self.typed_id) {
                Ok(student) => self.become_student(Some(student)),
                Err(fault) => self.id_fault = Some(fault),
            },
            SittingAction::SignInAs(student) => self.become_student(Some(student)),
            SittingAction::SignOut => self.become_student(None),
            SittingAction::Begin(assigned, kept) => self.begin(assigned, &kept),
            SittingAction::GoTo(step) => {
                Rc::make_mut(&mut self.progress).step = step;
                self.leave_step();
            }
            SittingAction::Answer(answer) => {
                self.answer(answer);
                (self.picks, self.resolvent, self.is_on_show) = Default::default();
            }
            SittingAction::Check if self.worksheet.feedback != Feedback::InMarking => {
                self.change(|entry| (entry.is_checked, entry.verdict) = (true, None));
            }
            SittingAction::Marked(Mark { share, mistake, message }) => self.change(|entry| {
                // A slip of the keys, or an engine that is out of reach, does not use up a try.
                entry.is_checked = !mistake.is_some_and(marks::is_no_try);
                entry.verdict = Some(Verdict { share, message });
            }),
            SittingAction::Show(answer) if self.may_tell() => {
                // With no answer to put there, the page stays as the student has it.
                if answer.is_some() {
                    self.reduce(SittingAction::Answer(answer));
                }
                self.change(|entry| {
                    (entry.was_shown, entry.is_checked, entry.verdict) = (true, false, None)
                });
            }
            SittingAction::Pick(line) => match self.picks.iter().position(|&picked| picked == line)
            {
                Some(index) => _ = self.picks.remove(index),
                None if self.picks.len() == 2 => {
                    (self.picks, self.resolvent) = (vec![line], Rc::default())
                }
                None => self.picks.push(line),
            },
            SittingAction::TypeResolvent(text) => self.resolvent = text,
            SittingAction::HandIn => {
                Rc::make_mut(&mut self.progress).handed_in = Some(self.progress.revision);
                self.hand_ins += 1;
            }
            SittingAction::Forget if self.worksheet.is_lesson() => {
                let progress = Rc::make_mut(&mut self.progress);
                // Blank entries stay, so that they replace the ones that are stored.
                progress.entries.values_mut().for_each(|entry| *entry = Entry::default());
                progress.revision += 1;
                self.reduce(SittingAction::GoTo(0));
            }
            SittingAction::Check
            | SittingAction::Show(_)
            | SittingAction::Forget
            | SittingAction::Leave => {}
        }
    }

    pub(super) fn answer(&mut self, answer: Option<Raw>) {
        if !self.is_final() {
            self.history.record(self.entry().answer, answer.clone(), false);
            self.put(answer);
        }
    }

    /// Takes what undo or redo gives.
    pub(super) fn travel(&mut self, way: fn(&mut History<Option<Raw>>) -> Option<Option<Raw>>) {
        if !self.is_final()
            && let Some(answer) = way(&mut self.history)
        {
            self.put(answer);
            (self.picks, self.is_on_show) = Default::default();
        }
    }

    fn put(&mut self, answer: Option<Raw>) {
        if answer != self.entry().answer {
            self.change(|entry| {
                *entry = Entry { answer, was_shown: entry.was_shown, ..Entry::default() }
            });
            Rc::make_mut(&mut self.progress).revision += 1;
        }
    }

    fn identity(&self, step: usize) -> Option<Id> {
        Some(self.worksheet.steps.get(step)?.id.clone())
    }

    fn change(&mut self, change: impl FnOnce(&mut Entry)) {
        if let Some(identity) = self.identity(self.step()) {
            change(Rc::make_mut(&mut self.progress).entries.entry(identity).or_default());
        }
    }

    fn become_student(&mut self, student: Option<Student>) {
        let Self { worksheet, role, is_linked, .. } = std::mem::take(self);
        *self = Self { worksheet, role, is_linked, student, ..Self::default() };
    }

    fn begin(&mut self, assigned: Shared<Assigned>, kept: &Progress) {
        if self.student.as_ref() != Some(&assigned.student)
            || assigned.master.worksheet != self.worksheet
        {
            return;
        }
        let handed = std::mem::take(&mut self.handed).into_iter();
        let mut progress = match self.is_on_show {
            true => (*self.progress).clone().merged(kept.clone()),
            false if self.role == Role::Student => kept.clone().merged((*self.progress).clone()),
            false => (*self.progress).clone(),
        };
        progress.entries.extend(handed.map(|(identity, answer)| {
            (identity, Entry { answer: Some(answer), ..Entry::default() })
        }));
        self.is_on_show &= progress == *self.progress;
        (self.progress, self.assigned) = (progress.into(), Some(assigned));
    }

    fn leave_step(&mut self) {
        (self.picks, self.resolvent, self.history, self.is_on_show, self.hand_ins) =
            Default::default();
    }
}
