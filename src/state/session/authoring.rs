//! Between the page and the desk: what is on show becomes a step, and a step goes back on show.

use std::rc::Rc;

use super::{Screen, Session};
use crate::error::Result;
use crate::formats::json::Raw;
use crate::formats::logic::Source;
use crate::formats::scenario::PuzzleKind;
use crate::formats::view::{MAX_STEP, Mode, Terms, Theme, View};
use crate::formats::worksheet::{Fields, Step, Task};
use crate::state::desk::{DeskAction, MarkingAction};
use crate::work::finish;
use crate::wumpus::Square;
use crate::wumpus::agents::play;
use crate::wumpus::reasoning::Knowledge;

impl Session {
    pub(super) fn use_desk(&mut self, action: DeskAction) -> Result<()> {
        if let (DeskAction::Revisit, Some(step)) = (&action, self.desk.step()) {
            let view = View { terms: Terms::default(), ..step.view() };
            self.own_board.load((*step.scenario).clone(), Some(&view));
        }
        let mut tab = if let Screen::Desk(tab) = self.screen { Some(tab) } else { None };
        let is_in_background = matches!(action, DeskAction::Marking(MarkingAction::Marked(..)));
        Rc::make_mut(&mut self.desk).reduce(action, &mut tab, &mut self.library)?;
        if !is_in_background {
            self.show(tab.map_or(Screen::Puzzles, Screen::Desk));
        }
        Ok(())
    }

    /// What is on show, with the task that its mode suggests, and every task's fields filled in.
    pub(super) fn as_step(&self) -> Step {
        let board = &self.own_board;
        let (bridge, cave) = (board.bridge.puzzle(), board.cave.puzzle());
        let mut view = View { terms: Terms::default(), theme: Theme::Auto, ..self.view() };
        match board.shown {
            PuzzleKind::Bridge => view.cave = Default::default(),
            PuzzleKind::Wumpus => (view.bridge, view.searching) = Default::default(),
        }
        let task = match (board.mode, board.shown) {
            (Mode::Play, PuzzleKind::Bridge) => Some(Task::Schedule),
            (Mode::Play, PuzzleKind::Wumpus) => Some(Task::Explore),
            (Mode::Code, _) => Some(Task::Program),
            _ => None,
        };
        let fields = Fields {
            visited: self.visited(),
            sentence: cave.logic.view.question.clone(),
            strategy: bridge.view.search_strategy(),
            heuristic: bridge.search.view.heuristic.clone(),
            language: board.exercise().language(),
            ..Fields::default()
        };
        // The editor may well hold the instructor's solution, so a task does not start from it.
        view.program = view.program.filter(|_| task.is_none());
        Step {
            id: Default::default(),
            text: Rc::default(),
            then: Rc::default(),
            scenario: board.scenario().into(),
            view: Some(view.written()).filter(|view| !view.is_empty()).map(|view| Raw::of(&view)),
            task,
            fields,
            points: 1.0,
            vary: false,
            editable: false,
        }
    }

    /// Where the robot has been, in the run on show.
    fn visited(&self) -> Vec<Square> {
        let board = &self.own_board;
        let (state, cave) = (board.cave.puzzle(), &board.cave.puzzle().document.cave);
        let (source, steps) = match board.mode {
            _ if board.shown == PuzzleKind::Bridge => return Vec::new(),
            Mode::Reason => (state.logic.view.source, state.logic.view.moves),
            Mode::Play => (Source::Play, MAX_STEP),
            _ => (Source::Watch, board.playhead.cue().step_in(MAX_STEP)),
        };
        let run = match source {
            Source::Play => Some(state.document.run()),
            Source::Watch => finish(async |work| play(cave, state.agent(), work).await)
                .ok()
                .map(|played| played.run),
            Source::Entered => None,
        };
        let mut squares = match run {
            Some(run) => Knowledge::after(&run, steps.min(run.steps().len())).visited(),
            None => state.document.notebook.entered.iter().map(|visit| visit.square).collect(),
        };
        squares.insert(cave.start());
        let size = cave.setting().size();
        squares
            .iter()
            .filter(|&square| size.contains(square) && cave.hazard_on(square).is_none())
            .collect()
    }
}
