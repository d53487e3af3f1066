//! Long work that can be paused.
//!
//! A solver is an `async fn` that awaits [`Work::spend`] as it goes. It never waits for the
//! outside world: a pause only hands control back, so the page can paint or drop the work.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// A step is a few nanoseconds, so this is well under a millisecond.
const STEPS_BETWEEN_PAUSES: usize = 40_000;

/// The meter of one piece of work.
#[derive(Clone, Default)]
pub(crate) struct Work(Rc<Meter>);

#[derive(Default)]
struct Meter {
    since_pause: Cell<usize>,
    percent: Cell<usize>,
    /// The work counts its own items, so the reports of its parts are ignored.
    is_itemised: Cell<bool>,
    has_paused: Cell<bool>,
}

impl Work {
    /// Counts `steps` of work, and pauses when enough have been done.
    pub(crate) fn spend(&self, steps: usize) -> Pause {
        let spent = self.0.since_pause.get() + steps;
        let due = spent >= STEPS_BETWEEN_PAUSES;
        self.0.since_pause.set(if due { 0 } else { spent });
        self.0.has_paused.set(due || self.0.has_paused.get());
        Pause { due }
    }

    pub(crate) fn report(&self, done: usize, total: usize) {
        if !self.0.is_itemised.get() {
            self.0.percent.set((done as u64 * 100 / total.max(1) as u64) as usize);
        }
    }

    /// As [`report`](Self::report), for work whose items make reports of their own.
    pub(crate) fn report_item(&self, done: usize, total: usize) {
        self.0.is_itemised.set(false);
        self.report(done, total);
        self.0.is_itemised.set(true);
    }

    /// Whether work that has just stopped is at a pause, rather than waiting on the browser.
    pub(crate) fn take_pause(&self) -> bool {
        self.0.has_paused.take()
    }

    pub(crate) fn percent(&self) -> usize {
        self.0.percent.get()
    }
}

#[must_use]
pub(crate) struct Pause {
    due: bool,
}

impl Future for Pause {
    type Output = ();

    fn poll(mut self: Pin<&mut Self>, _: &mut Context) -> Poll<()> {
        if std::mem::take(&mut self.due) { Poll::Pending } else { Poll::Ready(()) }
    }
}

/// Runs `tasks`, as many at once as there are `lanes`, so that one goes on while others wait. The
/// results are in the tasks' order.
pub(crate) async fn in_lanes<F: Future>(
    lanes: usize,
    tasks: impl Iterator<Item = F>,
) -> Vec<F::Output> {
    let mut waiting = tasks.map(Box::pin).enumerate();
    let mut running = Vec::new();
    let mut results = BTreeMap::new();
    poll_fn(|context| {
        let mut goes_on = |(index, task): &mut (usize, Pin<Box<F>>)| {
            task.as_mut().poll(context).map(|result| results.insert(*index, result)).is_pending()
        };
        running.retain_mut(&mut goes_on);
        while running.len() < lanes {
            let Some(mut next) = waiting.next() else { break };
            if goes_on(&mut next) {
                running.push(next);
            }
        }
        if running.is_empty() { Poll::Ready(()) } else { Poll::Pending }
    })
    .await;
    results.into_values().collect()
}

/// Runs `task` up to its next pause.
pub(crate) fn resume<F: Future + ?Sized>(task: Pin<&mut F>) -> Option<F::Output> {
    match task.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(value) => Some(value),
        Poll::Pending => None,
    }
}

/// Runs `task` to its end.
pub(crate) fn finish<T>(task: impl AsyncFnOnce(&Work) -> T) -> T {
    let work = Work::default();
    let mut task = pin!(task(&work));
    loop {
        if let Some(value) = resume(task.as_mut()) {
            return value;
        }
    }
}
