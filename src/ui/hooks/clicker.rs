//! The keys that step a run from anywhere on the page, as a lecturer's clicker needs. At either end
//! of the run, they turn a worksheet's page. A frame hears keys only while it has the focus, so
//! none is taken from a host page.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::EventTarget;
use yew::prelude::*;

use super::dispatch::use_dispatch;
use super::playhead::use_cue;
use crate::host::dom;
use crate::state::Action;
use crate::state::playhead::Command;

/// What uses every key itself, what uses the arrows too, and what uses Space too.
pub(crate) const TYPED_IN: &str = "dialog, textarea, .editor, select, input:not([type])";
const STEERED: &str = "input[type=range], [role=grid], [role=slider], [tabindex='0']:focus";
const PRESSED: &str = "button, input, a, summary";

/// Whether there is a page to turn once a run has been stepped through.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct TurnsPages(pub bool);

#[hook]
pub(crate) fn use_clicker(steps: usize) {
    let step = use_cue().step_in(steps);
    let turns_pages = use_context() == Some(TurnsPages(true));
    let unless_at =
        |end, command| (steps > 0 && !(turns_pages && step == end)).then(|| Action::from(command));
    let back = unless_at(0, Command::StepBack { steps });
    use_keys(document().into(), back, unless_at(steps, Command::StepForward { steps }), |_| false);
}

/// It listens on the window, which hears a key after the document has had its chance. Text that is
/// too long for the screen is scrolled through first.
#[hook]
pub(crate) fn use_page_turner(back: Option<Action>, forward: Option<Action>) {
    use_keys(window().into(), back, forward, |is_down| {
        dom::scroll_by_page(".side", [".response:not(:empty)", ".brief"], is_down)
    });
}

#[hook]
fn use_keys(
    target: EventTarget,
    back: Option<Action>,
    forward: Option<Action>,
    scroll: fn(bool) -> bool,
) {
    let dispatch = use_dispatch();
    use_effect_with((back, forward), move |ways| {
        let (back, forward) = ways.clone();
        let step = dispatch.keys(move |key| {
            let is_forward = is_forward(key)?;
            if is_forward { &forward } else { &back }.clone().filter(|_| !scroll(is_forward))
        });
        let options = EventListenerOptions::enable_prevent_default();
        let listener = EventListener::new_with_options(&target, "keydown", options, move |event| {
            if let Some(key) =
                event.dyn_ref::<KeyboardEvent>().filter(|_| !event.default_prevented())
            {
                step.emit(key.clone());
            }
        });
        move || drop(listener)
    });
}

/// There is no answer for a key that is not a clicker's, or that something else has a use for.
fn is_forward(key: &str) -> Option<bool> {
    let (is_forward, rivals): (_, &[&str]) = match key {
        "PageDown" | "PageUp" if dom::has(".lecture") => (key == "PageDown", &["dialog"]),
        "PageDown" => (true, &[TYPED_IN]),
        "PageUp" => (false, &[TYPED_IN]),
        "ArrowRight" | "ArrowDown" => (true, &[TYPED_IN, STEERED]),
        "ArrowLeft" | "ArrowUp" => (false, &[TYPED_IN, STEERED]),
        " " => (true, &[TYPED_IN, STEERED, PRESSED]),
        _ => return None,
    };
    (!rivals.iter().any(|selector| dom::is_focus_within(selector))).then_some(is_forward)
}
