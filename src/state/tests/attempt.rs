use super::browser::{Browser, Tab};
use super::*;
use crate::course::mark::Mark;
use crate::formats::json::Raw;
use crate::formats::student::Student;
use crate::formats::worksheet::Feedback;
use crate::state::attempt::{Attempt, AttemptAction, Identity, Standing};
use crate::state::code::CodeAction;
use crate::state::my_work::MyWorkAction;
use crate::state::stored::platform::{Resumed, suspend};
use crate::text::marks;

fn set_as(feedback: Feedback) -> Worksheet {
    Worksheet { feedback, ..week_3() }
}

fn with(feedback: Feedback) -> Tab {
    Browser::new().attempt(&set_as(feedback))
}

fn worked_on(browser: &Rc<Browser>) -> Tab {
    let mut tab = browser.attempt(&week_3());
    for action in [BridgeAction::Pick(0), BridgeAction::Pick(1), BridgeAction::Send] {
        tab.send(action);
    }
    tab.answer_step(ENTAILS, "no");
    tab
}

pub(super) fn assert_is_worked_on(mut tab: Tab) {
    assert_eq!(tab.seat().step(), ENTAILS);
    assert_eq!(tab.answers(), [(0, r#"[["Buzz","Woody"]]"#.into()), (ENTAILS, "no".into())]);
    tab.send(AttemptAction::GoTo(0));
    assert_eq!(tab.board().bridge.puzzle().document.moves.len(), 1);
}

/// As s123 on a course platform that has `data`.
pub(super) fn resumed(browser: &Rc<Browser>, worksheet: &Worksheet, data: &str) -> Tab {
    let student = Student::new("s123").unwrap();
    let resumed = Resumed::read(data).unwrap();
    let found = resumed.as_work_on(worksheet.clone().into(), student.clone());
    let platform_attempt = resumed.attempt().cloned();
    let mut tab = browser.load(Session::from_link(&link::write_worksheet(worksheet)));
    tab.act(Action::TakeIn(vec![found]));
    tab.send(AttemptAction::SignInAs(Identity { student, platform_attempt, is_read_only: false }));
    tab
}

fn suspended(tab: &Tab) -> (String, bool) {
    suspend(tab.seat().progress.as_ref().unwrap(), 0)
}

#[test]
fn work_survives_a_reload_a_platform_and_the_mending_of_the_worksheet() {
    let browser = Browser::new();
    let mut tab = worked_on(&browser);
    let mut mended = Worksheet { title: "Mended".into(), ..week_3() };
    Rc::make_mut(&mut mended.steps[0]).text = "Mended".into();
    let (data, is_whole) = suspended(&tab);
    assert!(is_whole);
    assert_is_worked_on(resumed(&Browser::new(), &mended, &data));
    tab.reload();
    assert_is_worked_on(browser.attempt(&mended));
    assert_is_worked_on(tab);
}

#[test]
fn a_platform_keeps_all_but_the_answers_that_are_too_large() {
    let browser = Browser::new();
    let mut tab = worked_on(&browser);
    let noise: String =
        (0..3000_u64).map(|number| format!("{:x}", number.pow(5) % 65_521)).collect();
    tab.answer_step(HEURISTIC, &noise);
    let (data, is_whole) = suspended(&tab);
    assert!(data.len() <= 4096 && !is_whole);
    let elsewhere = resumed(&Browser::new(), &week_3(), &data);
    assert!(elsewhere.answers().len() == 2 && elsewhere.seat().entry_at(HEURISTIC).is_elsewhere);
    assert_eq!(resumed(&browser, &week_3(), &data).answers(), tab.answers());
}

#[test]
fn between_two_computers_the_later_of_each_answer_stands_and_is_no_clash() {
    let home = Browser::new();
    let lab = Browser::new();
    let first = worked_on(&home);
    // Its clock is behind.
    let mut second = resumed(&lab, &week_3(), &suspended(&first).0);
    second.answer_step(ENTAILS, "yes");
    let again = resumed(&home, &week_3(), &suspended(&second).0);
    assert!(again.answers() == second.answers() && again.clashes().is_empty());
}

#[test]
fn what_is_handed_in_to_a_platform_stands_against_undo_versions_and_another_computer() {
    let home = Browser::new();
    let mut first = worked_on(&home);
    let mut second = resumed(&Browser::new(), &week_3(), &suspended(&first).0);
    let earlier = first.seat().progress.clone().unwrap();
    first.answer_step(CHANCE, "0.5");
    first.send(AttemptAction::HandIn);
    let handed_in = first.answers();
    first.send(Action::Undo);
    first.answer_step(ENTAILS, "yes");
    first.answer_step(HEURISTIC, "0");
    first.send(MyWorkAction::GoBack(crate::state::record::Content::Progress(earlier)));
    assert_eq!(first.answers(), handed_in);
    second.answer_step(ENTAILS, "unknown");
    let again = resumed(&home, &week_3(), &suspended(&second).0);
    assert_eq!(again.answers(), handed_in);
    assert_eq!(again.seat().step(), week_3().steps.len());
}

#[test]
fn homework_offers_no_way_to_an_answer() {
    let mut tab = with(Feedback::InMarking);
    for step in 0..9 {
        tab.send(AttemptAction::GoTo(step));
        let before = (tab.board().mode, tab.board().scenario());
        for other in [Mode::Watch, Mode::Reason, Mode::Compare, Mode::Check] {
            tab.send(Action::ShowMode(other));
        }
        tab.send(Action::ShowMe);
        tab.send(Action::OpenExample(crate::state::examples::EXAMPLES[1].read().unwrap().into()));
        tab.send(AttemptAction::Show(Some(Raw::of(&"yes"))));
        tab.send(AttemptAction::Check);
        assert_eq!((tab.board().mode, tab.board().scenario()), before, "step {step}");
        assert_eq!(tab.seat().entry(), Default::default());
    }
}

#[test]
fn logic_in_homework_takes_no_question_or_percept_of_the_students() {
    use crate::formats::logic::{LogicView, Source};
    use crate::state::logic::LogicAction;

    let mut worksheet = set_as(Feedback::InMarking);
    let step = Rc::make_mut(&mut worksheet.steps[ENTAILS]);
    (step.task, step.view) = (None, Some(Raw::of(&serde_json::json!({"mode": "reason"}))));
    let mut tab = Browser::new().attempt(&worksheet);
    tab.send(AttemptAction::GoTo(ENTAILS));
    assert_eq!(tab.board().mode, Mode::Reason);
    let before = tab.board().cave.puzzle().working();
    let entered = LogicView { source: Source::Entered, ..LogicView::default() };
    tab.send(LogicAction::Ask("B[2,1] => P[2,2]".into()));
    tab.send(LogicAction::Look(entered.into()));
    tab.send(LogicAction::Enter(Vec::new()));
    tab.send(LogicAction::TypeToTell("B[2,1]".into()));
    tab.send(LogicAction::Tell);
    tab.send(CaveAction::UseTool(Tool::Symbol, Square::new(1, 1)));
    assert_eq!(tab.board().cave.puzzle().working(), before);
}

#[test]
fn with_one_try_a_move_in_the_cave_stands() {
    const EXPLORE: usize = 1;
    for (feedback, left) in [(Feedback::AtOnce, 2), (Feedback::InMarking, 0)] {
        let mut tab = with(feedback);
        tab.send(AttemptAction::GoTo(EXPLORE));
        tab.send(CaveAction::Move(crate::wumpus::Action::Forward));
        tab.send(CaveAction::Move(crate::wumpus::Action::Left));
        tab.send(Action::Undo);
        tab.send(Action::Cave(Input::Restart));
        tab.send(AttemptAction::Answer(None));
        tab.send(MyWorkAction::Delete(tab.seat().address().unwrap()));
        assert_eq!(tab.board().cave.puzzle().document.actions.len(), left);
    }
}

#[test]
fn the_one_try_is_final_unless_it_could_not_be_read() {
    let mut tab = with(Feedback::AtOnce);
    let verdicts = [marks::blank(), marks::prior_chance()].map(Mark::wrong);
    for (text, verdict) in ["o.2", "0.2"].into_iter().zip(verdicts) {
        tab.answer_step(CHANCE, text);
        tab.send(AttemptAction::Check);
        tab.send(AttemptAction::Marked(verdict));
    }
    tab.send(AttemptAction::Marked(Mark::wrong(marks::unmarked(&crate::error::invalid!(
        "no engine"
    )))));
    tab.answer_step(CHANCE, "5/9");
    tab.send(Action::Undo);
    assert_eq!(
        (tab.answers(), tab.seat().standing(CHANCE)),
        (vec![(CHANCE, "0.2".into())], Standing::Wrong)
    );
}

#[test]
fn no_second_tab_back_version_link_or_deletion_gives_another_try() {
    let browser = Browser::new();
    let quiz = set_as(Feedback::AtOnce);
    let mut first = browser.attempt(&quiz);
    first.answer_step(CHANCE, "0.1");
    let before = first.save();
    let address = first.seat().address().unwrap();
    let untried = first.library.content(&address).unwrap().clone();
    let mut unaware = browser.attempt(&quiz);
    first.answer_step(CHANCE, "0.2");
    first.check_and_be_wrong();

    unaware.act(AttemptAction::typed("0.3".into()));
    unaware.act(AttemptAction::Check);
    unaware.settle();
    first.go_back(&before);
    first.settle();
    first.send(MyWorkAction::GoBack(untried));
    first.send(MyWorkAction::Delete(address.clone()));
    first.send(MyWorkAction::Erase(address));
    let other_link = browser.attempt(&set_as(Feedback::InMarking));
    for mut tab in [first, unaware, other_link, browser.attempt(&quiz)] {
        tab.answer_step(CHANCE, "0.4");
        assert!(tab.answers() == [(CHANCE, "0.2".into())] && tab.seat().is_final());
    }
}

#[test]
fn a_checked_program_or_game_cannot_be_changed() {
    let mut tab = with(Feedback::AtOnce);
    for action in [BridgeAction::Pick(0), BridgeAction::Send] {
        tab.send(action);
    }
    tab.check_and_be_wrong();
    for action in [BridgeAction::Pick(0), BridgeAction::Send] {
        tab.send(action);
    }
    assert_eq!(tab.board().bridge.puzzle().document.moves.len(), 1);
    tab.send(AttemptAction::GoTo(PROGRAM));
    tab.send(CodeAction::Edit("mine.".into()));
    tab.check_and_be_wrong();
    tab.send(CodeAction::Edit("other.".into()));
    assert_eq!(tab.source(), "mine.");
}

#[test]
fn a_task_that_is_changed_after_its_try_has_a_new_one() {
    let browser = Browser::new();
    let mut quiz = set_as(Feedback::AtOnce);
    let mut tab = browser.attempt(&quiz);
    tab.answer_step(CHANCE, "0.2");
    tab.check_and_be_wrong();
    Rc::make_mut(&mut quiz.steps[CHANCE])
        .task
        .as_mut()
        .unwrap()
        .about_sentence_mut()
        .unwrap()
        .sentence = "P[3,1]".into();
    let tab = browser.attempt(&quiz);
    assert_eq!(tab.seat().standing(CHANCE), Standing::Answered);
}

#[test]
fn practice_in_a_lesson_is_no_try_at_the_homework_that_it_becomes() {
    let browser = Browser::new();
    let mut lesson = browser.attempt(&set_as(Feedback::Lesson));
    lesson.answer_step(CHANCE, "0.2");
    lesson.check_and_be_wrong();
    let mut homework = browser.attempt(&set_as(Feedback::AtOnce));
    assert_eq!(homework.seat().entry_at(CHANCE), Default::default());
    homework.answer_step(CHANCE, "0.5");
    lesson.reload();
    assert_eq!(
        [lesson.answers(), homework.answers()],
        [[(CHANCE, "0.2".into())], [(CHANCE, "0.5".into())]]
    );
}

#[test]
fn an_answer_that_a_lesson_gave_is_not_handed_in() {
    let mut tab = with(Feedback::Lesson);
    tab.send(AttemptAction::GoTo(ENTAILS));
    tab.send(AttemptAction::Show(Some(Raw::of(&"yes"))));
    tab.answer_step(ENTAILS, "yes");
    assert_eq!(tab.answers(), []);
}

#[test]
fn the_next_student_sees_nothing_of_the_last() {
    let mut tab = worked_on(&Browser::new());
    tab.send(AttemptAction::GoTo(0));
    tab.send(AttemptAction::SignOut);
    tab.send(sign_in(Student::new("s124").unwrap()));
    assert!(tab.answers().is_empty() && tab.board().bridge.puzzle().document.moves.is_empty());
    assert_eq!(tab.board().scenario(), *tab.seat().variant().unwrap().step.scenario);
}

#[test]
fn an_id_with_its_accent_typed_either_way_finds_the_same_work_and_variant() {
    let mut tab = with(Feedback::InMarking);
    let mut seen = Vec::new();
    for id in ["Zoe\u{308}", "ZO\u{cb}"] {
        tab.send(sign_in(Student::new(id).unwrap()));
        if seen.is_empty() {
            tab.answer_step(CHANCE, "0.2");
        }
        seen.push((tab.answers(), tab.board().scenario()));
    }
    assert_eq!(seen[0], seen[1]);
}

#[test]
fn leaving_a_worksheet_brings_back_the_page_as_it_was() {
    let mut session = opened(&zurg(), r#"{"mode": "play"}"#);
    session.cross(&[&[2, 3]]);
    let mut tab = Browser::new().open(session.clone());
    tab.send(Attempt::new(week_3().into()));
    tab.send(sign_in(Student::new("s123").unwrap()));
    tab.send(BridgeAction::Pick(0));
    tab.send(AttemptAction::Leave);
    assert!(tab.board() == session.board() && tab.screen == Screen::Puzzles);
}
