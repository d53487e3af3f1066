//! The one hook for long work.

use std::future::poll_fn;
use std::rc::{Rc, Weak};
use std::task::{Context, Poll, Waker};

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
    T: Clone + 'static,
    F: AsyncFnOnce(I, &Work) -> T + 'static,
{
    let in_sight = use_in_sight();
    let latest = use_job(Some(inputs), in_sight, task);
    latest.map_or(Task::Running { percent: 0 }, |(_, task)| task)
}

/// The same, for what a person has asked for. There is none with no `inputs`. It goes on out of
/// sight, and the result of other inputs never stands for it.
#[hook]
pub(crate) fn use_request<I, T, F>(inputs: Option<I>, task: F) -> Option<Task<T>>
where
    I: Clone + PartialEq + 'static,
    T: Clone + 'static,
    F: AsyncFnOnce(I, &Work) -> T + 'static,
{
    let latest = use_job(inputs.clone(), true, task);
    let current = latest.filter(|(known, _)| Some(known) == inputs.as_ref());
    inputs.map(|_| current.map_or(Task::Running { percent: 0 }, |(_, task)| task))
}

/// The latest that has been heard, with the inputs that it is about.
#[hook]
fn use_job<I, T, F>(inputs: Option<I>, goes_on: bool, task: F) -> Option<(I, Task<T>)>
where
    I: Clone + PartialEq + 'static,
    T: Clone + 'static,
    F: AsyncFnOnce(I, &Work) -> T + 'static,
{
    let latest = use_state(|| None);
    let job = use_memo(inputs.clone(), |inputs| {
        let inputs = inputs.clone()?;
        Some(Rc::new(Job::new(async move |work| task(inputs, work).await)))
    });
    let setter = latest.setter();
    let report = move |task| setter.set(inputs.clone().map(|inputs| (inputs, task)));
    use_effect_with(((*job).clone().map(Shared::from), goes_on), move |(job, goes_on)| {
        // The slices go on for as long as this effect holds the job.
        let held = job.clone().filter(|job| !job.is_over()).map(Rc::new);
        if let Some(job) = &held {
            report(match job.poll_slice(&mut Context::from_waker(Waker::noop())) {
                Poll::Ready(Some(result)) => Task::Done(result),
                _ => Task::Running { percent: job.percent() },
            });
            if *goes_on && !job.is_over() {
                spawn_local(drive(Rc::downgrade(job), report));
            }
        }
        move || drop(held)
    });
    (*latest).clone()
}

async fn drive<T>(job: Weak<Shared<Job<T>>>, report: impl Fn(Task<T>)) {
    let mut reported_at = now();
    // It says whether there is more to do.
    let mut slice = |context: &mut Context| {
        let Some(job) = job.upgrade() else { return Poll::Ready(false) };
        let polled = job.poll_slice(context);
        if let Poll::Ready(Some(result)) = polled {
            report(Task::Done(result));
            return Poll::Ready(false);
        }
        if now() > reported_at + PROGRESS_INTERVAL_MS {
            reported_at = now();
            report(Task::Running { percent: job.percent() });
        }
        polled.map(|_| true)
    };
    next_turn().await;
    while poll_fn(&mut slice).await {
        next_turn().await;
    }
}
