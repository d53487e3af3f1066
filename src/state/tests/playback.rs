use super::*;
use crate::state::dialogs::ShareOption;
use crate::state::playhead::Command;

fn tick(session: &mut Session, seconds: f64, steps: usize) -> usize {
    session.send(Command::Tick { seconds, track: vec![1.0; steps].into() });
    session.board().playhead.cue().step_in(steps)
}

#[test]
fn it_plays_to_the_end_and_stays_there_when_the_run_grows() {
    let mut session = Session::default();
    session.send(Command::Play);
    assert_eq!([1.5, 2.0, 9.0].map(|seconds| tick(&mut session, seconds, 5)), [2, 4, 5]);
    let cue = session.board().playhead.cue();
    assert_eq!((cue.is_moving, cue.step_in(7)), (false, 7));
}

#[test]
fn each_press_is_one_step_even_in_the_middle_of_a_glide() {
    let mut session = Session::default();
    for _ in 0..7 {
        session.send(Command::StepForward { steps: 5 });
    }
    session.send(Command::StepBack { steps: 5 });
    assert_eq!(tick(&mut session, 9.0, 5), 4);
}

#[test]
fn a_link_made_at_the_end_of_a_run_plays_from_its_start() {
    let mut session = Session::default();
    session.send(Command::seek(5.0, 5));
    session.send(ShareOption::Autoplay(true));
    let mut student = Session::from_link(&link::write(&zurg(), &session.shared_view()));
    assert_eq!(tick(&mut student, 0.5, 5), 1);
    assert!(student.board().playhead.cue().is_playing);
}
