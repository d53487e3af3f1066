//! The Prolog exports, run in SWI-Prolog and GNU Prolog.

use std::process::Command;

use serde_json::json;
use torch_and_arrow::bridge;
use torch_and_arrow::formats::{self, Format, Scenario};
use torch_and_arrow::wumpus::{self, Action, Agent, Cave, Kind, Outcome, Square};

use crate::{any_cave, setting};

const SEARCH: &str = include_str!("../../benches/baselines/search.pl");

#[derive(Clone, Copy, Debug)]
enum Prolog {
    Swi,
    Gnu,
}

const BOTH: [Prolog; 2] = [Prolog::Swi, Prolog::Gnu];

impl Prolog {
    /// What `goal` prints, with the scenario's export and `program` loaded. A warning fails the
    /// test.
    fn run(self, name: &str, scenario: &Scenario, program: &str, goal: &str) -> String {
        let write = |suffix: &str, text: &str| {
            let path = format!("{}/{name}{suffix}.pl", env!("CARGO_TARGET_TMPDIR"));
            std::fs::write(&path, text).unwrap();
            path
        };
        let export = write("", &formats::export(scenario, Format::Prolog).unwrap().text);
        let goal = format!("write('<<'), {goal}, write('>>')");
        let output = match self {
            Self::Swi => Command::new("swipl")
                .args(["-q", "-g", "set_stream(user_output, encoding(utf8))", "-g", &goal])
                .args(["-t", "halt", &export, &write("_program", program)])
                .output(),
            Self::Gnu => Command::new("gprolog")
                .args(["--consult-file", &export])
                .args(["--consult-file", &write("_program", &program.replace("grid:", ""))])
                .args(["--entry-goal", &goal, "--entry-goal", "halt"])
                .output(),
        };
        let output = output.expect("both Prologs must be on PATH; scripts/test installs them");
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(!said.to_lowercase().contains("warning") && !said.contains("error"), "{said}");
        let printed = said.split_once("<<").and_then(|(_, rest)| rest.split_once(">>"));
        printed.unwrap_or_else(|| panic!("{self:?}: {said}")).0.into()
    }
}

#[test]
fn the_bridge_program_gives_exactly_our_schedules() {
    const NAMES: [&str; 7] = ["Buzz", "O'Neil", "=1+1", "Zoë", "a\\b", "Mr Potato Head", "is"];
    for (seed, prolog) in (0..40_usize).flat_map(|seed| BOTH.map(|prolog| (seed, prolog))) {
        let time = |toy: usize| {
            json!(
                ((seed * 7 + toy * toy * 13) % 11) as f64 / if seed % 3 == 0 { 10.0 } else { 1.0 }
            )
        };
        let toys: Vec<_> = (0..1 + seed % 5)
            .map(|toy| json!({"name": NAMES[(seed + toy) % 7], "time": time(toy)}))
            .collect();
        let open = crate::bridge(&json!({"toys": toys, "capacity": 2 + seed / 5 % 3}));
        let limit =
            bridge::schedules(&open).unwrap().get(seed as u128).map(|schedule| schedule.total());
        let bridge = bridge::Bridge::new(open.toys().to_vec(), open.capacity(), limit).unwrap();
        let scenario = Scenario::Bridge(bridge.clone());
        let printed =
            prolog.run("bridge", &scenario, "", "forall(moves(Moves), (writeq(Moves), nl))");
        let distinct: std::collections::HashSet<&str> = printed.lines().collect();
        assert_eq!(
            [distinct.len(), printed.lines().count()],
            [bridge::schedules(&bridge).unwrap().count() as usize; 2],
            "seed {seed}"
        );
        for answer in distinct {
            assert!(formats::check(&scenario, answer).unwrap().ok, "{answer}");
        }
    }
}

#[test]
fn zurg_prints_in_the_exercise_s_notation() {
    for prolog in BOTH {
        let printed = prolog.run(
            "zurg",
            &Scenario::Bridge(bridge::Bridge::default()),
            "",
            "once(moves(Moves)), writeq(Moves)",
        );
        assert_eq!(
            printed,
            "[left_to_right(buzz,woody),right_to_left(buzz),left_to_right(hamm,rex),\
         right_to_left(woody),left_to_right(buzz,woody)]"
        );
    }
}

#[test]
fn grid_pl_prints_transcripts_that_our_checker_accepts() {
    for (seed, prolog) in (0..60).zip(BOTH.into_iter().cycle()) {
        let agent = [Agent::Local, Agent::Logic][seed as usize / 2 % 2];
        let cave = any_cave("exercise", seed * 7);
        let run = wumpus::solve(&cave, agent).unwrap();
        let call = |action| match action {
            Action::Query(square) => format!("grid:query(({},{}), _), ", square.row, square.col),
            Action::ShootAt(square) => format!("grid:shoot(({},{})), ", square.row, square.col),
            other => panic!("{other:?}"),
        };
        let ending = if run.outcome() == Some(Outcome::Gold) {
            format!("Place = ({}, {}).", cave.gold().row, cave.gold().col)
        } else {
            "false.".into()
        };
        let scenario = Scenario::Cave(cave);
        let printed = prolog.run(
            "replayed",
            &scenario,
            "",
            &(run.actions().into_iter().map(call).collect::<String>() + "true"),
        );
        let checked = formats::check(&scenario, &(printed + &ending)).unwrap();
        assert!(checked.ok, "seed {seed}: {}", checked.message);
    }
}

#[test]
fn a_plain_prolog_solution_makes_the_same_moves_as_local() {
    for (seed, prolog) in (0..40).flat_map(|seed| BOTH.map(|prolog| (seed, prolog))) {
        let cave = setting("exercise", 5, 5, 0.15)
            .generate([Kind::Safe, Kind::Arrow, Kind::Guess, Kind::Subtle][seed % 4], seed as u64)
            .unwrap();
        let run = wumpus::solve(&cave, Agent::Local).unwrap();
        let goal = "(search(5, _) -> true ; true)";
        let printed = prolog.run("solved", &Scenario::Cave(cave), SEARCH, goal);
        let moves: Vec<&str> =
            printed.lines().map(|line| line.split(',').next().unwrap()).collect();
        let line = |action| match action {
            Action::Query(square) => format!("Investigating {}.{}", square.row, square.col),
            Action::ShootAt(square) => format!("Pang! You shot at {}.{}", square.row, square.col),
            other => panic!("{other:?}"),
        };
        assert_eq!(moves, run.actions().into_iter().map(line).collect::<Vec<_>>(), "seed {seed}");
    }
}

#[test]
fn grid_pl_keeps_the_exercise_s_rules() {
    let goal = "query((0,2), A), \\+ query((4,0), _), \\+ query((2,2), _), \
                \\+ query((0,1), _), grid:reset, \\+ query((1,2), _), grid:reset, \
                shoot((1,2)), \\+ shoot((0,3)), query((1,2), B), \
                \\+ current_predicate(search/2), writeq(A-B)";
    for prolog in BOTH {
        let printed = prolog.run("rules", &Scenario::Cave(Cave::default()), "", goal);
        assert_eq!(
            printed.lines().last(),
            Some(
                "[stench((0,2)),no_breeze((0,2)),no_glitter((0,2))]-\
             [no_stench((1,2)),breeze((1,2)),no_glitter((1,2)),wumpus((1,2))]"
            )
        );
    }
}

#[test]
fn the_query_that_grid_pl_suggests_can_be_run_twice() {
    let scenario = Scenario::Cave(Cave::default());
    let query = "reset, search(4, Place)";
    assert!(formats::export(&scenario, Format::Prolog).unwrap().text.contains(query));
    for prolog in BOTH {
        let printed = prolog.run("twice", &scenario, SEARCH, &[query; 2].join(", "));
        assert_eq!(printed.matches("Pang!").count(), 2);
    }
}

#[test]
fn check_accepts_what_a_textbook_cave_s_grid_pl_prints() {
    let setting = setting("textbook", 4, 4, 0.2);
    let pits = [Square::new(0, 3)];
    let cave = Cave::new(setting, Square::new(1, 0), Square::new(3, 1), pits).unwrap();
    let scenario = Scenario::Cave(cave);
    for prolog in BOTH {
        let printed = prolog.run("textbook", &scenario, "", "query((2,0), _), query((3,1), _)");
        let checked = formats::check(&scenario, &(printed + "Place = (3, 1).")).unwrap();
        assert!(checked.ok, "{}", checked.message);
    }
}
