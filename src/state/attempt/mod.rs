//! Someone going through a worksheet: who they are, where they are, and what they have answered.

mod following;
mod reducer;

use std::collections::BTreeMap;
use std::rc::Rc;

use super::desk::Tab;
use super::history::{History, Weighed};
use super::progress::{Entry, Progress, Verdict};
use super::record::Address;
use super::resolving::{Resolving, ResolvingAction};
use crate::course::mark::Mark;
use crate::course::overrides::Owner;
use crate::course::tasks::Question;
use crate::course::variants::{Master, Variant};
use crate::error::Error;
use crate::formats::id::Id;
use crate::formats::json::Raw;
use crate::formats::link::Replay;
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
    PartlyRight,
    Wrong,
    Shown,
}

/// A worksheet as one student gets it.
pub(crate) struct Assigned {
    pub master: Master,
    pub student: Student,
    pub variants: Vec<Variant>,
}

/// Whose work is on show.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Identity {
    pub student: Student,
    pub platform_attempt: Option<Id>,
    pub is_read_only: bool,
}

impl Identity {
    pub(crate) fn of(work: &Progress) -> Self {
        let platform_attempt = work.platform_attempt.clone();
        Self { student: work.student.clone(), platform_attempt, is_read_only: false }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum AttemptAction {
    TypeId(Rc<str>),
    SignIn,
    /// A platform says who it is.
    SignInAs(Identity),
    SignOut,
    /// The variants are ready.
    Begin(Shared<Assigned>),
    GoTo(usize),
    Answer(Option<Raw>),
    /// Clears the answer, and keeps a version of it.
    StartAgain,
    Check,
    Marked(Mark),
    /// A lesson gives its answer, if it has one to give.
    Show(Option<Raw>),
    /// The same, for an audience.
    Present(Option<Raw>),
    Resolving(ResolvingAction),
    /// The file to hand in has been saved.
    SaveToHandIn,
    /// To the course platform, for good.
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
    pub platform_attempt: Option<Id>,
    /// A platform has opened homework for no credit, where a try would be a free one.
    pub is_read_only: bool,
    /// In a replay from Marks, whose marks these are to override.
    pub owner: Option<Owner>,
    pub typed_id: Rc<str>,
    pub id_fault: Option<Error>,
    /// A student's is the library's, and there is none until that has been read.
    pub progress: Option<Rc<Progress>>,
    pub assigned: Option<Shared<Assigned>>,
    /// With none, they go on from wherever they were last.
    pub(super) step: Option<usize>,
    pub resolving: Resolving,
    /// The answers that a lecture has put on show, by step. They are no part of anyone's work.
    pub(super) presented: BTreeMap<usize, Option<Raw>>,
    /// The file to hand in has just been saved.
    pub has_saved: bool,
    pub(super) history: History<Option<Raw>>,
}

impl Attempt {
    pub(crate) fn new(worksheet: Rc<Worksheet>) -> Self {
        Self {
            student: (!worksheet.needs_student()).then(Student::default),
            worksheet: worksheet.for_students().into(),
            ..Self::default()
        }
    }

    pub(crate) fn linked(worksheet: Worksheet) -> Self {
        Self { is_linked: true, ..Self::new(worksheet.into()) }
    }

    pub(crate) fn preview(worksheet: Rc<Worksheet>, student: Student, step: usize) -> Self {
        Self::with_own(Role::Preview, Progress::new(worksheet.for_students().into(), student), step)
    }

    /// Goes on with work that was kept.
    pub(crate) fn resuming(work: &Progress) -> Self {
        Self {
            student: Some(work.student.clone()),
            platform_attempt: work.platform_attempt.clone(),
            ..Self::new(work.worksheet.clone())
        }
    }

    pub(crate) fn replay(
        Replay { worksheet, student, answers, marks }: Replay,
        step: usize,
    ) -> Self {
        let mut progress = Progress::new(worksheet, student);
        for (step, answer) in answers {
            progress.entries.entry(step).or_default().answer = Some(answer);
        }
        for (step, (share, message)) in marks {
            let entry = progress.entries.entry(step.clone()).or_default();
            entry.checked = progress.worksheet.step(&step).map(|step| step.fingerprint());
            entry.verdict = Some(Verdict { share, message });
        }
        Self::with_own(Role::Replay, progress, step)
    }

    pub(super) fn as_replay(&self) -> Replay {
        let entries = self.progress.iter().flat_map(|progress| progress.entries.clone());
        let mark = |(step, entry): (Id, Entry)| {
            entry.verdict.map(|verdict| (step, (verdict.share, verdict.message)))
        };
        let Submission { student, answers, .. } = self.submission();
        let marks = entries.filter_map(mark).collect();
        Replay { worksheet: self.worksheet.clone(), student, answers, marks }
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
        Some(Address::progress(&self.worksheet, student, self.platform_attempt.as_ref()))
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
            Entry { verdict: Some(Verdict { share: 0.0, .. }), checked: Some(_), .. } => {
                Standing::Wrong
            }
            Entry { verdict: Some(_), checked: Some(_), .. } => Standing::PartlyRight,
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
        if let Some(answer) = self.presented.get(&step).cloned() {
            return Entry { answer, was_shown: true, ..Entry::default() };
        }
        let known = self.progress.as_ref().zip(self.worksheet.steps.get(step));
        known.map(|(progress, step)| progress.entry(&step.id)).unwrap_or_default()
    }

    pub(crate) fn is_presented(&self) -> bool {
        self.presented.contains_key(&self.step())
    }

    /// For the answer on show, which may be a key or a student's that is being marked.
    pub(crate) fn whose(&self) -> &'static str {
        match self.role {
            _ if self.is_presented() => "The",
            Role::Replay if !self.is_linked => "Their",
            _ => "Your",
        }
    }

    pub(crate) fn entry(&self) -> Entry {
        self.entry_at(self.step())
    }

    /// Whether this step's answer can no longer be changed.
    pub(crate) fn is_final(&self) -> bool {
        self.role == Role::Replay
            || self.is_read_only
            || self.progress.as_ref().is_some_and(|progress| progress.is_spent(&self.entry()))
    }

    /// Whether this step's answer can be undone or cleared. Even if not, it may be added to.
    pub(crate) fn may_take_back(&self) -> bool {
        let known = self.progress.as_ref().zip(self.worksheet.steps.get(self.step()));
        !self.is_final()
            && !known.is_some_and(|(progress, step)| progress.is_binding(&step.id, &self.entry()))
    }

    /// Whether the right answer may be shown.
    pub(crate) fn may_tell(&self) -> bool {
        self.worksheet.is_lesson() || self.role != Role::Student
    }

    pub(crate) fn submission(&self) -> Submission {
        self.progress.as_deref().map(Progress::submission).unwrap_or_default()
    }
}
