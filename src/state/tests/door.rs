use super::*;

#[test]
fn each_puzzle_is_posed_until_it_is_entered_or_edited() {
    let mut session = Session::at_front_door();
    assert!(session.board().access().is_at_door);
    session.send(Action::ShowMode(Mode::Play));
    assert!(!session.board().access().is_at_door);
    session.send(Action::ShowPuzzle(PuzzleKind::Wumpus));
    assert!(Session::from_saved(&session.save()).unwrap().board().access().is_at_door);
    session.send(CaveAction::SetRules(crate::wumpus::Rules::Textbook));
    assert!(!session.board().access().is_at_door && session.board().access().mode == Mode::Watch);
}

#[test]
fn a_link_has_no_front_door_in_either_puzzle() {
    let mut session = opened(&zurg(), "{}");
    assert!(!session.board().access().is_at_door);
    session.send(Action::ShowPuzzle(PuzzleKind::Wumpus));
    assert!(!session.board().access().is_at_door);
}
