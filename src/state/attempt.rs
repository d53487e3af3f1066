//! Someone going through a worksheet: who they are, where they are, and what they have answered.

use std::rc::Rc;

use super::clock::Instant;
use super::desk::Tab;
use super::history::{History, Weighed};
use super::library::Library;
use super::progress::{Change, Entry, Progress, Verdict};
use super::record::{Address, Content};
use super::resolving::{Resolving, ResolvingAction};
use crate::course::mark::Mark;
use crate::course::tasks::Question;
use crate::course::variants::{Master, Variant};
use crate::error::Error;
use crate::formats::json::Raw;
use crate::formats::student::Student;
use crate::formats::submission::Submission;
use crate::formats::worksheet::{TaskKind, Worksheet};
use crate::shared::Shared;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Role {
    #[default]
    Student,
    /// The instructor tries it as a student would. Nothing is kept.
    Preview,
    /// The instructor looks at what a student handed in.
    Replay,
}

/// How a step stands, as far as its student has been told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    /// It has no task.
    Reading,
    Open,
    Answered,
    Right,
    Wrong,
    Shown,
}

/// A worksheet as one student gets it.
pub(crate) struct Assigned {
    pub master: Master,
    pub student: Student,
    pub variants: Vec<Variant>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum AttemptAction {
    TypeId(Rc<str>),
    SignIn,
    /// A platform says who it is.
    SignInAs(Student),
    SignOut,
    /// The variants are ready.
    Begin(Shared<Assigned>),
    GoTo(usize),
    Answer(Option<Raw>),
    Check,
    Marked(Mark),
    /// A lesson gives its answer, if it has one to give.
    Show(Option<Raw>),
    Resolving(ResolvingAction),
    HandIn,
    /// Begins a lesson afresh.
    Forget,
    Leave,
}

impl AttemptAction {
    pub(crate) fn typed(text: Rc<str>) -> Self {
        Self::Answer((!text.is_empty()).then(|| Raw::of(&text)))
    }
}

impl Weighed for Option<Raw> {
    fn weight(&self) -> usize {
        self.as_ref().map_or(0, |answer| answer.as_str().len() / 20)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Attempt {
    pub worksheet: Rc<Worksheet>,
    pub role: Role,
    /// It came from outside, rather than from this page's own menus.
    pub is_linked: bool,
    /// The part of the desk that leaving goes back to, if it was opened from there.
    pub(super) came_from: Option<Tab>,
    /// There is none until they have said who they are.
    pub student: Option<Student>,
    pub typed_id: Rc<str>,
    pub id_fault: Option<Error>,
    /// A student's is the library's, and there is none until that has been read.
    pub progress: Option<Rc<Progress>>,
    pub assigned: Option<Shared<Assigned>>,
    /// With none, they go on from wherever they were last.
    pub(super) step: Option<usize>,
    pub resolving: Resolving,
    /// So that handing in again is a new order.
    pub hand_ins: usize,
    pub(super) history: History<Option<Raw>>,
}

impl Attempt {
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
        Self::with_own(Role::Preview, Progress::new(worksheet, student), step)
    }

    pub(crate) fn replay(worksheet: Rc<Worksheet>, submission: &Submission, step: usize) -> Self {
        let mut progress = Progress::new(worksheet, submission.student.clone());
        for (step, answer) in submission.answers.clone() {
            progress.entries.insert(step, Entry { answer: Some(answer), ..Entry::default() });
        }
        Self::with_own(Role::Replay, progress, step)
    }

    fn with_own(role: Role, progress: Progress, step: usize) -> Self {
        Self {
            worksheet: progress.worksheet.clone(),
            role,
            student: Some(progress.student.clone()),
            progress: Some(progress.into()),
            step: Some(step),
            ..Self::default()
        }
    }

    /// Where the library has the work, if it is a student's.
    pub(crate) fn address(&self) -> Option<Address> {
        let student = self.student.as_ref().filter(|_| self.role == Role::Student)?;
        Some(Address::progress(&self.worksheet, student))
    }

    /// One past the last step is the closing page.
    pub(crate) fn step(&self) -> usize {
        self.step.unwrap_or(0).min(self.worksheet.steps.len())
    }

    pub(crate) fn variant(&self) -> Option<&Variant> {
        self.assigned.as_ref()?.variants.get(self.step())
    }

    pub(crate) fn task(&self) -> Option<TaskKind> {
        self.worksheet.steps.get(self.step())?.kind()
    }

    pub(crate) fn question(&self) -> Option<&Rc<Question>> {
        self.variant()?.question.as_ref()
    }

    pub(crate) fn standing(&self, step: usize) -> Standing {
        match self.entry_at(step) {
            _ if self.worksheet.steps[step].task.is_none() => Standing::Reading,
            Entry { was_shown: true, .. } => Standing::Shown,
            Entry { verdict: Some(Verdict { share: 1.0, .. }), .. } => Standing::Right,
            Entry { verdict: Some(_), checked: Some(_), .. } => Standing::Wrong,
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
    pub(crate) fn check_by_key(&self) -> Option<AttemptAction> {
        self.worksheet.is_lesson().then_some(AttemptAction::Check)
    }

    pub(crate) fn entry_at(&self, step: usize) -> Entry {
        let known = self.progress.as_ref().zip(self.worksheet.steps.get(step));
        known.map(|(progress, step)| progress.entry(&step.id)).unwrap_or_default()
    }

    pub(crate) fn entry(&self) -> Entry {
        self.entry_at(self.step())
    }

    /// Whether this step's answer can no longer be changed.
    pub(crate) fn is_final(&self) -> bool {
        self.role == Role::Replay
            || self.progress.as_ref().is_some_and(|progress| progress.is_spent(&self.entry()))
    }

    /// Whether the right answer may be shown.
    pub(crate) fn may_tell(&self) -> bool {
        self.worksheet.is_lesson() || self.role != Role::Student
    }

    pub(crate) fn submission(&self) -> Submission {
        self.progress.as_deref().map(Progress::submission).unwrap_or_default()
    }

    pub(super) fn reduce(&mut self, action: AttemptAction, now: Instant) {
        match action {
            AttemptAction::TypeId(text) => (self.typed_id, self.id_fault) = (text, None),
            AttemptAction::SignIn => match Student::new(&self.typed_id) {
                Ok(student) => self.become_student(Some(student)),
                Err(fault) => self.id_fault = Some(fault),
            },
            AttemptAction::SignInAs(student) => self.become_student(Some(student)),
            AttemptAction::SignOut
                if self.role == Role::Student && self.worksheet.needs_student() =>
            {
                self.become_student(None)
            }
            AttemptAction::Begin(assigned)
                if self.student.as_ref() == Some(&assigned.student)
                    && assigned.master.worksheet == self.worksheet =>
            {
                self.assigned = Some(assigned)
            }
            AttemptAction::GoTo(step) => self.go_to(step),
            AttemptAction::Answer(answer) => {
                self.answer(answer, now);
                self.resolving = Resolving::default();
            }
            AttemptAction::Check => self.change(Change::Check, now),
            AttemptAction::Marked(mark) => {
                let is_a_try = mark.is_a_try();
                let verdict = Verdict { share: mark.share, message: mark.message };
                self.change(Change::Marked { verdict, is_a_try }, now)
            }
            AttemptAction::Show(answer) if self.may_tell() && !self.is_final() => {
                let before = self.entry().answer;
                self.change(Change::Show(answer), now);
                self.history.record(before, self.entry().answer, false);
                self.resolving = Resolving::default();
            }
            AttemptAction::Resolving(action) => self.resolving.reduce(action),
            AttemptAction::HandIn => {
                self.update(|progress| progress.handed_in = Some(progress.checksum()));
                self.hand_ins += 1;
            }
            AttemptAction::Forget if self.worksheet.is_lesson() => {
                self.update(|progress| *progress = progress.reset_to(&Default::default(), now));
                self.go_to(0);
            }
            _ => {}
        }
    }

    pub(super) fn answer(&mut self, answer: Option<Raw>, now: Instant) {
        if !self.is_final() {
            self.history.record(self.entry().answer, answer.clone(), false);
            self.change(Change::Answer(answer), now);
        }
    }

    /// Takes what undo or redo gives.
    pub(super) fn travel(
        &mut self,
        way: fn(&mut History<Option<Raw>>) -> Option<Option<Raw>>,
        now: Instant,
    ) {
        if !self.is_final()
            && let Some(answer) = way(&mut self.history)
        {
            self.change(Change::Answer(answer), now);
            self.resolving.picks.clear();
        }
    }

    /// The student's work as `library` has it, once it has been read.
    pub(super) fn progress_in(&self, library: &Library) -> Option<Rc<Progress>> {
        let address = self.address().filter(|address| library.has_read(address.as_str()))?;
        let Some(record) = library.record(&address) else {
            return Some(Progress::new(self.worksheet.clone(), self.student.clone()?).into());
        };
        let Content::Progress(kept) = &record.content else { return None };
        if Rc::ptr_eq(&kept.worksheet, &self.worksheet) && !record.is_deleted {
            return Some(kept.clone());
        }
        let mut progress = kept.carried_to(&self.worksheet);
        if record.is_deleted {
            progress = Progress {
                step: 0,
                handed_in: None,
                ..progress.reset_to(&Default::default(), Instant(0))
            };
        }
        // Version 1 dealt other variants for an accent that was typed apart, so that spelling stays.
        if let Some(typed) = self.student.as_ref().filter(|typed| typed.is_spelt_as(&kept.student))
        {
            progress.student = typed.clone();
        }
        Some(progress.into())
    }

    /// Takes the work as it now is. What another tab has put right is not this one's to undo.
    pub(super) fn follow(&mut self, progress: Rc<Progress>) {
        let answer = self.entry().answer;
        if !self.student.as_ref().is_some_and(|student| student.is_spelt_as(&progress.student)) {
            self.student = Some(progress.student.clone());
            self.assigned = None;
        }
        self.step.get_or_insert(progress.step);
        if self.progress.replace(progress).is_some() && answer != self.entry().answer {
            self.history = History::default();
            self.resolving.picks.clear();
        }
    }

    fn change(&mut self, change: Change, now: Instant) {
        if let Some(step) = self.worksheet.steps.get(self.step()).cloned() {
            self.update(|progress| progress.change(&step, change, now));
        }
    }

    fn update(&mut self, update: impl FnOnce(&mut Progress)) {
        if let Some(progress) = &mut self.progress {
            update(Rc::make_mut(progress));
        }
    }

    fn become_student(&mut self, student: Option<Student>) {
        let Self { worksheet, role, is_linked, came_from, .. } = std::mem::take(self);
        *self = Self { worksheet, role, is_linked, came_from, student, ..Self::default() };
    }

    fn go_to(&mut self, step: usize) {
        self.step = Some(step);
        self.update(|progress| progress.step = step);
        self.resolving = Resolving::default();
        self.history = History::default();
        self.hand_ins = 0;
    }
}
