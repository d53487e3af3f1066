//! Version 2 of the saved tab. It says which records are open, and holds none of them, unless the
//! store has refused them.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::board::StoredBoard;
use super::file;
use super::record::StoredAnswers;
use crate::course::overrides::Owner;
use crate::formats::id::Id;
use crate::formats::student::Student;
use crate::formats::view::{Mode, Terms, Theme};
use crate::formats::worksheet::Worksheet;
use crate::state::attempt::{Attempt, Role};
use crate::state::desk::{Checked, Collecting, Desk, Marking, Tab};
use crate::state::dialogs::{Dialogs, Opening, Sharing, is_a_whole_file};
use crate::state::open_worksheet::OpenWorksheet;
use crate::state::record::Class;
use crate::state::resolving::Resolving;
use crate::state::session::{Screen, Session};

pub(super) const VERSION: u128 = 2;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct StoredTab {
    pub version: u128,
    pub theme: Theme,
    pub is_lecture: bool,
    pub board: StoredBoard,
    pub dialogs: StoredDialogs,
    /// The IDs of the worksheet and the class that are on the desk.
    pub in_hand: (Id, Id),
    pub desk: StoredDesk,
    #[serde(rename = "sitting")]
    pub attempt: Option<StoredAttempt>,
    /// A file of saved work.
    pub unsent: Option<Rc<str>>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct StoredDialogs {
    opening: StoredOpening,
    sharing: StoredSharing,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredOpening {
    text: Rc<str>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredSharing {
    terms: Terms,
    mode: Option<Mode>,
    theme: Option<Theme>,
    odds: bool,
    keeps_program: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct StoredDesk {
    /// The part that is on show, or that leaving the worksheet goes back to.
    tab: Option<Tab>,
    collecting: Option<Collecting>,
    chosen: usize,
    typed: Vec<(Checked, Rc<str>)>,
    preview_as: Rc<str>,
    papers: Rc<str>,
    shows_key: bool,
    pasted: Rc<str>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct StoredAttempt {
    pub worksheet: Rc<Worksheet>,
    pub role: StoredRole,
    pub is_linked: bool,
    pub student: Option<Student>,
    pub platform_attempt: Option<Id>,
    pub owner: Option<Owner>,
    pub typed_id: Rc<str>,
    pub step: Option<usize>,
    pub picks: Vec<usize>,
    pub resolvent: Rc<str>,
    /// A preview's or a replay's. A student's are in the store.
    pub answers: Option<StoredAnswers>,
    /// That of the step, once it has been put on show.
    pub board: Option<StoredBoard>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum StoredRole {
    Student,
    Preview,
    Replay,
}

impl StoredTab {
    pub(super) fn of(session: &Session) -> Self {
        let Session { screen, desk, dialogs, library, .. } = session;
        let (tab, attempt) = match screen {
            Screen::Desk(tab) => (Some(*tab), None),
            Screen::Worksheet(open) => (open.attempt.came_from, Some(StoredAttempt::of(open))),
            Screen::Puzzles | Screen::BrokenLink(_) => (None, None),
        };
        let unless_a_file =
            |text: &Rc<str>| if is_a_whole_file(text) { Rc::default() } else { text.clone() };
        let Sharing { terms, mode, theme, odds, keeps_program } = dialogs.sharing.clone();
        Self {
            version: VERSION,
            theme: session.theme,
            is_lecture: session.is_lecture,
            board: (&session.own_board).into(),
            dialogs: StoredDialogs {
                opening: StoredOpening { text: unless_a_file(&dialogs.opening.text) },
                sharing: StoredSharing { terms, mode, theme, odds, keeps_program },
            },
            in_hand: (desk.worksheet.id.clone(), desk.class.id.clone()),
            desk: StoredDesk {
                tab,
                collecting: desk.collecting,
                chosen: desk.chosen,
                typed: desk.typed.clone(),
                preview_as: desk.preview_as.clone(),
                papers: desk.papers.clone(),
                shows_key: desk.shows_key,
                pasted: unless_a_file(&desk.marking.typed),
            },
            attempt,
            unsent: library.failure().map(|_| file::write(&library.unsent(), [])),
        }
    }

    pub(super) fn session(self) -> Session {
        let StoredDesk { tab, collecting, chosen, typed, preview_as, papers, shows_key, pasted } =
            self.desk;
        let StoredSharing { terms, mode, theme, odds, keeps_program } = self.dialogs.sharing;
        let screen = match self.attempt {
            Some(attempt) => Screen::Worksheet(attempt.open(tab).into()),
            None => tab.map_or(Screen::Puzzles, Screen::Desk),
        };
        let desk = Desk {
            worksheet: Worksheet { id: self.in_hand.0, ..Worksheet::default() }.into(),
            class: Class { id: self.in_hand.1, ..Class::default() }.into(),
            collecting,
            chosen,
            typed,
            preview_as,
            papers,
            shows_key,
            marking: Marking { typed: pasted, ..Marking::default() },
            ..Desk::default()
        };
        let dialogs = Dialogs {
            opening: Opening { text: self.dialogs.opening.text, ..Opening::default() },
            sharing: Sharing { terms, mode, theme, odds, keeps_program },
            ..Dialogs::default()
        };
        let mut session = Session {
            screen,
            theme: self.theme,
            is_lecture: self.is_lecture,
            own_board: self.board.into(),
            desk: desk.into(),
            dialogs: dialogs.into(),
            ..Session::default()
        };
        let unsent = self.unsent.and_then(|text| file::read(&text).ok());
        session.library.take_in(unsent.unwrap_or_default().found);
        session
    }
}

impl StoredAttempt {
    fn of(OpenWorksheet { attempt, board, board_step, .. }: &OpenWorksheet) -> Self {
        let own = attempt.progress.as_deref().filter(|_| attempt.role != Role::Student);
        Self {
            worksheet: attempt.worksheet.clone(),
            role: match attempt.role {
                Role::Student => StoredRole::Student,
                Role::Preview => StoredRole::Preview,
                Role::Replay => StoredRole::Replay,
            },
            is_linked: attempt.is_linked,
            student: attempt.student.clone(),
            platform_attempt: attempt.platform_attempt.clone(),
            owner: attempt.owner.clone(),
            typed_id: attempt.typed_id.clone(),
            step: attempt.step,
            picks: attempt.resolving.picks.clone(),
            resolvent: attempt.resolving.text.clone(),
            answers: own.map(StoredAnswers::of),
            board: (*board_step == Some(attempt.step())).then(|| board.into()),
        }
    }

    fn open(self, came_from: Option<Tab>) -> OpenWorksheet {
        let Self {
            worksheet,
            role,
            is_linked,
            student,
            platform_attempt,
            owner,
            typed_id,
            step,
            picks,
            resolvent,
            answers,
            board,
        } = self;
        let own = answers.zip(student.clone());
        let attempt = Attempt {
            progress: own
                .map(|(answers, student)| answers.progress(worksheet.clone(), student).into()),
            role: match role {
                StoredRole::Student => Role::Student,
                StoredRole::Preview => Role::Preview,
                StoredRole::Replay => Role::Replay,
            },
            worksheet,
            is_linked,
            came_from,
            student,
            platform_attempt,
            owner,
            typed_id,
            step,
            resolving: Resolving { picks, text: resolvent },
            ..Attempt::default()
        };
        let open = OpenWorksheet::new(attempt.into());
        match board {
            Some(board) => open.with_board(board.into()),
            None => open,
        }
    }
}
