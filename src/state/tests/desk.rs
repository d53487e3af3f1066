use super::*;
use crate::formats::program::Language;
use crate::formats::worksheet::{Feedback, TaskKind, Worksheet};
use crate::state::desk::{Checked, DeskAction, Edit};

fn tasks(session: &Session) -> Vec<Option<TaskKind>> {
    session.desk.worksheet.steps.iter().map(|step| step.kind()).collect()
}

fn two_steps() -> Session {
    let mut session = opened(&zurg(), r#"{"mode": "play"}"#);
    session.send(DeskAction::Collect);
    session.send(DeskAction::Title("Mine".into()));
    session.send(Action::AddStep(None));
    session.send(DeskAction::Collect);
    session.send(Action::ShowPuzzle(PuzzleKind::Wumpus));
    session.send(CaveAction::UseTool(Tool::Go, Square::new(0, 1)));
    session.send(Action::AddStep(None));
    session.send(Edit::Task(Some(TaskKind::SafeSquares)));
    session
}

#[test]
fn a_step_takes_the_puzzle_and_the_walk_that_are_on_show() {
    let session = two_steps();
    let worksheet = Worksheet::from_json(&session.desk.worksheet.to_json()).unwrap();
    assert_eq!(tasks(&session), [Some(TaskKind::Schedule), Some(TaskKind::SafeSquares)]);
    assert_eq!([&*worksheet.steps[0].scenario, &*worksheet.steps[1].scenario], [&zurg(), &cave()]);
    assert_eq!(worksheet.steps[1].visited().unwrap(), [Square::new(0, 0), Square::new(0, 1)]);
}

#[test]
fn moving_copying_and_typing_each_undo_in_one_go() {
    let mut session = two_steps();
    let before = session.desk.worksheet.clone();
    session.send(DeskAction::MoveTo(0));
    session.send(DeskAction::Duplicate);
    for text in ["G", "Go"] {
        session.send(Edit::Text(text.into()));
    }
    assert_eq!(
        tasks(&session),
        [TaskKind::SafeSquares, TaskKind::SafeSquares, TaskKind::Schedule].map(Some)
    );
    for _ in 0..3 {
        session.send(Action::Undo);
    }
    assert_eq!(session.desk.worksheet, before);
}

#[test]
fn points_that_are_not_a_number_stay_as_typed() {
    let mut session = two_steps();
    session.send(Edit::Checked(Checked::Points, "2x".into()));
    let (text, error) = session.desk.checked(Checked::Points);
    assert!(&*text == "2x" && error.is_some() && session.desk.step().unwrap().points == 1.0);
}

#[test]
fn taking_up_another_worksheet_keeps_the_one_in_hand() {
    let mut session = two_steps();
    session.send(DeskAction::TypeToOpen(week_3().to_json().into()));
    let titles = Vec::from_iter(session.library.worksheets().map(|(sheet, _)| &*sheet.title));
    assert!(*session.desk.worksheet == week_3() && titles.contains(&"Mine"));
}

#[test]
fn a_copy_of_a_step_has_an_id_of_its_own_and_keeps_it_when_the_first_is_removed() {
    let mut session = two_steps();
    session.send(DeskAction::Duplicate);
    let ids = |session: &Session| {
        Vec::from_iter(session.desk.worksheet.steps.iter().map(|step| step.id.clone()))
    };
    let [first, original, copy] = ids(&session).try_into().unwrap();
    session.send(DeskAction::Choose(1));
    session.send(DeskAction::Remove);
    assert!(original != copy && ids(&session) == [first, copy]);
}

#[test]
fn a_starter_past_the_limit_stays_as_typed() {
    let mut session = two_steps();
    let long = "%".repeat(500_001) + &" ".repeat(5_000);
    session.send(Edit::Task(Some(TaskKind::Program)));
    session.send(Edit::Checked(Checked::Starter, long.as_str().into()));
    let (text, error) = session.desk.checked(Checked::Starter);
    assert!(*text == long && error.is_some_and(|error| error.to_string().contains("500 kB")));
    assert!(!session.desk.worksheet.to_json().contains("starter"));
}

#[test]
fn choosing_another_task_or_language_and_coming_back_loses_nothing() {
    let mut session = two_steps();
    session.send(Edit::Task(Some(TaskKind::Entails)));
    session.send(Edit::Sentence("P(1,1)".into()));
    let asking = session.desk.step().unwrap().task.clone().unwrap();
    session.send(Edit::Task(Some(TaskKind::Program)));
    session.send(Edit::Checked(Checked::Starter, "% mine".into()));
    session.send(Edit::Language(Language::Python));
    assert_ne!(&*session.desk.checked(Checked::Starter).0, "% mine");
    session.send(Edit::Language(Language::Prolog));
    assert_eq!(&*session.desk.checked(Checked::Starter).0, "% mine");
    session.send(Edit::Task(Some(TaskKind::Chance)));
    let weighing = session.desk.step().unwrap().task.clone().unwrap();
    assert_eq!(weighing.about_sentence(), asking.about_sentence());
    assert_eq!(weighing.visited().unwrap(), [Square::new(0, 0), Square::new(0, 1)]);
}

#[test]
fn what_students_are_given_of_homework_does_not_open_at_the_desk() {
    for feedback in [Feedback::Lesson, Feedback::AtOnce, Feedback::InMarking] {
        let given = Worksheet { feedback, ..week_3() };
        assert_eq!(Worksheet::from_json(&given.to_students_json()).unwrap(), given);
        for text in [link::write_worksheet(&given), given.to_students_json()] {
            let mut session = Session::default();
            session.send(DeskAction::TypeToOpen(text.into()));
            assert_eq!(*session.desk.worksheet == given, feedback == Feedback::Lesson);
        }
    }
}
