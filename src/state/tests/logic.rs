//! What a person has put into Logic and Search stays theirs.

use super::*;
use crate::formats::logic::Source;
use crate::state::logic::LogicAction;
use crate::state::playhead::Command;
use crate::state::search::SearchAction;
use crate::wumpus::Rules;
use crate::wumpus::working::Visit;

fn labels(session: &Session) -> (Vec<String>, String) {
    let state = session.board().cave.puzzle();
    let setting = session.the_cave().setting();
    let entered = state.document.notebook.entered.iter().map(|visit| setting.label(visit.square));
    (entered.map(|label| label.to_string()).collect(), state.logic.view.question.to_string())
}

#[test]
fn entered_percepts_and_the_question_keep_their_squares_and_their_place() {
    let mut session = opened(&cave(), r#"{"mode": "reason"}"#);
    let breeze = |row, col| Visit { square: Square::new(row, col), breeze: true, stench: false };
    session.send(LogicAction::Enter(vec![breeze(1, 0), breeze(0, 1)]));
    session.send(LogicAction::Ask("p20 | ~P(1,1)".into()));
    session.send(CaveAction::SetRules(Rules::Textbook));
    let in_textbook = (vec!["[1,2]".into(), "[2,1]".into()], "P[1,3] | ~P[2,2]".into());
    assert_eq!(labels(&session), in_textbook);
    session.type_in_cave(CaveField::Rows, "20");
    assert_eq!(labels(&session), in_textbook);
    for action in
        [Action::Undo, Action::Undo, Action::ShowMode(Mode::Play), Action::ShowMode(Mode::Reason)]
    {
        session.send(action);
    }
    assert_eq!(labels(&session), (vec!["(1,0)".into(), "(0,1)".into()], "P(2,0) | ~P(1,1)".into()));
    assert_eq!(session.board().cave.puzzle().logic.view.source, Source::Entered);
}

#[test]
fn a_ready_heuristic_replaces_none_that_was_typed_and_search_keeps_its_place() {
    let mut session = opened(&zurg(), r#"{"mode": "reason"}"#);
    for text in ["7", "7 *", "7 * returns"] {
        session.send(SearchAction::Type(text.into()));
    }
    session.send(SearchAction::Pick("max(left)".into()));
    session.send(SearchAction::Type("max(left)+".into()));
    session.send(Command::Seek(5.0));
    session.send(Action::ShowMode(Mode::Play));
    let mut session = Session::from_saved(&session.save()).unwrap();
    session.send(Action::ShowMode(Mode::Reason));
    assert_eq!(
        session.board().bridge.puzzle().search.own,
        ["7 * returns".into(), "max(left)+".into()]
    );
    assert_eq!(session.board().playhead.position(), 5.0);
    session.send(Action::OpenExample(crate::state::examples::EXAMPLES[1].read().unwrap().into()));
    assert_eq!(session.board().bridge.puzzle().search.own.len(), 2);
}
