//! Which part of a session each action goes to.

use std::rc::Rc;

use super::{Screen, Session};
use crate::error::Result;
use crate::formats::view::Mode;
use crate::state::action::Action;
use crate::state::board::Board;
use crate::state::clock::Instant;
use crate::state::desk::DeskAction;
use crate::state::dialogs::{DialogAction, Opening};
use crate::state::finished::FinishedGame;
use crate::state::notice::Notice;
use crate::state::playhead::Command;

const GAME_LOST: &str = "The puzzle has changed, so the game starts again. Undo brings both back.";

impl Session {
    pub(crate) fn reduce(&mut self, action: Action, now: Instant) {
        self.library.now = now;
        let is_a_frame = matches!(action, Action::Playback(Command::Tick { .. }));
        if let Err(refusal) = self.act(action) {
            self.notice = Some(refusal.into());
        }
        if !is_a_frame {
            self.follow_library();
        }
    }

    fn act(&mut self, action: Action) -> Result<()> {
        let is_at_desk = matches!(self.screen, Screen::Desk(_));
        match action {
            Action::OpenAttempt(attempt) => self.open_attempt(attempt),
            Action::Attempt(action) => self.use_attempt(action),
            Action::Desk(action) => self.use_desk(action)?,
            Action::AddStep(watched) => {
                self.use_desk(DeskAction::Add(self.as_step(watched.as_deref()).into()))?
            }
            Action::Undo if is_at_desk => self.use_desk(DeskAction::Undo)?,
            Action::Redo if is_at_desk => self.use_desk(DeskAction::Redo)?,
            Action::Code(action) => self.use_code(action)?,
            Action::MyWork(action) => self.use_my_work(action)?,
            Action::Store(news) => self.library.hear(news),
            Action::TakeIn(found) => self.library.take_in(found),
            Action::Migrate(migrated) => {
                self.library.take_in(migrated.found.clone());
                migrated.unreadable.iter().for_each(|one| self.library.leave_alone(one.clone()));
            }
            Action::Dialog(action) => self.use_dialog(action),
            Action::SetTheme(theme) => self.theme = theme,
            Action::SetLecture(is_on) => {
                self.is_lecture = is_on;
                self.use_dialog(DialogAction::Show(None));
            }
            Action::Notify(notice) => self.notice = notice,
            Action::Open(scenario) => {
                self.open_own(|board| board.open(Rc::unwrap_or_clone(scenario)));
                Rc::make_mut(&mut self.dialogs).opening = Opening::default();
            }
            Action::OpenExample(example) => self.open_own(|board| board.open_example(&example)),
            Action::Load(scenario, view) => {
                self.show(Screen::Puzzles);
                self.own_board.load(Rc::unwrap_or_clone(scenario), view.as_deref());
                view.inspect(|view| self.take_terms(view));
            }
            Action::Resume => {
                self.last_board.take().inspect(|last| self.own_board = (**last).clone());
            }
            Action::StartAfresh => self.show(Screen::Puzzles),
            _ => self.use_board(action)?,
        }
        Ok(())
    }

    fn use_board(&mut self, action: Action) -> Result<()> {
        let before = (self.board().snapshot(), self.board().mode);
        let played = match &mut self.screen {
            Screen::Worksheet(_) => self.play_in_worksheet(action)?,
            _ => self.own_board.reduce(action)?,
        };
        if let Some(played) = played {
            let number = self.finished_game.as_ref().map_or(1, |last| last.number + 1);
            self.finished_game = Some(FinishedGame { number, played });
        }
        if before != (self.board().snapshot(), self.board().mode) {
            let has_lost_game = before.1 == Mode::Play && self.board().has_lost_game(&before.0);
            self.notice = has_lost_game.then(|| Notice::Text(GAME_LOST.into()));
            self.enter_agent(self.board().code.entrant.is_some());
        }
        Ok(())
    }

    /// The person chooses a puzzle. In a lesson that lets them, it stays in its step.
    fn open_own(&mut self, open: impl FnOnce(&mut Board)) {
        if self.board().access().may_edit {
            open(self.board_mut());
            self.show(if self.attempt().is_some() { self.screen.clone() } else { Screen::Puzzles });
        }
    }

    pub(super) fn use_dialog(&mut self, action: DialogAction) {
        if !self.board().access().may_edit && matches!(action, DialogAction::FileRead(_)) {
            return;
        }
        let shown = self.dialogs.shown;
        Rc::make_mut(&mut self.dialogs).reduce(action);
        if shown != self.dialogs.shown {
            self.board_mut().playhead.reduce(Command::Pause);
            self.notice = None;
        }
    }
}
