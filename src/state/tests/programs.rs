//! A student's text is never lost, and a stranger's never runs by itself.

use super::browser::{Browser, Tab};
use super::*;
use crate::course::exercise::{Exercise, ZURG_EXAMPLE};
use crate::error::invalid;
use crate::formats::program::Language;
use crate::state::attempt::AttemptAction;
use crate::state::code::{CodeAction, Operation};

const THEIRS: &str = r#"{"mode": "code", "program": {"language": "prolog", "source": "theirs."}}"#;

fn writing(browser: &Rc<Browser>, text: &str) -> Tab {
    let mut tab = browser.in_code();
    tab.send(CodeAction::Edit(text.into()));
    tab
}

fn job(tab: &Tab) -> Option<crate::state::code::ProgramJob> {
    tab.board().code.job(Exercise::BridgeInProlog).cloned()
}

#[test]
fn each_exercise_keeps_its_own_text() {
    let mut tab = writing(&Browser::new(), "mine.");
    tab.send(CodeAction::UseLanguage(Language::Python));
    assert_eq!(tab.source(), Exercise::BridgeInPython.starter());
    tab.send(CodeAction::UseLanguage(Language::Prolog));
    tab.reload();
    assert_eq!(tab.source(), "mine.");
}

#[test]
fn the_example_and_the_starter_never_push_out_the_students_text() {
    let mut tab = writing(&Browser::new(), "mine.");
    for text in [ZURG_EXAMPLE, Exercise::BridgeInProlog.starter(), ZURG_EXAMPLE] {
        tab.send(CodeAction::Replace(text.into()));
    }
    tab.send(CodeAction::BringBack);
    assert_eq!(tab.source(), "mine.");
}

#[test]
fn a_program_from_a_link_waits_and_is_not_kept_until_it_is_edited() {
    let browser = Browser::new();
    let mut tab = writing(&browser, "mine.");
    tab.send(CodeAction::Start(Operation::Run));
    tab.send(Action::Load(zurg().into(), Some(view(THEIRS).into())));
    assert_eq!((tab.source(), job(&tab)), ("theirs.".into(), None));
    assert_eq!(browser.in_code().source(), "mine.");
    tab.send(CodeAction::Edit("theirs, changed.".into()));
    tab.reload();
    tab.send(CodeAction::BringBack);
    assert_eq!(tab.source(), "mine.");
}

#[test]
fn a_second_tab_opened_from_the_address_follows_the_program() {
    let browser = Browser::new();
    let mut first = writing(&browser, "mine.");
    let mut second = browser.open(Session::from_link(&first.link()));
    first.send(CodeAction::Edit("newer.".into()));
    second.settle();
    assert_eq!((second.source(), second.open_program().is_received), ("newer.".into(), false));
}

#[test]
fn a_report_waits_while_the_person_is_elsewhere_and_a_run_stops() {
    let mut tab = writing(&Browser::new(), "mine.");
    let mut is_kept = Vec::new();
    for has_finished in [true, false] {
        tab.send(CodeAction::Start(Operation::Test));
        if has_finished {
            tab.send(CodeAction::Finish(job(&tab).unwrap().order, Err(invalid!("no engine"))));
        }
        tab.send(Action::ShowMode(Mode::Watch));
        tab.send(Action::ShowMode(Mode::Code));
        is_kept.push(job(&tab).is_some());
    }
    assert_eq!(is_kept, [true, false]);
}

#[test]
fn after_a_reload_nothing_runs_in_code_and_an_agent_is_still_entered() {
    let mut tab = writing(&Browser::new(), "mine.");
    tab.send(CodeAction::Enter(true));
    tab.send(CodeAction::Start(Operation::Test));
    assert!(job(&tab).is_some());
    tab.reload();
    assert!(job(&tab).is_none() && tab.board().code.entrant.is_some());
}

#[test]
fn a_file_that_cannot_be_the_program_leaves_the_text_alone() {
    let mut tab = Browser::new().open(opened(&cave(), THEIRS));
    for (name, text) in [("agent.py", "pass".into()), ("big.pl", "%".repeat(500_001))] {
        tab.send(CodeAction::OpenFiles([(name.into(), text.into())].into()));
        assert!(tab.notice.is_some());
        assert_eq!(tab.source(), "theirs.");
    }
}

#[test]
fn every_earlier_text_comes_round_in_code_and_in_a_task() {
    let mut in_task = Browser::new().attempt(&week_3());
    in_task.send(AttemptAction::GoTo(PROGRAM));
    for mut tab in [Browser::new().in_code(), in_task] {
        for text in ["mine.", "second.", "third."] {
            tab.send(CodeAction::Replace(tab.open_program().starter));
            tab.send(CodeAction::Edit(text.into()));
        }
        for earlier in ["second.", "mine.", "third."] {
            tab.send(CodeAction::BringBack);
            assert_eq!(tab.source(), earlier);
        }
    }
}
