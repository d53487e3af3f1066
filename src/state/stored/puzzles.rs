//! Each puzzle's own state, as a saved tab holds it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::setup::Setup;
use crate::bridge::Bridge;
use crate::formats::logic::LogicView;
use crate::formats::notebook::Notebook;
use crate::formats::search::SearchView;
use crate::formats::view::{BridgeView, CaveView, Rival};
use crate::graph::Graph;
use crate::search::{Algorithm, GoalTest, Strategy, Ties};
use crate::sentences::Sentences;
use crate::state::bridge::{BridgeDocument, BridgeState};
use crate::state::cave::{CaveDocument, CaveState, Mark, TournamentOrder};
use crate::state::graph::GraphState;
use crate::state::logic::{LogicState, Turn};
use crate::state::resolving::Resolving;
use crate::state::search::SearchState;
use crate::state::sentences::{SentencesDocument, SentencesState};
use crate::wumpus::{Action, Cave, Kind, Square};

#[derive(Serialize, Deserialize)]
pub(super) struct StoredCrossing {
    bridge: Setup<Bridge>,
    moves: Rc<Vec<Vec<usize>>>,
}

impl From<BridgeDocument> for StoredCrossing {
    fn from(BridgeDocument { bridge, moves }: BridgeDocument) -> Self {
        Self { bridge: Setup(bridge), moves }
    }
}

impl From<StoredCrossing> for BridgeDocument {
    fn from(StoredCrossing { bridge: Setup(bridge), moves }: StoredCrossing) -> Self {
        Self { bridge, moves }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredBridge {
    document: StoredCrossing,
    view: StoredView,
    #[serde(default)]
    search: StoredSearch,
    picked: Vec<usize>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredView {
    schedule: u128,
    strategy: Rival,
    algorithm: Algorithm,
    tree: bool,
    prune: bool,
    ties: Ties,
    goal: GoalTest,
    closed: bool,
}

impl From<BridgeView> for StoredView {
    fn from(BridgeView { schedule, rival, search }: BridgeView) -> Self {
        let Strategy { algorithm, is_graph, prunes, ties, goal, reopens } = search;
        let (tree, closed) = (!is_graph, !reopens);
        Self { schedule, strategy: rival, algorithm, tree, prune: prunes, ties, goal, closed }
    }
}

impl From<StoredView> for BridgeView {
    fn from(stored: StoredView) -> Self {
        let StoredView { schedule, strategy, algorithm, tree, prune, ties, goal, closed } = stored;
        let (is_graph, reopens) = (!tree, !closed);
        let search = Strategy { algorithm, is_graph, prunes: prune, ties, goal, reopens };
        Self { schedule, rival: strategy, search }
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredSearch {
    view: SearchView,
    draft: Option<Rc<str>>,
    /// The heuristic that was typed last, and those before it.
    own: Option<Rc<str>>,
    earlier: Vec<Rc<str>>,
}

impl From<BridgeState> for StoredBridge {
    fn from(BridgeState { document, view, mut search, picked }: BridgeState) -> Self {
        let search = StoredSearch {
            view: search.view,
            draft: search.draft,
            own: search.own.pop(),
            earlier: search.own,
        };
        Self { document: document.into(), view: view.into(), search, picked }
    }
}

impl From<StoredBridge> for BridgeState {
    fn from(StoredBridge { document, view, search, picked }: StoredBridge) -> Self {
        let own = search.earlier.into_iter().chain(search.own).collect();
        let search = SearchState { view: search.view, draft: search.draft, own, guess: None };
        Self { document: document.into(), view: view.into(), search, picked }
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct StoredExploration {
    cave: Setup<Cave>,
    actions: Rc<Vec<Action>>,
    marks: Rc<Vec<(Square, Mark)>>,
    notebook: Rc<Notebook>,
    stays_upright: bool,
}

impl From<CaveDocument> for StoredExploration {
    fn from(CaveDocument { cave, actions, marks, notebook, stays_upright }: CaveDocument) -> Self {
        Self { cave: Setup(cave), actions, marks, notebook, stays_upright }
    }
}

impl From<StoredExploration> for CaveDocument {
    fn from(stored: StoredExploration) -> Self {
        let StoredExploration { cave: Setup(cave), actions, marks, notebook, stays_upright } =
            stored;
        Self { cave, actions, marks, notebook, stays_upright }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredCave {
    document: StoredExploration,
    view: CaveView,
    formulas: bool,
    #[serde(default)]
    logic: StoredLogic,
    kind: Kind,
    caves: usize,
    tournament: Option<StoredTournament>,
}

#[derive(Serialize, Deserialize)]
struct StoredTournament {
    like: Setup<Cave>,
    first_seed: u64,
    caves: usize,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredLogic {
    view: Rc<LogicView>,
    typed: Rc<str>,
    telling: Rc<str>,
    turn: StoredTurn,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredTurn {
    picks: Vec<usize>,
    text: Rc<str>,
    hints: usize,
}

impl From<LogicState> for StoredLogic {
    fn from(LogicState { view, typed, telling, turn, .. }: LogicState) -> Self {
        let Turn { resolving: Resolving { picks, text }, hints, .. } = turn;
        Self { view, typed, telling, turn: StoredTurn { picks, text, hints } }
    }
}

impl From<StoredLogic> for LogicState {
    fn from(StoredLogic { view, typed, telling, turn }: StoredLogic) -> Self {
        let StoredTurn { picks, text, hints } = turn;
        let turn = Turn { resolving: Resolving { picks, text }, fault: None, hints };
        Self { view, typed, telling, turn, letter: None }
    }
}

impl From<CaveState> for StoredCave {
    fn from(state: CaveState) -> Self {
        let tournament = state.tournament.map(|TournamentOrder { like, first_seed, caves }| {
            StoredTournament { like: Setup(like), first_seed, caves }
        });
        Self {
            document: state.document.into(),
            view: state.view,
            formulas: state.formulas,
            logic: state.logic.into(),
            kind: state.kind,
            caves: state.caves,
            tournament,
        }
    }
}

impl From<StoredCave> for CaveState {
    fn from(stored: StoredCave) -> Self {
        let tournament = stored.tournament.map(|StoredTournament { like, first_seed, caves }| {
            TournamentOrder { like: like.0, first_seed, caves }
        });
        Self {
            document: stored.document.into(),
            view: stored.view,
            formulas: stored.formulas,
            logic: stored.logic.into(),
            kind: stored.kind,
            caves: stored.caves,
            tournament,
            ..Self::default()
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct StoredGraph {
    graph: Setup<Graph>,
    view: StoredView,
    search: SearchView,
}

impl From<GraphState> for StoredGraph {
    fn from(GraphState { graph, strategy, search, .. }: GraphState) -> Self {
        let view = BridgeView { search: strategy, ..BridgeView::default() };
        Self { graph: Setup(graph), view: view.into(), search: search.view }
    }
}

impl From<StoredGraph> for GraphState {
    fn from(StoredGraph { graph: Setup(graph), view, search }: StoredGraph) -> Self {
        let search = SearchState { view: search, ..SearchState::default() };
        Self { graph, strategy: BridgeView::from(view).search, search, ..Self::default() }
    }
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub(super) struct StoredTelling {
    sentences: Setup<Sentences>,
    notebook: Rc<Notebook>,
}

impl From<SentencesDocument> for StoredTelling {
    fn from(SentencesDocument { sentences, notebook }: SentencesDocument) -> Self {
        Self { sentences: Setup(sentences), notebook }
    }
}

impl From<StoredTelling> for SentencesDocument {
    fn from(StoredTelling { sentences: Setup(sentences), notebook }: StoredTelling) -> Self {
        Self { sentences, notebook }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredSentences {
    document: StoredTelling,
    logic: StoredLogic,
}

impl From<SentencesState> for StoredSentences {
    fn from(SentencesState { document, logic }: SentencesState) -> Self {
        Self { document: document.into(), logic: logic.into() }
    }
}

impl From<StoredSentences> for SentencesState {
    fn from(StoredSentences { document, logic }: StoredSentences) -> Self {
        Self { document: document.into(), logic: logic.into() }
    }
}
