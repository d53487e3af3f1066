//! Each puzzle's own state, as a saved tab holds it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::setup::Setup;
use crate::bridge::Bridge;
use crate::formats::logic::LogicView;
use crate::formats::notebook::Notebook;
use crate::formats::search::SearchView;
use crate::formats::view::{BridgeView, CaveView, Rival};
use crate::search::{Algorithm, Strategy};
use crate::state::bridge::{BridgeDocument, BridgeState};
use crate::state::cave::{CaveDocument, CaveState, LogicState, Mark, TournamentOrder, Turn};
use crate::state::resolving::Resolving;
use crate::state::search::SearchState;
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
        let view = StoredView {
            schedule: view.schedule,
            strategy: view.rival,
            algorithm: view.search.algorithm,
            tree: !view.search.is_graph,
            prune: view.search.prunes,
        };
        Self { document: document.into(), view, search, picked }
    }
}

impl From<StoredBridge> for BridgeState {
    fn from(StoredBridge { document, view, search, picked }: StoredBridge) -> Self {
        let own = search.earlier.into_iter().chain(search.own).collect();
        let search = SearchState { view: search.view, draft: search.draft, own, guess: None };
        let view = BridgeView {
            schedule: view.schedule,
            rival: view.strategy,
            search: Strategy {
                algorithm: view.algorithm,
                is_graph: !view.tree,
                prunes: view.prune,
            },
        };
        Self { document: document.into(), view, search, picked }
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

impl From<CaveState> for StoredCave {
    fn from(state: CaveState) -> Self {
        let LogicState { view, typed, telling, turn, .. } = state.logic;
        let Turn { resolving: Resolving { picks, text }, hints, .. } = turn;
        let tournament = state.tournament.map(|TournamentOrder { like, first_seed, caves }| {
            StoredTournament { like: Setup(like), first_seed, caves }
        });
        Self {
            document: state.document.into(),
            view: state.view,
            formulas: state.formulas,
            logic: StoredLogic { view, typed, telling, turn: StoredTurn { picks, text, hints } },
            kind: state.kind,
            caves: state.caves,
            tournament,
        }
    }
}

impl From<StoredCave> for CaveState {
    fn from(stored: StoredCave) -> Self {
        let StoredLogic { view, typed, telling, turn } = stored.logic;
        let StoredTurn { picks, text, hints } = turn;
        let turn = Turn { resolving: Resolving { picks, text }, fault: None, hints };
        let tournament = stored.tournament.map(|StoredTournament { like, first_seed, caves }| {
            TournamentOrder { like: like.0, first_seed, caves }
        });
        Self {
            document: stored.document.into(),
            view: stored.view,
            formulas: stored.formulas,
            logic: LogicState { view, typed, telling, turn, letter: None },
            kind: stored.kind,
            caves: stored.caves,
            tournament,
            ..Self::default()
        }
    }
}
