use std::collections::BTreeSet;

use super::*;
use crate::course::lessons::LESSONS;
use crate::formats::worksheet::Feedback;

const WRITTEN: &str = include_str!("../../../tests/cases/worksheet-2-sentences.json");

fn week() -> Worksheet {
    Worksheet::from_json(WRITTEN).unwrap()
}

fn marked(id: &str, answer: Value) -> Mark {
    mark(&question(week().step(&id.into()).unwrap()).unwrap(), &answer)
}

#[test]
fn answers_earn_their_parts() {
    use Mistake::*;
    for (id, answer, share, mistake) in [
        ("e", json!("yes"), 1.0, None),
        ("e", json!("unknown"), 0.0, Some(SaysUnknown)),
        ("v", json!("valid"), 1.0, None),
        ("v", json!("satisfiable"), 0.0, Some(SaysSatisfiable)),
        ("m", json!(4), 1.0, None),
        ("m", json!("5"), 0.0, Some(TooHigh)),
        ("m", json!("4,0"), 0.0, Some(Unreadable)),
        ("c", json!("(A v -C) ^ ((C | B) | ~A) ^ (A | ~B)"), 1.0, None),
        ("c", json!("A <=> B | C"), 0.0, Some(NotCnf)),
        ("c", json!("(A | ~C) & (A | ~B)"), 1.0 / 3.0, Some(AllowsTooMuch)),
        ("f", json!("(Snow | Rain => Wet) & (Wet => Rain | Snow)"), 1.0, None),
        ("f", json!("Wet => Rain | Snow"), 0.5, Some(OneDirection)),
        ("f", json!("Wet & Rain"), 0.0, Some(TooStrong)),
        ("f", json!("wet <=> Rain | Snow"), 0.0, Some(Unreadable)),
        ("o", json!([2, 0, 2]), 1.0, None),
        ("o", json!([2]), 0.5, Some(MissesChoice)),
        ("o", json!([0, 1]), 0.0, Some(WrongChoice)),
        ("o", json!([0, 1, 2, 3]), 0.0, Some(WrongChoice)),
        ("o", json!([4]), 0.0, Some(Unreadable)),
        ("n", json!("1/3"), 1.0, None),
        ("n", json!(0.32), 1.0, None),
        ("n", json!("34%"), 1.0, None),
        ("n", json!("0,319"), 0.0, Some(TooLow)),
        ("n", json!("1,000"), 0.0, Some(Unreadable)),
        ("t", json!("Because."), 0.0, Some(Waiting)),
    ] {
        let mark = marked(id, answer.clone());
        assert_eq!((mark.share, mark.mistake), (share, mistake), "{id} {answer}: {}", mark.message);
    }
}

#[test]
fn a_rule_with_one_direction_is_shown_the_smallest_cave_in_which_that_matters() {
    let message = marked("b", json!("B11 => P12 | P21")).message;
    assert!(message.contains("no breeze on [1,1], a pit on [") && message.ends_with("be false."));
    assert_eq!(message.matches("a pit").count(), 1, "{message}");
}

#[test]
fn keys_are_kept_from_homework_that_is_marked_later_and_do_not_change_its_variants() {
    let given = week().to_students_json();
    assert!(!given.contains("\"key\"") && !given.contains("<=> Rain"), "{given}");
    let given = Worksheet::from_json(&given).unwrap();
    assert!(!given.marks_itself());
    let [own, theirs] = [week(), given].map(|sheet| {
        let variants = assign(&master(sheet), "s1").into_iter();
        Vec::from_iter(variants.map(|it| (it.step.text.clone(), it.step.fingerprint())))
    });
    assert_eq!(own, theirs);
    let at_once = Worksheet { feedback: Feedback::AtOnce, ..week() };
    assert_eq!(at_once.for_students(), at_once);
    assert_eq!(Worksheet::from_json(&week().to_json()).unwrap(), week());
}

#[test]
fn each_variant_has_its_own_right_key() {
    let master = master(week());
    let mut keys = vec![BTreeSet::new(); 8];
    for student in 0..30 {
        for (keys, variant) in keys.iter_mut().zip(assign(&master, &format!("s{student}"))) {
            let question = variant.question.unwrap();
            let answer = key(&question).unwrap();
            assert!(mark(&question, &answer).is_right());
            keys.insert(answer.as_str().to_owned());
        }
    }
    let is_spread = Vec::from_iter(keys.iter().map(|keys| keys.len() > 10));
    assert_eq!(is_spread, [false, true, false, false, true, true, false, true]);
    assert!([0, 2, 3].iter().all(|&verdict| keys[verdict].len() == 1));
}

/// Work is marked long after it is set, so this number may never change.
#[test]
fn variants_never_move() {
    let variants = assign(&master(week()), "Zoë");
    let numbers =
        variants.iter().flat_map(|it| [it.step.fingerprint(), it.step.secret_fingerprint()]);
    assert_eq!(numbers.fold(0, u64::wrapping_add), 11805275102029690127);
}

#[test]
fn the_lesson_from_english_is_as_it_says() {
    let lesson = LESSONS[7].worksheet().unwrap();
    let answers = ["~Ann | Bo", "~(Cy & ~Ann)", "3", "unknown", "(~Ann | Bo) & (~Cy | Ann)"];
    for (step, answer) in lesson.steps.iter().zip(answers) {
        assert!(mark(&question(step).unwrap(), &answer).is_right(), "{answer}");
    }
}
