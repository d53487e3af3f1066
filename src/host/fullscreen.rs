//! The whole screen, for a lecture. A frame or a phone may refuse it, and the lecture view then
//! fills what room there is.

use gloo::events::EventListener;
use gloo::utils::{document, document_element};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// Must be called in answer to a press.
pub(crate) fn enter() {
    if document().fullscreen_enabled() {
        _ = document_element().request_fullscreen();
    }
    // Otherwise Space would press the button again, rather than step the run.
    if let Some(focused) =
        document().active_element().and_then(|element| element.dyn_into::<HtmlElement>().ok())
    {
        _ = focused.blur();
    }
}

pub(crate) fn leave() {
    if document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    }
}

pub(crate) fn on_leaving(react: impl Fn() + 'static) -> EventListener {
    EventListener::new(&document(), "fullscreenchange", move |_| {
        if document().fullscreen_element().is_none() {
            react();
        }
    })
}
