//! The address bar, and the history entry behind it.

use gloo::utils::{document, window};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use super::values;

/// Firefox refuses an address past 1 MB, and Chromium drops one past 2 MB on reload.
pub(crate) const MAX_LINK: usize = 1_000_000;
/// Share's preview frame has this in its query.
const PREVIEW: &str = "preview";

/// What a history entry remembers. It outlives a reload, and Back returns to it.
#[derive(Serialize, Deserialize)]
pub(super) struct HistoryEntry {
    /// Where in storage its session is.
    pub key: String,
    /// The session itself, where storage will not take it.
    pub saved: Option<String>,
}

/// The link to open: the address's own, or else the one baked into a downloaded page.
pub(super) fn fragment() -> Option<String> {
    let own = window().location().hash().ok().filter(|hash| hash.len() > 1);
    let baked = || document().get_element_by_id("baked")?.get_attribute("content");
    own.or_else(baked).filter(|link| !link.is_empty())
}

/// This page's address, with no fragment.
pub(crate) fn base() -> String {
    let mut address = window().location().href().unwrap_or_default();
    address.truncate(address.find('#').unwrap_or(address.len()));
    address
}

/// A browser will not load a frame at its parent's own address, so the preview adds a query.
pub(crate) fn preview(fragment: &str) -> String {
    let base = base();
    let joint = if base.contains('?') { '&' } else { '?' };
    format!("{base}{joint}{PREVIEW}{fragment}")
}

pub(super) fn is_preview() -> bool {
    base().rsplit(['?', '&']).next() == Some(PREVIEW)
}

pub(super) fn was_reloaded() -> bool {
    let navigation = window().performance().map(|clock| clock.get_entries_by_type("navigation"));
    navigation.is_some_and(|entries| values::get(&entries.get(0), "type") == "reload")
}

pub(super) fn entry() -> Option<HistoryEntry> {
    serde_json::from_str(&window().history().ok()?.state().ok()?.as_string()?).ok()
}

/// Adds an empty entry at the same address, and says whether it was allowed.
pub(super) fn push() -> bool {
    window().history().and_then(|history| history.push_state(&JsValue::NULL, "")).is_ok()
}

/// Adds no entry to the history, and says whether it was allowed. With no `fragment`, the address
/// stays as it is.
pub(super) fn replace(entry: Option<&HistoryEntry>, fragment: Option<&str>) -> bool {
    let state = JsValue::from(entry.map(crate::formats::json::compact));
    let url = fragment.map(|fragment| base() + fragment);
    window()
        .history()
        .and_then(|history| history.replace_state_with_url(&state, "", url.as_deref()))
        .is_ok()
}
