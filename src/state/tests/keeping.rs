use super::*;
use crate::state::dialogs::{DialogAction, ShareOption};
use crate::state::playhead::Command;
use crate::wumpus::{Agent, Kind};

/// A session with something in every part that is kept.
fn busy() -> Session {
    let mut session = opened(&zurg(), r#"{"hidden": true, "mode": "play", "note": "Zoë's turn"}"#);
    session.finish_zurg();
    session.send(Action::Undo);
    session.send(BridgeAction::Pick(1));
    session.type_in_bridge(BridgeField::Time(2), "2o");
    session.send(Action::Bridge(Input::Hint));
    session.send(Action::Bridge(Input::Answer("Buzz Woody".into())));
    session.send(DialogAction::TypeToOpen("1 2 5".into()));
    session.send(ShareOption::Locked(true));
    session.send(Action::ShowPuzzle(PuzzleKind::Wumpus));
    session.send(CaveAction::UseTool(Tool::Go, Square::new(0, 1)));
    session.send(CaveAction::UseTool(Tool::Mark, Square::new(2, 2)));
    session.send(CaveAction::UseTool(Tool::Why, Square::new(1, 1)));
    session.send(CaveAction::UseAgent(Agent::Gambler));
    session.send(CaveAction::SetKind(Kind::Arrow));
    session.send(CaveAction::RunTournament(Some(7)));
    session.send(Action::SetCoach(false));
    session.send(Command::SetSpeed(4.0));
    session
}

/// Checks what a person would see, so that it can hold for any version of the saved form.
fn assert_is_busy(mut session: Session) {
    let bridge = session.board().bridge.clone();
    let cave = session.board().cave.clone();
    assert_eq!(session.view().terms.note, "Zoë's turn");
    assert!(session.board().access().is_answer_hidden && session.board().coach_off);
    assert_eq!((bridge.puzzle().document.moves.len(), &bridge.puzzle().picked[..]), (4, &[1][..]));
    assert_eq!((&*bridge.answer().text, bridge.hints()), ("Buzz Woody", 1));
    assert_eq!(bridge.text(BridgeField::Time(2)), "2o");
    let state = cave.puzzle();
    assert_eq!((state.document.actions.len(), state.document.marks.len()), (1, 1));
    assert_eq!((state.agent(), state.kind), (Agent::Gambler, Kind::Arrow));
    assert_eq!(state.view.square, Some(Square::new(1, 1)));
    assert_eq!(state.tournament.as_ref().unwrap().draw().first_seed, 7);
    assert!(session.shared_view().terms.locked && &*session.dialogs.opening.text == "1 2 5");
    assert_eq!(session.board().playhead.cue().speed, 4.0);
    for _ in 0..3 {
        session.send(Action::Undo);
    }
    assert_eq!(session.board().bridge.puzzle().document.moves.len(), 3);
    assert!(!session.board().access().is_answer_hidden, "the bridge's answer was earned");
}

#[test]
fn a_session_is_as_it_was_after_saving() {
    assert_is_busy(busy());
    assert_is_busy(Session::from_saved(&busy().save()).unwrap());
}

/// These files are released. They must open like this for good, so never edit them.
#[test]
fn a_session_of_every_version_still_opens() {
    assert_is_busy(Session::from_saved(include_str!("../../../tests/cases/saved-1.json")).unwrap());
    assert_is_busy(Session::from_saved(include_str!("../../../tests/cases/saved-2.json")).unwrap());
}

#[test]
fn what_cannot_be_read_is_refused_and_what_is_not_legal_is_dropped() {
    let saved = busy().save();
    let newer = Session::from_saved(&saved.replacen("\"version\":2", "\"version\":3", 1));
    assert!(newer.unwrap_err().to_string().contains("version 3 is newer"));
    assert!(Session::from_saved(&saved[..saved.len() / 2]).is_err());
    let tampered = saved.replace("[[0,1],[0],", "[[0,99],[0],").replace("\"row\":2", "\"row\":99");
    let session = Session::from_saved(&tampered).unwrap();
    assert!(session.board().bridge.puzzle().document.moves.is_empty());
    assert!(session.board().cave.puzzle().document.marks.is_empty());
}

#[test]
fn a_script_that_loads_a_view_leaves_nothing_typed_behind() {
    let mut session = busy();
    session.send(Action::Load(zurg().into(), Some(view("{}").into())));
    assert!(
        session.board().bridge.answer().text.is_empty() && !session.board().bridge.is_outdated()
    );
    assert_eq!(session.dialogs, Session::default().dialogs);
}
