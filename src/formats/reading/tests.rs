//! Files in the shapes that people write, whichever puzzle is on show.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

use super::*;
use crate::formats::check;
use crate::wumpus::{Cave, Rules, Setting, Square};

/// Textbook rules, 4 by 4: the wumpus on [2,4], the gold on [3,3], pits on [4,3] and [4,1].
const CAVE: &str = ".W..\n..GP\n....\nA..P\n";

const CAVES: &[&str] = &[
    "+---+---+---+---+\n|   | W |   |   |\n+---+---+---+---+\n|   |   | G | P |\n\
     +---+---+---+---+\n|   |   |   |   |\n+---+---+---+---+\n| A |   |   | P |\n+---+---+---+---+",
    "4 . W . .\n3 . . G P\n2 . . . .\n1 A . . P\n  1 2 3 4",
    "0 W 0 0\n0 0 G P\n0 0 0 0\nA 0 0 P",
    "XWXX\nXXGP\nXXXX\nSXXP",
    "4x4\n_,W,_,_\n_,_,G,P\n_,_,_,_\nS,_,_,P",
    "[ ][W][ ][ ]\n[ ][ ][G][P]\n[ ][ ][ ][ ]\n[A][ ][ ][P]",
    "world = [['', 'W', '', ''], ['', '', 'G', 'P'], ['', '', '', ''], ['A', '', '', 'P']]",
    "[['-' 'W' '-' '-']\n ['-' '-' 'G' 'P']\n ['-' '-' '-' '-']\n ['A' '-' '-' 'P']]",
    "[[[],['W'],[],['B']],[[],['S'],['G','B'],['P']],[[],[],[],[]],[['A'],[],[],['P']]]",
    "empty;wumpus;empty;empty\nempty;empty;gold;pit\nempty;empty;empty;empty\n\
     start;empty;empty;pit",
    "S W S B\n- S GB P\n- - - B\nS - B P",
    "Here is my map:\n```text\n.W..\n..GP\n....\nA..P\n```\nW is the wumpus.",
    "Wumpus world\nThe wumpus is at (2, 4).\nGold: (3, 3)\nPits: (4, 3), (4, 1)",
    "W24\nG33\nP43\nP41\n~P22\nNo pit: (2, 3)",
    "wumpus(2,4).\ngold(3,3).\npit(4,3).\npit(4,1).\nnot(pit(2,2)).",
    "2 4 W\n3 3 G\n4 3 P\n4 1 P",
    "size: 4\nagent: [1, 1]\nwumpus: [2, 4]\ngold: [3, 3]\npits:\n  - [4, 3]\n  - [4, 1]",
    "{\"width\": 4, \"height\": 4, \"wumpus\": {\"x\": 2, \"y\": 4}, \"gold\": {\"y\": 3, \"x\": \
     3},\n\"pits\": [{\"x\": 4, \"y\": 3}, {\"x\": 4, \"y\": 1}], \"arrows\": 1}",
    "SIZE=4\nWUMPUS=2,4\nGOLD=3,3\nPIT1=4,3\nPIT2=4,1",
    "4\nwumpus 2 4\ngold 3 3\npits 2\n4 3\n4 1",
    "at(wumpus, 2, 4).\nat(gold, 3, 3).\nat(pit, 4, 3).\nat(pit, 4, 1).\nwumpus_alive(true).",
    "wumpus_location([2,4]).\ngold_location([3,3]).\npits([[4,3],[4,1]]).",
    "4 4\n1 3\n2 2\n2\n3 2\n3 0",
    "{\"about\": \"A cave with 1 wumpus, 2 pits, and 1 gold\",\n\"wumpus\": [2, 4],\n\"gold\": [3, 3],\n\
     \"pits\": [[4, 3], [4, 1]]}",
    "World(\n wumpus_alive = True,\n wumpus_at = (2, 4),\n gold_at = (3, 3),\n pits = [(4, 3), (4, 1)])",
    "4\n-.W.-.\n-.-.G.P\n-.-.-.-\nA.-.-.P",
    "[['safe'],['wumpus'],['safe'],['safe']]\n[['safe'],['safe'],['gold', 'glimmer'],['pit']]\n\
     [['safe'],['safe'],['safe'],['safe']]\n[['agent'],['safe'],['safe'],['pit']]",
    "{\"map\": [[[],[\"W\"],[],[]],[[],[],[\"G\"],[\"P\"]],[[],[],[],[]],[[\"A\"],[],[],[\"P\"]]]}",
];

/// Each is Ida 2, Ole 4 and Pia 9.
const BRIDGES: &[&str] = &[
    "Ida 2, Ole 4, Pia 9",
    "{\"Ida\": 2, \"Ole\": 4, \"Pia\": 9}",
    "toys = [(\"Ida\", 2), (\"Ole\", 4), (\"Pia\", 9)]",
    "[{\"name\": \"Ida\", \"time\": 2}, {\"name\": \"Ole\", \"time\": 4},\n{\"name\": \"Pia\", \
     \"time\": 9}]",
    "- Ida: 2 min\n- Ole: 4 min\n- Pia: 9 min",
    "Ida takes 2 minutes, Ole 4 minutes and Pia 9 minutes.",
    "Ida,Ole,Pia\n2,4,9",
    "time_limit: 30\ntoys:\n  - name: Ida\n    time: 2\n  - name: Ole\n    time: 4\n  - name: \
     Pia\n    time: 9",
    "1. Ida 2\n2. Ole 4\n3. Pia 9",
    "3\nIda 2\nOle 4\nPia 9",
    "Weight;Hero;Crossing time (min)\n30;Ida;2\n40;Ole;4\n50;Pia;9",
    "ID Name Time\n7 Ida 2\n8 Ole 4\n9 Pia 9",
    "Time limit,60\nName,Start time,Time\nIda,0,2\nOle,0,4\nPia,0,9\nTotal,,15",
    "people(['Ida'-2, 'Ole'-4, 'Pia'-9]).\nmax_time(15).",
    "age('Ida', 7).\nage('Ole', 8).\ntakes(2, 'Ida').\ntakes(4, 'Ole').\ntakes(9, 'Pia').",
];

fn read(text: &str, puzzle: PuzzleKind, only: bool, picks: &Picks) -> Reading {
    let reader = Reader { defaults: &Bridge::default(), puzzle, only, picks };
    finish(async |work| reader.read(text, work).await)
}

fn parsed(text: &str) -> Result<Parsed> {
    read(text, PuzzleKind::Bridge, false, &Picks::default()).parsed
}

/// How `text` reads with its puzzle named, and with either puzzle on show.
fn every_way(text: &str, puzzle: PuzzleKind) -> [Result<Parsed>; 3] {
    [(puzzle, true), (PuzzleKind::Bridge, false), (PuzzleKind::Wumpus, false)]
        .map(|(puzzle, only)| read(text, puzzle, only, &Picks::default()).parsed)
}

fn toys(parsed: Result<Parsed>) -> String {
    let Ok(Scenario::Bridge(bridge)) = parsed.clone().map(|parsed| parsed.scenario) else {
        return format!("{parsed:?}");
    };
    let toys = bridge.toys().iter().map(|toy| format!("{}={}", toy.name(), toy.time()));
    toys.collect::<Vec<_>>().join(" ")
}

fn wild(call: &str) -> Vec<Value> {
    let all: Value = serde_json::from_str(include_str!("../../../tests/cases/wild.json")).unwrap();
    all["cases"].as_array().unwrap().iter().filter(|case| case["call"] == call).cloned().collect()
}

#[test]
fn wild_files() {
    for case in wild("parse") {
        let puzzle = PuzzleKind::named(case["puzzle"].as_str().unwrap()).unwrap();
        for parsed in every_way(case["text"].as_str().unwrap(), puzzle) {
            let Some(expected) = case["expect"].as_object() else {
                let message = parsed.unwrap_err().to_string();
                assert!(message.contains(case["or_say"].as_str().unwrap()), "{message}");
                continue;
            };
            let scenario = parsed.unwrap_or_else(|error| panic!("{case}: {error}")).scenario;
            let mut found: Value = serde_json::from_str(&scenario.to_json()).unwrap();
            for (list, field) in [("names", "name"), ("times", "time")] {
                let toys = found["toys"].as_array().into_iter().flatten();
                found[list] = toys.map(|toy| toy[field].clone()).collect();
            }
            expected.iter().for_each(|(field, value)| assert_eq!(&found[field], value, "{case}"));
        }
    }
}

#[test]
fn wild_answers() {
    for case in wild("check") {
        let scenario = Scenario::from_json(&case["scenario"].to_string()).unwrap();
        let checked = check(&scenario, case["text"].as_str().unwrap()).unwrap();
        match case["or_say"].as_str() {
            Some(word) => assert!(checked.message.contains(word), "{}", checked.message),
            None => assert_eq!(
                json!({"ok": checked.ok, "step": checked.step}),
                case["expect"],
                "{}: {}",
                case["form"],
                checked.message
            ),
        }
    }
}

#[test]
fn one_cave_in_many_shapes() {
    let cave = parsed(CAVE).unwrap().scenario.to_json();
    for text in CAVES {
        for parsed in every_way(text, PuzzleKind::Wumpus) {
            assert_eq!(
                parsed.map(|parsed| parsed.scenario.to_json()).as_ref(),
                Ok(&cave),
                "{text}"
            );
        }
    }
}

#[test]
fn one_bridge_in_many_shapes() {
    for text in BRIDGES {
        for parsed in every_way(text, PuzzleKind::Bridge) {
            assert_eq!(toys(parsed), "Ida=2 Ole=4 Pia=9", "{text}");
        }
    }
}

#[test]
fn a_doubt_is_noted_and_each_reading_can_be_picked() {
    for (text, readings) in [
        ("2\n3\n8", &["A=3 B=8", "A=2 B=3 C=8"][..]),
        ("2\n\n2\n1\n4\n\n1\n7", &["A=1 B=4", "A=7"]),
        ("1\n\n2\n1\n4\n\n1\n7", &["A=1 B=4", "A=7"]),
        ("2 2\n1 4\n3 2\n5 6 7\n0 0", &["A=1 B=4", "A=5 B=6 C=7"]),
        ("Buzz 2,5\nWoody 3,5", &["Buzz=2.5 Woody=3.5", "Buzz 2=5 Woody 3=5"]),
        ("Week 3\nBuzz 5", &["Buzz=5", "Week=3 Buzz=5"]),
        ("Buzz 5\nTorch 60", &["Buzz=5", "Buzz=5 Torch=60"]),
    ] {
        let reading = read(text, PuzzleKind::Bridge, false, &Picks::default());
        let doubt = &reading.doubts[0];
        assert!(reading.parsed.unwrap().notes.concat().contains(&doubt.options[0]), "{text}");
        for (option, expected) in readings.iter().enumerate() {
            let picks = Picks::from([(doubt.subject.clone(), option)]);
            assert_eq!(toys(read(text, PuzzleKind::Bridge, false, &picks).parsed), *expected);
        }
    }
}

#[test]
fn a_refusal_names_the_first_real_cause() {
    for (text, cause) in [
        ("B P ? .\n. . . .\nA . G W", "line 1: \"?\" is not a square"),
        ("5\n.W..\n..GP\n....\nA..P", "line 1: the size is 5 by 5, but 4 rows"),
        ("size 4\nwumpus 1 3\ngold 2 3\npit 9 1", "line 4: the pit at 9 1 is outside"),
        ("W 1 3\nW 2 2\nG 2 3", "line 2: there is a second wumpus"),
        ("{\"wumpus\": [1, 3], \"gold_positions\": [[2, 3], [3, 3]]}", "second heap of gold"),
        ("0 0 0 1\n2 3 1 0\n0 0 0 0\n0 0 1 0", "drawn as numbers"),
        ("4 4\n1 1\n2 2\n2\n3 3", "line 5: the file ends before all 2 pits"),
        ("4\n-.W.-\n-.-.G.P\n-.-.-.-\nA.-.-.P", "line 2: this row has 3 squares"),
        ("A,wall,.\n.,W,G\n.,.,P", "line 1: some courses put walls"),
        ("wumpus 1 3\ngold 2 3\nwumpus 2 2\ngold 4 4", "If these are two caves"),
        ("wumpus 1 3\ngold 2 3\npit 3", "line 3: pit takes two numbers"),
        ("5\n1 2 5 10", "line 1: \"5\" looks like a count"),
        ("4 2\n1 2 5", "line 1: \"4 2\" looks like a count"),
        ("2\n\n3\n1\n2\n\n2\n6\n7", "looks like a count"),
        ("time(ida, 2).\ntime(ole, four).\ntime(pia, 9).", "line 2"),
        ("Toy,Cost,Time\nBuzz,3,five\nRex,2,5", "line 2: \"five\""),
    ] {
        for shown in [PuzzleKind::Bridge, PuzzleKind::Wumpus] {
            let refusal = read(text, shown, false, &Picks::default()).parsed.unwrap_err();
            assert!(refusal.to_string().contains(cause), "{text} gave {refusal}");
        }
    }
}

#[test]
fn a_reader_that_accounts_for_little_has_no_say() {
    for text in [
        "3 3\n0.2\n???\nB??\nOB?",
        "(define (problem night)\n(:objects p q)\n(:init\n(at p near)\n(= (pace p) 2))\n(:goal (at p far)))",
        "cmake_minimum_required (VERSION 3.8)\nproject (WUMPUS)\nadd_subdirectory (src)",
        "/*\n * World.\n * A\n */\nclass World {\n  int size;\n  void run() { queue.remove(0); }\n}",
        "{\"version\": 3, \"file\": \"app.js\", \"sources\": []}",
    ] {
        for refusal in every_way(text, PuzzleKind::Wumpus).map(Result::unwrap_err) {
            assert!(refusal.to_string().contains("does not know this form"), "{text}: {refusal}");
        }
    }
}

#[test]
fn a_size_or_a_list_of_times_is_found_among_other_keys() {
    assert_eq!(toys(parsed("trial:\n  walkers: 4\n  walk_time: [2, 3, 7, 9]")), "A=2 B=3 C=7 D=9");
    let state = "state([wumpus_location(3, 1), pit(2, 4), gold(3, 3), wumpus_world_extent(6)]).";
    assert!(matches!(parsed(state).unwrap().scenario, Scenario::Cave(it) if it.size() == (6, 6)));
}

#[test]
fn toys_are_not_taken_for_a_cave() {
    assert_eq!(toys(parsed("A;1,5\nB;2,5\nC;5")), "A=1.5 B=2.5 C=5");
    assert_eq!(toys(parsed("int times[3] = {1, 2, 5};")), "A=1 B=2 C=5");
}

#[test]
fn percepts_are_checked_against_the_hazards() {
    let notes = parsed("B W . .\n. . G P\nA . . .").unwrap().notes.concat();
    assert!(notes.contains("no pit explains the one on line 1"), "{notes}");
}

fn good_files() -> Vec<String> {
    let wild = wild("parse").into_iter().filter(|case| !case["expect"].is_null());
    let wild = wild.map(|case| case["text"].as_str().unwrap().to_owned());
    wild.chain(CAVES.iter().chain(BRIDGES).map(|&text| text.into())).collect()
}

proptest! {
    #![proptest_config(Config {
        cases: 3_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn no_line_can_be_dropped_or_garbled_unnoticed(
        text in prop::sample::select(good_files()),
        line in any::<prop::sample::Index>(),
        junk in prop::option::of("[a-z0-9?,.( -]{0,9}[qz7]"),
    ) {
        let mut lines: Vec<&str> = text.lines().collect();
        let index = line.index(lines.len());
        prop_assume!(!lines[index].trim().is_empty() && Some(lines[index]) != junk.as_deref());
        lines[index] = junk.as_deref().unwrap_or_default();
        prop_assert_ne!(parsed(&lines.join("\n")), parsed(&text));
    }
}

/// So few signs leave the most room for another reading.
#[test]
fn every_small_map_with_one_of_each_thing_is_read_as_drawn() {
    for (side, gap) in [(3, ""), (3, " "), (4, ""), (4, " ")] {
        let setting = Setting::new(Rules::Exercise, side, side).unwrap();
        let square = |index: usize| Square::new(index / side, index % side);
        for number in 0..side.pow(6) {
            let [wumpus, gold, pit] = [0, 2, 4].map(|power| number / side.pow(power) % side.pow(2));
            let mut signs = vec!["."; side * side];
            signs[0] = "A";
            signs[wumpus] = "W";
            signs[gold] = "G";
            signs[pit] = "P";
            if signs.iter().filter(|&&sign| sign != ".").count() == 4 {
                let map = signs.chunks(side).map(|row| row.join(gap) + "\n").collect::<String>();
                let cave = Cave::new(setting, square(wumpus), square(gold), [square(pit)]).unwrap();
                let read = super::parse(&map, &Scenario::Cave(Cave::default()));
                assert_eq!(read.map(|read| read.scenario), Ok(Scenario::Cave(cave)), "{map}");
            }
        }
    }
}
