//! The hook for work that waits on a student's program.

use std::cell::RefCell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::Poll;

use gloo::timers::callback::Interval;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::task::Task;
use crate::host::slices::in_slices;
use crate::work::Work;

const PROGRESS_INTERVAL_MS: u32 = 150;

type Running = RefCell<Option<Pin<Box<dyn Future<Output = ()>>>>>;

/// As `use_task`, for work that also waits on the browser. There is none with no `inputs`. It is
/// dropped the moment that they change, which stops the program.
#[hook]
pub(crate) fn use_errand<I, T, F>(inputs: Option<I>, errand: F) -> Option<Task<T>>
where
    I: Clone + PartialEq + 'static,
    T: Clone + 'static,
    F: AsyncFnOnce(I, &Work) -> T + 'static,
{
    let latest = use_state(|| None::<(I, Task<T>)>);
    let report = latest.setter();
    use_effect_with(inputs.clone(), move |inputs| {
        let running: Rc<Running> = Rc::default();
        if let Some(inputs) = inputs.clone() {
            running.replace(Some(Box::pin(async move {
                let work = Work::default();
                let (meter, tell, known) = (work.clone(), report.clone(), inputs.clone());
                let progress = move || {
                    tell.set(Some((known.clone(), Task::Running { percent: meter.percent() })))
                };
                let _ticks = Interval::new(PROGRESS_INTERVAL_MS, progress);
                let result = in_slices(&work, errand(inputs.clone(), &work)).await;
                report.set(Some((inputs, Task::Done(result))));
            })));
            spawn_local(drive(Rc::downgrade(&running)));
        }
        move || drop(running)
    });
    let current = latest.as_ref().filter(|(known, _)| Some(known) == inputs.as_ref());
    inputs.map(|_| current.map_or(Task::Running { percent: 0 }, |(_, task)| task.clone()))
}

async fn drive(running: std::rc::Weak<Running>) {
    poll_fn(|context| {
        let Some(running) = running.upgrade() else { return Poll::Ready(()) };
        let polled = running.borrow_mut().as_mut().map(|errand| errand.as_mut().poll(context));
        polled.unwrap_or(Poll::Ready(()))
    })
    .await;
}
