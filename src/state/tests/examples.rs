//! Each example is found by what its description says, and that is then worked out.

use super::*;
use crate::bridge::strategy::escort;
use crate::bridge::{Bridge, fastest, schedules};
use crate::formats::search::{search, search_graph};
use crate::search::{Algorithm, Strategy};
use crate::state::examples::EXAMPLES;
use crate::text::words::percent;
use crate::work::finish;
use crate::wumpus::reasoning::Knowledge;
use crate::wumpus::{self, Agent, Outcome, Verdict};

fn saying(words: &str) -> (Scenario, View) {
    let example = EXAMPLES.iter().find(|example| example.lesson.contains(words));
    example.unwrap_or_else(|| panic!("no example says {words}")).read().unwrap()
}

fn bridge_saying(words: &str) -> Bridge {
    let (Scenario::Bridge(bridge), _) = saying(words) else { panic!("{words}") };
    bridge
}

fn cave_saying(words: &str) -> Cave {
    let (Scenario::Cave(cave), _) = saying(words) else { panic!("{words}") };
    cave
}

#[test]
fn each_cave_example_teaches_what_it_says() {
    for (words, verdict) in [
        ("one neighbour left, that is the pit", Verdict::Safe),
        ("then spend the arrow", Verdict::Arrow),
        ("weighs the odds and steps on", Verdict::Guess),
        ("no reasoning can help", Verdict::Impossible),
        ("add up to a safe path", Verdict::Safe),
    ] {
        assert_eq!(wumpus::verdict(&cave_saying(words)), verdict, "{words}");
    }
    let run = |words, agent| wumpus::solve(&cave_saying(words), agent).unwrap();
    assert_eq!(run("The gambler weighs", Agent::Gambler).outcome(), Some(Outcome::Gold));
    assert_ne!(run("Logic goes home", Agent::Logic).outcome(), Some(Outcome::Gold));
    let shoots = |agent| run("Local wastes its arrow", agent).shot().is_some();
    assert!(shoots(Agent::Local) && !shoots(Agent::Logic));

    let (Scenario::Cave(cave), view) = saying("one is far worse") else { panic!("not a cave") };
    let visited = Knowledge::after(&run("one is far worse", Agent::Logic), view.step).visited();
    let beliefs = wumpus::beliefs(&cave, &Vec::from_iter(visited.iter())).unwrap();
    let frontier = [(1, 0), (2, 1), (3, 2)].map(|(row, col)| Square::new(row, col));
    let title = frontier.map(|square| percent(beliefs.pit(square))).join(", ");
    assert!(EXAMPLES.iter().any(|example| example.title == title), "{title}");
}

#[test]
fn each_bridge_example_teaches_what_it_says() {
    let count = |bridge: &Bridge| schedules(bridge).unwrap().count();
    let zurg = Bridge::default();
    let said =
        format!("takes {}. Two plans take {}.", escort(&zurg).total(), fastest(&zurg).total());
    assert!(bridge_saying(&said) == zurg && count(&zurg) == 2);

    let apart = bridge_saying("the two slowest should cross apart");
    assert_eq!(escort(&apart).total(), fastest(&apart).total());
    let family = bridge_saying("Pair the slowest two");
    assert!(fastest(&family).groups().contains(&vec![3, 4]));

    let (Scenario::Bridge(bridge), view) = saying("three crossings. Five are quicker") else {
        panic!("not a bridge")
    };
    let found = finish(async |work| search(&bridge, view.bridge.search, "0", work).await).unwrap();
    assert_eq!(found["schedule"].as_array().unwrap().len(), 3);
    assert_eq!(fastest(&bridge).groups().len(), 5);

    assert_eq!(count(&bridge_saying("No schedule fits")), 0);
    let needle = bridge_saying("Of eight billion schedules, 48 are in time");
    let haystack = Bridge::new(needle.toys().to_vec(), needle.capacity(), None).unwrap();
    assert_eq!((count(&haystack) / 1_000_000_000, count(&needle)), (8, 48));
    assert!(count(&bridge_saying("billions of ways to be in time")) > 2_000_000_000);
}

#[test]
fn each_graph_example_teaches_what_it_says() {
    let run = |words, change: fn(Strategy) -> Strategy| {
        let (Scenario::Graph(graph), view) = saying(words) else { panic!("{words}") };
        finish(async |work| search_graph(&graph, change(view.bridge.search), work).await).unwrap()
    };
    let romania = run("A* finds 418", |same| same);
    let order = ["Arad", "Sibiu", "Rimnicu Vilcea", "Fagaras", "Pitesti", "Bucharest"];
    assert_eq!((&romania["cost"], &romania["order"]), (&418.0.into(), &order.into()));
    assert_eq!(run("greedy search 450", |_| Strategy::usual(Algorithm::Greedy))["cost"], 450.0);
    for (words, found) in [("pays 11, where 7", 11.0), ("closed set loses", 9.0)] {
        assert_eq!(run(words, |same| same)["cost"], found);
        assert_eq!(run(words, |_| Strategy::default())["cost"], 7.0);
    }
}
