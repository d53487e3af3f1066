//! The browser's storage. A sandbox or a privacy setting may refuse it, and it may be full.

use gloo::utils::window;
use web_sys::Storage;

fn storage() -> Option<Storage> {
    window().session_storage().ok()?
}

pub(super) fn read(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

/// Says whether `text` was stored. If not, nothing older is left to be mistaken for it.
pub(super) fn write(key: &str, text: &str) -> bool {
    let Some(storage) = storage() else { return false };
    let is_stored = storage.set_item(key, text).is_ok();
    if !is_stored {
        _ = storage.remove_item(key);
    }
    is_stored
}

/// From the storage that outlives the tab.
pub(super) fn read_lasting(key: &str) -> Option<String> {
    window().local_storage().ok()??.get_item(key).ok()?
}

/// Says whether `text` was stored.
pub(super) fn write_lasting(key: &str, text: &str) -> bool {
    matches!(window().local_storage(), Ok(Some(storage)) if storage.set_item(key, text).is_ok())
}
