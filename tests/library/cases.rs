//! The reference cases.

use serde_json::{Value, json};
use torch_and_arrow::bridge::{self, Bridge, Schedule};
use torch_and_arrow::formats::Scenario;
use torch_and_arrow::wumpus::{self, Action, Agent, Outcome, Square};

use crate::{cases, cave};

fn puzzle(times: &[Value], case: &Value) -> Bridge {
    let toys: Vec<Value> = times
        .iter()
        .enumerate()
        .map(|(index, time)| json!({"name": format!("t{index}"), "time": time}))
        .collect();
    crate::bridge(&json!({"toys": toys, "capacity": case["capacity"], "limit": case["limit"]}))
}

/// The total of a legal schedule, worked out without the library.
fn replay(times: &[Value], capacity: usize, schedule: &Schedule) -> u64 {
    let mut crossings = vec![0; times.len()];
    let slowest = |(index, group): (usize, &Vec<usize>)| {
        assert!((1..=capacity).contains(&group.len()));
        for &toy in group {
            assert_eq!(
                crossings[toy] % 2,
                index % 2,
                "toy {toy} is on the wrong side at move {index}"
            );
            crossings[toy] += 1;
        }
        group.iter().map(|&toy| times[toy].as_u64().unwrap()).max().unwrap()
    };
    let total = schedule.groups().iter().enumerate().map(slowest).sum();
    assert!(crossings.iter().all(|count| count % 2 == 1));
    total
}

#[test]
fn fastest_schedules() {
    for case in ["bridge", "bridge-published", "bridge-large"].into_iter().flat_map(cases) {
        let number = |field: &str| case[field].as_u64().unwrap();
        let times = case["times"].as_array().cloned().unwrap_or_else(|| {
            let stream =
                std::iter::successors(Some(number("seed")), |x| Some(48271 * x % 2_147_483_647));
            stream
                .skip(1)
                .take(number("toys") as usize)
                .map(|x| json!(1 + x % number("most")))
                .collect()
        });
        let bridge = puzzle(&times, &case);
        let schedule = bridge::fastest(&bridge);
        assert_eq!(schedule.total().to_string(), case["fastest"].to_string(), "{case}");
        assert_eq!(replay(&times, bridge.capacity(), &schedule), number("fastest"));
    }
}

#[test]
fn counts() {
    for case in cases("bridge") {
        let times = case["times"].as_array().unwrap();
        let bridge = puzzle(times, &case);
        let schedules = bridge::schedules(&bridge).unwrap();
        assert_eq!(schedules.count().to_string(), case["count"].as_str().unwrap(), "{case}");
        if let Some(last) = schedules.count().checked_sub(1) {
            assert!(
                replay(times, bridge.capacity(), &schedules.get(last).unwrap())
                    <= case["limit"].as_u64().unwrap()
            );
        }
    }
}

#[test]
fn zurg_has_two_schedules_within_60_and_108_in_all() {
    let zurg = Bridge::default();
    let within = bridge::schedules(&zurg).unwrap();
    assert_eq!(
        within.get(0).unwrap().groups(),
        [vec![0, 1], vec![0], vec![2, 3], vec![1], vec![0, 1]]
    );
    assert_eq!(
        within.get(1).unwrap().groups(),
        [vec![0, 1], vec![1], vec![2, 3], vec![0], vec![0, 1]]
    );
    assert_eq!((within.get(0), within.get(2)), (Some(bridge::fastest(&zurg)), None));
    assert_eq!(
        bridge::schedules(&Bridge::new(zurg.toys().to_vec(), 2, None).unwrap()).unwrap().count(),
        108
    );
}

#[test]
fn decimals_add_exactly() {
    let bridge = puzzle(&[json!(0.1), json!(0.1), json!(0.1)], &json!({"limit": 0.3}));
    assert_eq!(
        (bridge::fastest(&bridge).total().to_string(), bridge::schedules(&bridge).unwrap().count()),
        ("0.3".into(), 6)
    );
}

#[test]
fn each_limit_holds_at_its_edge_and_refuses_just_past_it() {
    let toy =
        |name: &str, time: &str| format!(r#"{{"toys": [{{"name": "{name}", "time": {time}}}]}}"#);
    let with = |field: &str| toy("a", "1").replacen('{', &format!("{{{field},"), 1);
    let crowd = |count| {
        format!(
            r#"{{"toys": [{}]}}"#,
            (0..count)
                .map(|toy| format!(r#"{{"name": "{toy}", "time": 1}}"#))
                .collect::<Vec<_>>()
                .join(",")
        )
    };
    let grid = |rows: &str, chance: &str| {
        format!(
            r#"{{"rows": {rows}, "cols":2, "wumpus":[1,1], "gold":[1,1], "pitChance":{chance}}}"#
        )
    };
    let padded = |bytes: usize| toy("a", "1") + &" ".repeat(bytes - toy("a", "1").len());
    for (edge, past, named) in [
        (crowd(10_000), crowd(10_001), "10,000"),
        (crowd(1), crowd(0), "toys"),
        (toy(&"é".repeat(40), "1"), toy(&"é".repeat(41), "1"), "40"),
        (toy("a", "1000000000"), toy("a", "1000000000.001"), "1,000,000,000"),
        (toy("a", "0"), toy("a", "-0.001"), "time"),
        (toy("a", "1e-3"), toy("a", "0.0001"), "three decimals"),
        (with(r#""limit": 1e14"#), with(r#""limit": 100000000000000.001"#), "100,000,000,000,000"),
        (with(r#""capacity": 2"#), with(r#""capacity": 1"#), "torch back"),
        (with(r#""capacity": 10000"#), with(r#""capacity": 10001"#), "10,000"),
        (with(r#""version": 1"#), with(r#""version": 2"#), "version 2"),
        (grid("64", "0.2"), grid("65", "0.2"), "64"),
        (grid("2", "0.2"), grid("1", "0.2"), "rows"),
        (grid("2", "5e-324"), grid("2", "0"), "pitChance"),
        (grid("2", "0.9999999999999999"), grid("2", "1"), "below 1"),
        (padded(4 << 20), padded((4 << 20) + 1), "4 MB"),
    ] {
        assert!(Scenario::from_json(&edge).is_ok(), "{named}");
        let message = Scenario::from_json(&past).unwrap_err().to_string();
        assert!(message.contains(named), "{message} should name {named}");
    }
}

#[test]
fn cave_runs() {
    for case in cases("cave-runs") {
        for (name, agent) in [("local", Agent::Local), ("logic", Agent::Logic)] {
            let run = wumpus::solve(&cave(&case["cave"]), agent).unwrap();
            let written = |action| match action {
                Action::Query(Square { row, col }) => json!(["query", row, col]),
                Action::ShootAt(Square { row, col }) => json!(["shoot", row, col]),
                other => panic!("{other:?}"),
            };
            let outcome = if run.outcome() == Some(Outcome::Gold) { "gold" } else { "gave-up" };
            assert_eq!(
                json!({"outcome": outcome,
                    "actions": run.actions().into_iter().map(written).collect::<Vec<_>>()}),
                case[name],
                "{}",
                case["cave"]
            );
        }
    }
}

#[test]
fn cave_beliefs() {
    for case in cases("cave-beliefs") {
        let visited: Vec<[usize; 2]> = serde_json::from_value(case["visited"].clone()).unwrap();
        let cave = cave(&case["cave"]);
        let beliefs = wumpus::beliefs(
            &cave,
            &visited.iter().map(|&[row, col]| Square::new(row, col)).collect::<Vec<_>>(),
        )
        .unwrap();
        let (rows, cols) = cave.size();
        for (row, col) in (0..rows * cols).map(|index| (index / cols, index % cols)) {
            for (hazard, chance) in [
                ("pit", beliefs.pit(Square::new(row, col))),
                ("wumpus", beliefs.wumpus(Square::new(row, col))),
            ] {
                assert!(
                    (chance - case[hazard][row][col].as_f64().unwrap()).abs() < 1e-11,
                    "{hazard} at {row},{col} in {}",
                    case["cave"]
                );
            }
        }
    }
}
