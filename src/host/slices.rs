//! Runs pausable work in slices, so that the page stays free to paint and to answer.
//! Workers would be refused in a sandboxed frame and from disk.

use std::pin::Pin;

use gloo::utils::window;
use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::MessageChannel;

use crate::work;

/// Half a frame, in milliseconds.
pub(crate) const SLICE: f64 = 8.0;

pub(crate) fn now() -> f64 {
    thread_local!(static CLOCK: Option<web_sys::Performance> = window().performance());
    CLOCK.with(|clock| clock.as_ref().map_or(0.0, web_sys::Performance::now))
}

/// Runs `task` until it ends or the `deadline` passes.
pub(crate) fn run_until<T>(mut task: Pin<&mut dyn Future<Output = T>>, deadline: f64) -> Option<T> {
    loop {
        let result = work::resume(task.as_mut());
        if result.is_some() || now() >= deadline {
            return result;
        }
    }
}

/// Gives the browser a turn. Timers would be slowed to a crawl in a background tab; messages are not.
pub(crate) async fn next_turn() {
    let Ok(channel) = MessageChannel::new() else { return };
    let turn = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    _ = channel.port2().post_message(&JsValue::NULL);
    _ = JsFuture::from(turn).await;
    channel.port1().close();
}

pub(super) async fn run<T>(mut task: Pin<&mut dyn Future<Output = T>>) -> T {
    loop {
        match run_until(task.as_mut(), now() + SLICE) {
            Some(result) => return result,
            None => next_turn().await,
        }
    }
}
