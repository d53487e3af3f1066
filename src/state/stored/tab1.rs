//! Version 1 of the saved tab. It held its own copy of each worksheet, program and answer, which
//! may be the only one, so those go to the library.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Deserialize;
use serde_json::Value;

use super::parse;
use super::record::StoredAnswers;
use super::tab2::{StoredAttempt, StoredDesk, StoredDialogs, StoredRole, StoredTab, VERSION};
use super::version1::{Draft, OldProgress, gathered, with_id};
use crate::course::exercise::Exercise;
use crate::error::Result;
use crate::formats::json::Raw;
use crate::formats::program::Program;
use crate::formats::student::Student;
use crate::formats::view::Theme;
use crate::formats::worksheet::Worksheet;
use crate::named::Named;
use crate::state::board::Board;
use crate::state::clock::Instant;
use crate::state::progress::Progress;
use crate::state::record::{Content, Found};
use crate::state::session::Session;

#[derive(Deserialize)]
struct OldTab {
    session: Raw,
}

/// The rest of its fields are a board's.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct OldSession {
    theme: Theme,
    is_lecture: bool,
    dialogs: StoredDialogs,
    /// There is none from before there were Reason and Code.
    code: Option<OldCode>,
    desk: Option<Raw>,
    #[serde(rename = "sitting")]
    attempt: Option<OldAttempt>,
    /// The person's own session, while a worksheet is open.
    outside: Option<Raw>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct OldCode {
    drafts: BTreeMap<String, Draft>,
}

/// The rest of its fields are as in version 2.
#[derive(Default, Deserialize)]
#[serde(default)]
struct OldDesk {
    worksheet: Worksheet,
    others: Vec<Worksheet>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct OldAttempt {
    worksheet: Rc<Worksheet>,
    role: StoredRole,
    is_linked: bool,
    student: Option<Student>,
    typed_id: Rc<str>,
    progress: OldProgress,
    picks: Vec<usize>,
    resolvent: Rc<str>,
    is_on_show: bool,
}

pub(super) fn read(text: &str) -> Result<Session> {
    let OldTab { session: shown } = parse(text)?;
    let OldSession { theme, is_lecture, attempt, outside, .. } = parse(shown.as_str())?;
    let own = outside.as_ref().unwrap_or(&shown).as_str();
    let OldSession { dialogs, code, desk, .. } = parse(own)?;
    let desk = desk.as_ref().map_or("{}", Raw::as_str);
    let OldDesk { worksheet, others } = parse(desk)?;
    let in_hand =
        Some(&worksheet).filter(|sheet| !sheet.steps.is_empty() || !sheet.title.is_empty());
    let id = in_hand.map(|sheet| with_id(sheet.clone()).id).unwrap_or_default();
    let mut found = gathered([worksheet].into_iter().chain(others).collect());
    let tab = StoredTab {
        version: VERSION,
        theme,
        is_lecture,
        board: parse(own)?,
        dialogs,
        in_hand: (id.clone(), id),
        desk: parse::<StoredDesk>(desk)?,
        attempt: attempt.map(|attempt| migrate_attempt(attempt, &shown, &mut found)).transpose()?,
        unsent: None,
    };
    let mut session = tab.session();
    match code {
        Some(code) => found.extend(migrate_programs(code, &mut session.own_board)),
        None => move_to_new_modes(&mut session.own_board, &parse(own)?),
    }
    session.library.take_in(found);
    Ok(session)
}

fn migrate_attempt(old: OldAttempt, board: &Raw, found: &mut Vec<Found>) -> Result<StoredAttempt> {
    let OldAttempt {
        worksheet,
        role,
        is_linked,
        student,
        typed_id,
        progress,
        picks,
        resolvent,
        is_on_show,
    } = old;
    let progress = Progress::from(progress);
    let step = Some(progress.step).filter(|_| student.is_some());
    let answers = (role != StoredRole::Student).then(|| StoredAnswers::of(&progress));
    if let (Some(student), StoredRole::Student) = (student.clone(), role) {
        let progress = Progress { worksheet: worksheet.clone(), student, ..progress };
        found.push(Found::copy(Content::Progress(progress.into()), Instant::undated(0)));
    }
    let board = is_on_show.then(|| parse(board.as_str())).transpose()?;
    Ok(StoredAttempt {
        platform_attempt: None,
        owner: None,
        worksheet,
        role,
        is_linked,
        student,
        typed_id,
        step,
        picks,
        resolvent,
        answers,
        board,
    })
}

fn migrate_programs(code: OldCode, board: &mut Board) -> Vec<Found> {
    let migrate = |(name, draft): (String, Draft)| {
        let exercise = Exercise::named(&name)?;
        if draft.is_received {
            let program = Program::new(exercise.language(), draft.text.clone());
            Rc::make_mut(&mut board.code).received.insert(exercise, program);
        }
        draft.found(exercise)
    };
    code.drafts.into_iter().filter_map(migrate).collect()
}

fn move_to_new_modes(board: &mut Board, stored: &Value) {
    let mut view = board.view();
    view.withhold_later_modes();
    view.set_depth_first_switches();
    if stored["bridge"]["puzzle"]["view"]["search"] == true {
        view.move_search_from_compare(board.shown);
    }
    board.mode = view.mode;
    board.terms = view.terms.into();
    Rc::make_mut(&mut board.bridge).change(|state| state.view = view.bridge);
}
