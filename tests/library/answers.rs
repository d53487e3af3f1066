//! Students' answers.

use torch_and_arrow::bridge::Bridge;
use torch_and_arrow::formats::{Scenario, check};
use torch_and_arrow::wumpus::{self, Agent, Cave, Outcome};

use crate::{any_cave, figure_7_2};

const ZURG: &str = "[left_to_right(buzz,woody),right_to_left(buzz),left_to_right(hamm,rex),\
         right_to_left(woody),left_to_right(buzz,woody)]";
const TRANSCRIPT: &str = "Investigating 0.1, found: []
Investigating 0.0, found: []
Investigating 0.2, found: [stench]
Investigating 1.0, found: []
Investigating 1.1, found: [stench]
Investigating 2.0, found: []
Investigating 2.1, found: [breeze]
Investigating 3.0, found: []
Investigating 3.1, found: []
Investigating 3.2, found: [breeze]
Pang! You shot at 0.3
Investigating 0.3, found: [glitter]
Place = (0, 3).";

enum Expect {
    Right,
    Unfinished,
    WrongAt(usize),
}
use Expect::*;

fn expect(scenario: &Scenario, answers: &[(String, Expect, &str)]) {
    for (answer, expected, words) in answers {
        let checked = check(scenario, answer).unwrap();
        let step = if let WrongAt(step) = expected { Some(*step) } else { None };
        assert_eq!(
            (checked.ok, checked.step),
            (matches!(expected, Right), step),
            "{answer}\n{}",
            checked.message
        );
        assert!(checked.message.contains(words), "{answer}\n{}", checked.message);
    }
}

#[test]
fn bridge_answers() {
    let zurg = Bridge::default();
    expect(
        &Scenario::Bridge(zurg.clone()),
        &[
            (ZURG.into(), Right, "60"),
            (
                format!(
                    "?- [zurg].\ntrue.\n| ?- moves(Ms).\nMs = {} ? ;\nno",
                    ZURG.replace("),", "),\r\n   ")
                ),
                Right,
                "60",
            ),
            ("woody buzz\nWoody\nRex, Hamm\n# nearly\nBuzz\nBuzz and Woody".into(), Right, "60"),
            (
                r#"[["Buzz","Woody"],["Buzz"],["Rex","Hamm"],["Woody"],["Buzz","Woody"]]"#.into(),
                Right,
                "60",
            ),
            ("Buzz Woody\nRex".into(), WrongAt(2), "Rex is not on this side"),
            (
                "Buzz Hamm\nBuzz\nBuzz Rex\nBuzz\nBuzz Woody".into(),
                WrongAt(5),
                "over the limit by 5 at move 5",
            ),
            ("Buzz Woody Rex".into(), WrongAt(1), "capacity is 2"),
            ("Buzz Buzz".into(), WrongAt(1), "twice"),
            ("Buzz Zurg".into(), WrongAt(1), "Zurg"),
            (
                ZURG.replacen("right_to_left", "left_to_right", 1),
                WrongAt(2),
                "torch is on the right",
            ),
            (ZURG.replace(")]", "),right_to_left(buzz)]"), WrongAt(6), "already across"),
            ("[left_to_right(buzz,woody)|...]".into(), WrongAt(2), "shortened"),
            ("Buzz Woody\nBuzz".into(), Unfinished, "Buzz, Rex and Hamm"),
            (String::new(), Unfinished, "Woody"),
        ],
    );
    let unlimited = Scenario::Bridge(Bridge::new(zurg.toys().to_vec(), 4, None).unwrap());
    expect(
        &unlimited,
        &[("Buzz\nBuzz\nBuzz Rex\nRex Buzz\nBuzz Woody Rex Hamm".into(), Right, "75")],
    );
}

#[test]
fn transcripts() {
    let lines = |picked: &[usize]| {
        picked
            .iter()
            .map(|&line| TRANSCRIPT.lines().nth(line).unwrap())
            .collect::<Vec<_>>()
            .join("\n")
    };
    expect(
        &Scenario::Cave(Cave::default()),
        &[
            (TRANSCRIPT.into(), Right, "local"),
            (
                format!("?- search(4, Place).\n{}", TRANSCRIPT.replace(", found", ",\r\n  found")),
                Right,
                "local",
            ),
            (lines(&[3, 5, 7, 8, 9, 6, 4, 0, 2, 10, 11, 12]), Right, "local"),
            (lines(&[0, 2, 3, 4, 11, 12]), Right, "logic"),
            (lines(&[0, 2, 10]), WrongAt(3), "you shot while (1,0) was safe and still to"),
            (
                lines(&[0, 2]) + "\nInvestigating 1.2, found: []",
                WrongAt(3),
                "(1,2) was not known to be safe",
            ),
            (TRANSCRIPT.replacen("[stench]", "[]", 1), WrongAt(3), "are [stench], not []"),
            (TRANSCRIPT.replace("at 0.3", "at 1.2"), WrongAt(11), "(0,3)"),
            (TRANSCRIPT.replace("(0, 3)", "(3, 0)"), WrongAt(13), "gold is on (0,3)"),
            (lines(&[0, 0]), WrongAt(2), "already queried"),
            (lines(&[0]) + "\nfalse.", WrongAt(2), "gave up while"),
            (lines(&[0]) + "\nInvestigating 9.9, found: []", WrongAt(2), "outside"),
            (lines(&[0]) + "\nERROR: unknown procedure", WrongAt(2), "line 2"),
            (lines(&[0, 2]), Unfinished, "(1,0) is safe"),
            (lines(&[0, 2, 3, 4, 11]), Unfinished, "place"),
        ],
    );
}

#[test]
fn textbook_actions() {
    expect(
        &Scenario::Cave(figure_7_2()),
        &[
            (
                "Forward, TurnLeft, forward, forward, grab, left, turn left, forward, \
 forward, right, go_forward, climb"
                    .into(),
                Right,
                "Score: 988. The first guess was step 3, onto [2,2]",
            ),
            ("forward forward".into(), WrongAt(2), "pit on [3,1]. Score: -1002"),
            ("forward jump".into(), WrongAt(2), "jump"),
            ("climb".into(), WrongAt(1), "still to be visited"),
            ("forward".into(), Unfinished, "Score: -1. No move was a guess"),
        ],
    );
}

#[test]
fn every_surviving_agent_passes_the_textbook_check() {
    for (cave, agent) in (0..500).flat_map(|seed| {
        [Agent::Local, Agent::Logic, Agent::Gambler]
            .map(|agent| (any_cave("textbook", seed), agent))
    }) {
        let run = wumpus::solve(&cave, agent).unwrap();
        let checked = check(&Scenario::Cave(cave), &format!("{:?}", run.actions())).unwrap();
        assert_eq!(checked.ok, run.outcome() != Some(Outcome::Dead), "{}", checked.message);
        assert!(checked.message.contains(&format!("Score: {}.", run.score().unwrap())));
    }
}
