//! Agents, verdicts and the generator, over many seeded caves.

use std::collections::HashMap;

use serde_json::json;
use torch_and_arrow::Error;
use torch_and_arrow::wumpus::{
    Action, Agent, Cave, Kind, Outcome, Rules, Setting, Square, Verdict, generate, solve, verdict,
};

use crate::referee::referee;
use crate::{any_cave, cases, cave, figure_7_2, setting};

const AGENTS: [Agent; 3] = [Agent::Local, Agent::Logic, Agent::Gambler];

#[test]
fn no_cautious_agent_dies_in_100_000_caves() {
    for (seed, rules) in (0..100_000).flat_map(|seed| [(seed, "exercise"), (seed, "textbook")]) {
        let cave = any_cave(rules, seed);
        for agent in [Agent::Local, Agent::Logic] {
            assert!(
                matches!(
                    solve(&cave, agent).unwrap().outcome(),
                    Some(Outcome::Gold | Outcome::GaveUp)
                ),
                "{rules} {seed}"
            );
        }
    }
}

#[test]
fn the_referee_gives_every_run_the_same_score() {
    let large = (0..30).map(|seed| {
        setting("textbook", 9 + seed as usize % 9, 12, 0.1).generate(Kind::Any, seed).unwrap()
    });
    for cave in (0..3000).map(|seed| any_cave("textbook", seed)).chain(large) {
        for agent in AGENTS {
            let run = solve(&cave, agent).unwrap();
            let refereed = referee(&cave, &run.actions());
            assert_eq!(
                (run.score(), run.outcome()),
                (Some(refereed.score), refereed.outcome),
                "{cave:?}"
            );
        }
    }
}

#[test]
fn caves_that_give_the_same_percepts_get_the_same_actions() {
    for (agent, (rows, cols)) in
        AGENTS.into_iter().flat_map(|agent| [(agent, (3, 3)), (agent, (4, 5))])
    {
        let mut policy = HashMap::new();
        let mut repeats = 0;
        for seed in 0..4000 {
            let cave = setting("textbook", rows, cols, 0.15).generate(Kind::Any, seed).unwrap();
            let actions = solve(&cave, agent).unwrap().actions();
            let percepts = referee(&cave, &actions).percepts;
            for (index, &action) in actions.iter().enumerate() {
                let earlier = policy.insert(percepts[..=index].to_vec(), action);
                assert!(
                    earlier.is_none_or(|earlier| earlier == action),
                    "{agent:?} peeked in seed {seed}"
                );
                repeats += usize::from(earlier.is_some() && index > 10);
            }
        }
        assert!(repeats > 1000);
    }
}

#[test]
fn the_gambler_outscores_logic() {
    for (side, caves, least_gain) in [(4, 20_000, 5.0), (5, 20_000, 2.0)] {
        let score = |agent| {
            (0..caves)
                .map(|seed| {
                    f64::from(
                        solve(
                            &setting("textbook", side, side, 0.2)
                                .generate(Kind::Any, seed)
                                .unwrap(),
                            agent,
                        )
                        .unwrap()
                        .score()
                        .unwrap(),
                    )
                })
                .sum::<f64>()
                / caves as f64
        };
        let logic = score(Agent::Logic);
        let gambler = score(Agent::Gambler);
        assert!(gambler >= logic + least_gain, "{side}: {gambler} against {logic}");
    }
}

#[test]
fn logic_walks_by_the_fewest_actions_and_breaks_ties_by_row() {
    use Action::{Climb, Forward, Grab, Left, Right};
    let expected = [
        Forward, Left, Left, Forward, Right, Forward, Right, Forward, Forward, Left, Left, Forward,
        Right, Forward, Grab, Left, Left, Forward, Forward, Right, Forward, Climb,
    ];
    assert_eq!(solve(&figure_7_2(), Agent::Logic).unwrap().actions(), expected);
}

#[test]
fn gold_on_the_start_is_found_at_once() {
    let on_start = |rules| {
        let corner = Square::new(0, 0);
        let setting = setting(rules, 2, 2, 0.2).with_start(corner).unwrap();
        solve(&Cave::new(setting, Square::new(0, 1), corner, []).unwrap(), Agent::Local).unwrap()
    };
    assert_eq!(
        (on_start("exercise").actions(), on_start("exercise").outcome()),
        (vec![], Some(Outcome::Gold))
    );
    assert_eq!(
        (on_start("textbook").actions(), on_start("textbook").score()),
        (vec![Action::Grab, Action::Climb], Some(998))
    );
}

#[test]
fn walled_off_gold_is_impossible_only_for_a_robot_that_walks() {
    let walled = |rules| {
        verdict(&cave(&json!({"rules": rules, "rows": 3, "cols": 3, "start": [0, 0],
                "wumpus": [1, 2], "gold": [2, 2], "pits": [[1, 2], [2, 1]]})))
    };
    assert_eq!([walled("exercise"), walled("textbook")], [Verdict::Guess, Verdict::Impossible]);
}

#[test]
fn every_kind_of_cave_is_a_good_lesson() {
    let kinds = [
        (Kind::Safe, Verdict::Safe),
        (Kind::Subtle, Verdict::Safe),
        (Kind::Arrow, Verdict::Arrow),
        (Kind::Guess, Verdict::Guess),
        (Kind::Impossible, Verdict::Impossible),
    ];
    for (rows, cols, chance, seeds, far) in [
        (4, 4, 0.2, 60, 3),
        (3, 7, 0.05, 20, 3),
        (16, 16, 0.2, 12, 12),
        (8, 8, 0.6, 6, 3),
        (64, 64, 0.2, 1, 20),
    ] {
        for ((kind, expected), rules) in
            kinds.into_iter().flat_map(|kind| [(kind, "exercise"), (kind, "textbook")])
        {
            for seed in 0..seeds {
                let about = format!("{kind:?} {rules} {rows}x{cols} seed {seed}");
                let cave = setting(rules, rows, cols, chance).generate(kind, seed).expect(&about);
                let from_start = |square: Square| {
                    square.row.abs_diff(cave.start().row) + square.col.abs_diff(cave.start().col)
                };
                assert_eq!(verdict(&cave), expected, "{about}");
                assert!(from_start(cave.gold()) >= far && from_start(cave.wumpus()) > 1, "{about}");
                assert!(cave.pits().into_iter().map(from_start).min() > Some(1), "{about}");
                if kind == Kind::Subtle {
                    let local = solve(&cave, Agent::Local).unwrap();
                    assert!(
                        local.outcome() != Some(Outcome::Gold)
                            || local
                                .actions()
                                .iter()
                                .any(|action| matches!(action, Action::Shoot | Action::ShootAt(_))),
                        "{about}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_seed_gives_the_cave_that_it_always_has() {
    for case in cases("seeds") {
        let options = &case["options"];
        let expected = cave(&case["cave"]);
        let kind = serde_json::from_value(options["kind"].clone()).unwrap();
        let seed = options["seed"].as_u64().unwrap();
        assert_eq!(expected.setting().generate(kind, seed).as_ref(), Ok(&expected), "{options}");
        assert_eq!(generate(&expected, kind, seed), Ok(expected));
    }
}

#[test]
fn a_cave_is_checked_as_it_is_made() {
    let setting = Setting::new(Rules::Textbook, 3, 4).unwrap();
    let start = Square::new(2, 0);
    let free = Square::new(0, 0);
    let refusals = [
        (Setting::new(Rules::Exercise, 1, 4).unwrap_err(), "rows: a side"),
        (setting.with_pit_chance(f64::NAN).unwrap_err(), "not a number"),
        (setting.with_start(Square::new(3, 0)).unwrap_err(), "start: row 3"),
        (Cave::new(setting, start, free, []).unwrap_err(), "the wumpus cannot be on [1,1]"),
        (
            Cave::new(setting, free, free, [Square::new(0, 99)]).unwrap_err(),
            "pits: row 0, column 99",
        ),
    ];
    for (error, words) in refusals {
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn generation_refuses_what_cannot_exist() {
    assert!(matches!(
        setting("exercise", 2, 2, 0.2).generate(Kind::Arrow, 1),
        Err(Error::OverBudget(_))
    ));
    assert_eq!(
        verdict(&setting("exercise", 2, 2, 0.2).generate(Kind::Safe, 1).unwrap()),
        Verdict::Safe
    );
}

#[test]
fn any_cave_is_drawn_as_the_agents_assume() {
    let mut pits = [0; 9];
    let mut wumpus = [0; 9];
    let mut gold = [0; 9];
    for cave in
        (0..16_000).map(|seed| setting("exercise", 3, 3, 0.25).generate(Kind::Any, seed).unwrap())
    {
        cave.pits().iter().for_each(|pit| pits[pit.row * 3 + pit.col] += 1);
        wumpus[cave.wumpus().row * 3 + cave.wumpus().col] += 1;
        gold[cave.gold().row * 3 + cave.gold().col] += 1;
    }
    for (counts, expected) in [(pits, 4000_i32), (wumpus, 2000), (gold, 2000)] {
        assert!(
            counts[0] == 0 && counts[1..].iter().all(|count| (count - expected).abs() < 200),
            "{counts:?}"
        );
    }
}
