//! A board, as a saved tab holds it.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::is_default;
use super::puzzles::{
    StoredBridge, StoredCave, StoredCrossing, StoredExploration, StoredGraph, StoredSentences,
    StoredTelling,
};
use super::setup::Setup;
use crate::bridge::Bridge;
use crate::course::exercise::Exercise;
use crate::formats::id::Id;
use crate::formats::program::{Language, Program};
use crate::formats::scenario::PuzzleKind;
use crate::formats::view::{Mode, Terms};
use crate::graph::Graph;
use crate::named::Named;
use crate::sentences::Sentences;
use crate::state::board::{Board, Snapshot};
use crate::state::bridge::BridgeField;
use crate::state::cave::CaveField;
use crate::state::code::CodeState;
use crate::state::graph::GraphField;
use crate::state::history::{Edit, History};
use crate::state::playhead::{Motion, Playhead};
use crate::state::puzzle::Puzzle;
use crate::state::sentences::SentencesField;
use crate::state::workspace::{Answer, Draft, Workspace};
use crate::wumpus::Cave;

/// How much of the undo history is kept, in toys, pits and moves. It is written every time.
const KEPT_HISTORY: usize = 1000;
/// A tab's storage holds about 5 MB in all, and the rest matters more than a pasted log.
const LONGEST_ANSWER: usize = 1_000_000;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct StoredBoard {
    shown: PuzzleKind,
    mode: Mode,
    terms: Rc<Terms>,
    bridge: StoredWorkspace<StoredBridge, BridgeField, Setup<Bridge>>,
    cave: StoredWorkspace<StoredCave, CaveField, Setup<Cave>>,
    #[serde(default)]
    graph: Option<StoredWorkspace<StoredGraph, GraphField, Setup<Graph>>>,
    #[serde(default)]
    sentences: Option<StoredWorkspace<StoredSentences, SentencesField, Setup<Sentences>>>,
    #[serde(default)]
    code: StoredCode,
    history: StoredHistory,
    playhead: StoredPlayhead,
    coach_off: bool,
    #[serde(default)]
    doors: Vec<PuzzleKind>,
    #[serde(default)]
    opening_step: usize,
    #[serde(default)]
    search_step: usize,
    #[serde(default)]
    origin: u64,
}

impl From<&Board> for StoredBoard {
    fn from(board: &Board) -> Self {
        let History { done, undone, .. } = board.history.recent(KEPT_HISTORY);
        let edit = |edit: Edit<Snapshot>| StoredEdit {
            before: edit.before.into(),
            after: edit.after.into(),
        };
        let Playhead { position, motion, speed } = board.playhead;
        Self {
            shown: board.shown,
            mode: board.mode,
            terms: board.terms.clone(),
            bridge: StoredWorkspace::of(&board.bridge),
            cave: StoredWorkspace::of(&board.cave),
            graph: Some(StoredWorkspace::of(&board.graph)),
            sentences: Some(StoredWorkspace::of(&board.sentences)),
            code: (&*board.code).into(),
            history: StoredHistory {
                done: done.into_iter().map(edit).collect(),
                undone: undone.into_iter().map(edit).collect(),
            },
            playhead: StoredPlayhead { position, motion, speed },
            coach_off: board.coach_off,
            doors: board.doors.clone(),
            opening_step: board.opening_step,
            search_step: board.search_step,
            origin: board.origin,
        }
    }
}

impl From<StoredBoard> for Board {
    fn from(stored: StoredBoard) -> Self {
        let edit = |edit: StoredEdit| Edit { before: edit.before.into(), after: edit.after.into() };
        let StoredPlayhead { position, motion, speed } = stored.playhead;
        Self {
            shown: stored.shown,
            mode: stored.mode,
            terms: stored.terms,
            bridge: stored.bridge.workspace().into(),
            cave: stored.cave.workspace().into(),
            graph: stored.graph.map(StoredWorkspace::workspace).unwrap_or_default().into(),
            sentences: stored.sentences.map(StoredWorkspace::workspace).unwrap_or_default().into(),
            code: Rc::new(stored.code.into()),
            history: Rc::new(History {
                done: stored.history.done.into_iter().map(edit).collect(),
                undone: stored.history.undone.into_iter().map(edit).collect(),
                is_open: false,
            }),
            playhead: Playhead { position, motion, speed },
            coach_off: stored.coach_off,
            doors: stored.doors,
            opening_step: stored.opening_step,
            search_step: stored.search_step,
            origin: stored.origin,
            is_task: false,
            is_in_homework: false,
        }
    }
}

#[derive(Serialize, Deserialize)]
struct StoredPlayhead {
    position: f64,
    motion: Motion,
    speed: f64,
}

#[derive(Serialize, Deserialize)]
struct StoredHistory {
    done: Vec<StoredEdit>,
    undone: Vec<StoredEdit>,
}

#[derive(Serialize, Deserialize)]
struct StoredEdit {
    before: StoredSnapshot,
    after: StoredSnapshot,
}

#[derive(Serialize, Deserialize)]
struct StoredSnapshot {
    shown: PuzzleKind,
    bridge: StoredCrossing,
    cave: StoredExploration,
    #[serde(default, skip_serializing_if = "is_default")]
    graph: Setup<Graph>,
    #[serde(default, skip_serializing_if = "is_default")]
    sentences: StoredTelling,
}

impl From<Snapshot> for StoredSnapshot {
    fn from(Snapshot { shown, bridge, cave, graph, sentences }: Snapshot) -> Self {
        Self {
            shown,
            bridge: bridge.into(),
            cave: cave.into(),
            graph: Setup(graph),
            sentences: sentences.into(),
        }
    }
}

impl From<StoredSnapshot> for Snapshot {
    fn from(StoredSnapshot { shown, bridge, cave, graph, sentences }: StoredSnapshot) -> Self {
        Self {
            shown,
            bridge: bridge.into(),
            cave: cave.into(),
            graph: graph.0,
            sentences: sentences.into(),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct StoredWorkspace<State, Field, Sealed> {
    puzzle: State,
    drafts: Vec<StoredDraft<Field>>,
    answer: StoredAnswer,
    hints: usize,
    sealed: Option<Sealed>,
}

#[derive(Serialize, Deserialize)]
struct StoredDraft<Field> {
    field: Field,
    text: String,
    fault: String,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredAnswer {
    text: Rc<str>,
    is_pasted: bool,
}

impl<State, Field: Copy, S: Clone> StoredWorkspace<State, Field, Setup<S>> {
    fn of<P: Puzzle<Field = Field, Setup = S> + Into<State>>(workspace: &Workspace<P>) -> Self {
        let Workspace { puzzle, drafts, answer, hints, sealed, .. } = workspace.clone();
        let Answer { text, is_pasted } = answer;
        let draft = |Draft { field, text, fault }| StoredDraft { field, text, fault };
        let text = if text.len() > LONGEST_ANSWER { Rc::default() } else { text };
        Self {
            puzzle: puzzle.into(),
            drafts: drafts.into_iter().map(draft).collect(),
            answer: StoredAnswer { text, is_pasted },
            hints,
            sealed: sealed.map(Setup),
        }
    }

    fn workspace<P: Puzzle<Field = Field, Setup = S> + From<State>>(self) -> Workspace<P> {
        let draft = |StoredDraft { field, text, fault }| Draft { field, text, fault };
        let mut workspace = Workspace {
            puzzle: P::from(self.puzzle),
            drafts: self.drafts.into_iter().map(draft).collect(),
            typing: None,
            answer: Answer { text: self.answer.text, is_pasted: self.answer.is_pasted },
            hints: self.hints,
            sealed: self.sealed.map(|Setup(setup)| setup),
        };
        workspace.repair();
        workspace
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredCode {
    language: Language,
    goal: Rc<str>,
    /// Both are by the exercise's name.
    chosen: BTreeMap<String, Id>,
    received: BTreeMap<String, Program>,
    entrant: Option<Program>,
}

impl From<&CodeState> for StoredCode {
    fn from(code: &CodeState) -> Self {
        fn named<T: Clone>(map: &BTreeMap<Exercise, T>) -> BTreeMap<String, T> {
            map.iter().map(|(exercise, value)| (exercise.name().into(), value.clone())).collect()
        }
        Self {
            language: code.language,
            goal: code.goal.clone(),
            chosen: named(&code.chosen),
            received: named(&code.received),
            entrant: code.entrant.clone(),
        }
    }
}

/// No run is kept, since nothing in Code runs until it is asked to.
impl From<StoredCode> for CodeState {
    fn from(StoredCode { language, goal, chosen, received, entrant }: StoredCode) -> Self {
        fn known<T>(map: BTreeMap<String, T>) -> BTreeMap<Exercise, T> {
            map.into_iter()
                .filter_map(|(name, value)| Some((Exercise::named(&name)?, value)))
                .collect()
        }
        Self {
            language,
            goal,
            chosen: known(chosen),
            received: known(received),
            entrant,
            ..Self::default()
        }
    }
}
