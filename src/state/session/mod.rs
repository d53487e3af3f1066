//! All that one tab holds: which screen is on show, and the library behind every screen.

mod authoring;
mod keeping;
mod programs;
mod reducer;
mod worksheet;

use std::rc::Rc;

use super::attempt::{Attempt, Role};
use super::board::Board;
use super::desk::{Desk, Tab};
use super::dialogs::{Dialogs, Sharing};
use super::finished::FinishedGame;
use super::library::Library;
use super::notice::Notice;
use super::open_worksheet::OpenWorksheet;
use crate::error::Error;
use crate::formats::link::{self, Linked};
use crate::formats::program::Program;
use crate::formats::view::{Mode, Theme, View};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Screen {
    #[default]
    Puzzles,
    Desk(Tab),
    Worksheet(Box<OpenWorksheet>),
    /// Why the link could not be opened. No puzzle shows, lest it be taken for the link's.
    BrokenLink(Error),
}

/// Copies share whatever has not changed, so one is made for each action.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Session {
    pub screen: Screen,
    pub theme: Theme,
    pub is_lecture: bool,
    /// The person's own puzzles, which wait while another screen is on show.
    pub(super) own_board: Board,
    /// What was last on show in another tab, which the front door offers.
    pub last_board: Option<Rc<Board>>,
    pub desk: Rc<Desk>,
    pub library: Library,
    pub dialogs: Rc<Dialogs>,
    pub notice: Option<Notice>,
    pub finished_game: Option<FinishedGame>,
}

impl Session {
    /// A clean start in what `fragment` holds.
    pub(crate) fn from_link(fragment: &str) -> Self {
        match link::read(fragment) {
            Ok(Linked::Worksheet(worksheet)) => Self::in_worksheet(Attempt::linked(worksheet)),
            Ok(Linked::Replay(replay)) => {
                let first_task = replay.worksheet.tasks().next().map_or(0, |(index, _)| index);
                Self::in_worksheet(Attempt {
                    is_linked: true,
                    ..Attempt::replay(*replay, first_task)
                })
            }
            Ok(Linked::Puzzle(puzzle)) => {
                let (scenario, view) = *puzzle;
                let mut session =
                    Self { own_board: Board::opened(scenario, &view), ..Self::default() };
                session.take_terms(&view);
                session
            }
            Err(cause) => Self::broken(cause),
        }
    }

    pub(crate) fn at_front_door() -> Self {
        Self { own_board: Board::at_front_door(), ..Self::default() }
    }

    pub(crate) fn broken(cause: Error) -> Self {
        Self { screen: Screen::BrokenLink(cause), ..Self::default() }
    }

    /// The one on show, or else the person's own.
    pub(crate) fn board(&self) -> &Board {
        match &self.screen {
            Screen::Worksheet(open) => &open.board,
            _ => &self.own_board,
        }
    }

    pub(crate) fn attempt(&self) -> Option<&Rc<Attempt>> {
        let Screen::Worksheet(open) = &self.screen else { return None };
        Some(&open.attempt)
    }

    pub(crate) fn is_broken(&self) -> bool {
        matches!(self.screen, Screen::BrokenLink(_))
    }

    pub(crate) fn can_undo(&self) -> bool {
        match self.task_attempt() {
            Some(attempt) => attempt.history.can_undo() && attempt.may_take_back(),
            None => self.board().can_undo(),
        }
    }

    pub(crate) fn can_redo(&self) -> bool {
        match self.task_attempt() {
            Some(attempt) => attempt.history.can_redo() && attempt.may_take_back(),
            None => self.board().history.can_redo(),
        }
    }

    pub(crate) fn link(&self) -> String {
        match self.attempt() {
            Some(attempt) if attempt.role == Role::Student => {
                link::write_worksheet(&attempt.worksheet)
            }
            Some(attempt) if attempt.is_linked => link::write_replay(&attempt.as_replay()),
            _ => link::write(&self.own_board.scenario(), &self.view()),
        }
    }

    /// The view of the person's own puzzles, as the address holds it.
    pub(crate) fn view(&self) -> View {
        let board = &self.own_board;
        let program = (board.mode == Mode::Code)
            .then(|| self.program_on(board, board.exercise()).program)
            .filter(|program| program.is_sound().is_ok());
        View { theme: self.theme, program, ..board.view() }
    }

    /// The view that Share's link opens.
    pub(crate) fn shared_view(&self) -> View {
        let mut view = self.dialogs.sharing.view(self.view());
        let exercise = self.own_board.exercise();
        let starter = Program::new(exercise.language(), exercise.starter());
        // A program is shared only from where it can be seen.
        let own = view.program.take().filter(|_| !self.dialogs.sharing.keeps_program);
        view.program = view.needs_engine().then(|| own.unwrap_or(starter));
        view
    }

    /// Whether the two differ by no more than a part of a step, which is not worth saving again.
    pub(crate) fn saves_as(&self, other: &Self) -> bool {
        let mut caught_up = other.clone();
        caught_up.board_mut().playhead = self.board().playhead;
        self.board().playhead.cue() == other.board().playhead.cue() && *self == caught_up
    }

    fn in_worksheet(attempt: Attempt) -> Self {
        let mut session = Self::at_front_door();
        session.open_attempt(attempt.into());
        session
    }

    fn board_mut(&mut self) -> &mut Board {
        match &mut self.screen {
            Screen::Worksheet(open) => &mut open.board,
            _ => &mut self.own_board,
        }
    }

    fn task_attempt(&self) -> Option<&Rc<Attempt>> {
        self.attempt().filter(|attempt| attempt.task().is_some())
    }

    /// Nothing that was typed under the old terms lingers.
    fn take_terms(&mut self, view: &View) {
        self.theme = view.theme;
        self.dialogs =
            Dialogs { sharing: Sharing::new(view.terms.clone()), ..Dialogs::default() }.into();
    }

    /// Whatever was over the last screen goes with it.
    fn show(&mut self, screen: Screen) {
        self.screen = screen;
        self.notice = None;
        Rc::make_mut(&mut self.dialogs).shown = None;
    }
}
