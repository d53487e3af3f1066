//! Events that belong to no one element.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::dispatch::Dispatch;
use super::undoing::{Travel, travel_key};
use crate::host::dom;
use crate::state::Action;

#[hook]
pub(crate) fn use_window_event(
    name: &'static str,
    dispatch: &Dispatch,
    react: fn(&Event, &Dispatch),
) {
    use_effect_with(dispatch.clone(), move |dispatch| {
        let dispatch = dispatch.clone();
        let options = EventListenerOptions::enable_prevent_default();
        let listener = EventListener::new_with_options(&window(), name, options, move |event| {
            react(event, &dispatch)
        });
        move || drop(listener)
    });
}

pub(crate) fn undo_keys(event: &Event, dispatch: &Dispatch) {
    let Some(travel) = event.dyn_ref().and_then(travel_key) else { return };
    // A text box for an answer or a file keeps the browser's own undo.
    const OWN_UNDO: &str = "textarea:not(.in-history *), dialog, .workbench";
    if event.default_prevented() || dom::is_focus_within(OWN_UNDO) {
        return;
    }
    event.prevent_default();
    dispatch.send(if travel == Travel::Undo { Action::Undo } else { Action::Redo });
}
