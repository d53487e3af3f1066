use super::*;
use crate::wumpus::Rules;

const REX: BridgeField = BridgeField::Time(2);

#[test]
fn a_fault_stays_as_typed_while_other_fields_change() {
    let mut session = Session::default();
    session.type_in_bridge(REX, "2x");
    session.type_in_bridge(BridgeField::Limit, "70");
    assert_eq!(session.board().bridge.text(REX), "2x");
    session.send(BridgeAction::RemoveToy(0));
    assert_eq!(session.board().bridge.text(BridgeField::Time(1)), "2x");
    assert!(session.board().bridge.is_outdated());
}

#[test]
fn a_slip_leaves_the_value_that_was_there_before_the_typing() {
    let mut session = Session::default();
    session.type_in_bridge(REX, "2o");
    assert_eq!(session.board().scenario(), zurg());
    session.send(Action::Undo);
    assert_eq!((session.board().bridge.text(REX).as_str(), session.can_undo()), ("20", false));

    session.type_in_cave(CaveField::Rows, "65");
    session.type_in_cave(CaveField::Caves, "200000");
    assert_eq!((session.the_cave().size(), session.board().cave.puzzle().caves), ((4, 4), 1000));
}

#[test]
fn separate_edits_of_one_field_undo_separately() {
    let mut session = Session::default();
    session.type_in_bridge(REX, "30");
    session.type_in_bridge(REX, "45");
    session.send(Action::Bridge(Input::StopTyping));
    session.send(Action::Bridge(Input::Type(REX, "450".into())));
    for expected in ["45", "30", "20"] {
        session.send(Action::Undo);
        assert_eq!(session.board().bridge.text(REX), expected);
    }
}

#[test]
fn two_names_can_be_swapped() {
    let mut session = Session::default();
    session.type_in_bridge(BridgeField::Name(0), "Woody");
    session.type_in_bridge(BridgeField::Name(1), "Buzz");
    let names = [0, 1].map(|toy| session.board().bridge.puzzle().text(BridgeField::Name(toy)));
    assert_eq!(names, ["Woody", "Buzz"]);
    assert!(!session.board().bridge.is_outdated());
}

#[test]
fn typing_a_side_digit_by_digit_loses_nothing_and_undoes_as_one() {
    let mut session = opened(&cave(), "{}");
    session.type_in_cave(CaveField::Rows, "20");
    assert_eq!(session.the_cave().size(), (20, 4));
    assert_eq!(session.the_cave().pits(), [Square::new(2, 2)]);
    session.send(Action::Undo);
    assert_eq!(
        (session.board().scenario(), session.board().cave.text(CaveField::Rows)),
        (cave(), "4".into())
    );
}

#[test]
fn a_typed_schedule_does_not_outlive_its_view() {
    let mut session = Session::default();
    let field = BridgeField::Schedule { count: 108 };
    for typed in ["50", "500"] {
        session.type_in_bridge(field, typed);
        session.send(Action::ShowMode(Mode::Compare));
        session.send(Action::ShowMode(Mode::Watch));
        assert_eq!(session.board().bridge.text(field), "1");
    }
}

#[test]
fn a_dragged_pit_swallows_no_other_and_the_drag_undoes_as_one() {
    let mut session = opened(&cave(), "{}");
    session.send(CaveAction::UseTool(Tool::Pit, Square::new(2, 1)));
    session.send(CaveAction::Press(Square::new(2, 2)));
    for (row, col) in [(2, 1), (2, 0), (0, 0), (3, 0)] {
        session.send(CaveAction::DragTo(Square::new(row, col)));
    }
    session.send(CaveAction::Lift);
    session.send(CaveAction::Click(Tool::Why, Square::new(3, 0)));
    assert_eq!(session.the_cave().pits(), [Square::new(2, 1), Square::new(3, 0)]);
    assert_eq!(session.board().cave.puzzle().view.square, None, "a drag asks no question");
    session.send(Action::Undo);
    assert_eq!(session.the_cave().pits(), [Square::new(2, 1), Square::new(2, 2)]);
}

#[test]
fn switching_the_rules_there_and_back_gives_the_same_cave() {
    for start in [Square::new(0, 0), Square::new(3, 0), Square::new(1, 1)] {
        let mut session = opened(&cave(), "{}");
        session.send(CaveAction::UseTool(Tool::Start, start));
        let made = session.board().scenario();
        for _ in 0..2 {
            session.send(CaveAction::SetRules(Rules::Textbook));
            assert_eq!(session.the_cave().start().row, if start.col == 0 { 3 } else { 1 });
            session.send(CaveAction::SetRules(Rules::Exercise));
            assert_eq!(session.board().scenario(), made);
        }
    }
}

#[test]
fn actions_about_a_toy_that_has_gone_are_ignored() {
    let mut session = Session::default();
    session.type_in_bridge(BridgeField::Name(9), "Zurg");
    session.send(BridgeAction::Pick(4));
    session.send(BridgeAction::RemoveToy(4));
    assert_eq!(session.board().bridge.puzzle(), Session::default().board().bridge.puzzle());
}

#[test]
fn redo_shows_the_puzzle_that_it_changes() {
    let mut session = Session::default();
    session.type_in_bridge(REX, "30");
    session.send(Action::ShowPuzzle(PuzzleKind::Wumpus));
    session.send(Action::Undo);
    session.send(Action::Redo);
    assert_eq!(
        (session.board().shown, session.board().bridge.text(REX)),
        (PuzzleKind::Bridge, "30".into())
    );
}
