//! A class that goes to another marker as a file, and comes back.

use super::browser::{Browser, Tab};
use super::tabs::handed_in;
use super::*;
use crate::course::mark::Mark;
use crate::course::overrides::{Owner, Ruling};
use crate::formats::gradebook::Gradebook;
use crate::state::desk::{DeskAction, MarkingAction};
use crate::state::my_work::restoring;
use crate::state::record::{Address, Class, Content};
use crate::state::stored::file;
use crate::text::marks;

fn comment(tab: &mut Tab, student: &str, comment: &str) {
    let ruling = Ruling { comment: comment.into(), ..Ruling::default() };
    tab.send(MarkingAction::Override(week_3().steps[0].id.clone(), Owner(student.into()), ruling));
}

fn comments(tab: &Tab) -> Vec<&str> {
    tab.desk.class.overrides.0.values().map(|known| &*known.ruling.comment).collect()
}

fn passed(tab: &Tab) -> Rc<str> {
    file::write(&tab.library.class_to_pass(&tab.desk.class), [])
}

fn taking(text: &str) -> Tab {
    let browser = Browser::new();
    // Each browser's first visit has the same ID.
    drop(browser.load(Session::at_front_door()));
    let mut tab = browser.load(Session::at_front_door());
    tab.send(restoring(file::read(text)));
    tab
}

#[test]
fn both_markers_rulings_are_kept_and_the_gradebook_stays_behind() {
    let mut lecturer = Browser::new().load(Session::at_front_door());
    lecturer.send(DeskAction::Import(week_3().into()));
    lecturer.send(handed_in("a.json"));
    let gradebook = Gradebook::read("Name,Exam\nAda,secret").unwrap();
    lecturer.send(MarkingAction::Gradebook("all.csv".into(), gradebook.into()));
    lecturer.send(MarkingAction::Keep([(7, Mark::wrong(marks::wrong_language()))].into()));
    comment(&mut lecturer, "s1", "first");
    assert!(!passed(&lecturer).contains("secret"));

    let mut assistant = taking(&passed(&lecturer));
    assert_eq!(assistant.desk.worksheet, lecturer.desk.worksheet);
    comment(&mut assistant, "s1", "mended");
    comment(&mut assistant, "s2", "theirs");
    assistant.send(handed_in("late.json"));
    comment(&mut lecturer, "s3", "own");
    lecturer.send(restoring(file::read(&passed(&assistant))));
    assert_eq!(comments(&lecturer), ["mended", "theirs", "own"]);
    let class = &lecturer.desk.class;
    assert!(class.files.len() == 2 && class.gradebook.is_some() && lecturer.clashes().is_empty());

    comment(&mut assistant, "s3", "disputed");
    lecturer.send(restoring(file::read(&passed(&assistant))));
    assert_eq!(lecturer.clashes().len(), 1);
    let Class { overrides, worksheet, .. } = &*lecturer.desk.class;
    let last = overrides.in_words(worksheet).last().unwrap();
    assert_eq!(last, "s3, step 1: the page's mark. Comment: own");
}

#[test]
fn a_released_class_file_still_opens() {
    let tab = taking(include_str!("../../../tests/cases/class-1.work.json"));
    assert_eq!(comments(&tab), ["first"]);
    assert_eq!(tab.desk.markbook()[&7], Mark::wrong(marks::wrong_language()));
}

#[test]
fn a_released_file_of_programs_still_opens() {
    let tab = taking(include_str!("../../../tests/cases/programs-1.work.json"));
    let Some(Content::Program(own)) =
        tab.library.content(&Address::program(&"agent-in-python".into()))
    else {
        panic!()
    };
    assert_eq!(own.program.listing(), "# MyAI.py\nimport plan\n\n# plan.py\nLAST = 5\n");
    let Some(Content::Class(class)) = tab.library.content(&Address::class(&"agents".into())) else {
        panic!()
    };
    assert_eq!(class.marks[&7].mean.map(|score| score.mean), Some(-1.0));
}
