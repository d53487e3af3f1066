//! Students' answers.

use serde_json::json;
use torch_and_arrow::bridge::Bridge;
use torch_and_arrow::formats::{Scenario, check};
use torch_and_arrow::wumpus::{self, Agent, Cave, Outcome};

use crate::{any_cave, bridge, figure_7_2};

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
    /// Or unread: no step is blamed.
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
            ("[left_to_right(buzz,woody)|...]".into(), Unfinished, "shortened"),
            ("Buzz Woody\nBuzz".into(), Unfinished, "Buzz, Rex and Hamm"),
            (String::new(), Unfinished, "Woody"),
        ],
    );
    let unlimited = Scenario::Bridge(Bridge::new(zurg.toys().to_vec(), 4, None).unwrap());
    expect(
        &unlimited,
        &[(
            "Buzz\nBuzz\nBuzz Rex\nRex Buzz\nBuzz Woody Rex Hamm".into(),
            Right,
            "75, after 5 moves. There is a faster",
        )],
    );
    assert!(check(&unlimited, "Buzz Woody Rex Hamm").unwrap().message.ends_with("after 1 move."));
    let timed = |names: [&str; 3]| {
        let toys =
            names.iter().zip([2, 3, 7]).map(|(name, time)| json!({"name": name, "time": time}));
        Scenario::Bridge(bridge(&json!({"capacity": 2, "limit": 12, "toys": Vec::from_iter(toys)})))
    };
    expect(
        &timed(["2", "3", "7"]),
        &[(
            "2 and 3 go across 3 minutes\n2 goes back 2 minutes\n2 and 7 go across 7 minutes"
                .into(),
            Right,
            "12",
        )],
    );
    expect(
        &timed(["A", "B", "C"]),
        &[
            (
                "A and B cross with a torch\nA returns with a torch\nA and C cross with a torch"
                    .into(),
                Right,
                "12",
            ),
            ("AB, A, AC".into(), Right, "12"),
            (
                "[Left, Left, Left]\n[Right, Right, Left]\n[Left, Right, Left]".into(),
                Unfinished,
                "Line 1: \"[Left, Left, Left]\" cannot be read",
            ),
        ],
    );
}

#[test]
fn a_schedule_is_whatever_names_the_toys_in_order() {
    let right = [
        "Step 1: Buzz and Woody go across (10 min)\nStep 2: Buzz goes back (5 min)\n\
         Step 3: Rex and Hamm go across (25 min)\nStep 4: Woody goes back (10 min)\n\
         Step 5: Buzz and Woody go across (10 min)\nTotal time: 60 minutes",
        "Buzz and Woody cross. Buzz returns with the torch. Then Rex and Hamm cross. Woody \
         returns. Finally Buzz and Woody cross together.",
        "B W\nB\nR H\nW\nB W",
        "BW, B, RH, W, BW",
        "Solution\nBuzz Woody\nBuzz\nRex Hamm\nWoody\nBuzz Woody",
        "Buzz Woody Buzz\nRex Hamm Woody\nBuzz Woody",
        "Buzz: 5\nWoody: 10\nRex: 20\nHamm: 25\nBuzz Woody\nBuzz\nRex Hamm\nWoody\nBuzz Woody",
        "Buzz and Woody cross at Woody's pace\nBuzz returns\nRex and Hamm cross at Hamm's pace\n\
         Woody returns\nBuzz and Woody go back over",
        "Buzz und Woody hinüber\nBuzz zurück\nRex und Hamm hinüber\nWoody zurück\nBuzz und Woody hinüber",
        "Buzz Woody f=60\nBuzz f=55\nRex Hamm f=58\nWoody f=60\nBuzz Woody f=60",
        "Solving for Buzz, Woody, Rex, Hamm\nSolution 1:\nBuzz Woody -> | left: Rex Hamm\nBuzz\n\
         Rex Hamm\nWoody\nBuzz Woody\nSolution 2:\nBuzz Woody",
        "[state(r,[],60),state(l,[buzz,woody],50),state(r,[buzz],40),state(l,[buzz,rex,hamm],15),\
         state(r,[rex,hamm],10),state(l,[buzz,woody,rex,hamm],0)]",
        "Buzz+Woody, Buzz, Rex+Hamm, Woody, Buzz+Woody",
        "[buzz,woody,buzz,rex,hamm,woody,buzz,woody]",
        "buzz woody -> buzz <- rex hamm -> woody <- buzz woody ->",
        "(5,10) -> 10\n(5) <- 15\n(20,25) -> 40\n(10) <- 50\n(5,10) -> 60",
        "5 and 10 cross\n5 returns\n20 and 25 cross\n10 returns\n5 and 10 cross\nTotal: 60",
        "S = solution([m(r,[buzz,woody]),m(l,[buzz]),m(r,[rex,hamm]),m(l,[woody]),\
         m(r,[buzz,woody])], 60) ;\nS = solution([m(r,[buzz,woody]),m(l,[woody])], 60).",
        "T = 60,\nMs = [buzz-woody, buzz, rex-hamm, woody, buzz-woody] .",
        "Buzz Woody Rex Hamm |\nRex Hamm | Buzz Woody\nBuzz Rex Hamm | Woody\n\
         Buzz | Woody Rex Hamm\nBuzz Woody | Rex Hamm\n| Buzz Woody Rex Hamm",
        "[st(l,[buzz,hamm,rex,woody]),st(r,[hamm,rex]),st(l,[buzz,hamm,rex]),st(r,[buzz]),\
         st(l,[buzz,woody]),st(r,[])]",
        "[s([],[buzz,hamm,rex,woody],60),s([buzz,woody],[hamm,rex],50),s([buzz],[hamm,rex,woody],40),\
         s([buzz,hamm,rex],[woody],15),s([hamm,rex],[buzz,woody],10),s([buzz,hamm,rex,woody],[],0)]",
        "Buzz Woody -> left: [Rex, Hamm] right: [Buzz, Woody]\nBuzz\nRex Hamm\nWoody\nBuzz Woody",
        "| Move | Who | Time |\n|---|---|---|\n| 1 | Buzz, Woody | 10 |\n| 2 | Buzz | 15 |\n\
         | 3 | Rex, Hamm | 40 |\n| 4 | Woody | 50 |\n| 5 | Buzz, Woody | 60 |",
        "My answer:\n```\nBuzz Woody\nBuzz\nRex Hamm\nWoody\nBuzz Woody\n```\nRex is slow.",
        "$ python zurg.py\n['Buzz', 'Woody']\n['Buzz']\n['Rex', 'Hamm']\n['Woody']\n\
         ['Buzz', 'Woody']\nann@lab:~$",
    ];
    let zurg = Scenario::Bridge(Bridge::default());
    expect(&zurg, &right.map(|answer| (answer.into(), Right, "60")));
    expect(
        &zurg,
        &[
            ("Buzz Woody -> 10\nBuzz <- 7".into(), WrongAt(2), "gives 7, but the crossing takes 5"),
            ("55\n5 10\n5\n20 25\n10\n5 10".into(), WrongAt(5), "total of 55"),
            ("Buzz and Woody cross\nZurg returns\nRex Hamm".into(), WrongAt(2), "\"Zurg\""),
            ("Buzz and Wody cross the bridge".into(), WrongAt(1), "\"Wody\""),
            ("Buzz Woody\nBuz\nRex Hamm".into(), WrongAt(2), "\"Buz\""),
            ("[go([buzz,woody]),go([zurg]),go([rex,hamm])]".into(), WrongAt(2), "\"zurg\""),
            (format!("M = {ZURG},\nT = 50."), WrongAt(5), "total of 50"),
            ("false.".into(), Unfinished, "there is one"),
            ("5 10\n6".into(), WrongAt(2), "no toy that takes 6"),
            ("Buzz and Woody come back".into(), WrongAt(1), "torch is on the left"),
            ("[(l,[buzz,woody]),(l,[buzz])]".into(), WrongAt(2), "torch is on the right"),
            ("Buzz Woody\nRex Hamm".into(), WrongAt(2), "Rex is not on this side"),
            ("Buzz Woody\nBuzz\nBuzz Rex Hamm".into(), WrongAt(3), "capacity"),
            (
                "[[buzz],[woody],[buzz],[rex],[hamm],[woody],[buzz],[woody]]".into(),
                WrongAt(2),
                "Woody",
            ),
            (
                "Buzz Woody\nThe fastest goes back\nRex Hamm".into(),
                Unfinished,
                "Line 2: \"The fastest goes back\" cannot be read as a move. The rest was read as: Buzz and Woody; Rex and Hamm.",
            ),
            ("Buzz Woody\nWoody returns\nHe crosses with Rex".into(), Unfinished, "Line 3"),
            ("42".into(), Unfinished, "cannot be read"),
            ("Nodes expanded: 45\nBuzz Woody".into(), Unfinished, "Line 1 was skipped"),
        ],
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
            (format!("```\n{TRANSCRIPT}\n```"), Right, "local"),
            (format!("Welcome\n{TRANSCRIPT}\nann@lab:~$ ls\nBye"), Right, "Lines 1, 15 and 16"),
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
            (lines(&[0]) + "\nERROR: unknown procedure", Unfinished, "Line 2 was skipped"),
            (lines(&[0]) + "\nInvestigatin 0.2, found: [stench]", WrongAt(2), "line 2"),
            (
                TRANSCRIPT.replace("]\n", "]\nYou are safe? no\nSafe = [(0,1)]\nAt = (1,2)\n"),
                Right,
                "local",
            ),
            (TRANSCRIPT.replace("Inv", "Investigating the next. Inv"), Right, "local"),
            (
                TRANSCRIPT.replace("3).", "3) ;\nInvestigating 0.1, found: []\nfalse."),
                Right,
                "local",
            ),
            (TRANSCRIPT.replace('\n', " "), Right, "local"),
            ("Hello".into(), WrongAt(1), "not an entry"),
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
            ("FLFFGLLFFRFC\nThe agent climbed out!\nScore: 1000".into(), Right, "score as 1000"),
            ("Move to (2,1)\nGrab gold".into(), WrongAt(1), "Move to (2,1)"),
            ("(1,1) -> (2,1) -> (2,2) grab".into(), WrongAt(1), "is not forward"),
            ("Forward score=-1\nTurnLeft score=-2".into(), Unfinished, "Score: -2"),
            ("Actions: forward, left, right, grab, shoot, climb\nleft".into(), Unfinished, "-1"),
            ("forward 2".into(), WrongAt(2), "\"2\""),
            ("forward\n7 7\nleft".into(), WrongAt(2), "line 2"),
            ("1. go_forward\nFacing: Right\n2. TurnLeft".into(), Unfinished, "Line 2 was skipped"),
            ("Step 1, action = FORWARD, score = -1".into(), Unfinished, "Score: -1"),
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
