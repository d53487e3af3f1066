//! The problem against the `pathfinding` crate, and the notation of heuristics.

use pathfinding::prelude::{bfs_reach, dijkstra};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::expression::{Expression, Fault, FaultKind};
use super::heuristic::{Heuristic, USUAL};
use super::hunt::{Failing, failing, hunt};
use super::*;
use crate::bridge::Toy;
use crate::search::{Algorithm, Search, Strategy};
use crate::text::search::heuristic::LADDER;
use crate::text::search::{Instance, steps};
use crate::work::finish;

fn problem(times: &[u64], capacity: usize) -> Problem {
    let toys = times
        .iter()
        .enumerate()
        .map(|(index, &time)| Toy::new(&format!("t{index}"), Time::whole(time)).unwrap());
    finish(async |work| {
        Problem::of(&Bridge::new(toys.collect(), capacity, None).unwrap(), work).await
    })
    .unwrap()
}

fn zurg() -> Problem {
    finish(async |work| Problem::of(&Bridge::default(), work).await).unwrap()
}

fn heuristic(text: &str, problem: &Problem) -> Result<Heuristic, Fault> {
    finish(async |work| Heuristic::of(&Expression::read(text)?, problem, work).await)
}

fn word() -> impl proptest::strategy::Strategy<Value = &'static str> {
    let words = "left right max( min( count( slowest( ceil( , ( ) ) + - * / 0 2 .5 \
        99999999999999999999 if then else not and < == é";
    prop::sample::select(words.split(' ').collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(17),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]


    #[test]
    fn the_states_and_costs_are_right_and_the_ladder_is_admissible(
        times in prop::collection::vec(0..12_u64, 1..7),
        capacity in 2..5_u32,
    ) {
        let problem = problem(&times, capacity as usize);
        let all = (1_u32 << times.len()) - 1;
        let moves = |&(left, is_left): &(u32, bool)| {
            let sizes = if is_left { 2.min(all.count_ones())..=capacity } else { 1..=1 };
            let is_move = |group: &u32| {
                left != 0
                    && group & (if is_left { !left } else { left }) == 0
                    && sizes.contains(&group.count_ones())
            };
            let pace = |group: u32| {
                (0..times.len())
                    .filter(|toy| group >> toy & 1 == 1)
                    .map(|toy| times[toy])
                    .max()
                    .unwrap()
            };
            (1..=all)
                .filter(is_move)
                .map(|group| ((left ^ group, !is_left), 1000 * pace(group)))
                .collect::<Vec<_>>()
        };
        prop_assert_eq!(
            problem.positions.len(),
            bfs_reach((all, true), |state| moves(state).into_iter().map(|(to, _)| to)).count()
        );
        for (position, &cost) in problem.positions.iter().zip(&problem.costs_to_go) {
            let from = (position.left, position.torch == crate::bridge::rules::Side::Left);
            prop_assert_eq!(cost, dijkstra(&from, moves, |state| state.0 == 0).unwrap().1);
        }
        for (_, rung) in &LADDER[..LADDER.len() - 1] {
            prop_assert!(heuristic(rung, &problem).unwrap().judgement.is_sound(), "{}", rung);
        }
    }

    #[test]
    fn no_expression_panics(words in prop::collection::vec(word(), 0..9)) {
        let text = words.join(" ");
        if let Err(fault) = heuristic(&text, &zurg()) {
            prop_assert!(text.get(fault.place).is_some());
        }
    }
}

#[test]
fn arithmetic_is_exact() {
    for (text, at_start) in [
        ("1 + 2 * 3 - 4 / 8", 6.5),
        ("10 - 3 - 2", 5.0),
        ("0.1 + 0.2 == 0.3 and 1 / 3 * 3 == 1", 1.0),
        ("not 1 > 2 or 1 / 0", 1.0),
        ("1 + if torch_left then 2 else 3 * 4", 3.0),
        ("ceil(sum(left) / 7) + floor(-1 / 2)", 8.0),
        ("max(left) + min(right) + MAX(1, 7, 3) + count(all)", 36.0),
        ("slowest(left, 2) + fastest(left, 2) + slowest(left, 5)", 30.0),
        ("sum(if torch_left then left else right)", 60.0),
        (USUAL, 45.0),
    ] {
        let heuristic = heuristic(text, &zurg()).unwrap();
        assert_eq!(heuristic.value(heuristic.estimates[0]), at_start, "{text}");
    }
    let is_admissible = |text| heuristic(text, &zurg()).unwrap().judgement.overestimated.is_none();
    assert_eq!(
        ["true_cost / 3 * 3", "true_cost * (1 + 1 / 1000000000000000000)"].map(is_admissible),
        [true, false]
    );
}

#[test]
fn a_fault_is_placed() {
    for (text, place, kind) in [
        ("max(lft)", 4..7, FaultKind::UnknownName),
        ("max(left", 8..8, FaultKind::Expected(")")),
        ("if 1 then 2", 11..11, FaultKind::Expected("else")),
        ("2 3", 2..3, FaultKind::MissingOperator),
        ("2 * / 3", 4..5, FaultKind::MissingValue),
        ("1 < 2 < 3", 6..7, FaultKind::ChainedComparison),
        ("2 * left", 4..8, FaultKind::BankAsNumber),
        ("sum(left) / count(left)", 10..11, FaultKind::DivisionByZero),
        ("9999999999 * 9999999999", 11..12, FaultKind::TooLarge),
    ] {
        let fault = heuristic(text, &zurg()).err().unwrap();
        assert_eq!((fault.place, fault.kind), (place, kind), "{text}");
    }
    let nested = |depth| format!("{}1{} ", "(".repeat(depth), ")".repeat(depth));
    assert!(heuristic(&nested(99), &zurg()).is_ok());
    assert_eq!(heuristic(&nested(100), &zurg()).err().unwrap().kind, FaultKind::TooDeep);
    assert_eq!(heuristic(&"1".repeat(2001), &zurg()).err().unwrap().kind, FaultKind::TooLong);
}

#[test]
fn a_heuristic_that_holds_on_zurg_is_caught_on_small_times() {
    let text = "5 * count(left)";
    let on = |problem: &Problem| {
        finish(async |work| failing(problem, &heuristic(text, problem).unwrap(), work).await)
    };
    let hunted =
        |text| finish(async |work| hunt(&Expression::read(text).unwrap(), 2, None, work).await);
    assert_eq!(on(&zurg()), None);
    let (bridge, found) = hunted(text).unwrap();
    assert!(found >= Failing::Inadmissible);
    assert_eq!(on(&finish(async |work| Problem::of(&bridge, work).await).unwrap()), Some(found));
    assert!(matches!(hunted(LADDER[LADDER.len() - 1].1), Some((_, Failing::Suboptimal(_)))));
    assert_eq!(hunted("true_cost"), None);
}

#[test]
fn the_fewest_crossings_is_not_the_fastest() {
    let problem = problem(&[1, 1, 4, 4, 4], 3);
    let h = heuristic(USUAL, &problem).unwrap();
    let found = [Algorithm::BreadthFirst, Algorithm::AStar].map(|algorithm| {
        let search = Search::new(
            &problem.space,
            &h.estimates,
            Strategy { algorithm, is_graph: true, prunes: false, ..Default::default() },
        );
        let (cost, states) =
            finish(async |work| search.run(usize::MAX, work).await).unwrap().found.unwrap();
        (states.len() - 1, cost)
    });
    assert_eq!(found, [(3, 9000), (5, 8000)]);
}

#[test]
fn breadth_first_owns_up_to_dropping_a_cheaper_way() {
    let problem = zurg();
    let strategy = Strategy {
        algorithm: Algorithm::BreadthFirst,
        is_graph: true,
        prunes: false,
        ..Default::default()
    };
    let trace =
        finish(async |work| Search::new(&problem.space, &[], strategy).trace(99, work).await);
    let told = steps::narration(&Instance::on_bridge(problem.into(), None), &trace.after(21));
    assert!(told.contains("already reached, although it is cheaper: 60 against 65"), "{told}");
}

#[test]
fn states_can_be_told_apart_whatever_the_names() {
    for names in [
        ["Buzz", "Bo Peep", "Rex", "Hamm"],
        ["1", "2", "5", "10"],
        ["a1", "b1", "aa", "aaa"],
        ["|", "•", "a b", "x"],
    ] {
        let toys = names.map(|name| Toy::new(name, Time::whole(1)).unwrap());
        let problem = finish(async |work| {
            Problem::of(&Bridge::new(toys.into(), 2, None).unwrap(), work).await
        })
        .unwrap();
        let count = problem.positions.len();
        let instance = Instance::on_bridge(problem.into(), None);
        assert_eq!(
            (0..count)
                .map(|state| instance.state(state))
                .collect::<std::collections::HashSet<_>>()
                .len(),
            count
        );
    }
}
