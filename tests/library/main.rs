//! The library through its public items, as another crate would use it.

mod answers;
mod architecture;
mod cases;
mod caves;
mod files;
mod graphs;
mod notations;
mod prolog;
mod referee;

use serde_json::{Value, json};
use torch_and_arrow::bridge::Bridge;
use torch_and_arrow::formats::Scenario;
use torch_and_arrow::wumpus::{Cave, Kind, Setting};

fn cases(name: &str) -> Vec<Value> {
    let text =
        std::fs::read_to_string(format!("{}/tests/cases/{name}.json", env!("CARGO_MANIFEST_DIR")))
            .unwrap();
    let cases = serde_json::from_str::<Value>(&text).unwrap()["cases"].as_array().unwrap().clone();
    assert!(!cases.is_empty());
    cases
}

fn bridge(scenario: &Value) -> Bridge {
    let Ok(Scenario::Bridge(bridge)) = Scenario::from_json(&scenario.to_string()) else {
        panic!("not a bridge: {scenario}")
    };
    bridge
}

fn cave(scenario: &Value) -> Cave {
    let Ok(Scenario::Cave(cave)) = Scenario::from_json(&scenario.to_string()) else {
        panic!("not a cave: {scenario}")
    };
    cave
}

fn figure_7_2() -> Cave {
    cave(&json!({"rules": "textbook", "rows": 4, "cols": 4,
            "wumpus": [1, 0], "gold": [1, 1], "pits": [[3, 2], [1, 2], [0, 3]]}))
}

fn setting(rules: &str, rows: usize, cols: usize, pit_chance: f64) -> Setting {
    let rules = serde_json::from_value(json!(rules)).unwrap();
    Setting::new(rules, rows, cols).unwrap().with_pit_chance(pit_chance).unwrap()
}

/// A seeded cave of 2 to 7 squares a side, drawn as the agents assume.
fn any_cave(rules: &str, seed: u64) -> Cave {
    let pick = |by: u64, count: u64| (seed / by % count) as usize;
    setting(rules, 2 + pick(1, 6), 2 + pick(6, 6), [0.05, 0.1, 0.2][pick(36, 3)])
        .generate(Kind::Any, seed)
        .unwrap()
}
