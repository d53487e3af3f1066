use std::collections::BTreeSet;

use super::*;
use crate::bridge::{fastest, strategy::escort};
use crate::course::review::review;
use crate::formats::id::Ids;
use crate::formats::worksheet::{Dealing, Task};
use crate::wumpus::Verdict;

fn puzzle(variant: &Variant) -> Value {
    let mut fields = variant.step.task.as_ref().map(Task::written).unwrap_or_default();
    fields.insert("scenario".into(), json!(variant.step.scenario.written()));
    fields.into()
}

fn puzzles(worksheet: Worksheet, id: &str) -> Vec<Value> {
    assign(&master(worksheet), id).iter().map(puzzle).collect()
}

/// Students have been given these. If this fails, mend the code and never the file.
#[test]
fn variants_never_move() {
    let files = [
        include_str!("../../../tests/cases/variants.json"),
        include_str!("../../../tests/cases/variants-2.json"),
    ];
    for file in files {
        let mut worksheet: Value = serde_json::from_str(file).unwrap();
        for case in worksheet["cases"].take().as_array().unwrap() {
            worksheet["steps"] = json!([case["step"]]);
            let master = master(Worksheet::from_json(&worksheet.to_string()).unwrap());
            let drawn = (0..20).map(|student| puzzle(&assign(&master, &format!("É{student}"))[0]));
            let all = Value::from_iter(drawn).to_string();
            let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(all.as_bytes());
            assert_eq!(puzzle(&assign(&master, "s123")[0]), case["s123"], "{}", case["step"]);
            assert_eq!(checksum, case["twentyOthers"], "{}", case["step"]);
        }
    }
}

#[test]
fn a_variant_depends_on_the_ids_of_the_worksheet_the_step_and_the_student_alone() {
    for worksheet in [week_3(), week_3_in_version_2()] {
        let usual = puzzles(worksheet.clone(), "Zoë1");
        assert_eq!(puzzles(worksheet.clone(), "  ZOË1\t"), usual);
        assert_ne!(puzzles(worksheet.clone(), "Zoë2")[..9], usual[..9]);
        assert_ne!(puzzles(worksheet.copy(&mut Ids(0)), "Zoë1")[..9], usual[..9]);

        let mend = |step: &Rc<Step>| {
            Step { text: "Mended".into(), points: 7.0, ..(**step).clone() }.into()
        };
        let steps = worksheet.steps.iter().rev().map(mend).collect();
        let mended = Worksheet { title: "Mended".into(), steps, ..worksheet };
        let mut reversed = puzzles(Worksheet::from_json(&mended.to_json()).unwrap(), "Zoë1");
        reversed.reverse();
        assert_eq!(reversed, usual);
    }
}

#[test]
fn accents_are_composed_except_where_version_1_dealt_otherwise() {
    let [composed, apart] = ["Zo\u{eb}", "Zoe\u{308}"];
    assert_eq!(Student::new(composed).unwrap().key(), Student::new(apart).unwrap().key());
    let newer = week_3_in_version_2();
    assert_eq!(puzzles(newer.clone(), composed), puzzles(newer, apart));
    assert_ne!(puzzles(week_3(), composed), puzzles(week_3(), apart));
}

#[test]
fn copies_of_a_step_in_version_1_get_puzzles_of_their_own() {
    let step = step("schedule", json!({}));
    let written = json!({"worksheet": "Twice", "steps": [&step, &step]}).to_string();
    let drawn = puzzles(Worksheet::from_json(&written).unwrap(), "s1");
    assert_ne!(drawn[0], drawn[1]);
}

#[test]
fn version_2_needs_an_id_for_the_worksheet_and_another_for_each_step() {
    let changes = [
        (r#""id": "k3f9", "#, "", "id: it is missing"),
        (r#""id": "a2", "#, "", "step 2: id: it is missing"),
        (r#""id": "a2""#, r#""id": "a1""#, "step 2: id: step 1 is \"a1\" too"),
    ];
    for (from, to, refusal) in changes {
        let read = Worksheet::from_json(&WEEK_4.replace(from, to));
        assert_eq!(read.unwrap_err().to_string(), refusal);
    }
}

#[test]
fn every_variant_calls_for_the_same_reasoning_and_its_key_gets_full_marks() {
    let master = master(week_3());
    let mut keys = vec![BTreeSet::new(); 10];
    for student in 0..30 {
        let variants = assign(&master, &format!("s{student}"));
        for (index, Variant { step, question }) in variants.iter().enumerate() {
            let original = &master.worksheet.steps[index];
            assert_eq!(step.scenario != original.scenario, original.vary);
            assert_is_alike(step, original);
            if let Some((question, answer)) =
                question.as_ref().and_then(|one| Some((one, key(one)?)))
            {
                assert!(mark(question, &answer).is_right(), "s{student}, {:?}", step.task);
                keys[index].insert(answer.as_str().to_owned());
            }
        }
    }
    assert!(keys[..7].iter().all(|keys| keys.len() > 1), "an answer could be copied: {keys:?}");
}

fn assert_is_alike(step: &Step, original: &Step) {
    match (&*step.scenario, &*original.scenario) {
        (Scenario::Bridge(new), Scenario::Bridge(old)) => {
            assert_eq!((new.toys().len(), new.capacity()), (old.toys().len(), old.capacity()));
            assert_eq!(
                new.limit(),
                Some(finish(async |work| fastest::find(new, work).await).total())
            );
            assert!(!new.fits(escort(new).total()));
        }
        (Scenario::Cave(new), Scenario::Cave(old)) => {
            let outline =
                |cave: &Cave| (cave.rules(), cave.size(), cave.start(), cave.pits().len());
            assert_eq!(outline(new), outline(old));
            assert!(new.setting() == old.setting() || matches!(step.task, Some(Task::Chance(_))));
            if step.task == Some(Task::Explore) {
                let verdict = |cave| finish(async |work| Verdict::of(cave, work).await);
                assert_eq!(verdict(new), verdict(old));
            }
        }
        _ => panic!("the puzzle has changed"),
    }
    let form = |step: &Step| {
        let asked = step.task.as_ref().and_then(Task::about_sentence);
        let sentence = asked.map(|task| task.sentence.replace(|c: char| c.is_ascii_digit(), ""));
        (sentence, step.visited().map(<[_]>::len))
    };
    assert_eq!(form(step), form(original));
}

#[test]
fn a_step_that_cannot_be_varied_is_caught_while_it_is_made() {
    let tried =
        |step: Rc<Step>| finish(async |work| review(&step, Dealing::Version1, false, work).await);
    let far_corner = step("entails", json!({"sentence": "P[4,4]"}));
    assert_eq!(tried(far_corner).unwrap().answers, Some(1), "it is always unknown");

    let only_one = json!({"rules": "exercise", "rows": 2, "cols": 2, "start": [0, 0],
        "wumpus": [1, 1], "gold": [1, 1], "pits": [[1, 1]]});
    let error = tried(step("explore", json!({"scenario": only_one}))).err().unwrap();
    assert!(error.to_string().contains("cannot be varied"), "{error}");
}

#[test]
fn a_chance_that_takes_working_out_never_becomes_the_pit_chance() {
    let scenario = json!({"rules": "exercise", "rows": 4, "cols": 4, "wumpus": [1, 2],
        "gold": [0, 3], "pits": [[2, 2]]});
    let visited = [[0, 0], [0, 1], [1, 0], [1, 1], [2, 0], [2, 1]];
    let changes = json!({"scenario": scenario, "visited": visited, "sentence": "P(2,2)"});
    let master = master(Worksheet { steps: vec![step("chance", changes)], ..week_3() });
    for student in 0..30 {
        let Variant { step, question } = assign(&master, &student.to_string()).remove(0);
        let prior = cave_of(&step).setting().pit_chance().value();
        assert!(!mark(&question.unwrap(), &prior).is_right(), "student {student}");
    }
}
