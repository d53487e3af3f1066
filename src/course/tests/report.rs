//! Answers that go to a platform as interactions, and come back in its report.

use super::register::{HANDED_IN, register, totals};
use super::*;
use crate::formats::interactions;
use crate::formats::json::Json;
use crate::formats::submission::Submission;

const PROGRAM: usize = 8;

fn handed_in() -> Submission {
    Submission::read(Json::parse(HANDED_IN).unwrap(), &week_3()).unwrap()
}

fn responses(submission: &Submission, batch: u16) -> Vec<String> {
    let parts = interactions::write(&week_3(), submission, batch);
    parts.into_iter().map(|part| part.response).collect()
}

/// As Moodle writes one, with a row for each list of responses.
fn report(rows: &[Vec<String>]) -> String {
    let escaped =
        |text: &String| text.replace('"', "&quot;").replace('<', "&lt;").replace('\'', "&#039;");
    let mut text =
        "Name\tEmail\tAttempt\tStarted on\tLast accessed on\tScore\tResponse 0\n".to_owned();
    text += "\"Lena L\"\tl@example.edu\t-\t-\t-\t-\t\n";
    for (index, responses) in rows.iter().enumerate() {
        let cells = Vec::from_iter(responses.iter().map(|text| format!("\"{}\"", escaped(text))));
        text += &format!(
            "\"Zoë {index}\"\ts{index}@example.edu\t1\tMon\tMon\t80\t{}\n",
            cells.join("\t")
        );
    }
    text
}

#[test]
fn any_answer_comes_back_whole_and_is_marked_afresh() {
    let mut submission = handed_in();
    let source = "% é 😀 &#39; &amp; <b> \"x\" \\ \t | ): \u{7f}   \r\n".repeat(1_500);
    let program = Raw::of(&json!({"language": "python", "source": source}));
    submission.answers.insert(week_3().steps[PROGRAM].id.clone(), program);
    let responses = responses(&submission, 7);
    assert!(
        responses.iter().all(|text| text.len() <= 255 && text.is_ascii() && text.trim() == text)
    );
    let register = register(&[("report.txt", report(&[responses]).as_bytes())]).unwrap();
    assert_eq!(totals(&register), [("s123", 11.0)]);
    let script = &register.scripts[0];
    assert_eq!(script.file, "Zoë 0 <s0@example.edu>, attempt 1");
    let values = |submission: &Submission| serde_json::to_value(&submission.answers).unwrap();
    assert_eq!(values(&script.submission), values(&submission));
}

#[test]
fn parts_of_an_earlier_sending_are_ignored_and_a_missing_one_is_named() {
    let whole = responses(&handed_in(), 1);
    let mut shorter = responses(&Submission { answers: Default::default(), ..handed_in() }, 2);
    shorter.extend_from_slice(&whole[shorter.len()..]);
    let text = report(&[shorter, whole[..3].to_vec(), Vec::new()]);
    let register = register(&[("report.txt", text.as_bytes())]).unwrap();
    assert_eq!(totals(&register), [("s123", 0.0)]);
    let [(_, cut), (_, open)] = &register.problems[..] else { panic!("not two problems") };
    assert!(
        cut.to_string().contains("only 3 of") && open.to_string().contains("not been handed in")
    );
}

#[test]
fn moodles_own_report_lists_each_attempt_that_was_begun() {
    let made = include_bytes!("../../../tests/cases/platforms/moodle-interactions-report.txt");
    let register = register(&[("report.txt", made)]).unwrap();
    let names = Vec::from_iter(register.problems.iter().map(|(name, _)| &**name));
    assert_eq!(names.len(), 5);
    assert_eq!(
        names[1..3],
        ["Ada Lovelace <s1@example.edu>, attempt 2", "Björn Müller <s2@example.edu>, attempt 1"]
    );
}

#[test]
fn interactions_of_version_1_are_still_read() {
    let frozen = include_bytes!("../../../tests/cases/interactions-1.txt");
    assert_eq!(totals(&register(&[("report.txt", frozen)]).unwrap()), [("s123", 11.0)]);
}
