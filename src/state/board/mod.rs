//! The puzzles as they are on show, with the undo, playback and terms that they share. The page
//! has one board, and each step of a worksheet has another.

mod loading;
mod reducer;

use std::rc::Rc;

use super::bridge::{BridgeDocument, BridgeState};
use super::cave::{CaveDocument, CaveState};
use super::code::CodeState;
use super::graph::GraphState;
use super::history::{History, Weighed};
use super::playhead::{END, Playhead};
use super::puzzle::{Access, Puzzle};
use super::search::SearchState;
use super::sentences::{SentencesDocument, SentencesState};
use super::workspace::Workspace;
use crate::course::exercise::Exercise;
use crate::formats::Scenario;
use crate::formats::scenario::PuzzleKind;
use crate::formats::view::{BridgeView, MAX_STEP, Mode, Terms, View};
use crate::graph::Graph;
use crate::search::Strategy;

/// Copies share whatever has not changed, so one is made for each action.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Board {
    pub shown: PuzzleKind,
    pub mode: Mode,
    pub terms: Rc<Terms>,
    pub bridge: Rc<Workspace<BridgeState>>,
    pub cave: Rc<Workspace<CaveState>>,
    pub graph: Rc<Workspace<GraphState>>,
    pub sentences: Rc<Workspace<SentencesState>>,
    pub code: Rc<CodeState>,
    pub playhead: Playhead,
    pub coach_off: bool,
    pub(super) history: Rc<History<Snapshot>>,
    /// The puzzles that have only been posed so far.
    pub(super) doors: Vec<PuzzleKind>,
    /// Where a run that plays by itself begins.
    pub(super) opening_step: usize,
    /// Where Search was left.
    pub(super) search_step: usize,
    /// A digest of the last scenario and view that were loaded.
    pub(super) origin: u64,
    /// The puzzle is that of a worksheet's task.
    pub(super) is_task: bool,
    pub(super) is_in_homework: bool,
}

/// All that undo brings back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Snapshot {
    pub shown: PuzzleKind,
    pub bridge: BridgeDocument,
    pub cave: CaveDocument,
    pub graph: Rc<Graph>,
    pub sentences: SentencesDocument,
}

impl Weighed for Snapshot {
    fn weight(&self) -> usize {
        const OVERHEAD: usize = 15;
        let Self { bridge, cave, graph, sentences, .. } = self;
        let bridge = OVERHEAD + bridge.bridge.toys().len() + bridge.moves.len();
        bridge
            + cave.cave.pit_set().len()
            + cave.actions.len()
            + cave.marks.len()
            + cave.notebook.weight()
            + graph.sketch().links.len()
            + sentences.sentences.told().len()
            + sentences.notebook.weight()
    }
}

impl Board {
    pub(crate) fn scenario(&self) -> Scenario {
        match self.shown {
            PuzzleKind::Bridge => Scenario::Bridge((**self.bridge.puzzle().setup()).clone()),
            PuzzleKind::Wumpus => Scenario::Cave((**self.cave.puzzle().setup()).clone()),
            PuzzleKind::Graph => Scenario::Graph((**self.graph.puzzle().setup()).clone()),
            PuzzleKind::Sentences => {
                Scenario::Sentences((**self.sentences.puzzle().setup()).clone())
            }
        }
    }

    /// To the puzzle on show.
    pub(crate) fn access(&self) -> Access {
        self.access_to(self.shown)
    }

    /// Whether the person has done anything here that they would miss.
    pub(crate) fn has_work(&self) -> bool {
        let answers = [self.bridge.answer(), self.cave.answer()];
        self.history.can_undo() || answers.iter().any(|answer| !answer.text.is_empty())
    }

    /// Whether a change to the set-up has cleared the game that there was `before`.
    pub(super) fn has_lost_game(&self, before: &Snapshot) -> bool {
        let Snapshot { bridge, cave, .. } = self.snapshot();
        let is_cleared = |old: usize, new: usize| old > 0 && new == 0;
        (bridge.bridge != before.bridge.bridge
            && is_cleared(before.bridge.moves.len(), bridge.moves.len()))
            || (cave.cave != before.cave.cave
                && is_cleared(before.cave.actions.len(), cave.actions.len()))
    }

    pub(super) fn can_undo(&self) -> bool {
        self.history.can_undo() || self.has_drafts()
    }

    pub(super) fn exercise(&self) -> Exercise {
        match self.shown {
            PuzzleKind::Bridge | PuzzleKind::Sentences => Exercise::on_bridge(self.code.language),
            PuzzleKind::Wumpus => {
                Exercise::in_cave(self.cave.puzzle().setup().rules(), self.code.language)
            }
            PuzzleKind::Graph => Exercise::on_graph(self.code.language),
        }
    }

    /// The terms, without the modes that the puzzle on show lacks.
    pub(crate) fn terms_on_show(&self) -> Rc<Terms> {
        self.terms.within(self.shown).into()
    }

    /// Those of the puzzle on show, or else the bridge's.
    pub(super) fn searching(&self) -> (Strategy, &SearchState) {
        match self.shown {
            PuzzleKind::Graph => (self.graph.puzzle().strategy, &self.graph.puzzle().search),
            _ => (self.bridge.puzzle().view.search, &self.bridge.puzzle().search),
        }
    }

    /// Without the theme or the program. Links do not carry a student's own run.
    pub(super) fn view(&self) -> View {
        let (search, searching) = self.searching();
        let mut view = View {
            mode: self.mode,
            step: self.playhead.cue().step_in(MAX_STEP),
            terms: (*self.terms).clone(),
            bridge: BridgeView { search, ..self.bridge.puzzle().view },
            cave: self.cave.puzzle().view,
            searching: searching.view.clone(),
            logic: self.is_in_logic().then(|| match self.shown {
                PuzzleKind::Sentences => self.sentences.puzzle().working(),
                _ => self.cave.puzzle().working(),
            }),
            ..View::default()
        };
        if self.mode.is_students() {
            view.step = 0;
            view.cave.square = None;
        }
        view
    }

    pub(super) fn snapshot(&self) -> Snapshot {
        Snapshot {
            shown: self.shown,
            bridge: self.bridge.puzzle().document().clone(),
            cave: self.cave.puzzle().document().clone(),
            graph: self.graph.puzzle().document().clone(),
            sentences: self.sentences.puzzle().document().clone(),
        }
    }

    /// A student's own run shows its latest move, a proof all of itself, and any other its start.
    pub(super) fn rewind(&mut self) {
        let shows_end = self.mode.is_students() || self.is_in_logic();
        self.playhead.seek(if shows_end { END } else { 0.0 });
    }

    fn access_to(&self, puzzle: PuzzleKind) -> Access {
        let is_answer_hidden = self.is_task
            || match puzzle {
                PuzzleKind::Bridge => self.bridge.is_answer_hidden(),
                PuzzleKind::Wumpus => self.cave.is_answer_hidden(),
                PuzzleKind::Graph => self.graph.is_answer_hidden(),
                PuzzleKind::Sentences => self.sentences.is_answer_hidden(),
            };
        // Any edit would make it another puzzle, whose answer is not hidden.
        Access {
            mode: self.mode,
            may_edit: !self.terms.locked && !is_answer_hidden,
            is_answer_hidden,
            is_at_door: self.doors.contains(&puzzle),
            is_task: self.is_task,
            is_question_fixed: self.is_in_homework,
        }
    }

    fn is_in_logic(&self) -> bool {
        self.mode == Mode::Reason && !self.is_in_search()
    }

    fn is_in_search(&self) -> bool {
        matches!(self.shown, PuzzleKind::Bridge | PuzzleKind::Graph) && self.mode == Mode::Reason
    }

    fn has_drafts(&self) -> bool {
        match self.shown {
            PuzzleKind::Bridge => self.bridge.has_drafts(),
            PuzzleKind::Wumpus => self.cave.has_drafts(),
            PuzzleKind::Graph => self.graph.has_drafts(),
            PuzzleKind::Sentences => self.sentences.has_drafts(),
        }
    }

    fn record(&mut self, before: Snapshot, continues: bool) {
        let after = self.snapshot();
        if before != after {
            self.leave_door();
        }
        if before.bridge.bridge != after.bridge.bridge || before.graph != after.graph {
            self.search_step = 0;
        }
        Rc::make_mut(&mut self.history).record(before, after, continues);
    }

    fn leave_door(&mut self) {
        self.doors.retain(|&puzzle| puzzle != self.shown);
    }
}
