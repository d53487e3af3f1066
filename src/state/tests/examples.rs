use super::*;
use crate::state::examples::{EXAMPLES, Example};
use crate::text::words::percent;
use crate::wumpus::reasoning::Knowledge;
use crate::wumpus::{self, Agent, Outcome, Verdict};

#[test]
fn each_cave_example_teaches_what_it_says() {
    let cave = |title: &str| match EXAMPLES
        .iter()
        .find(|example| example.title == title)
        .unwrap()
        .read()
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
    let run = wumpus::solve(&odds, Agent::Logic).unwrap();
    let visited: Vec<Square> = Knowledge::after(&run, view.step).visited().iter().collect();
    assert_eq!(percent(wumpus::beliefs(&odds, &visited).unwrap().pit(Square::new(2, 1))), "86%");
}

#[test]
fn each_bridge_example_teaches_what_it_says() {
    let facts = |example: &Example| match example.read().unwrap().0 {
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
