//! A course platform: who it says the student is, what it has kept, and sending it their work.

use std::rc::Rc;

use yew::prelude::*;

use crate::host::platform::{Connection, Taken, connection};
use crate::state::Action;
use crate::state::attempt::{Attempt, AttemptAction, Role};
use crate::ui::hooks::use_dispatch;

const NO_PLATFORM: &str = "The course platform did not answer, so it will get no score. Open this \
    again from the course, or hand in the file at the end.";
const NOT_TAKEN: &str =
    "The course platform has not taken your latest work. It will be sent again.";
const PART_TAKEN: &str = "Your longest answers are too large for the course platform, and are \
    kept only in this browser. Hand in from here.";

/// Gives a warning, if the platform does not have all of the work.
#[hook]
pub(super) fn use_platform(attempt: &Rc<Attempt>) -> Option<&'static str> {
    let dispatch = use_dispatch();
    let taken = use_state_eq(|| Taken::All);
    let is_student = attempt.role == Role::Student;
    let known = attempt.student.as_ref().map(|student| student.key());
    use_effect_with((attempt.worksheet.clone(), known), move |(worksheet, known)| {
        let Some(platform) = connection().platform().filter(|_| is_student) else { return };
        let student = platform.student.clone();
        let resumed =
            platform.resumed.iter().map(|kept| kept.as_work_on(worksheet.clone(), student.clone()));
        dispatch.send(Action::TakeIn(resumed.collect()));
        if *known != Some(student.key()) {
            dispatch.send(AttemptAction::SignInAs(student));
        }
    });
    let tell = taken.setter();
    let progress = attempt.progress.clone().filter(|_| is_student && attempt.assigned.is_some());
    use_effect_with(progress, move |progress| {
        if let Some((platform, progress)) = connection().platform().zip(progress.clone()) {
            platform.keep_soon(progress, move |taken| tell.set(taken));
        }
    });
    match (connection(), *taken) {
        (Connection::Failed, _) => Some(NO_PLATFORM),
        (_, Taken::Part) => Some(PART_TAKEN),
        (_, Taken::Nothing) => Some(NOT_TAKEN),
        (_, Taken::All) => None,
    }
}
