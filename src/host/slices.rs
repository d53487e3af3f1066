//! Runs pausable work in slices, so that the page stays free to paint and to answer.
//! It needs no Worker, which a content policy may refuse.

use std::cell::RefCell;
use std::future::poll_fn;
use std::pin::Pin;
use std::task::{Context, Poll};

use gloo::utils::window;
use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageChannel, Performance};

use crate::work::Work;

/// Half a frame.
const SLICE_MS: f64 = 8.0;

pub(crate) fn now() -> f64 {
    thread_local!(static CLOCK: Option<Performance> = window().performance());
    CLOCK.with(|clock| clock.as_ref().map_or(0.0, Performance::now))
}

/// Gives the browser a turn. Timers are slowed to a crawl in a background tab; messages are not.
pub(crate) async fn next_turn() {
    let Ok(channel) = MessageChannel::new() else { return };
    let turn = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    _ = channel.port2().post_message(&JsValue::NULL);
    _ = JsFuture::from(turn).await;
    channel.port1().close();
}

pub(crate) async fn pause(milliseconds: u32) {
    let over = Promise::new(&mut |resolve, _| {
        _ = window()
            .set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, milliseconds as i32);
    });
    _ = JsFuture::from(over).await;
}

/// Work that does nothing until it is given a slice. It may also wait on the browser.
pub(crate) struct Job<T> {
    work: Work,
    /// `None` once it has given its result.
    task: RefCell<Option<Pin<Box<dyn Future<Output = T>>>>>,
}

impl<T> Job<T> {
    pub(crate) fn new(task: impl AsyncFnOnce(&Work) -> T + 'static) -> Self {
        let work = Work::default();
        let meter = work.clone();
        Self { work, task: RefCell::new(Some(Box::pin(async move { task(&meter).await }))) }
    }

    pub(crate) fn percent(&self) -> usize {
        self.work.percent()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.task.borrow().is_none()
    }

    /// Gives the result if it comes within this slice. It is pending while it waits on the browser.
    pub(crate) fn poll_slice(&self, context: &mut Context) -> Poll<Option<T>> {
        let Some(mut task) = self.task.take() else { return Poll::Ready(None) };
        let deadline = now() + SLICE_MS;
        let stop = loop {
            match task.as_mut().poll(context) {
                Poll::Ready(result) => return Poll::Ready(Some(result)),
                Poll::Pending if !self.work.take_pause() => break Poll::Pending,
                Poll::Pending if now() >= deadline => break Poll::Ready(None),
                Poll::Pending => {}
            }
        };
        self.task.replace(Some(task));
        stop
    }

    pub(crate) async fn finish(self) -> T {
        loop {
            match poll_fn(|context| self.poll_slice(context)).await {
                Some(result) => return result,
                None => next_turn().await,
            }
        }
    }
}
