//! How far one student's answer goes in a class.

use std::collections::BTreeMap;

use super::*;
use crate::course::secrecy::{hides_formulas, prints_cave, task_at_risk};
use crate::formats::id::Ids;
use crate::text::search::heuristic::NOTATION;
use crate::wumpus::Agent;
use crate::wumpus::agents::play;

const CLASS: usize = 500;

fn dealt(step: Rc<Step>, count: usize) -> Vec<Variant> {
    let master = master(Worksheet { id: "k3f9".into(), steps: vec![step], ..week_3() });
    (0..count).map(|student| assign(&master, &format!("s{student}")).remove(0)).collect()
}

/// How many of a class get full marks for the best of its commonest answers.
fn most_with_one_answer(step: Rc<Step>) -> usize {
    let questions = Vec::from_iter(dealt(step, CLASS).into_iter().filter_map(|one| one.question));
    let mut answers = BTreeMap::<_, usize>::new();
    for question in &questions {
        *answers.entry(key(question).unwrap().as_str().to_owned()).or_default() += 1;
    }
    let mut answers = Vec::from_iter(answers);
    answers.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let suited = |(answer, _): &(String, usize)| {
        let answer: Value = serde_json::from_str(answer).unwrap();
        questions.iter().filter(|question| mark(question, &answer).is_right()).count()
    };
    answers.iter().take(8).map(suited).max().unwrap()
}

#[test]
fn one_copied_answer_suits_at_most_a_tenth_of_a_class() {
    let exercise = json!({"rules": "exercise", "rows": 4, "cols": 4, "wumpus": [1, 2],
        "gold": [0, 3], "pits": [[2, 2]]});
    let lettered = json!({"capacity": 2, "toys": [{"name": "A", "time": 1},
        {"name": "B", "time": 2}, {"name": "C", "time": 3}]});
    let corner = json!([[0, 0], [0, 1], [1, 0]]);
    let cases = [
        ("schedule", json!({})),
        ("schedule", json!({"scenario": lettered})),
        ("safe-squares", json!({})),
        ("safe-squares", json!({"scenario": exercise, "visited": corner})),
        ("resolution", json!({})),
        ("resolution", json!({"scenario": exercise, "visited": corner, "sentence": "~P(1,1)"})),
        ("chance", json!({})),
        ("chance", json!({"visited": [[3, 0], [3, 1]], "sentence": "P[2,2]"})),
    ];
    for (task, changes) in cases {
        let most = most_with_one_answer(step(task, changes.clone()));
        assert!(most <= CLASS / 10, "{most} share an answer to {task} with {changes}");
    }
}

#[test]
fn caves_to_explore_take_about_as_many_actions() {
    let actions = |step: &Step| {
        let played = finish(async |work| play(cave_of(step), Agent::Logic, work).await);
        played.unwrap().run.steps().len()
    };
    let original = step("explore", json!({}));
    for variant in dealt(original.clone(), 100) {
        assert!(actions(&variant.step).abs_diff(actions(&original)) <= actions(&original) / 8);
    }
}

#[test]
fn the_text_calls_the_toys_by_their_new_names_and_moves_no_variant() {
    let plain = dealt(step("schedule", json!({})), 5);
    let told = dealt(step("schedule", json!({"text": "Rex's torch is by the Buzzer."})), 5);
    for (plain, told) in plain.iter().zip(told) {
        let Scenario::Bridge(bridge) = &*told.step.scenario else { panic!("not a bridge") };
        assert_eq!(
            *told.step.text,
            format!("{}'s torch is by the Buzzer.", bridge.toys()[2].name())
        );
        assert_eq!(told.step.scenario, plain.step.scenario);
    }
}

#[test]
fn only_version_1_varies_a_heuristic() {
    let is_varied = |worksheet: &Worksheet| worksheet.steps.iter().any(|s| s.vary && !s.can_vary());
    assert!(is_varied(&Worksheet::from_json(&week_3().to_json()).unwrap()));
    assert!(!is_varied(&week_3().copy(&mut Ids(0))));
    assert!(!is_varied(&week_3_in_version_2()));
}

#[test]
fn nothing_that_homework_prints_is_an_answer_to_its_heuristic_task() {
    let worksheet = week_3();
    let prompts = assign(&master(worksheet.clone()), "s1")
        .into_iter()
        .filter_map(|variant| Some(variant.question?.printed_prompt(hides_formulas(&worksheet))));
    let printed = prompts.chain(NOTATION.map(|(words, meaning)| format!("{words} {meaning}")));
    for text in printed {
        assert!(!text.contains("(left") && !text.contains("(all"), "{text}");
    }
}

#[test]
fn a_step_with_no_task_keeps_back_what_would_answer_one() {
    let unvaried = step("entails", json!({"vary": false}));
    let shown = Rc::new(Step { task: None, ..(*unvaried).clone() });
    let with = |task: Rc<Step>| Worksheet { steps: vec![shown.clone(), task], ..week_3() };
    assert_eq!(task_at_risk(&with(unvaried), &shown), Some(1));
    assert_eq!(task_at_risk(&with(step("entails", json!({}))), &shown), None);
    assert!(!prints_cave(&with(step("entails", json!({}))), &shown));

    let heuristic = step("heuristic", json!({"view": {"mode": "reason"}}));
    let search = Step { task: None, ..(*heuristic).clone() };
    assert_eq!(task_at_risk(&with(heuristic), &search), Some(1));
}
