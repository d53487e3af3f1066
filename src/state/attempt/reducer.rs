//! What each action does to an attempt. The rules for tries are the work's own, in `progress`.

use std::rc::Rc;

use super::{Attempt, AttemptAction, Identity, Role};
use crate::formats::json::Raw;
use crate::formats::student::Student;
use crate::state::clock::Instant;
use crate::state::history::History;
use crate::state::progress::{Change, Progress, Verdict};
use crate::state::resolving::Resolving;

impl Attempt {
    pub(in crate::state) fn reduce(&mut self, action: AttemptAction, now: Instant) {
        match action {
            AttemptAction::TypeId(text) => {
                self.typed_id = text;
                self.id_fault = None;
            }
            AttemptAction::SignIn => match Student::new(&self.typed_id) {
                Ok(student) => self.become_student(Some(student)),
                Err(fault) => self.id_fault = Some(fault),
            },
            AttemptAction::SignInAs(Identity { student, platform_attempt, is_read_only }) => {
                self.become_student(Some(student));
                self.platform_attempt = platform_attempt;
                self.is_read_only = is_read_only;
            }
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
            AttemptAction::Answer(answer) if self.may_take_back() => {
                self.answer(answer, now);
                self.resolving = Resolving::default();
            }
            AttemptAction::StartAgain => self.reduce(AttemptAction::Answer(None), now),
            AttemptAction::Check if !self.is_read_only => self.change(Change::Check, now),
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
            AttemptAction::Present(answer) if self.may_tell() => {
                self.presented.insert(self.step(), answer.or(self.entry().answer));
            }
            AttemptAction::Resolving(action) => self.resolving.reduce(action),
            AttemptAction::HandIn if !self.is_read_only => {
                self.update(|progress| progress.hand_in(now))
            }
            AttemptAction::SaveToHandIn => {
                self.update(|progress| progress.handed_in = Some(progress.checksum()));
                self.has_saved = true;
            }
            AttemptAction::Forget if self.worksheet.is_lesson() => {
                self.update(|progress| *progress = progress.reset_to(&Default::default(), now));
                self.presented.clear();
                self.go_to(0);
            }
            _ => {}
        }
    }

    pub(in crate::state) fn answer(&mut self, answer: Option<Raw>, now: Instant) {
        if !self.is_final() {
            self.history.record(self.entry().answer, answer.clone(), false);
            self.change(Change::Answer(answer), now);
        }
    }

    /// Takes what undo or redo gives.
    pub(in crate::state) fn travel(
        &mut self,
        way: fn(&mut History<Option<Raw>>) -> Option<Option<Raw>>,
        now: Instant,
    ) {
        if self.may_take_back()
            && let Some(answer) = way(&mut self.history)
        {
            self.change(Change::Answer(answer), now);
            self.resolving.picks.clear();
        }
    }

    fn change(&mut self, change: Change, now: Instant) {
        self.presented.remove(&self.step());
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
        self.has_saved = false;
    }
}
