//! Opening and leaving a worksheet, and putting what a student does there in the library.

use std::rc::Rc;

use super::{Screen, Session};
use crate::error::Result;
use crate::state::action::Action;
use crate::state::clock::Instant;
use crate::state::finished::Played;
use crate::state::open_worksheet::OpenWorksheet;
use crate::state::record::Content;
use crate::state::sitting::{Sitting, SittingAction};

impl Session {
    pub(super) fn sit(&mut self, mut sitting: Rc<Sitting>) {
        Rc::make_mut(&mut sitting).came_from = match &self.screen {
            // A host that is reloaded sends its worksheet again.
            Screen::Worksheet(open)
                if open.sitting.is_linked
                    && sitting.is_linked
                    && open.sitting.worksheet == sitting.worksheet =>
            {
                return;
            }
            Screen::Worksheet(open) => open.sitting.came_from,
            Screen::Desk(tab) => Some(*tab),
            Screen::Puzzles | Screen::BrokenLink(_) => None,
        };
        self.show(Screen::Worksheet(OpenWorksheet::new(sitting).into()));
    }

    /// As it is once the worksheet has been left.
    pub(crate) fn without_worksheet(&self) -> Self {
        let mut outside = self.clone();
        outside.use_sitting(SittingAction::Leave);
        outside
    }

    pub(super) fn use_sitting(&mut self, action: SittingAction) {
        let Some(sitting) = self.sitting().cloned() else { return };
        match action {
            SittingAction::Leave => {
                return self.show(sitting.came_from.map_or(Screen::Puzzles, Screen::Desk));
            }
            SittingAction::Forget => {
                _ = sitting.address().inspect(|work| self.library.set_aside(work))
            }
            // So that it is in My work, and any failure to keep it is known, before the first answer.
            SittingAction::Begin(_) => self.keep_progress(),
            SittingAction::SignInAs(_) => self.sit_afresh(&sitting),
            _ => self.notice = None,
        }
        self.change_worksheet(|open, now| Rc::make_mut(&mut open.sitting).reduce(action, now));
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
        let before = open.sitting.clone();
        let result = change(open, self.library.now);
        if !Rc::ptr_eq(&before, &open.sitting) && before.progress != open.sitting.progress {
            self.keep_progress();
        }
        Some(result)
    }

    pub(super) fn follow_progress(&mut self) {
        let Screen::Worksheet(open) = &mut self.screen else { return };
        if let Some(progress) = open.sitting.progress_in(&self.library)
            && open.sitting.progress.as_ref() != Some(&progress)
        {
            Rc::make_mut(&mut open.sitting).follow(progress);
        }
        open.show_answer();
    }

    /// Nothing of one student's boards is left for the next.
    fn sit_afresh(&mut self, sitting: &Rc<Sitting>) {
        self.screen = Screen::Worksheet(OpenWorksheet::new(sitting.clone()).into());
    }

    fn keep_progress(&mut self) {
        let students = self.sitting().filter(|sitting| sitting.address().is_some());
        if let Some(progress) = students.and_then(|sitting| sitting.progress.clone()) {
            self.library.put(Content::Progress(progress));
        }
    }
}
