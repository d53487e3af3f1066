use super::*;
use crate::course::intake::{Dropped, unpack};
use crate::course::register::{Alteration, Register};
use crate::formats::archive::pack;
use crate::formats::id::Ids;

/// Released, and for [`WEEK_3`]. Never edit it.
pub(super) const HANDED_IN: &str = include_str!("../../../tests/cases/submission-1.json");

pub(super) fn register(files: &[(&str, &[u8])]) -> Result<Register> {
    register_for(week_3(), files)
}

pub(super) fn register_for(worksheet: Worksheet, files: &[(&str, &[u8])]) -> Result<Register> {
    let file =
        |&(name, bytes): &(&str, &[u8])| Dropped { name: name.into(), bytes: Ok(bytes.into()) };
    finish(async |work| {
        let received = unpack(files.iter().map(file).collect(), work).await?;
        let received = Vec::from_iter(received.into_iter().map(Rc::new));
        let known = Default::default();
        let found =
            Register::of(worksheet.into(), &received, known, |_| NoEngine, drop, work).await?;
        Ok(found.reviewed(&Default::default(), None))
    })
}

pub(super) fn changed(changes: Value) -> Vec<u8> {
    let mut submission: Value = serde_json::from_str(HANDED_IN).unwrap();
    submission.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    submission.to_string().into()
}

fn blank(student: &str) -> Vec<u8> {
    changed(json!({"student": student, "answers": vec![(); 10]}))
}

pub(super) fn totals(register: &Register) -> Vec<(&str, f64)> {
    register.totals().students.into_iter().map(|total| (total.student.id(), total.points)).collect()
}

#[test]
fn a_submission_of_version_1_keeps_its_marks_and_its_own_are_not_believed() {
    let boastful = changed(json!({"student": "s9", "points": 14, "answers": vec![(); 10]}));
    let register = register(&[("a", HANDED_IN.as_bytes()), ("b", &boastful)]).unwrap();
    assert_eq!(totals(&register), [("s123", 11.0), ("s9", 0.0)]);
}

#[test]
fn copied_answers_do_not_fit_another_students_variants() {
    let register = register(&[("copy", &changed(json!({"student": "s124"})))]).unwrap();
    assert!(totals(&register)[0].1 < 6.0, "{:?}", totals(&register));
}

#[test]
fn a_bad_file_is_listed_by_name_and_stops_nothing_else() {
    let as_page = format!(
        "<html><body><p>{}</p></body></html>",
        String::from_utf8(blank("typed")).unwrap().replace('"', "&quot;")
    );
    let own_zip = pack(&[("work.json", &blank("zipped"))]).unwrap();
    let download = pack(&[
        ("Zoë_12_assignsubmission_file/Week-3.json", HANDED_IN.as_bytes()),
        ("Al_13_assignsubmission_onlinetext/onlinetext.html", as_page.as_bytes()),
        ("own.zip", &own_zip),
        ("__MACOSX/._Week-3.json", b"\0\x05"),
        ("cut.json", &HANDED_IN.as_bytes()[..90]),
        ("cut.zip", &own_zip[..40]),
        ("essay.docx", &pack(&[("[Content_Types].xml", b"")]).unwrap()),
        ("last week.json", &changed(json!({"submission": "Week 2"}))),
        ("newer.json", &changed(json!({"version": 3}))),
        ("notes.txt", b"Sorry this is late"),
        ("sheet.json", WEEK_3.as_bytes()),
    ]);
    let register = register(&[("all.zip", &download.unwrap())]).unwrap();
    assert_eq!(totals(&register), [("s123", 11.0), ("typed", 0.0), ("zipped", 0.0)]);
    let expected = [
        ("cut.json", "JSON"),
        ("cut.zip", "damaged"),
        ("essay.docx", "a document"),
        ("last week.json", "Week 2"),
        ("newer.json", "newer"),
        ("notes.txt", "not a submission"),
        ("sheet.json", "a worksheet"),
    ];
    assert_eq!(register.problems.len(), expected.len());
    for ((name, why), (file, words)) in register.problems.iter().zip(expected) {
        assert!(name == file && why.to_string().contains(words), "{name}: {why}");
    }
}

#[test]
fn of_two_files_from_one_student_the_later_counts_in_either_order() {
    let later = changed(
        json!({"student": " S123", "saved": "2099-01-01T00:00:00Z", "answers": vec![(); 10]}),
    );
    let mut files = [("first", HANDED_IN.as_bytes()), ("second", &later)];
    for _ in 0..2 {
        let register = register(&files).unwrap();
        let [(name, why)] = &register.problems[..] else { panic!("not one problem") };
        assert!(name == "first" && why.to_string().contains("duplicate"));
        assert_eq!(totals(&register), [("S123", 0.0)]);
        files.reverse();
    }
}

#[test]
fn one_file_from_two_accounts_is_marked_for_both_and_pointed_out() {
    let names = ["Wei_1_assignsubmission_file/a", "Wei_3_assignsubmission_file/a", "loose"];
    let register = register(&names.map(|name| (name, HANDED_IN.as_bytes()))).unwrap();
    assert_eq!(totals(&register), [("s123", 11.0); 2]);
    let [(_, copied), (_, repeated)] = &register.problems[..] else { panic!("not two problems") };
    assert!(
        copied.to_string().contains("another account")
            && repeated.to_string().contains("duplicate")
    );
}

#[test]
fn a_program_that_could_not_be_run_is_flagged_and_the_rest_is_marked() {
    let mut answers = serde_json::from_str::<Value>(HANDED_IN).unwrap()["answers"].take();
    answers[8] = json!({"language": "prolog", "source": "search(_, _)."});
    let register = register(&[("a", &changed(json!({"answers": answers})))]).unwrap();
    assert_eq!(totals(&register), [("s123", 11.0)]);
    assert!(register.problems[0].1.to_string().contains("no engine"));
}

#[test]
fn input_past_a_limit_is_refused() {
    let names = Vec::from_iter((0..5_001).map(|number| number.to_string()));
    let crowd = pack(&Vec::from_iter(names.iter().map(|name| (&**name, &b""[..])))).unwrap();
    let mut boastful = pack(&[("a.json", HANDED_IN.as_bytes())]).unwrap();
    // The size once unpacked, in the zip's directory.
    let size = 24 + boastful.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    boastful[size..size + 4].copy_from_slice(&300_000_000_u32.to_le_bytes());
    let register = register(&[("crowd.zip", &crowd), ("bomb.zip", &boastful)]).unwrap();
    assert!(register.problems[0].1.to_string().contains("5,000"));
    assert!(register.problems[1].1.to_string().contains("200 MB"));
}

#[test]
fn the_commonest_mistake_comes_first_and_ids_stay_text_in_the_csv() {
    let mut answers = vec![json!(null); 10];
    answers[3] = json!("unknown");
    let wrong = |id: &str| changed(json!({"student": id, "answers": answers}));
    let files = [("@a", &wrong("=1+1")[..]), ("b", &wrong("007")), ("c", &blank("a,b"))];
    let register = register(&files).unwrap();
    let mistakes = Vec::from_iter(register.mistakes(3).iter().map(|one| (one.mistake, one.count)));
    assert_eq!(mistakes, [(Mistake::SaysUnknown, 2), (Mistake::Blank, 1)]);
    let csv = register.csv();
    for cells in ["\n'007,0,14,", "\n'=1+1,0,14,", "\n\"a,b\",0,14,", ",'@a"] {
        assert!(csv.contains(cells), "{csv}");
    }
}

#[test]
fn of_three_files_from_one_student_each_duplicate_names_the_one_that_counts() {
    let saved = |year: &str| changed(json!({"saved": year}));
    let register = register(&[("a", &saved("2021")), ("b", &saved("2022")), ("c", &saved("2023"))]);
    let problems = register.unwrap().problems;
    assert!(
        problems.len() == 2 && problems.iter().all(|(_, why)| why.to_string().contains(": c "))
    );
}

#[test]
fn answers_of_version_1_follow_steps_that_have_moved_and_a_changed_step_is_pointed_out() {
    let number = |step: &Rc<Step>| format!("{:x}", step.id.as_str().parse::<u64>().unwrap());
    let bytes = changed(json!({"asked": Vec::from_iter(week_3().steps.iter().map(number))}));
    let marked = |steps| {
        let mended = Worksheet { title: "Week three".into(), steps, ..week_3() };
        register_for(Worksheet::from_json(&mended.to_json()).unwrap(), &[("a", &bytes)]).unwrap()
    };
    let shuffled = marked(week_3().steps.into_iter().skip(1).rev().collect());
    assert_eq!((totals(&shuffled), shuffled.altered.len()), (vec![("s123", 9.0)], 0));

    let mut steps = week_3().steps;
    let other = step("entails", json!({"sentence": "P[3,1]"}));
    // In the page it keeps its ID, and in a file of version 1 it gets another.
    for id in [steps[3].id.clone(), other.id.clone()] {
        steps[3] = Step { id, ..(*other).clone() }.into();
        assert_eq!(marked(steps.clone()).altered, [((3, Alteration::Changed), 1)].into());
    }
}

/// These files are released. They must mark like this for good, so never edit them.
#[test]
fn a_submission_of_version_2_keeps_its_marks_whatever_is_done_to_other_steps_or_the_title() {
    let worksheet = Worksheet::from_json(WEEK_4).unwrap();
    let files = [("a", include_bytes!("../../../tests/cases/submission-2.json").as_slice())];
    let marked = |worksheet| register_for(worksheet, &files).unwrap();
    assert_eq!(totals(&marked(worksheet.clone())), [("Zoë", 8.0)]);

    // The first two steps are copies of one, worth 1 and 5.
    let mut steps = Vec::from_iter(worksheet.steps.iter().skip(1).rev().cloned());
    steps.push(Step { id: "new".into(), ..(*worksheet.steps[0]).clone() }.into());
    let mended = marked(Worksheet { title: "Mended".into(), steps, ..worksheet.clone() });
    assert_eq!(totals(&mended), [("Zoë", 7.0)]);
    assert_eq!(mended.altered, [((2, Alteration::Added), 1)].into());

    let copy = marked(Worksheet { title: worksheet.title.clone(), ..worksheet.copy(&mut Ids(0)) });
    assert!(copy.problems[0].1.to_string().contains("another worksheet called \"Week 4\""));
}
