//! No answer or file, however deeply it is nested, overflows the stack.

use super::*;
use crate::bridge::Bridge;
use crate::formats;

/// Half of what the wasm has.
const STACK: usize = 512 << 10;

/// What opens a level, what is innermost, and what closes a level.
const NESTINGS: [[&str; 3]; 17] = [
    ["(", "1", ")"],
    ["-", "1", ""],
    ["not ", "1", ""],
    ["max(", "1", ",1)"],
    ["if 1 then ", "1", " else 1"],
    ["1+", "1", ""],
    ["(", "1", "+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1)"],
    ["(", "P22", ")"],
    ["~", "P22", ""],
    ["~(", "P22", ")"],
    ["P22=>", "P22", ""],
    ["P22<=>", "P22", ""],
    ["(P22|", "P31", ")&P22"],
    ["[", "buzz", "]"],
    ["f(", "buzz", ")"],
    ["[", "1", "]"],
    ["{\"a\":", "1", "}"],
];

/// Each nesting at both sides of the limits on depth, as deep as a line's length allows, and more.
fn deep_texts() -> impl Iterator<Item = String> {
    NESTINGS.into_iter().flat_map(|[open, inside, close]| {
        let longest = (2000 - inside.len()) / (open.len() + close.len());
        [49, 98, 99, 100, 101, longest, 3000]
            .map(|depth| format!("{}{inside}{}", open.repeat(depth), close.repeat(depth)))
    })
}

fn on_a_small_stack(test: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(STACK).spawn(test).unwrap().join().unwrap();
}

#[test]
fn every_task_marks_a_deeply_nested_answer() {
    on_a_small_stack(|| {
        let worksheet = week_3();
        let tasks = worksheet.tasks().map(|(_, step)| question(step).unwrap());
        for question in tasks.filter(|question| !matches!(question, Question::Program(_))) {
            for text in deep_texts() {
                let as_json = serde_json::from_str::<Raw>(&text).ok();
                let as_a_proof = Raw::of(&json!([{"clause": [text]}]));
                for answer in [Raw::of(&text), as_a_proof].into_iter().chain(as_json) {
                    assert!(mark(&question, &answer).share < 1.0, "{text}");
                }
            }
        }
    });
}

#[test]
fn a_deeply_nested_file_or_question_is_read_or_refused() {
    on_a_small_stack(|| {
        let asked = deep_texts().filter_map(|text| {
            _ = formats::parse(&text, &Scenario::Bridge(Bridge::default()));
            _ = formats::parse(&text, &Scenario::Cave(Cave::default()));
            _ = Worksheet::from_json(&text);
            question(&step("entails", json!({"sentence": text}))).ok()
        });
        assert!(asked.filter_map(|question| key(&question)).count() > 10);
    });
}

#[test]
fn a_heuristic_that_is_too_deep_is_told_so() {
    let heuristic = question(&step("heuristic", json!({}))).unwrap();
    for answer in ["-".repeat(1400) + "1", "(".repeat(660) + "1" + &")".repeat(660)] {
        assert!(mark(&heuristic, &answer).message.contains("at most 100 deep"));
    }
    assert!(mark(&heuristic, &("(".repeat(90) + "max(left)" + &")".repeat(90))).is_right());
}
