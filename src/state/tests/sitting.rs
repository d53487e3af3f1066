use super::*;
use crate::course::tasks::Mark;
use crate::course::variants::Master;
use crate::formats::json::Raw;
use crate::formats::student::Student;
use crate::formats::worksheet::Feedback;
use crate::shared::Shared;
use crate::state::progress::{Progress, Standing};
use crate::state::sitting::{Assigned, Sitting, SittingAction};
use crate::text::marks;
use crate::work::finish;

const ENTAILS: usize = 3;

impl Session {
    /// Signs in as s123 and draws the variants, as the page does.
    fn begin(&mut self, kept: Progress) {
        let (student, worksheet) = (Student::new("s123").unwrap(), self.seat().worksheet.clone());
        if self.seat().student.is_none() {
            self.send(SittingAction::SignInAs(student.clone()));
        }
        let master = finish(async |work| Master::of(worksheet, work).await).unwrap();
        let variants = finish(async |work| master.assign(&student, work).await).unwrap();
        let assigned = Shared::new(Assigned { master, student, variants });
        self.send(SittingAction::Begin(assigned, kept.into()));
    }

    fn seat(&self) -> &Sitting {
        self.sitting().unwrap()
    }

    fn answer_step(&mut self, step: usize, text: &str) {
        self.send(SittingAction::GoTo(step));
        self.send(SittingAction::typed(text.into()));
    }

    fn answers(&self) -> Vec<(usize, String)> {
        let answers = self.seat().submission().answers;
        let steps = self.seat().worksheet.steps.iter().enumerate();
        steps
            .filter_map(|(at, step)| Some((at, answers.get(&step.id)?.json().text().ok()?)))
            .collect()
    }
}

fn begun(worksheet: Worksheet, kept: Progress) -> Session {
    let mut session = Session::from_link(&link::write_worksheet(&worksheet));
    session.begin(kept);
    session
}

fn with(feedback: Feedback) -> Session {
    begun(Worksheet { feedback, ..week_3() }, Progress::default())
}

fn worked_on() -> Session {
    let mut session = with(Feedback::InMarking);
    session.cross(&[&[0, 1]]);
    session.answer_step(ENTAILS, "no");
    session
}

fn assert_is_worked_on(mut session: Session) {
    assert_eq!(session.seat().step(), ENTAILS);
    assert_eq!(session.answers(), [(0, r#"[["Buzz","Woody"]]"#.into()), (ENTAILS, "no".into())]);
    session.send(SittingAction::GoTo(0));
    assert_eq!(session.bridge().puzzle().document.moves.len(), 1);
}

#[test]
fn work_survives_a_reload_a_platform_and_the_mending_of_the_worksheet() {
    let mut reloaded = Session::from_saved(&worked_on().save()).unwrap();
    reloaded.begin(Progress::default());
    assert_is_worked_on(reloaded);

    let (data, is_whole) = worked_on().seat().progress.suspended();
    let resumed = Progress::from_saved(&crate::formats::scorm::resume(&data).unwrap()).unwrap();
    let mut mended = week_3();
    Rc::make_mut(&mut mended.steps[0]).text = "Mended".into();
    assert!(is_whole);
    assert_is_worked_on(begun(mended, resumed));
}

/// This file is released. It must open like this for good, so never edit it.
#[test]
fn what_version_1_kept_of_a_worksheet_still_opens() {
    let kept: serde_json::Value = serde_json::from_str(KEPT).unwrap();
    let resumed = crate::formats::scorm::resume(kept["suspendData"].as_str().unwrap()).unwrap();
    for saved in [kept["work"].to_string(), resumed] {
        let mut session = Session::from_link(kept["link"].as_str().unwrap());
        assert_eq!(*session.seat().worksheet, week_3());
        session.begin(Progress::from_saved(&saved).unwrap());
        assert_is_worked_on(session);
    }
    let mut session = Session::from_saved(&kept["tab"].to_string()).unwrap();
    session.begin(Progress::default());
    assert_is_worked_on(session);

    let mut session = Session::default();
    session.remember_worksheets(&kept["desk"].to_string());
    assert_eq!(*session.desk().worksheet, week_3());
}

const KEPT: &str = include_str!("../../../tests/cases/saved-worksheet-1.json");

#[test]
fn one_tab_does_not_undo_the_work_in_another() {
    let (mut here, there) = (with(Feedback::InMarking), worked_on());
    let before = here.seat().progress.clone();
    here.answer_step(5, "0.5");
    let stored = here.seat().progress.applied_to((*there.seat().progress).clone(), &before);
    assert_eq!(begun(week_3(), stored).answers().len(), 3);
}

#[test]
fn a_platform_keeps_all_but_the_answers_that_are_too_large() {
    let mut session = worked_on();
    let noise: String =
        (0..3000_u64).map(|number| format!("{:x}", number.pow(5) % 65_521)).collect();
    session.answer_step(7, &noise);
    let (data, is_whole) = session.seat().progress.suspended();
    let resumed = Progress::from_saved(&crate::formats::scorm::resume(&data).unwrap()).unwrap();
    assert!(data.len() <= 4096 && !is_whole && resumed.lacks_answers());
    assert_eq!(begun(week_3(), resumed.clone()).answers().len(), 2);
    assert_eq!(resumed.merged((*session.seat().progress).clone()), *session.seat().progress);
}

#[test]
fn homework_offers_no_way_to_an_answer() {
    let mut session = with(Feedback::InMarking);
    for step in 0..9 {
        session.send(SittingAction::GoTo(step));
        let (mode, scenario) = (session.view().mode, session.scenario());
        for other in [Mode::Watch, Mode::Reason, Mode::Compare, Mode::Check] {
            session.send(Action::ShowMode(other));
        }
        session.send(Action::ShowMe);
        session.send(Action::OpenExample(&crate::state::examples::EXAMPLES[1]));
        session.send(SittingAction::Show(Some(Raw::of(&"yes"))));
        session.send(SittingAction::Check);
        assert_eq!((session.view().mode, session.scenario()), (mode, scenario), "step {step}");
        assert_eq!(session.seat().entry(), Default::default());
    }
}

#[test]
fn the_one_try_is_final_unless_it_could_not_be_read() {
    let mut session = with(Feedback::AtOnce);
    let verdicts = [marks::blank(), marks::prior_chance()].map(Mark::wrong);
    for (text, verdict) in ["o.2", "0.2"].into_iter().zip(verdicts) {
        session.answer_step(5, text);
        session.send(SittingAction::Check);
        session.send(SittingAction::Marked(verdict));
    }
    session.answer_step(5, "5/9");
    session.send(Action::Undo);
    assert_eq!(
        (session.answers(), session.seat().standing(5)),
        (vec![(5, "0.2".into())], Standing::Wrong)
    );
}

#[test]
fn an_answer_that_a_lesson_gave_is_not_handed_in() {
    let mut session = with(Feedback::Lesson);
    session.send(SittingAction::GoTo(ENTAILS));
    session.send(SittingAction::Show(Some(Raw::of(&"yes"))));
    session.answer_step(ENTAILS, "yes");
    assert_eq!(session.answers(), []);
}

#[test]
fn leaving_a_worksheet_brings_back_the_page_as_it_was() {
    let mut session = opened(&zurg(), r#"{"mode": "play"}"#);
    session.cross(&[&[2, 3]]);
    let before = session.clone();
    session.send(Sitting::new(week_3().into()));
    session.begin(Progress::default());
    session.cross(&[&[0, 1], &[0]]);
    session.send(SittingAction::Leave);
    assert!(session == before);
}
