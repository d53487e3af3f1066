//! Opening a puzzle: from a link, a script, a file or an example.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use super::Board;
use crate::formats::Scenario;
use crate::formats::scenario::PuzzleKind;
use crate::formats::view::{Mode, View};
use crate::state::playhead::Command;
use crate::state::puzzle::Puzzle;

impl Board {
    /// With no link, each puzzle is posed before it is answered.
    pub(in crate::state) fn at_front_door() -> Self {
        Self { doors: PuzzleKind::CLASSICS.into(), ..Self::default() }
    }

    /// A clean start, with nothing to undo.
    pub(in crate::state) fn opened(scenario: Scenario, view: &View) -> Self {
        let mut board = Self::default();
        board.load(scenario, Some(view));
        Self { history: Rc::default(), ..board }
    }

    /// Whether these are the last scenario and view that were loaded, whatever has been done since.
    pub(crate) fn began_with(&self, scenario: &Scenario, view: Option<&View>) -> bool {
        self.origin == digest(scenario, view)
    }

    /// Someone else sets a puzzle, which comes under the terms.
    pub(in crate::state) fn load(&mut self, scenario: Scenario, view: Option<&View>) {
        self.origin = digest(&scenario, view);
        self.doors.clear();
        self.open(scenario);
        if let Some(view) = view {
            self.set_terms(view);
            self.look_at(view);
        }
        // With a view the terms are new, and so hold for the other puzzle too.
        if view.is_some() || self.shown == PuzzleKind::Bridge {
            Rc::make_mut(&mut self.bridge).hide_answer(self.terms.hidden);
        }
        if view.is_some() || self.shown == PuzzleKind::Wumpus {
            Rc::make_mut(&mut self.cave).hide_answer(self.terms.hidden);
        }
        if view.is_some() || self.shown == PuzzleKind::Graph {
            Rc::make_mut(&mut self.graph).hide_answer(self.terms.hidden);
        }
        if view.is_some() || self.shown == PuzzleKind::Sentences {
            Rc::make_mut(&mut self.sentences).hide_answer(self.terms.hidden);
        }
        // Undo must not lead out of a puzzle that an instructor has set.
        if self.terms.only || !self.access().may_edit {
            self.history = Rc::default();
        }
        self.opening_step = view.map_or(0, |view| view.step);
        if self.plays_by_itself() {
            self.playhead.reduce(Command::Play);
        }
    }

    /// A student who is playing or checking stays in that mode.
    pub(in crate::state) fn open_example(&mut self, example: &(Scenario, View)) {
        let (scenario, mut view) = example.clone();
        let stays = self.mode.is_students() && Mode::of(scenario.puzzle()).contains(&self.mode);
        self.open(scenario);
        if stays || !self.terms.offers(view.mode) {
            view.mode = self.mode;
        }
        self.look_at(&view);
    }

    pub(super) fn plays_by_itself(&self) -> bool {
        self.terms.autoplay && self.mode != Mode::Play
    }

    /// Its answer is not hidden, and Undo leads back.
    pub(in crate::state) fn open(&mut self, scenario: Scenario) {
        let before = self.snapshot();
        self.shown = scenario.puzzle();
        match scenario {
            Scenario::Bridge(bridge) => Rc::make_mut(&mut self.bridge).open(bridge),
            Scenario::Cave(cave) => {
                let workspace = Rc::make_mut(&mut self.cave);
                workspace.open(cave);
                workspace.change(|state| state.view.agent = None);
            }
            Scenario::Graph(graph) => Rc::make_mut(&mut self.graph).open(graph),
            Scenario::Sentences(sentences) => Rc::make_mut(&mut self.sentences).open(sentences),
        }
        self.mode = self.terms.mode_for(self.shown, self.mode);
        self.record(before, false);
        self.leave_door();
        self.rewind();
    }

    /// Nothing that was typed under the old terms lingers.
    fn set_terms(&mut self, view: &View) {
        self.terms = Rc::new(view.terms.clone());
        match self.shown {
            PuzzleKind::Bridge => Rc::make_mut(&mut self.bridge).clear_answer(),
            PuzzleKind::Wumpus => Rc::make_mut(&mut self.cave).clear_answer(),
            PuzzleKind::Graph | PuzzleKind::Sentences => {}
        }
    }

    fn look_at(&mut self, view: &View) {
        self.mode = self.terms.mode_for(self.shown, view.mode);
        self.search_step = 0;
        if let Some(program) = &view.program {
            let scenario = self.scenario();
            Rc::make_mut(&mut self.code).receive(program, &scenario);
        }
        if self.shown == PuzzleKind::Graph {
            Rc::make_mut(&mut self.graph).change(|state| {
                state.strategy = view.bridge.search;
                state.search.look_at(view.searching.clone());
            });
        } else {
            Rc::make_mut(&mut self.bridge).change(|state| {
                state.view = view.bridge;
                state.search.look_at(view.searching.clone());
            });
        }
        if self.shown == PuzzleKind::Sentences {
            let working = view.logic.clone().unwrap_or_default();
            Rc::make_mut(&mut self.sentences).change(|state| state.open_working(working));
        } else {
            Rc::make_mut(&mut self.cave).change(|state| {
                state.leave_view();
                state.view = view.cave;
                if let Some(working) = &view.logic {
                    state.open_working(working.clone());
                }
            });
        }
        Rc::make_mut(&mut self.cave).repair();
        self.rewind();
        if !self.mode.is_students() {
            self.playhead.seek(view.step as f64);
        }
    }
}

fn digest(scenario: &Scenario, view: Option<&View>) -> u64 {
    let mut hasher = DefaultHasher::new();
    (scenario, view.map(View::written)).hash(&mut hasher);
    hasher.finish()
}
