//! Keeps a student's work as they go, and says when it cannot.

use std::rc::Rc;

use yew::prelude::*;

use crate::host::locker;
use crate::host::platform::{Connection, Taken, connection};
use crate::state::progress::Progress;
use crate::state::sitting::{Role, Sitting};

const NO_PLATFORM: &str = "The course platform did not answer, so it will get no score. Open this \
    again from the course, or hand in the file at the end.";
const NOT_TAKEN: &str = "The course platform has not taken your latest work. It is kept in this \
    browser, and will be sent again.";
const PART_TAKEN: &str = "Your longest answers are too large for the course platform, and are \
    kept only in this browser. Hand in from here.";
const NOT_KEPT: &str =
    "This browser cannot keep your work once the tab is closed. Finish in one go.";

/// Gives a warning, if the work is at risk.
#[hook]
pub(super) fn use_keeping(sitting: &Rc<Sitting>) -> Option<&'static str> {
    let (is_stored, taken) = (use_state_eq(|| true), use_state_eq(|| Taken::All));
    let assigned = sitting.assigned.clone().filter(|_| sitting.role == Role::Student);
    let before = use_memo(assigned.clone(), |_| std::cell::RefCell::<Rc<Progress>>::default());
    let (stored, told) = (is_stored.setter(), taken.setter());
    use_effect_with((assigned, sitting.progress.clone()), move |(assigned, progress)| {
        let Some(assigned) = assigned else { return };
        let (title, before) = (&assigned.master.worksheet.title, before.replace(progress.clone()));
        stored.set(locker::keep(title, &assigned.student, progress, &before));
        if let Some(platform) = connection().platform() {
            platform.keep_soon(progress.clone(), move |taken| told.set(taken));
        }
    });
    match (connection(), *taken, *is_stored) {
        (Connection::Failed, ..) => Some(NO_PLATFORM),
        (Connection::Open(_), Taken::All, _) => None,
        (_, _, false) => Some(NOT_KEPT),
        (_, Taken::Part, _) => Some(PART_TAKEN),
        (_, Taken::Nothing, _) => Some(NOT_TAKEN),
        (_, Taken::All, _) => None,
    }
}
