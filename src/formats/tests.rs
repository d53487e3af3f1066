//! Whatever the page prints as an answer, Check reads back.

use super::bridge::notation::{move_term, state_term};
use super::cave::transcript;
use super::json::compact;
use super::{Scenario, check, results, sheet};
use crate::bridge::problem::Problem;
use crate::bridge::rules::Side;
use crate::bridge::{Bridge, Time, Toy, fastest};
use crate::text::bridge::schedule;
use crate::text::cave::run;
use crate::text::questions;
use crate::text::search::Instance;
use crate::work::finish;
use crate::wumpus::{Agent, Kind, Outcome, Rules, Setting, solve};

fn assert_right(scenario: &Scenario, text: &str) {
    let checked = check(scenario, text).unwrap();
    assert!(checked.ok, "{text}\n{}", checked.message);
}

/// Search has a different way to shorten each of these.
const NAMES: [[&str; 4]; 6] = [
    ["Buzz", "Woody", "Rex", "Hamm"],
    ["Buzz", "Bo Peep", "Rex", "Mr Potato Head"],
    ["Toy 1", "Toy 2", "Toy 3", "Toy 4"],
    ["Anna", "Annie", "Rex", "Léa"],
    ["A", "B", "C", "D"],
    ["1", "2", "5", "10"],
];

#[test]
fn every_form_of_a_schedule_reads_back() {
    for (names, capacity) in NAMES.into_iter().flat_map(|names| [(names, 2), (names, 3)]) {
        let toy = |(name, time)| Toy::new(name, Time::whole(time)).unwrap();
        let toys = Vec::from_iter(names.into_iter().zip([1, 2, 5, 10]).map(toy));
        let best = fastest(&Bridge::new(toys.clone(), capacity, None).unwrap());
        let bridge = Bridge::new(toys, capacity, Some(best.total())).unwrap();
        let count = best.groups().len();
        let each = |line: &dyn Fn(usize) -> String| Vec::from_iter((0..count).map(line));
        let sentence = |at| schedule::step(&bridge, &best, at);
        let term = |at| move_term(&bridge, Side::after(at), &best.groups()[at]);
        let state = |at: usize| state_term(&bridge, &best.state_after(&bridge, at + 1));

        let Ok(problem) = finish(async |work| Problem::of(&bridge, work).await) else { panic!() };
        let place = |moves| {
            let left = Vec::from_iter(best.state_after(&bridge, moves).on(Side::Left));
            let is_it = |&at: &usize| {
                problem.banks(at)[0] == left && problem.positions[at].torch == Side::after(moves)
            };
            (0..problem.positions.len()).find(is_it).unwrap()
        };
        let path = Vec::from_iter((0..=count).map(place));
        let search = Instance::on_bridge(problem.into(), None);

        for text in [
            each(&sentence).join("\n"),
            each(&term).join("\n"),
            each(&state).join("\n"),
            compact(&results::groups(&bridge, &best)),
            sheet::text(&questions::schedule_key(&bridge, &best)),
            each(&|at| search.banks().unwrap().crossing(path[at], path[at + 1])).join(", "),
            Vec::from_iter(path.iter().map(|&at| search.state(at))).join("\n"),
            Vec::from_iter(path.iter().map(|&at| search.named(at))).join(", "),
            each(&|at| [sentence(at), term(at), state(at)].join("\n")).join("\n"),
        ] {
            assert_right(&Scenario::Bridge(bridge.clone()), &text);
        }
    }
}

#[test]
fn every_form_of_a_run_reads_back() {
    for (rules, seed) in (0..60).flat_map(|seed| [(Rules::Exercise, seed), (Rules::Textbook, seed)])
    {
        let cave = Setting::new(rules, 5, 5).unwrap().generate(Kind::Any, seed).unwrap();
        let played = solve(&cave, Agent::Logic).unwrap();
        assert_ne!(played.outcome(), Some(Outcome::Dead));
        let row = |at: usize| match rules {
            Rules::Exercise => {
                let line = transcript::line(&cave, &played.steps()[at]);
                format!("{}\n{}\n{line}\n", at + 1, run::step(&played, at))
            }
            Rules::Textbook => format!("{}\n{}\n", at + 1, run::step(&played, at)),
        };
        let closing = transcript::closing(&cave, &played).filter(|_| rules == Rules::Exercise);
        let listed = String::from_iter((0..played.steps().len()).map(row).chain(closing));
        assert_right(&Scenario::Cave(cave.clone()), &listed);
        if rules == Rules::Exercise {
            assert_right(&Scenario::Cave(cave.clone()), &transcript::write(&cave, &played));
        }
    }
}
