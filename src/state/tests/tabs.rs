//! Two tabs at once, and a store that fails.

use super::browser::Browser;
use super::*;
use crate::formats::class::Received;
use crate::formats::gradebook::Gradebook;
use crate::formats::json::Raw;
use crate::state::attempt::AttemptAction;
use crate::state::code::CodeAction;
use crate::state::desk::{Checked, DeskAction, Edit, MarkingAction};
use crate::state::my_work::{MyWorkAction, restoring};
use crate::state::record::{Address, Cause, Content};
use crate::state::store::Failure;
use crate::state::stored::file;

pub(super) fn handed_in(name: &str) -> MarkingAction {
    MarkingAction::Add(vec![Received { name: name.into(), submission: Ok(Raw::of(&name)) }.into()])
}

#[test]
fn typing_makes_no_copies_and_no_number_of_worksheets_pushes_one_out() {
    let browser = Browser::new();
    let mut tab = browser.at_desk();
    for number in 0..23 {
        tab.send(DeskAction::New);
        tab.send(DeskAction::Title(format!("Week {number}").into()));
        tab.send(Action::AddStep(None));
        tab.type_text("Where can it go?");
    }
    assert_eq!(
        browser.audit().titles(),
        Vec::from_iter((0..23).rev().map(|number| format!("Week {number}")))
    );
    assert_eq!(browser.rows.borrow().len(), 23);
}

#[test]
fn edits_to_different_parts_of_a_worksheet_are_all_kept_with_no_clash() {
    let browser = Browser::new();
    let mut one = browser.at_desk();
    one.send(DeskAction::Import(week_3().into()));
    let mut other = browser.at_desk();
    one.act(Edit::Text("From one".into()));
    one.act(DeskAction::Duplicate);
    one.act(DeskAction::Choose(3));
    one.act(DeskAction::Remove);
    other.act(Edit::Checked(Checked::Points, "7".into()));
    other.act(DeskAction::MoveTo(9));
    other.act(DeskAction::Title("From the other".into()));
    one.settle();
    other.settle();
    one.settle();
    let merged = browser.at_desk().desk.worksheet.clone();
    let first = merged.step(&week_3().steps[0].id).unwrap();
    assert_eq!((&*merged.title, &*first.text, first.points), ("From the other", "From one", 7.0));
    assert!(merged.steps.len() == 10 && merged.step(&week_3().steps[2].id).is_none());
    assert!(
        one.desk.worksheet == merged && other.desk.worksheet == merged && one.clashes().is_empty()
    );
}

#[test]
fn a_true_clash_keeps_both_sides_and_both_tabs_say_so() {
    let browser = Browser::new();
    let mut one = browser.in_code();
    one.send(CodeAction::Edit("base.".into()));
    let mut other = browser.in_code();
    one.act(CodeAction::Edit("one.".into()));
    other.act(CodeAction::Edit("other.".into()));
    other.settle();
    one.settle();
    other.settle();
    for tab in [&one, &other] {
        assert_eq!((tab.source(), tab.clashes().len()), ("other.".into(), 1));
    }
    let address = one.clashes()[0].content.address();
    let lost =
        other.library.versions(&address).iter().find(|old| old.cause == Cause::Clash).unwrap();
    other.send(MyWorkAction::GoBack(lost.content.clone()));
    one.settle();
    assert!(one.source() == "one." && one.clashes().is_empty());
}

#[test]
fn a_tab_shows_what_another_has_answered_and_cannot_undo_it() {
    let browser = Browser::new();
    let mut one = browser.attempt(&week_3());
    let mut other = browser.attempt(&week_3());
    one.answer_step(CHANCE, "0.1");
    other.answer_step(ENTAILS, "no");
    other.answer_step(CHANCE, "0.2");
    other.send(AttemptAction::GoTo(0));
    for action in [BridgeAction::Pick(0), BridgeAction::Send] {
        other.send(action);
    }
    one.settle();
    one.send(Action::Undo);
    assert!(
        one.answers() == other.answers() && one.answers().len() == 3 && one.clashes().is_empty()
    );
    one.send(AttemptAction::GoTo(0));
    assert_eq!(one.board().bridge.puzzle().document.moves.len(), 1);
}

#[test]
fn a_class_and_its_pairings_outlive_a_reload_and_take_files_from_two_tabs() {
    let browser = Browser::new();
    let mut one = browser.at_desk();
    one.send(DeskAction::Import(week_3().into()));
    let gradebook = Gradebook::read("Name;ID\nAl;s1\nBo;s2\n").unwrap();
    one.send(MarkingAction::Gradebook("grades.csv".into(), gradebook.into()));
    let mut other = browser.at_desk();
    for (tab, name, row) in [(&mut one, "a", 1), (&mut other, "b", 2)] {
        tab.act(handed_in(name));
        tab.act(MarkingAction::Pair(name.into(), Some(row)));
    }
    other.settle();
    one.reload();
    let class = &one.desk.class;
    assert_eq!((class.files.len(), class.pairings.len(), one.clashes().len()), (2, 2, 0));
}

#[test]
fn a_write_that_fails_is_said_offered_as_a_file_and_made_when_it_can_be() {
    for failure in [Failure::Full, Failure::Refused] {
        let browser = Browser::new();
        browser.failure.set(Some(failure));
        let mut tab = browser.in_code();
        assert_eq!(tab.library.failure(), None);
        tab.send(CodeAction::Edit("mine.".into()));
        // As in a sandbox, only the history entry is left.
        tab = browser.open(Session::from_saved(&tab.save()).unwrap());
        assert_eq!((tab.source(), tab.library.failure()), ("mine.".into(), Some(failure)));

        let mut elsewhere = Browser::new().in_code();
        elsewhere.send(restoring(file::read(&file::write(&tab.library.unsent_copies(), []))));
        browser.failure.set(None);
        tab.settle();
        assert_eq!([elsewhere.source(), browser.in_code().source()], ["mine."; 2]);
        assert_eq!(tab.library.failure(), None);
    }
}

#[test]
fn a_record_that_cannot_be_read_is_left_alone_and_work_goes_on_beside_it() {
    let damages: [fn(&str) -> String; 3] = [
        |text| text.replacen("\"version\":1", "\"version\":9", 1),
        |text| text.replace("\"entails\"", "\"riddle\""),
        |text| text[..text.len() / 2].into(),
    ];
    for (damage, why) in damages.into_iter().zip(["newer", "riddle", "cut short"]) {
        let browser = Browser::new();
        browser.attempt(&week_3()).answer_step(CHANCE, "0.1");
        browser.at_desk().send(DeskAction::Import(week_3().into()));
        browser.rows.borrow_mut().values_mut().for_each(|text| *text = damage(text).into());
        let damaged = browser.rows.borrow().clone();

        let mut student = browser.attempt(&week_3());
        let mut desk = browser.at_desk();
        student.answer_step(ENTAILS, "no");
        desk.send(DeskAction::Import(week_3().into()));
        for tab in [&mut student, &mut desk] {
            tab.reload();
            let [unreadable] = tab.unreadable_here()[..] else { panic!("not one is named") };
            assert!(unreadable.why.to_string().contains(why), "{}", unreadable.why);
            assert_eq!(unreadable.text, damaged[&unreadable.key]);
        }
        assert_eq!((student.answers().len(), desk.titles().len()), (1, 1));
    }
}

#[test]
fn an_edit_outweighs_a_deletion_that_did_not_see_it() {
    let browser = Browser::new();
    let mut one = browser.at_desk();
    one.send(DeskAction::Import(week_3().into()));
    let mut other = browser.at_desk();
    let address = Address::worksheet(&week_3().id);
    one.act(Edit::Text("Still wanted".into()));
    other.send(MyWorkAction::Delete(address.clone()));
    one.settle();
    let Some(Content::Worksheet(kept)) = browser.audit().library.content(&address).cloned() else {
        panic!()
    };
    assert_eq!(&*kept.steps[0].text, "Still wanted");
}
