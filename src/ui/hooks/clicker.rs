//! The keys that step a run from anywhere on the page, as a lecturer's clicker needs.
//! A frame hears keys only while it has the focus, so none is taken from a host page.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::dispatch::use_dispatch;
use crate::host::dom;
use crate::state::playhead::Command;

/// What uses every key itself, what uses the arrows too, and what uses Space too.
pub(crate) const TYPED_IN: &str = "dialog, textarea, .editor, select, input:not([type])";
const STEERED: &str = "input[type=range], [role=grid], [role=slider], [tabindex='0']:focus";
const PRESSED: &str = "button, input, a";

#[hook]
pub(crate) fn use_clicker(steps: usize) {
    let dispatch = use_dispatch();
    use_effect_with(steps, move |&steps| {
        let step = dispatch.keys(move |key| command(key, steps));
        let options = EventListenerOptions::enable_prevent_default();
        let listener =
            EventListener::new_with_options(&window(), "keydown", options, move |event| {
                if let Some(event) =
                    event.dyn_ref::<KeyboardEvent>().filter(|event| !event.default_prevented())
                {
                    step.emit(event.clone());
                }
            });
        move || drop(listener)
    });
}

fn command(key: &str, steps: usize) -> Option<Command> {
    let (forward, back) = (Command::StepForward { steps }, Command::StepBack { steps });
    let (command, rivals): (_, &[&str]) = match key {
        "PageDown" => (forward, &[TYPED_IN]),
        "PageUp" => (back, &[TYPED_IN]),
        "ArrowRight" | "ArrowDown" => (forward, &[TYPED_IN, STEERED]),
        "ArrowLeft" | "ArrowUp" => (back, &[TYPED_IN, STEERED]),
        " " => (forward, &[TYPED_IN, STEERED, PRESSED]),
        _ => return None,
    };
    let is_free = !rivals.iter().any(|selector| dom::is_focus_within(selector));
    (steps > 0 && is_free).then_some(command)
}
