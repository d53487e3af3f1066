use super::*;
use crate::formats::view::Rival;
use crate::state::dialogs::{Dialog, DialogAction, ShareOption};
use crate::state::examples::EXAMPLES;

#[test]
fn finishing_one_puzzle_does_not_reveal_the_other() {
    let mut session = opened(&cave(), r#"{"hidden": true, "mode": "play"}"#);
    session.send(Action::ShowPuzzle(PuzzleKind::Bridge));
    session.finish_zurg();
    assert!(!session.board().access().is_answer_hidden);
    session.send(Action::ShowPuzzle(PuzzleKind::Wumpus));
    assert!(session.board().access().is_answer_hidden);
}

#[test]
fn an_earned_answer_stays_earned_through_an_example_and_undo() {
    let mut session = opened(&zurg(), r#"{"hidden": true, "mode": "play"}"#);
    session.finish_zurg();
    session.send(Action::OpenExample(EXAMPLES[1].read().unwrap().into()));
    assert!(session.board().scenario() != zurg() && session.board().access().may_edit);
    session.send(Action::Undo);
    session.send(Action::Undo);
    assert!(session.board().scenario() == zurg() && !session.board().access().is_answer_hidden);
}

#[test]
fn undo_does_not_lead_out_of_a_puzzle_that_was_set() {
    for terms in [r#"{"only": true}"#, r#"{"locked": true}"#, r#"{"hidden": true}"#] {
        let mut session = Session::default();
        session.send(Action::Load(cave().into(), Some(view(terms).into())));
        session.send(Action::Undo);
        assert_eq!(session.board().scenario(), cave(), "{terms}");
    }
}

#[test]
fn a_locked_or_hidden_puzzle_takes_no_edit() {
    for terms in [r#"{"locked": true}"#, r#"{"hidden": true}"#] {
        let mut session = opened(&zurg(), terms);
        session.type_in_bridge(BridgeField::Limit, "99");
        session.send(BridgeAction::AddToy);
        session.send(Action::Open(cave().into()));
        assert_eq!(session.board().scenario(), zurg(), "{terms}");
    }
}

#[test]
fn a_script_that_loads_with_no_view_keeps_the_terms() {
    let mut session = opened(&zurg(), r#"{"hidden": true, "mode": "play"}"#);
    session.finish_zurg();
    session.send(Action::Load(zurg().into(), None));
    assert!(
        session.board().access().is_answer_hidden && session.board().access().mode == Mode::Play
    );
}

#[test]
fn share_is_as_it_was_left() {
    let mut session = Session::default();
    session.send(DialogAction::Show(Some(Dialog::Share)));
    session.send(ShareOption::Hidden(true));
    session.send(ShareOption::Note("Try it".into()));
    session.send(DialogAction::Show(None));
    session.send(DialogAction::Show(Some(Dialog::Share)));
    assert_eq!(session.shared_view(), view(r#"{"hidden": true, "note": "Try it"}"#));
}

#[test]
fn share_carries_nothing_that_was_not_asked_for() {
    let mut session = opened(&zurg(), r#"{"schedule": 2, "step": 3, "odds": true}"#);
    session.send(ShareOption::OpenIn(Mode::Compare));
    assert_eq!(session.shared_view(), view(r#"{"mode": "compare"}"#));
    assert_eq!(session.shared_view().bridge.rival, Rival::Fastest);
    session.send(ShareOption::Odds(true));
    assert!(session.shared_view().cave.odds);
}

#[test]
fn the_last_mode_cannot_be_withheld() {
    let mut session = opened(&zurg(), r#"{"modes": ["check"]}"#);
    session.send(ShareOption::Offer(Mode::Check, false));
    assert!(session.shared_view().terms.offers(Mode::Check));
}

#[test]
fn leaving_the_cave_at_once_does_not_earn_the_answer() {
    let mut session = opened(&cave(), r#"{"hidden": true, "mode": "play"}"#);
    session.send(CaveAction::Move(crate::wumpus::Action::GiveUp));
    assert!(session.board().access().is_answer_hidden);
}
