//! The address bar, which always holds the present state.

use gloo::utils::{document, window};
use wasm_bindgen::JsValue;

/// The link to open: the address's own, or else the one baked into a downloaded page.
pub(crate) fn fragment() -> Option<String> {
    let baked = || document().get_element_by_id("baked")?.get_attribute("content");
    window()
        .location()
        .hash()
        .ok()
        .filter(|hash| hash.len() > 1)
        .or_else(baked)
        .filter(|link| !link.is_empty())
}

/// This page's address, with no fragment.
pub(crate) fn base() -> String {
    let mut address = window().location().href().unwrap_or_default();
    address.truncate(address.find('#').unwrap_or(address.len()));
    address
}

/// Adds no entry to the history. If it is refused, Share still gives the link.
pub(crate) fn replace(fragment: &str) {
    _ = window().history().and_then(|history| {
        history.replace_state_with_url(&JsValue::NULL, "", Some(&(base() + fragment)))
    });
}
