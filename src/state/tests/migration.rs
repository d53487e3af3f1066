//! What releases have stored. These files must open like this for good, so never edit them.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::attempt::{assert_is_worked_on, resumed};
use super::browser::Browser;
use super::my_work::assert_all_opens;
use super::*;
use crate::formats::json::Raw;
use crate::formats::worksheet::Feedback;
use crate::state::attempt::AttemptAction;
use crate::state::code::CodeAction;
use crate::state::desk::DeskAction;
use crate::state::my_work::{MyWorkAction, restoring};
use crate::state::record::{Address, Content};
use crate::state::stored::file;

fn parts(text: &str) -> BTreeMap<String, Raw> {
    serde_json::from_str(text).unwrap()
}

fn version_1(part: &str) -> Raw {
    parts(include_str!("../../../tests/cases/saved-worksheet-1.json"))[part].clone()
}

/// Week 3 as version 1 wrote it, with another title and text.
fn written(title: &str, text: &str) -> Value {
    let mut worksheet = version_1("desk").json().read::<Value>("").unwrap()["worksheets"][0].take();
    worksheet["worksheet"] = title.into();
    worksheet["steps"][0]["text"] = text.into();
    worksheet
}

fn list(worksheets: &[Value]) -> String {
    format!(r#"{{"version":1,"worksheets":{}}}"#, json!(worksheets))
}

#[test]
fn a_students_work_of_version_1_opens_from_the_browser_a_platform_or_a_tab() {
    let link = version_1("link").json().text().unwrap();
    assert_eq!(*Session::from_link(&link).attempt().unwrap().worksheet, week_3());
    let browser = Browser::new();
    browser.migrate(r#"work:["Week 3","s123"]"#, version_1("work").as_str());
    assert_is_worked_on(browser.attempt(&week_3()));
    assert_is_worked_on(browser.attempt(&Worksheet { feedback: Feedback::Lesson, ..week_3() }));
    assert_is_worked_on(resumed(
        &Browser::new(),
        &week_3(),
        &version_1("suspendData").json().text().unwrap(),
    ));
    assert_is_worked_on(
        Browser::new().open(Session::from_saved(version_1("tab").as_str()).unwrap()),
    );
}

#[test]
fn a_try_that_was_spent_in_version_1_stays_spent() {
    let browser = Browser::new();
    let checked = version_1("work").as_str().replace(r#""isChecked":false"#, r#""isChecked":true"#);
    browser.migrate(r#"work:["Week 3","s123"]"#, &checked);
    assert!(
        browser.attempt(&Worksheet { feedback: Feedback::AtOnce, ..week_3() }).seat().is_final()
    );
}

#[test]
fn a_program_of_version_1_opens_with_its_earlier_texts() {
    let browser = Browser::new();
    browser.migrate(
        "program:bridge-in-prolog",
        include_str!("../../../tests/cases/saved-program-1.json"),
    );
    let mut tab = browser.in_code();
    assert_eq!(tab.source(), "moves([]). % é");
    tab.send(CodeAction::BringBack);
    assert_eq!(tab.source(), "% my first try");
}

#[test]
fn the_worksheet_that_was_in_hand_still_is() {
    let browser = Browser::new();
    browser.migrate("worksheets", version_1("desk").as_str());
    assert_eq!(*browser.at_desk().desk.worksheet, week_3());
}

#[test]
fn a_flooded_list_becomes_earlier_versions_and_worksheets_that_only_look_alike_stay_apart() {
    let real = ["Week 21", "Week 2", "Quiz", "Quiz resit"].map(|title| written(title, title));
    let alike = ["Exam again", "Exam"].map(|title| written(title, "Same"));
    let flood =
        [("Flood", "abc"), ("Flood", "ab"), ("Floo", "ab"), ("Fl", "ab"), ("", "ab"), ("", "a")];
    let flood = flood.map(|(title, text)| written(title, text));
    let browser = Browser::new();
    browser.migrate("worksheets", &list(&[&flood[..1], &real, &alike, &flood[1..]].concat()));
    let tab = browser.audit();
    assert_eq!(
        tab.titles(),
        ["Flood", "Week 21", "Week 2", "Quiz", "Quiz resit", "Exam again", "Exam"]
    );
    let outline = |content: &Content| match content {
        Content::Worksheet(sheet) => format!("{} {}", sheet.title, sheet.steps[0].text),
        _ => panic!("not a worksheet"),
    };
    let earlier = tab.earlier(&Address::worksheet(&"v1:Flood".into()));
    assert_eq!(
        Vec::from_iter(earlier.iter().map(outline)),
        [" a", " ab", "Fl ab", "Floo ab", "Flood ab"]
    );
}

#[test]
fn of_a_damaged_list_all_that_can_be_read_is_and_the_rest_is_named() {
    let whole = list(&[written("One", ""), written("Two", "odd"), written("Three", "")]);
    let odd_task =
        whole.replace(r#""task":"schedule","text":"odd""#, r#""task":"riddle","text":"odd""#);
    let newer = whole.replacen("\"version\":1", "\"version\":2", 1);
    let damaged: [(&str, &[&str]); 3] = [
        (&odd_task, &["One", "Three"]),
        (&whole[..whole.len() - 50], &["One", "Two"]),
        (&newer, &[]),
    ];
    for (text, titles) in damaged {
        let tab = Browser::new().migrate("worksheets", text);
        assert_eq!(tab.titles(), titles);
        assert_eq!(tab.library.unreadable().count(), 1);
    }
}

#[test]
fn migrating_again_undoes_no_later_work() {
    let browser = Browser::new();
    browser.migrate("worksheets", version_1("desk").as_str());
    browser.at_desk().send(DeskAction::Title("Mended".into()));
    assert_eq!(browser.migrate("worksheets", version_1("desk").as_str()).titles(), ["Mended"]);
}

#[test]
fn version_1_of_the_store_and_of_saved_work_opens() {
    let browser = Browser::new();
    let rows = parts(include_str!("../../../tests/cases/store-1.json"));
    browser.rows.replace(rows.into_iter().map(|(key, json)| (key, json.as_str().into())).collect());
    assert_all_opens(&browser);

    let browser = Browser::new();
    let mut tab = browser.audit();
    tab.send(restoring(file::read(include_str!("../../../tests/cases/saved-work-1.json"))));
    tab.send(MyWorkAction::BackUp(false));
    assert_all_opens(&browser);
}

#[test]
fn version_2_of_a_platforms_data_and_of_a_tab_in_a_worksheet_opens() {
    let browser = Browser::new();
    let saved = parts(include_str!("../../../tests/cases/saved-worksheet-2.json"));
    resumed(&browser, &week_3(), &saved["suspendData"].json().text().unwrap())
        .send(AttemptAction::GoTo(0));
    let tab = browser.open(Session::from_saved(saved["tab"].as_str()).unwrap());
    assert_eq!((tab.seat().step(), tab.answers()), (CHANCE, vec![(CHANCE, "0.2".into())]));
}
