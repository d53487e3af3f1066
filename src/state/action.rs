//! Everything that can happen to a session.

use std::rc::Rc;

use super::attempt::{Attempt, AttemptAction};
use super::bridge::{BridgeAction, BridgeState};
use super::cave::{CaveAction, CaveState};
use super::code::CodeAction;
use super::desk::{DeskAction, Edit, MarkingAction};
use super::dialogs::{DialogAction, ShareOption};
use super::graph::{GraphAction, GraphState};
use super::logic::LogicAction;
use super::my_work::MyWorkAction;
use super::notice::Notice;
use super::playhead::Command;
use super::record::Found;
use super::search::SearchAction;
use super::sentences::SentencesState;
use super::store::News;
use super::stored::version1::Migrated;
use super::workspace::Input;
use crate::formats::Scenario;
use crate::formats::logic::Pane;
use crate::formats::scenario::PuzzleKind;
use crate::formats::view::{Mode, Theme, View};
use crate::wumpus::Run;

#[derive(Clone, PartialEq)]
pub(crate) enum Action {
    Bridge(Input<BridgeState>),
    Cave(Input<CaveState>),
    Graph(Input<GraphState>),
    /// For whichever of the bridge and the graph is on show.
    Search(SearchAction),
    Code(CodeAction),
    Playback(Command),
    Dialog(DialogAction),
    /// Opens a worksheet.
    OpenAttempt(Rc<Attempt>),
    Attempt(AttemptAction),
    Desk(DeskAction),
    /// Puts what is on show in the worksheet on the desk.
    AddStep(Option<Rc<Run>>),
    MyWork(MyWorkAction),
    Store(News),
    /// Work that a closed tab or a course platform has kept.
    TakeIn(Vec<Found>),
    Migrate(Rc<Migrated>),
    /// Takes up the puzzle that was last on show in another tab.
    Resume,
    Undo,
    Redo,
    ShowPuzzle(PuzzleKind),
    ShowMode(Mode),
    Sentences(Input<SentencesState>),
    /// For the cave or the sentences, whichever is on show.
    Logic(LogicAction),
    /// Opens the cave's Logic on this question.
    ShowWorking(Rc<str>, Pane),
    SetTheme(Theme),
    SetCoach(bool),
    SetLecture(bool),
    /// Leaves the front door, and plays the answer.
    ShowMe,
    Notify(Option<Notice>),
    /// The person opens a puzzle of their own choosing.
    Open(Rc<Scenario>),
    /// An example, and where its lesson shows best.
    OpenExample(Rc<(Scenario, View)>),
    /// A script or the host page sets a puzzle. With no view, the instructor's terms stay.
    Load(Rc<Scenario>, Option<Rc<View>>),
    /// The slide that holds the page has come on.
    SlideStarted,
    /// Leaves a link that could not be opened.
    StartAfresh,
}

impl From<Input<BridgeState>> for Action {
    fn from(input: Input<BridgeState>) -> Self {
        Self::Bridge(input)
    }
}

impl From<Input<CaveState>> for Action {
    fn from(input: Input<CaveState>) -> Self {
        Self::Cave(input)
    }
}

impl From<Input<GraphState>> for Action {
    fn from(input: Input<GraphState>) -> Self {
        Self::Graph(input)
    }
}

impl From<GraphAction> for Action {
    fn from(action: GraphAction) -> Self {
        Self::Graph(Input::Act(action))
    }
}

impl From<BridgeAction> for Action {
    fn from(action: BridgeAction) -> Self {
        Self::Bridge(Input::Act(action))
    }
}

impl From<CaveAction> for Action {
    fn from(action: CaveAction) -> Self {
        Self::Cave(Input::Act(action))
    }
}

impl From<SearchAction> for Action {
    fn from(action: SearchAction) -> Self {
        Self::Search(action)
    }
}

impl From<LogicAction> for Action {
    fn from(action: LogicAction) -> Self {
        Self::Logic(action)
    }
}

impl From<CodeAction> for Action {
    fn from(action: CodeAction) -> Self {
        Self::Code(action)
    }
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Playback(command)
    }
}

impl From<DialogAction> for Action {
    fn from(action: DialogAction) -> Self {
        Self::Dialog(action)
    }
}

impl From<ShareOption> for Action {
    fn from(option: ShareOption) -> Self {
        Self::Dialog(DialogAction::Share(option))
    }
}

impl From<Attempt> for Action {
    fn from(attempt: Attempt) -> Self {
        Self::OpenAttempt(attempt.into())
    }
}

impl From<AttemptAction> for Action {
    fn from(action: AttemptAction) -> Self {
        Self::Attempt(action)
    }
}

impl From<DeskAction> for Action {
    fn from(action: DeskAction) -> Self {
        Self::Desk(action)
    }
}

impl From<Edit> for Action {
    fn from(edit: Edit) -> Self {
        DeskAction::Edit(edit).into()
    }
}

impl From<MarkingAction> for Action {
    fn from(action: MarkingAction) -> Self {
        DeskAction::Marking(action).into()
    }
}

impl From<MyWorkAction> for Action {
    fn from(action: MyWorkAction) -> Self {
        Self::MyWork(action)
    }
}
