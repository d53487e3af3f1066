use super::examples::EXAMPLES;
use super::*;
use crate::wumpus::{self, Outcome, Square, Verdict};

fn typed(entries: &[(Field, &str)]) -> Model {
    let mut model = Model::default();
    entries.iter().for_each(|&(field, text)| model.update(Msg::Type(field, text.into())));
    model
}

#[test]
fn a_fault_stays_as_typed_while_other_fields_change() {
    let mut model = typed(&[(Field::Time(2), "2x"), (Field::Limit, "70")]);
    assert_eq!(
        (model.text(Field::Time(2)).as_str(), model.doc.bridge.toys()[2].time().to_string()),
        ("2x", "20".into())
    );
    model.update(BridgeMsg::Remove(0).into());
    assert!(model.text(Field::Time(1)) == "2x" && model.drafts.outdates(Puzzle::Bridge));
}

#[test]
fn two_names_can_be_swapped() {
    let model = typed(&[(Field::Name(0), "Woody"), (Field::Name(1), "Buzz")]);
    assert_eq!(
        (model.doc.bridge.names(&[0, 1]), model.drafts.has_fault()),
        ("Woody and Buzz".into(), false)
    );
}

#[test]
fn typing_a_side_digit_by_digit_loses_nothing_and_undoes_as_one() {
    let mut model = typed(&[(Field::Rows, "2"), (Field::Rows, "20")]);
    assert_eq!((model.doc.cave.size(), model.doc.cave.pits()), ((20, 4), vec![Square::new(2, 2)]));
    model.update(Msg::Undo);
    assert!(model.doc == Doc::default() && model.text(Field::Rows) == "4");
}

#[test]
fn a_pit_dragged_over_another_does_not_swallow_it() {
    let mut model = Model::default();
    model.update(CaveMsg::Use(Some(Tool::Pit), Square::new(2, 1)).into());
    model.update(CaveMsg::Press(Square::new(2, 2)).into());
    for col in [1, 0] {
        model.update(CaveMsg::Drag(Square::new(2, col)).into());
    }
    assert_eq!(model.doc.cave.pits(), [Square::new(2, 0), Square::new(2, 1)]);
}

#[test]
fn a_locked_puzzle_cannot_be_undone() {
    let mut model = Model::default();
    model.view.set(Flag::Locked, true);
    model.load(Scenario::Cave(wumpus::Cave::default()), None);
    model.update(Msg::Undo);
    assert_eq!(model.doc.puzzle, Puzzle::Wumpus);
}

#[test]
fn messages_about_a_toy_that_has_gone_are_ignored() {
    let mut model = typed(&[(Field::Name(9), "Zurg"), (Field::Time(4), "1")]);
    model.update(BridgeMsg::Pick(4).into());
    model.update(BridgeMsg::Remove(4).into());
    assert!(model.doc == Doc::default() && model.bridge.picked.is_empty());
}

#[test]
fn each_cave_example_teaches_what_it_says() {
    let cave = |title: &str| match EXAMPLES
        .iter()
        .find(|example| example.title == title)
        .unwrap()
        .open()
        .unwrap()
    {
        (Scenario::Cave(cave), view) => (cave, view),
        _ => panic!("{title} is not a cave"),
    };
    for (title, verdict) in [
        ("The last explanation", Verdict::Safe),
        ("The wumpus in the way", Verdict::Arrow),
        ("Worth the risk", Verdict::Guess),
        ("Out of reach", Verdict::Impossible),
        ("A long way round", Verdict::Safe),
    ] {
        assert_eq!(wumpus::verdict(&cave(title).0), verdict, "{title}");
    }
    assert_eq!(
        wumpus::solve(&cave("Worth the risk").0, Agent::Gambler).unwrap().outcome(),
        Some(Outcome::Gold)
    );
    let (odds, view) = cave("31%, 86%, 31%");
    let visited: Vec<Square> = wumpus::solve(&odds, Agent::Logic)
        .unwrap()
        .knowledge(&odds, view.step)
        .visited
        .iter()
        .collect();
    assert_eq!(
        crate::words::percent(wumpus::beliefs(&odds, &visited).unwrap().pit(Square::new(2, 1))),
        "86%"
    );
}

#[test]
fn each_bridge_example_teaches_what_it_says() {
    let facts = |example: &examples::Example| match example.open().unwrap().0 {
        Scenario::Bridge(bridge) => Some((
            crate::bridge::fastest(&bridge).total().to_string(),
            crate::bridge::schedules(&bridge).unwrap().count(),
        )),
        _ => None,
    };
    let facts: Vec<(String, u128)> = EXAMPLES.iter().filter_map(facts).collect();
    assert_eq!(
        facts.iter().map(|(total, _)| total.as_str()).take(5).collect::<Vec<_>>(),
        ["60", "29", "29", "8", "17"]
    );
    assert!(facts[4].1 == 0 && facts[5].1 == 48 && facts[6].1 > 2_000_000_000, "{facts:?}");
}
