//! Overrides, lateness, kept marks and feedback.

use super::register::{HANDED_IN, changed, register, totals};
use super::*;
use crate::course::marking;
use crate::course::overrides::{Edit, Overrides, Owner, Ruling};
use crate::course::register::Register;
use crate::course::returning;
use crate::formats::archive::Archive;
use crate::formats::gradebook::Gradebook;
use crate::formats::link::{self, Linked};

const PROGRAM: usize = 8;

fn rule(overrides: &mut Overrides, step: usize, owner: &str, ruling: Ruling, by: (&str, u64)) {
    let edit = Edit { writer: by.0.into(), time: by.1 };
    overrides.set(week_3().steps[step].id.clone(), Owner(owner.into()), ruling, &edit);
}

fn on(register: &Register, step: usize, share: f64, comment: &str) -> Ruling {
    let answer = register.scripts[0].submission.answers.get(&week_3().steps[step].id);
    Ruling { share: Some(share), comment: comment.into(), answer: Ruling::digest(answer) }
}

#[test]
fn an_override_counts_everywhere_but_only_for_the_answer_that_it_was_made_on() {
    let class = register(&[("a", HANDED_IN.as_bytes())]).unwrap();
    let mut overrides = Overrides::default();
    rule(&mut overrides, 0, "s123", on(&class, 0, 0.25, "=Copied"), ("a", 1));
    let reviewed = class.reviewed(&overrides, None);
    assert_eq!(totals(&reviewed), [("s123", 9.5)]);
    assert!(reviewed.csv().contains("Comment: =Copied"));
    assert!(reviewed.totals().students[0].reasons.contains("Step 1, 0.5 of 2: The marker has set"));

    let mut answers = vec![Value::Null; 10];
    answers[0] = "No solution".into();
    let later = register(&[("a", &changed(json!({"answers": answers})))]).unwrap();
    let later = later.reviewed(&overrides, None);
    assert_eq!(totals(&later), [("s123", 0.0)]);
    assert!(later.problems[0].1.to_string().contains("an earlier answer"));
}

#[test]
fn a_task_is_given_to_everyone_until_a_later_ruling_says_otherwise() {
    let other = changed(json!({"student": "s9", "answers": vec![(); 10]}));
    let class = register(&[("a", HANDED_IN.as_bytes()), ("b", &other)]).unwrap();
    let points = week_3().steps[PROGRAM].points;
    let mut overrides = Overrides::default();
    rule(&mut overrides, PROGRAM, "s123", on(&class, PROGRAM, 0.0, ""), ("a", 1));
    rule(&mut overrides, PROGRAM, "", Ruling { share: Some(1.0), ..Ruling::default() }, ("a", 2));
    assert_eq!(
        totals(&class.reviewed(&overrides, None)),
        [("s123", 11.0 + points), ("s9", points)]
    );
    rule(&mut overrides, PROGRAM, "s123", on(&class, PROGRAM, 0.0, ""), ("a", 3));
    assert_eq!(totals(&class.reviewed(&overrides, None)), [("s123", 11.0), ("s9", points)]);
}

#[test]
fn two_markers_are_in_dispute_only_if_neither_saw_the_others_ruling() {
    let share = |share| Ruling { share: Some(share), ..Ruling::default() };
    let mut own = Overrides::default();
    rule(&mut own, 0, "s1", share(0.1), ("lecturer", 10));
    rule(&mut own, 1, "s1", share(0.1), ("lecturer", 10));
    let mut passed = own.clone();
    // The assistant's clock is behind.
    rule(&mut passed, 0, "s1", share(0.5), ("assistant", 2));
    rule(&mut passed, 1, "s1", Ruling::default(), ("assistant", 3));
    assert_eq!(own.merged(&passed), (passed.clone(), false));
    assert_eq!(passed.merged(&own), (passed.clone(), false));
    rule(&mut own, 0, "s1", share(0.9), ("lecturer", 20));
    let (merged, is_disputed) = own.merged(&passed);
    assert!(is_disputed && !merged.merged(&passed).1);
    assert_eq!(merged.ruling(&week_3().steps[0].id, &Owner("s1".into())), Some(&share(0.9)));
}

#[test]
fn the_platform_says_who_was_late() {
    let named = |id: &str| changed(json!({"student": id}));
    let class = register(&[
        ("Björn Müller_2_assignsubmission_file/a.json", &named("a")),
        ("Ada Lovelace_4_assignsubmission_file/a.json", &named("b")),
        ("chenwei_LATE_811_5120_a.json", &named("c")),
        ("chenli_812_5121_LATE.json", &named("d")),
    ]);
    let sheet = include_str!("../../../tests/cases/platforms/moodle-grading-worksheet.csv");
    let reviewed =
        class.unwrap().reviewed(&Overrides::default(), Gradebook::read(sheet).ok().as_ref());
    let late = Vec::from_iter(reviewed.scripts.iter().map(|script| script.lateness.as_deref()));
    assert_eq!(late, [Some("9 secs late"), None, Some("late"), None]);
}

#[test]
fn a_kept_mark_outlasts_a_change_of_points_but_not_of_the_task_or_student() {
    let class = register(&[("a", HANDED_IN.as_bytes())]).unwrap();
    let kept = |worksheet: Worksheet, student: &str| {
        let mut submission = (*class.scripts[0].submission).clone();
        submission.student = Student::new(student).unwrap();
        let mut known = (*class.markbook).clone();
        known.values_mut().for_each(|mark| mark.message = "kept".into());
        let master = master(worksheet);
        let marks = finish(async |work| {
            marking::mark(&master, &submission, &mut known, |_| NoEngine, work).await
        });
        marks.unwrap().0.iter().flatten().filter(|mark| mark.message == "kept").count()
    };
    let mut worksheet = week_3();
    Rc::make_mut(&mut worksheet.steps[0]).points = 7.0;
    assert_eq!(kept(worksheet.clone(), "S123"), 8);
    assert_eq!(kept(worksheet.clone(), "s124"), 0);
    Rc::make_mut(&mut worksheet.steps[0]).scenario = Scenario::Bridge(Default::default()).into();
    Rc::make_mut(&mut worksheet.steps[0]).vary = false;
    assert_eq!(kept(worksheet, "s123"), 7);
}

#[test]
fn feedback_is_named_for_the_platform_and_replays_the_students_own_variant() {
    let named = |id: &str| changed(json!({"student": id}));
    let class = register(&[
        ("Zoë K_12_assignsubmission_onlinetext/onlinetext.html", HANDED_IN.as_bytes()),
        ("chenwei_811_5120_a.json", &named("t1")),
        ("loose.json", &named("u/<b>")),
    ]);
    let class = class.unwrap();
    let mut overrides = Overrides::default();
    rule(&mut overrides, 0, "s123", on(&class, 0, 0.5, "<script>"), ("a", 1));
    let class = class.reviewed(&overrides, None);
    let zip = finish(async |work| returning::pack(&class, "page/", work).await).unwrap();
    let mut zip = Archive::open(zip.into()).unwrap();
    let names = Vec::from_iter(zip.files.iter().map(|(_, name)| &**name));
    assert_eq!(
        names,
        ["Zoë K_12_assignsubmission_file/feedback.html", "chenwei_811_5120_a.json", "u-b.html"]
    );

    let page = String::from_utf8(zip.unpack(0).unwrap()).unwrap();
    assert!(page.contains("s123: 10 of 14 points") && page.contains("Comment: &lt;script&gt;"));
    assert!(page.contains("Your answer: ") && page.contains("Your answer is in the replay."));
    assert!(!page.contains("t1:") && page.contains("Worked answer: This schedule takes"));
    let fragment = page.split("href=\"page/").nth(1).unwrap().split('"').next().unwrap();
    let Ok(Linked::Replay(replay)) = link::read(fragment) else { panic!("not a replay") };
    let own = assign(&master(week_3()), "s123");
    assert_eq!(replay.worksheet.steps, Vec::from_iter(own.into_iter().map(|variant| variant.step)));
    assert_eq!(replay.marks[&week_3().steps[0].id].0, 0.5);
}

#[test]
fn a_released_replay_link_still_opens() {
    let frozen = include_str!("../../../tests/cases/replay-link.txt");
    let Ok(Linked::Replay(replay)) = link::read(frozen) else { panic!("not a replay") };
    assert_eq!((replay.student.id(), replay.answers.len(), replay.marks.len()), ("s123", 8, 9));
}
