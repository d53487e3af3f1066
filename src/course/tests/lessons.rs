use super::*;
use crate::bridge::fastest;
use crate::bridge::strategy::escort;
use crate::course::lessons::{LADDERS, LESSONS};

#[test]
fn every_task_in_a_lesson_has_an_answer_and_a_word_for_afterwards() {
    for lesson in LESSONS.iter().chain(LADDERS.iter().map(|ladder| &ladder.challenges)) {
        let worksheet = lesson.worksheet().unwrap();
        assert!(
            !worksheet.needs_student() && worksheet.tasks().count() >= 4,
            "{}",
            worksheet.title
        );
        for (index, step) in worksheet.tasks() {
            let question = question(step).unwrap();
            let place = (&worksheet.title, index);
            assert!(
                key(&question).is_none_or(|answer| mark(&question, &answer).is_right()),
                "{place:?}"
            );
            assert!(!step.then.is_empty(), "{place:?}");
        }
    }
}

fn lesson_step(lesson: usize, number: usize) -> Rc<Step> {
    LESSONS[lesson].worksheet().unwrap().steps.remove(number - 1)
}

/// Each piece of what is said afterwards that stands between two of `marks`.
fn said_between<'a>(step: &'a Step, marks: &str) -> Vec<&'a str> {
    step.then.split(marks).skip(1).step_by(2).collect()
}

fn is_right(step: &Step, answer: &str) -> bool {
    mark(&question(step).unwrap(), &answer).is_right()
}

#[test]
fn what_a_lesson_says_afterwards_is_the_right_answer() {
    for number in [3, 4, 5] {
        let step = lesson_step(4, number);
        assert!(is_right(&step, said_between(&step, "**")[0]), "chance {number}");
    }
    let unchanged = lesson_step(4, 2);
    assert!(is_right(&unchanged, &unchanged.then.split("still ").nth(1).unwrap()[..3]));

    let first = lesson_step(1, 4);
    let [admissible, too_high] = said_between(&first, "`")[..] else { panic!("two heuristics") };
    assert!(is_right(&first, admissible) && !is_right(&first, too_high));
    let better = lesson_step(1, 6);
    assert!(is_right(&better, &said_between(&better, "`").join(" + ")));
    assert!(!is_right(&better, admissible));
}

#[test]
fn the_figures_and_squares_that_a_lesson_gives_afterwards_are_the_solvers() {
    let says = |step: &Step, words: String| assert!(step.then.contains(&words), "{words}");
    let totals = |step: &Step| {
        let Scenario::Bridge(bridge) = &*step.scenario else { panic!("not a bridge") };
        (fastest(bridge).total(), escort(bridge).total())
    };
    let step = lesson_step(0, 2);
    says(&step, format!("which is {}.", totals(&step).1));
    let step = lesson_step(0, 6);
    says(&step, format!("gives {} and the escort {},", totals(&step).0, totals(&step).1));

    let safe = |step: &Step| {
        let squares = key(&question(step).unwrap()).unwrap().json().squares().unwrap();
        cave_of(step).setting().labels(&squares, "and")
    };
    let step = lesson_step(2, 2);
    says(&step, format!("But {} still is", safe(&step)));
    let step = lesson_step(2, 4);
    says(&step, format!("no wumpus in {}.", safe(&step)));
    let step = lesson_step(4, 1);
    assert!(step.then.starts_with("Nowhere") && safe(&step).is_empty());
    let step = lesson_step(2, 3);
    assert!(step.then.contains("and another has not") && is_right(&step, "unknown"));
    let step = lesson_step(2, 5);
    assert!(step.then.contains("the first two are ruled out") && is_right(&step, "yes"));
    assert!(
        lesson_step(0, 5).then.starts_with("No.")
            && totals(&lesson_step(0, 5)).0 == totals(&lesson_step(0, 5)).1
    );
}

#[test]
fn a_challenge_on_the_bridge_leaves_no_time_to_spare() {
    for step in LADDERS[0].challenges.worksheet().unwrap().steps {
        let Scenario::Bridge(bridge) = &*step.scenario else { panic!("not a bridge") };
        let is_tight = Some(fastest(bridge).total()) == bridge.limit();
        let is_possible = bridge.fits(fastest(bridge).total());
        assert_eq!([is_tight, is_possible], [step.id.as_str() != "none"; 2], "{}", step.id);
    }
}

#[test]
fn a_challenge_in_the_cave_says_its_own_answer() {
    for step in LADDERS[1].challenges.worksheet().unwrap().steps {
        let question = question(&step).unwrap();
        let answer = key(&question).unwrap();
        let words = match question {
            Question::SafeSquares(_) => {
                cave_of(&step).setting().labels(&answer.json().squares().unwrap(), "and")
            }
            Question::Entails(_) | Question::Chance(..) => answer.json().text().unwrap(),
            _ => continue,
        };
        assert!(step.then.to_lowercase().contains(&words), "{}: {words}", step.id);
    }
}
