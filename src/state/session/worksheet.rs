//! Opening and leaving a worksheet, and putting what a student does there in the library.

use std::rc::Rc;

use super::{Screen, Session};
use crate::error::Result;
use crate::state::action::Action;
use crate::state::attempt::{Attempt, AttemptAction};
use crate::state::clock::Instant;
use crate::state::finished::Played;
use crate::state::open_worksheet::OpenWorksheet;
use crate::state::record::Content;

impl Session {
    pub(super) fn open_attempt(&mut self, mut attempt: Rc<Attempt>) {
        Rc::make_mut(&mut attempt).came_from = match &self.screen {
            // A host that is reloaded sends its worksheet again.
            Screen::Worksheet(open)
                if open.attempt.is_linked
                    && attempt.is_linked
                    && open.attempt.worksheet == attempt.worksheet =>
            {
                return;
            }
            Screen::Worksheet(open) => open.attempt.came_from,
            Screen::Desk(tab) => Some(*tab),
            Screen::Puzzles | Screen::BrokenLink(_) => None,
        };
        self.show(Screen::Worksheet(OpenWorksheet::new(attempt).into()));
    }

    /// As it is once the worksheet has been left.
    pub(crate) fn without_worksheet(&self) -> Self {
        let mut outside = self.clone();
        outside.use_attempt(AttemptAction::Leave);
        outside
    }

    pub(super) fn use_attempt(&mut self, action: AttemptAction) {
        let Some(attempt) = self.attempt().cloned() else { return };
        match action {
            AttemptAction::Leave => {
                return self.show(attempt.came_from.map_or(Screen::Puzzles, Screen::Desk));
            }
            AttemptAction::Forget | AttemptAction::StartAgain => {
                _ = attempt.address().inspect(|work| self.library.set_aside(work))
            }
            // So that it is in My work, and any failure to keep it is known, before the first
            // answer.
            AttemptAction::Begin(_) => self.keep_progress(),
            AttemptAction::SignInAs(_) => self.sit_afresh(&attempt),
            _ => self.notice = None,
        }
        self.change_worksheet(|open, now| Rc::make_mut(&mut open.attempt).reduce(action, now));
    }

    pub(super) fn play_in_worksheet(&mut self, action: Action) -> Result<Option<Played>> {
        self.change_worksheet(|open, now| open.use_board(action, now)).unwrap_or(Ok(None))
    }

    /// If that changes a student's work, the library is given it.
    pub(super) fn change_worksheet<T>(
        &mut self,
        change: impl FnOnce(&mut OpenWorksheet, Instant) -> T,
    ) -> Option<T> {
        let Screen::Worksheet(open) = &mut self.screen else { return None };
        let before = open.attempt.clone();
        let result = change(open, self.library.now);
        if !Rc::ptr_eq(&before, &open.attempt) && before.progress != open.attempt.progress {
            self.keep_progress();
        }
        Some(result)
    }

    pub(super) fn follow_progress(&mut self) {
        let Screen::Worksheet(open) = &mut self.screen else { return };
        if let Some(progress) = open.attempt.progress_in(&self.library)
            && open.attempt.progress.as_ref() != Some(&progress)
        {
            Rc::make_mut(&mut open.attempt).follow(progress);
        }
        open.show_answer();
    }

    /// Nothing of one student's boards is left for the next.
    fn sit_afresh(&mut self, attempt: &Rc<Attempt>) {
        self.screen = Screen::Worksheet(OpenWorksheet::new(attempt.clone()).into());
    }

    fn keep_progress(&mut self) {
        let students = self.attempt().filter(|attempt| attempt.address().is_some());
        if let Some(progress) = students.and_then(|attempt| attempt.progress.clone()) {
            self.library.put(Content::Progress(progress));
        }
    }
}
