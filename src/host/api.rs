//! `window.torchAndArrow`. `docs/script-api.md` describes each call.

use std::pin::pin;
use std::rc::Rc;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::future_to_promise;

use super::{calls, slices, values};
use crate::bridge::Bridge;
use crate::formats::Scenario;
use crate::formats::view::View;

/// What the script API and the parent frame may do with the page.
pub(crate) trait Page {
    fn current(&self) -> Scenario;
    /// The bridge, even while the cave is on show.
    fn bridge(&self) -> Rc<Bridge>;
    /// With no `view`, the instructor's options stay as they are.
    fn load(&self, scenario: Scenario, view: Option<View>);
}

const CALLS: [&str; 12] = [
    "solve", "count", "schedule", "beliefs", "explain", "generate", "parse", "export", "check",
    "link", "load", "current",
];

pub(crate) fn install(page: &Rc<dyn Page>) {
    let functions = CALLS.map(|name| {
        let page = page.clone();
        let call = move |first, second, third| call(name, page.clone(), [first, second, third]);
        (name, Closure::<dyn Fn(JsValue, JsValue, JsValue) -> Promise>::new(call).into_js_value())
    });
    values::set(&gloo::utils::window(), "torchAndArrow", &values::object(&functions));
}

fn call(name: &'static str, page: Rc<dyn Page>, arguments: [JsValue; 3]) -> Promise {
    // The arguments are read now, so that the caller may go on to change them.
    let prepared = calls::prepare(name, &*page, &arguments);
    future_to_promise(async move {
        let result = match prepared {
            Ok(task) => slices::run(pin!(task)).await,
            Err(error) => Err(error),
        };
        if name == "load" {
            // By the next turn the page has been drawn.
            slices::next_turn().await;
        }
        result.map_err(|error| js_sys::Error::new(&error.to_string()).into())
    })
}
