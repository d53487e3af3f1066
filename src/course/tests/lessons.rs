use super::*;
use crate::course::lessons::LESSONS;

#[test]
fn every_task_in_a_lesson_has_an_answer_and_a_word_for_afterwards() {
    for lesson in &LESSONS {
        let worksheet = lesson.worksheet().unwrap();
        assert!(
            !worksheet.needs_student() && worksheet.tasks().count() >= 4,
            "{}",
            worksheet.title
        );
        for (index, step) in worksheet.tasks() {
            let (question, place) = (question(step).unwrap(), (&worksheet.title, index));
            assert!(
                key(&question).is_none_or(|answer| mark(&question, &answer).is_right()),
                "{place:?}"
            );
            assert!(!step.then.is_empty(), "{place:?}");
        }
    }
}

#[test]
fn what_a_lesson_says_afterwards_is_the_right_answer() {
    let said = [
        (0, 2, json!("Buzz Woody\nBuzz\nBuzz Rex\nBuzz\nBuzz Hamm")),
        (0, 5, json!("Buzz Woody\nBuzz\nBuzz Rex\nBuzz\nBuzz Hamm")),
        (0, 6, json!("No solution")),
        (1, 4, json!("max(left)")),
        (1, 6, json!("groups(left) + returns * min(all)")),
        (2, 2, json!([[2, 0]])),
        (2, 3, json!("unknown")),
        (2, 4, json!([[2, 1]])),
        (2, 5, json!("yes")),
        (4, 1, json!([])),
        (4, 2, json!(0.2)),
        (4, 3, json!("5/9")),
        (4, 4, json!("86%")),
        (4, 5, json!("31%")),
    ];
    let is_right = |lesson: usize, number: usize, answer: &Value| {
        let step = LESSONS[lesson].worksheet().unwrap().steps.remove(number - 1);
        mark(&question(&step).unwrap(), answer).is_right()
    };
    for (lesson, number, answer) in said {
        assert!(is_right(lesson, number, &answer), "lesson {lesson}, step {number}");
    }
    assert!(!is_right(1, 4, &json!(0)) && !is_right(1, 6, &json!("max(left)")));
}
