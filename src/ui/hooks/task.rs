//! The one hook for long work.

use std::rc::{Rc, Weak};

use yew::platform::spawn_local;
use yew::prelude::*;

use super::surroundings::use_in_sight;
use crate::host::slices::{Job, next_turn, now};
use crate::shared::Shared;
use crate::work::Work;

/// How often a progress bar is redrawn.
const PROGRESS_INTERVAL_MS: f64 = 150.0;

#[derive(Clone, PartialEq)]
pub(crate) enum Task<T> {
    Running { percent: usize },
    Done(T),
}

impl<T> Task<T> {
    pub(crate) fn done(&self) -> Option<&T> {
        match self {
            Self::Running { .. } => None,
            Self::Done(result) => Some(result),
        }
    }
}

/// Works `task` out from `inputs`, in slices, while the page is in sight. It is dropped when the
/// inputs change.
///
/// The first slice runs just after the component is drawn. Until then the last result stands, so
/// that a quick answer replaces the old one with no flicker. A result must therefore carry what
/// it was worked out from, rather than be read against the latest inputs.
#[hook]
pub(crate) fn use_task<I, T, F>(inputs: I, task: F) -> Task<T>
where
    I: Clone + PartialEq + 'static,
    T: Clone + PartialEq + 'static,
    F: AsyncFnOnce(I, &Work) -> T + 'static,
{
    let state = use_state_eq(|| Task::Running { percent: 0 });
    let job = use_memo(inputs, |inputs| {
        let inputs = inputs.clone();
        Job::new(async move |work| task(inputs, work).await)
    });
    let (report, in_sight) = (state.setter(), use_in_sight());
    use_effect_with((Shared::from(job), in_sight), move |(job, in_sight)| {
        // The slices go on for as long as this effect holds the job.
        let held = Rc::new(job.clone());
        if !job.is_over() {
            report.set(slice(job));
        }
        if *in_sight && !job.is_over() {
            spawn_local(drive(Rc::downgrade(&held), report));
        }
        move || drop(held)
    });
    (*state).clone()
}

fn slice<T>(job: &Job<T>) -> Task<T> {
    job.run_slice().map_or_else(|| Task::Running { percent: job.percent() }, Task::Done)
}

async fn drive<T>(job: Weak<Shared<Job<T>>>, report: UseStateSetter<Task<T>>) {
    let mut reported_at = now();
    loop {
        next_turn().await;
        let Some(job) = job.upgrade() else { return };
        let state = slice(&job);
        if job.is_over() {
            return report.set(state);
        }
        if now() > reported_at + PROGRESS_INTERVAL_MS {
            reported_at = now();
            report.set(state);
        }
    }
}
