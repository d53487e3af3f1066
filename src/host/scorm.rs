//! A course platform's SCORM 1.2 API. Any call to it may be refused, or throw.

use gloo::utils::window;
use js_sys::{Array, Function, Reflect};
use wasm_bindgen::prelude::*;

use super::values;

/// Frames nest no deeper than this on any platform.
const MOST_PARENTS: usize = 10;

pub(super) struct Api(JsValue);

impl Api {
    /// It is in a parent of this window, or of the one that opened it.
    pub(super) fn open() -> Option<Self> {
        let own = JsValue::from(window());
        let opener = values::get(&values::get(&own, "top"), "opener");
        let parent = |window: &JsValue| {
            Some(values::get(window, "parent")).filter(|parent| parent != window)
        };
        let ancestors = |window| std::iter::successors(Some(window), parent).take(MOST_PARENTS);
        let mut apis =
            ancestors(own).chain(ancestors(opener)).map(|window| values::get(&window, "API"));
        let api = Self(apis.find(|api| values::get(api, "LMSInitialize").is_function())?);
        api.succeeds("LMSInitialize", &[""]).then_some(api)
    }

    /// An empty value and a failure look alike, until the error code is asked for.
    pub(super) fn get(&self, element: &str) -> Option<String> {
        let value = self.call("LMSGetValue", &[element])?;
        (!value.is_empty() || self.call("LMSGetLastError", &[])? == "0").then_some(value)
    }

    pub(super) fn set(&self, element: &str, value: &str) -> bool {
        self.succeeds("LMSSetValue", &[element, value])
    }

    /// Offline, Moodle says that it has succeeded.
    pub(super) fn commit(&self) -> bool {
        self.succeeds("LMSCommit", &[""]) && window().navigator().on_line()
    }

    pub(super) fn finish(&self) {
        self.succeeds("LMSFinish", &[""]);
    }

    fn succeeds(&self, name: &str, arguments: &[&str]) -> bool {
        self.call(name, arguments).is_some_and(|answer| answer == "true")
    }

    /// Platforms answer with strings, booleans or numbers. There is no answer if the call threw.
    fn call(&self, name: &str, arguments: &[&str]) -> Option<String> {
        let function: Function = values::get(&self.0, name).unchecked_into();
        let arguments: Array = arguments.iter().copied().map(JsValue::from).collect();
        Some(Array::of1(&Reflect::apply(&function, &self.0, &arguments).ok()?).join("").into())
    }
}
