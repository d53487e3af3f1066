use super::browser::{Browser, Tab};
use super::tabs::handed_in;
use super::*;
use crate::formats::program::Language;
use crate::state::code::CodeAction;
use crate::state::desk::{self, DeskAction, Edit};
use crate::state::my_work::{MyWorkAction, restoring};
use crate::state::record::{Address, Content, Record};
use crate::state::stored::file;

/// With one record of each kind.
pub(super) fn busy_browser() -> Rc<Browser> {
    let browser = Browser::new();
    let mut desk = browser.at_desk();
    desk.send(DeskAction::Import(week_3().into()));
    desk.type_text("!");
    desk.send(handed_in("a.json"));
    browser.attempt(&week_3()).answer_step(CHANCE, "0.2");
    let mut code = browser.in_code();
    code.send(CodeAction::UseLanguage(Language::Python));
    code.send(CodeAction::Edit("mine = 1".into()));
    browser
}

pub(super) fn addresses(tab: &Tab) -> Vec<Address> {
    tab.library.records().iter().map(|record| record.content.address()).collect()
}

/// Opens each record, and checks that it is what [`busy_browser`] made.
pub(super) fn assert_all_opens(browser: &Rc<Browser>) {
    let mut tab = browser.audit();
    let [program, work, class, worksheet] = addresses(&tab).try_into().unwrap();
    assert_eq!(tab.earlier(&worksheet), [Content::Worksheet(week_3().into())]);
    tab.send(MyWorkAction::Open(work));
    assert_eq!(tab.answers(), [(CHANCE, "0.2".into())]);
    tab.send(MyWorkAction::Open(class));
    assert!(
        tab.screen == Screen::Desk(desk::Tab::Marks) && tab.desk.class.files[0].name == "a.json"
    );
    tab.send(MyWorkAction::Open(worksheet));
    assert!(tab.desk.worksheet.steps[0].text.ends_with('!'));
    tab.send(MyWorkAction::Open(program));
    assert_eq!((tab.board().mode, tab.source()), (Mode::Code, "mine = 1".into()));
}

fn backup(browser: &Rc<Browser>) -> Rc<str> {
    let library = &browser.audit().library;
    let copy = |record: &&Record| library.copy_of(&record.content.address());
    file::write(&Vec::from_iter(library.records().iter().filter_map(copy)), library.unreadable())
}

#[test]
fn everything_goes_to_another_browser_in_one_file_however_often_it_is_restored() {
    let saved = backup(&busy_browser());
    let other = Browser::new();
    for _ in 0..2 {
        other.audit().send(restoring(file::read(&saved)));
    }
    assert_eq!(other.rows.borrow().len(), 5);
    assert_all_opens(&other);
}

#[test]
fn restoring_an_older_file_leaves_newer_work_in_place() {
    let browser = busy_browser();
    let saved = backup(&browser);
    let mut tab = browser.at_desk();
    tab.send(Edit::Text("Newer".into()));
    tab.send(restoring(file::read(&saved)));
    assert_eq!(&*tab.desk.worksheet.steps[0].text, "Newer");
}

#[test]
fn one_bad_record_in_a_file_does_not_stop_the_rest() {
    let saved =
        file::read(&backup(&busy_browser()).replace("bridge-in-python", "bridge-in-lisp")).unwrap();
    assert!(saved.found.len() == 3 && saved.faults[0].to_string().contains("bridge-in-lisp"));
}

#[test]
fn a_deletion_can_be_undone_until_it_is_erased() {
    let browser = busy_browser();
    let all = addresses(&browser.audit());
    let to_all = |action: fn(Address) -> MyWorkAction| {
        let mut tab = browser.audit();
        all.iter().for_each(|address| tab.send(action(address.clone())));
    };
    to_all(MyWorkAction::Erase);
    to_all(MyWorkAction::Delete);
    assert!(browser.at_desk().desk.worksheet.steps.is_empty());
    to_all(MyWorkAction::Undelete);
    assert_all_opens(&browser);
    to_all(MyWorkAction::Delete);
    to_all(MyWorkAction::Erase);
    assert_eq!(*browser.rows.borrow(), [].into());
}

#[test]
fn a_copy_is_changed_apart_from_its_original() {
    let browser = busy_browser();
    let mut tab = browser.audit();
    let originals = addresses(&tab);
    let contents =
        |tab: &Tab| Vec::from_iter(originals.iter().map(|one| tab.library.content(one).cloned()));
    let before = contents(&tab);
    let edits: [(usize, Action); 3] = [
        (0, CodeAction::Edit("other = 2".into()).into()),
        (2, handed_in("b.json").into()),
        (3, Edit::Text("Other".into()).into()),
    ];
    for (original, edit) in edits {
        tab.send(MyWorkAction::Copy(originals[original].clone()));
        let copy = addresses(&tab).remove(0);
        let unedited = tab.library.content(&copy).cloned();
        tab.send(MyWorkAction::Open(copy.clone()));
        tab.send(edit);
        assert_ne!(tab.library.content(&copy).cloned(), unedited);
    }
    assert!(contents(&tab) == before && addresses(&tab).len() == 7);
}

#[test]
fn a_version_is_kept_at_each_visit_every_ten_minutes_and_before_a_large_cut() {
    let browser = Browser::new();
    let mut tab = browser.at_desk();
    tab.send(DeskAction::Import(week_3().into()));
    let address = Address::worksheet(&week_3().id);
    let mut counts = Vec::new();
    let mut count = || counts.push(browser.audit().earlier(&address).len());
    tab.type_text("abc");
    count();
    browser.wait_minutes(9);
    tab.type_text("def");
    count();
    browser.wait_minutes(1);
    tab.type_text("ghi");
    count();
    tab.send(DeskAction::Remove);
    count();
    tab.reload();
    tab.type_text("jkl");
    count();
    assert_eq!(counts, [1, 1, 2, 3, 4]);
}

#[test]
fn a_new_tab_offers_the_game_that_was_last_on_show() {
    let mut last = opened(&zurg(), r#"{"mode": "play"}"#);
    last.cross(&[&[0, 1]]);
    let mut session = Session::at_front_door();
    session.offer(&last.save());
    session.send(Action::Resume);
    assert_eq!(
        (session.board().mode, session.board().bridge.puzzle().document.moves.len()),
        (Mode::Play, 1)
    );
}
