//! The browser's small stores, which answer at once. A sandbox or a privacy setting may refuse
//! them, and they may be full.

use gloo::utils::window;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Storage {
    /// It goes when the tab is closed.
    Session,
    Local,
}

impl Storage {
    pub(super) fn read(self, key: &str) -> Option<String> {
        self.area()?.get_item(key).ok()?
    }

    /// Says whether `text` was stored. If not, nothing older is left to be mistaken for it.
    pub(super) fn write(self, key: &str, text: &str) -> bool {
        let is_stored = self.area().is_some_and(|area| area.set_item(key, text).is_ok());
        if !is_stored {
            self.remove(key);
        }
        is_stored
    }

    pub(super) fn remove(self, key: &str) {
        self.area().map(|area| area.remove_item(key));
    }

    pub(super) fn keys(self) -> Vec<String> {
        let Some(area) = self.area() else { return Vec::new() };
        (0..area.length().unwrap_or(0)).filter_map(|index| area.key(index).ok()?).collect()
    }

    fn area(self) -> Option<web_sys::Storage> {
        match self {
            Self::Session => window().session_storage().ok()?,
            Self::Local => window().local_storage().ok()?,
        }
    }
}
