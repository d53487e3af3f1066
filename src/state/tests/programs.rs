//! A student's text is never lost, and a stranger's never runs by itself.

use super::*;
use crate::course::exercise::{Exercise, ZURG_EXAMPLE};
use crate::formats::program::Language;
use crate::state::code::{CodeAction, Errand};

const THEIRS: &str = r#"{"mode": "code", "program": {"language": "prolog", "source": "theirs."}}"#;

fn writing(text: &str) -> Session {
    let mut session = opened(&zurg(), r#"{"mode": "code"}"#);
    session.send(CodeAction::Edit(text.into()));
    session
}

/// This file is released. It must open like this for good, so never edit it.
#[test]
fn a_program_saved_by_version_1_still_opens() {
    let mut session = opened(&zurg(), "{}");
    let saved = include_str!("../../../tests/cases/saved-program-1.json");
    session.remember_program(Exercise::BridgeInProlog, saved);
    assert_eq!(&*session.program().source, "moves([]). % é");
    session.send(CodeAction::BringBack);
    assert_eq!(&*session.program().source, "% my first try");
}

#[test]
fn each_exercise_keeps_its_own_text() {
    let mut session = writing("mine.");
    session.send(CodeAction::UseLanguage(Language::Python));
    assert_eq!(&*session.program().source, Exercise::BridgeInPython.starter());
    session.send(CodeAction::UseLanguage(Language::Prolog));
    assert_eq!(&*Session::from_saved(&session.save()).unwrap().program().source, "mine.");
}

#[test]
fn the_example_and_the_starter_never_push_out_the_students_text() {
    let mut session = writing("mine.");
    for text in [ZURG_EXAMPLE, Exercise::BridgeInProlog.starter(), ZURG_EXAMPLE] {
        session.send(CodeAction::Replace(text.into()));
    }
    session.send(CodeAction::BringBack);
    assert_eq!(&*session.program().source, "mine.");
}

#[test]
fn a_program_from_a_link_waits_and_is_not_kept_until_it_is_edited() {
    let mut session = writing("mine.");
    session.send(CodeAction::Start(Errand::Run));
    session.send(Action::Load(zurg().into(), Some(view(THEIRS).into())));
    assert_eq!((&*session.program().source, &session.code().order), ("theirs.", &None));
    assert_eq!(session.code().draft(Exercise::BridgeInProlog).unwrap().save(), None);
    session.send(CodeAction::BringBack);
    assert_eq!(&*session.program().source, "mine.");
}

#[test]
fn nothing_runs_after_a_reload() {
    let mut session = writing("mine.");
    session.send(CodeAction::Start(Errand::Test));
    assert!(session.code().order.is_some());
    assert_eq!(Session::from_saved(&session.save()).unwrap().code().order, None);
}

#[test]
fn a_file_that_cannot_be_the_program_leaves_the_text_alone() {
    let mut session = opened(&cave(), THEIRS);
    for (name, text) in [("agent.py", "pass".into()), ("big.pl", "%".repeat(100_001))] {
        session.send(CodeAction::OpenFile(name.into(), text.into()));
        assert!(session.notice().is_some());
        assert_eq!(&*session.program().source, "theirs.");
    }
}

#[test]
fn every_earlier_text_comes_round() {
    let mut session = writing("mine.");
    for edit in ["second.", "third."] {
        session.send(CodeAction::Replace(ZURG_EXAMPLE.into()));
        session.send(CodeAction::Edit(edit.into()));
    }
    for earlier in ["second.", "mine.", "third."] {
        session.send(CodeAction::BringBack);
        assert_eq!(&*session.program().source, earlier);
    }
}
