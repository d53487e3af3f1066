//! The middle layer: both puzzles, and the undo, playback and terms that they share.

mod authoring;
mod loading;
mod reducer;
mod saving;
mod sitting;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::bridge::{BridgeDocument, BridgeState};
use super::cave::{CaveDocument, CaveState};
use super::code::CodeState;
use super::desk::Desk;
use super::dialogs::Dialogs;
use super::finished::FinishedGame;
use super::history::{History, Weighed};
use super::notice::Notice;
use super::playhead::Playhead;
use super::puzzle::{Access, Puzzle};
use super::sitting::Sitting;
use super::workspace::Workspace;
use crate::course::exercise::Exercise;
use crate::error::Error;
use crate::formats::Scenario;
use crate::formats::program::{MAX_SOURCE, Program};
use crate::formats::scenario::PuzzleKind;
use crate::formats::view::{MAX_STEP, Mode, Terms, Theme, View};

/// Copies share whatever has not changed, so one is made for each action.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Session {
    shown: PuzzleKind,
    mode: Mode,
    theme: Theme,
    terms: Rc<Terms>,
    bridge: Rc<Workspace<BridgeState>>,
    cave: Rc<Workspace<CaveState>>,
    code: Rc<CodeState>,
    history: Rc<History<Snapshot>>,
    playhead: Playhead,
    coach_off: bool,
    is_lecture: bool,
    /// The puzzles that have only been posed so far.
    doors: Vec<PuzzleKind>,
    /// Where a run that plays by itself begins.
    opening_step: usize,
    dialogs: Rc<Dialogs>,
    desk: Rc<Desk>,
    sitting: Option<Rc<Sitting>>,
    /// What leaving the worksheet goes back to.
    outside: Option<Rc<Session>>,
    /// A digest of the last scenario and view that were loaded.
    origin: u64,
    #[serde(skip)]
    notice: Option<Notice>,
    /// Why the link could not be opened. While this is set, no puzzle shows.
    #[serde(skip)]
    broken_link: Option<Error>,
    #[serde(skip)]
    finished_game: Option<FinishedGame>,
}

/// All that undo brings back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Snapshot {
    shown: PuzzleKind,
    bridge: BridgeDocument,
    cave: CaveDocument,
}

impl Weighed for Snapshot {
    fn weight(&self) -> usize {
        const OVERHEAD: usize = 15;
        let Self { bridge, cave, .. } = self;
        let bridge = OVERHEAD + bridge.bridge.toys().len() + bridge.moves.len();
        bridge
            + cave.cave.pit_set().len()
            + cave.actions.len()
            + cave.marks.len()
            + cave.notebook.weight()
    }
}

impl Session {
    pub(crate) fn shown(&self) -> PuzzleKind {
        self.shown
    }

    pub(crate) fn theme(&self) -> Theme {
        self.theme
    }

    pub(crate) fn terms(&self) -> &Rc<Terms> {
        &self.terms
    }

    pub(crate) fn bridge(&self) -> &Rc<Workspace<BridgeState>> {
        &self.bridge
    }

    pub(crate) fn cave(&self) -> &Rc<Workspace<CaveState>> {
        &self.cave
    }

    pub(crate) fn code(&self) -> &Rc<CodeState> {
        &self.code
    }

    /// The program for the puzzle on show.
    pub(crate) fn program(&self) -> Program {
        self.code.program(self.code.exercise(&self.scenario()))
    }

    pub(crate) fn remember_program(&mut self, exercise: Exercise, saved: &str) {
        Rc::make_mut(&mut self.code).remember(exercise, saved);
    }

    pub(crate) fn playhead(&self) -> Playhead {
        self.playhead
    }

    pub(crate) fn is_coach_on(&self) -> bool {
        !self.coach_off
    }

    pub(crate) fn is_lecture(&self) -> bool {
        self.is_lecture
    }

    pub(crate) fn dialogs(&self) -> &Rc<Dialogs> {
        &self.dialogs
    }

    pub(crate) fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub(crate) fn broken_link(&self) -> Option<&Error> {
        self.broken_link.as_ref()
    }

    pub(crate) fn finished_game(&self) -> Option<&FinishedGame> {
        self.finished_game.as_ref()
    }

    pub(crate) fn can_undo(&self) -> bool {
        match self.task_sitting() {
            Some(sitting) => sitting.history.can_undo() && !sitting.is_final(),
            None => self.history.can_undo() || self.has_drafts(),
        }
    }

    pub(crate) fn can_redo(&self) -> bool {
        match self.task_sitting() {
            Some(sitting) => sitting.history.can_redo() && !sitting.is_final(),
            None => self.history.can_redo(),
        }
    }

    /// Whether the person has done anything that they would miss.
    pub(crate) fn has_work(&self) -> bool {
        let answers = [self.bridge.answer(), self.cave.answer()];
        self.history.can_undo()
            || self.code.has_drafts()
            || answers.iter().any(|answer| !answer.text.is_empty())
    }

    /// To the puzzle on show.
    pub(crate) fn access(&self) -> Access {
        self.access_to(self.shown)
    }

    pub(crate) fn scenario(&self) -> Scenario {
        match self.shown {
            PuzzleKind::Bridge => Scenario::Bridge((**self.bridge.puzzle().setup()).clone()),
            PuzzleKind::Wumpus => Scenario::Cave((**self.cave.puzzle().setup()).clone()),
        }
    }

    /// The view as the address holds it. Links do not carry a student's own run.
    pub(crate) fn view(&self) -> View {
        let mut view = View {
            mode: self.mode,
            step: self.playhead.cue().step_in(MAX_STEP),
            theme: self.theme,
            terms: (*self.terms).clone(),
            bridge: self.bridge.puzzle().view,
            cave: self.cave.puzzle().view,
            program: (self.mode == Mode::Code)
                .then(|| self.program())
                .filter(|program| program.source.len() <= MAX_SOURCE),
            searching: self.bridge.puzzle().search.view.clone(),
            logic: self.is_in_logic().then(|| self.cave.puzzle().working()),
        };
        if self.mode.is_students() {
            view.step = 0;
            view.cave.square = None;
        }
        view
    }

    /// The view that Share's link opens.
    pub(crate) fn shared_view(&self) -> View {
        let mut view = self.dialogs.sharing.view(self.view());
        let exercise = self.code.exercise(&self.scenario());
        let starter = Program { language: exercise.language(), source: exercise.starter().into() };
        // A program is shared only from where it can be seen.
        let own = view.program.take().filter(|_| !self.dialogs.sharing.keeps_program);
        view.program = view.needs_engine().then(|| own.unwrap_or(starter));
        view
    }

    fn access_to(&self, puzzle: PuzzleKind) -> Access {
        let is_task = self.task_sitting().is_some();
        let is_answer_hidden = is_task
            || match puzzle {
                PuzzleKind::Bridge => self.bridge.is_answer_hidden(),
                PuzzleKind::Wumpus => self.cave.is_answer_hidden(),
            };
        // Any edit would make it another puzzle, whose answer is not hidden.
        Access {
            mode: self.mode,
            may_edit: !self.terms.locked && !is_answer_hidden,
            is_answer_hidden,
            is_at_door: self.doors.contains(&puzzle),
            is_task,
        }
    }

    fn is_in_logic(&self) -> bool {
        (self.shown, self.mode) == (PuzzleKind::Wumpus, Mode::Reason)
    }

    fn has_drafts(&self) -> bool {
        match self.shown {
            PuzzleKind::Bridge => self.bridge.has_drafts(),
            PuzzleKind::Wumpus => self.cave.has_drafts(),
        }
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot {
            shown: self.shown,
            bridge: self.bridge.puzzle().document().clone(),
            cave: self.cave.puzzle().document().clone(),
        }
    }

    fn record(&mut self, before: Snapshot, continues: bool) {
        let after = self.snapshot();
        if before != after {
            self.leave_door();
        }
        Rc::make_mut(&mut self.history).record(before, after, continues);
    }

    fn leave_door(&mut self) {
        self.doors.retain(|&puzzle| puzzle != self.shown);
    }

    /// A student's own run shows its latest move, a proof all of itself, and any other its start.
    fn rewind(&mut self) {
        let shows_end = self.mode.is_students() || self.is_in_logic();
        self.playhead.seek(if shows_end { super::playhead::END } else { 0.0 });
    }
}
