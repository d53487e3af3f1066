//! Answers derived from the model, each worked out once for its inputs.
//!
//! A view asks for what it needs. Quick work finishes inside that call. Longer work goes on in
//! slices, and is dropped as soon as its inputs change or no view asks for it any more.

use std::any::Any;
use std::cell::{Cell, OnceCell, RefCell};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::pin::Pin;
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;

use crate::host::slices::{self, SLICE, now};
use crate::work::Work;

/// The answer, or how many percent of it are done.
pub(super) type Pending<T> = Result<Rc<T>, usize>;
type Task = Pin<Box<dyn Future<Output = Rc<dyn Any>>>>;

/// How often a progress bar is redrawn, in milliseconds.
const PROGRESS_INTERVAL: f64 = 150.0;

pub(super) struct Jobs {
    slots: RefCell<Vec<Rc<Job>>>,
    /// All the work started by one drawing shares one slice.
    deadline: Cell<f64>,
    redraw: Rc<dyn Fn()>,
}

struct Job {
    name: &'static str,
    inputs: u64,
    wanted: Cell<bool>,
    work: Work,
    answer: OnceCell<Rc<dyn Any>>,
}

impl Jobs {
    pub(super) fn new(redraw: Rc<dyn Fn()>) -> Self {
        Self { slots: RefCell::default(), deadline: Cell::new(0.0), redraw }
    }

    pub(super) fn begin_drawing(&self) {
        self.deadline.set(now() + SLICE);
        self.slots.borrow().iter().for_each(|job| job.wanted.set(false));
    }

    pub(super) fn drop_unwanted(&self) {
        self.slots.borrow_mut().retain(|job| job.wanted.get() || job.answer.get().is_some());
    }

    /// `inputs` must cover everything that the answer depends on.
    pub(super) fn ask<T: 'static>(
        &self,
        name: &'static str,
        inputs: impl Hash,
        task: impl AsyncFnOnce(&Work) -> T + 'static,
    ) -> Pending<T> {
        let mut task = Some(task);
        let mut start = |work: Work| -> Option<Task> {
            let task = task.take()?;
            Some(Box::pin(async move { Rc::new(task(&work).await) as Rc<dyn Any> }))
        };
        self.answer(name, digest(inputs), &mut start)?.downcast().map_err(|_| 0)
    }

    /// For work that is quick, but not quick enough to repeat at every step of playback.
    pub(super) fn remember<T: 'static>(
        &self,
        name: &'static str,
        inputs: impl Hash,
        compute: impl Fn() -> T,
    ) -> Rc<T> {
        let mut start = |_| -> Option<Task> { Some(ready(Rc::new(compute()))) };
        let known = self
            .answer(name, digest(inputs), &mut start)
            .ok()
            .and_then(|answer| answer.downcast().ok());
        known.unwrap_or_else(|| Rc::new(compute()))
    }

    fn answer(
        &self,
        name: &'static str,
        inputs: u64,
        start: &mut dyn FnMut(Work) -> Option<Task>,
    ) -> Result<Rc<dyn Any>, usize> {
        self.slots.borrow_mut().retain(|job| job.name != name || job.inputs == inputs);
        let known = self.slots.borrow().iter().find(|job| job.name == name).cloned();
        let job = known.unwrap_or_else(|| {
            let job = Rc::new(Job {
                name,
                inputs,
                wanted: Cell::new(true),
                work: Work::default(),
                answer: OnceCell::new(),
            });
            self.slots.borrow_mut().push(job.clone());
            start(job.work.clone()).into_iter().for_each(|task| self.run(&job, task));
            job
        });
        job.wanted.set(true);
        job.answer.get().cloned().ok_or(job.work.percent())
    }

    fn run(&self, job: &Rc<Job>, mut task: Task) {
        if let Some(answer) = slices::run_until(task.as_mut(), self.deadline.get()) {
            job.answer.get_or_init(|| answer);
            return;
        }
        let (job, redraw) = (Rc::downgrade(job), self.redraw.clone());
        spawn_local(async move {
            let mut drawn = now();
            loop {
                slices::next_turn().await;
                let Some(job) = job.upgrade() else { return };
                if let Some(answer) = slices::run_until(task.as_mut(), now() + SLICE) {
                    job.answer.get_or_init(|| answer);
                    return redraw();
                }
                if now() > drawn + PROGRESS_INTERVAL {
                    drawn = now();
                    redraw();
                }
            }
        });
    }
}

fn ready(answer: Rc<dyn Any>) -> Task {
    Box::pin(std::future::ready(answer))
}

fn digest(inputs: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    inputs.hash(&mut hasher);
    hasher.finish()
}
