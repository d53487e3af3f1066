//! Between the page and the desk: what is on show becomes a step, and a step goes back on show.

use std::rc::Rc;

use super::{Screen, Session};
use crate::error::Result;
use crate::formats::json::Raw;
use crate::formats::logic::Source;
use crate::formats::scenario::PuzzleKind;
use crate::formats::view::{MAX_STEP, Mode, Terms, Theme, View};
use crate::formats::worksheet::{ExpansionsTask, ProgramTask, SentenceTask, Step, Task};
use crate::search::{TieRule, Ties};
use crate::state::desk::{Collected, DeskAction, MarkingAction};
use crate::state::notice::Notice;
use crate::wumpus::reasoning::Knowledge;
use crate::wumpus::world::Squares;
use crate::wumpus::{Agent, Cave, Run, Square};

const CLEARED: &str = "Cleared. The class is kept in My work, under Versions.";

impl Session {
    pub(super) fn use_desk(&mut self, action: DeskAction) -> Result<()> {
        if let (DeskAction::Revisit, Some(step)) = (&action, self.desk.step()) {
            let view = View { terms: Terms::default(), ..step.view() };
            self.own_board.load((*step.scenario).clone(), Some(&view));
        }
        if let (DeskAction::CollectPuzzles(_), Some(step)) = (&action, self.desk.step()) {
            self.own_board.load((*step.scenario).clone(), Some(&View::default()));
        }
        let mut tab = if let Screen::Desk(tab) = self.screen { Some(tab) } else { None };
        let is_in_background = matches!(&action, DeskAction::Marking(action) if action.is_quiet());
        let is_clearing = action == DeskAction::Marking(MarkingAction::Clear);
        Rc::make_mut(&mut self.desk).reduce(action, &mut tab, &mut self.library)?;
        if !is_in_background {
            self.show(tab.map_or(Screen::Puzzles, Screen::Desk));
        }
        if is_clearing {
            self.notice = Some(Notice::Text(CLEARED.into()));
        }
        Ok(())
    }

    /// The agent whose run a step would take its visited squares from, and its cave.
    pub(crate) fn watched_agent(&self) -> Option<(Rc<Cave>, Agent)> {
        let state = self.own_board.cave.puzzle();
        (self.percepts()?.0 == Source::Watch).then(|| (state.document.cave.clone(), state.agent()))
    }

    /// What is on show, with the task that its mode suggests. `watched` is that agent's run.
    pub(super) fn as_step(&self, watched: Option<&Run>) -> Collected {
        let board = &self.own_board;
        let (strategy, search) = board.searching();
        let logic = match board.shown {
            PuzzleKind::Sentences => &board.sentences.puzzle().logic,
            _ => &board.cave.puzzle().logic,
        };
        let mut view = View { terms: Terms::default(), theme: Theme::Auto, ..self.view() };
        match board.shown {
            PuzzleKind::Bridge | PuzzleKind::Graph => view.cave = Default::default(),
            PuzzleKind::Wumpus => (view.bridge, view.searching) = Default::default(),
            PuzzleKind::Sentences => (view.bridge, view.searching, view.cave) = Default::default(),
        }
        let program = Task::Program(ProgramTask {
            language: board.exercise().language(),
            algorithm: if board.shown == PuzzleKind::Graph {
                strategy.algorithm
            } else {
                Default::default()
            },
            ..ProgramTask::default()
        });
        let task = match (board.mode, board.shown) {
            (Mode::Play, PuzzleKind::Bridge) => Some(Task::Schedule),
            (Mode::Play, PuzzleKind::Wumpus) => Some(Task::Explore),
            (Mode::Code, _) => Some(program.clone()),
            _ => None,
        };
        let asking = Task::Entails(SentenceTask {
            visited: self.visited(watched),
            sentence: logic.view.question.clone(),
        });
        let is_exact = board.shown == PuzzleKind::Graph || strategy.ties != Ties::Oldest;
        let searching = Task::Expansions(ExpansionsTask {
            strategy,
            rule: if is_exact { TieRule::Strict } else { TieRule::Free },
            heuristic: search.view.heuristic.clone(),
            count: None,
        });
        // The editor may well hold the instructor's solution, so a task does not start from it.
        view.program = view.program.filter(|_| task.is_none());
        let step = Step {
            id: Default::default(),
            text: Rc::default(),
            then: Rc::default(),
            scenario: board.scenario().into(),
            view: Some(view.written()).filter(|view| !view.is_empty()).map(|view| Raw::of(&view)),
            task,
            points: 1.0,
            vary: false,
            editable: false,
        };
        Collected { step, suggested: vec![program, asking, searching, Task::Path(strategy)] }
    }

    /// Whose percepts are on show, and after how many steps.
    fn percepts(&self) -> Option<(Source, usize)> {
        let board = &self.own_board;
        let logic = &board.cave.puzzle().logic.view;
        (board.shown == PuzzleKind::Wumpus).then(|| match board.mode {
            Mode::Reason => (logic.source, logic.moves),
            Mode::Play => (Source::Play, MAX_STEP),
            _ => (Source::Watch, board.playhead.cue().step_in(MAX_STEP)),
        })
    }

    /// Where the robot has been, in the run on show.
    fn visited(&self, watched: Option<&Run>) -> Vec<Square> {
        let Some((source, steps)) = self.percepts() else { return Vec::new() };
        let document = &self.own_board.cave.puzzle().document;
        let cave = &document.cave;
        let along = |run: &Run| Knowledge::after(run, steps).visited();
        let mut squares = match source {
            Source::Play => along(&document.run()),
            Source::Watch => watched.map_or(Squares::NONE, along),
            Source::Entered => document.notebook.entered.iter().map(|visit| visit.square).collect(),
        };
        squares.insert(cave.start());
        let size = cave.setting().size();
        squares
            .iter()
            .filter(|&square| size.contains(square) && cave.hazard_on(square).is_none())
            .collect()
    }
}
