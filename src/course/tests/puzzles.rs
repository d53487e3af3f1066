//! A test's puzzles. The engines themselves are tested in the browser.

use std::collections::HashSet;

use crate::bridge::{self, Bridge};
use crate::course::{puzzles, shrink};
use crate::formats::view::View;
use crate::formats::{Scenario, link};
use crate::work::finish;
use crate::wumpus::{self, Agent, Cave, Outcome, Square, Verdict};

fn drawn(like: &Scenario, seed: u64) -> Vec<Scenario> {
    (0..200)
        .map(|index| finish(async |work| puzzles::draw(like, seed, index, work).await).unwrap())
        .collect()
}

fn likes() -> [Scenario; 3] {
    let textbook =
        crate::formats::parse("...P\nWGP.\n....\nA.P.", &Scenario::Cave(Cave::default()));
    [
        Scenario::Bridge(Bridge::default()),
        Scenario::Cave(Cave::default()),
        textbook.unwrap().scenario,
    ]
}

#[test]
fn a_seed_gives_the_same_puzzles_in_every_release() {
    let checksum = |like: &Scenario| {
        let all: String = drawn(like, 7).iter().map(Scenario::to_json).collect();
        crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(all.as_bytes())
    };
    assert_eq!(likes().each_ref().map(checksum), [3_585_196_032, 4_104_570_128, 1_022_614_528]);
}

/// The benchmark runs native Prolog on this file.
#[test]
fn the_usual_test_has_the_caves_that_are_on_file() {
    let term = |square: Square| format!("({},{})", square.row, square.col);
    let fact = |scenario| {
        let Scenario::Cave(cave) = scenario else { panic!("not a cave") };
        let pits: Vec<String> = cave.pits().into_iter().map(term).collect();
        let wumpus = term(cave.wumpus());
        let gold = term(cave.gold());
        format!("cave({}, {wumpus}, {gold}, [{}]).\n", cave.size().0, pits.join(","))
    };
    let facts: String = drawn(&likes()[1], 0).into_iter().map(fact).collect();
    assert_eq!(facts, include_str!("../../../tests/cases/test-caves.pl"));
}

#[test]
fn exercise_caves_keep_the_promises_and_cover_every_case() {
    let mut sides = HashSet::new();
    let mut verdicts = HashSet::new();
    let mut shots = HashSet::new();
    let mut has_gold_under_wumpus = false;
    for scenario in drawn(&likes()[1], 0) {
        let Scenario::Cave(cave) = scenario else { panic!("not a cave") };
        assert_eq!(cave.broken_promises(), []);
        sides.insert(cave.size().0);
        verdicts.insert(finish(async |work| Verdict::of(&cave, work).await));
        let run = wumpus::solve(&cave, Agent::Local).unwrap();
        shots.extend(
            run.shot().map(|shot| run.steps()[shot].action.square() == Some(cave.wumpus())),
        );
        has_gold_under_wumpus |=
            cave.gold() == cave.wumpus() && run.outcome() == Some(Outcome::Gold);
    }
    assert_eq!(sides, HashSet::from_iter(3..=8));
    assert_eq!((verdicts.len(), shots.len(), has_gold_under_wumpus), (4, 2, true));
}

#[test]
fn bridges_have_tight_slack_and_impossible_limits() {
    let slack = |scenario| {
        let Scenario::Bridge(bridge) = scenario else { panic!("not a bridge") };
        bridge.limit().unwrap().cmp(&bridge::fastest(&bridge).total())
    };
    assert_eq!(drawn(&likes()[0], 0).into_iter().map(slack).collect::<HashSet<_>>().len(), 3);
}

#[test]
fn every_step_of_shrinking_is_smaller_and_can_be_linked() {
    for scenario in likes().iter().flat_map(|like| drawn(like, 1).into_iter().take(30)) {
        for smaller in finish(async |work| shrink::smaller(&scenario, work).await) {
            assert!(shrink::size(&smaller) < shrink::size(&scenario));
            let linked = link::read(&link::write(&smaller, &View::default()));
            assert!(matches!(linked, Ok(link::Linked::Puzzle(puzzle)) if puzzle.0 == smaller));
        }
    }
}
