//! Work that is in the browser's small stores, on its way into the library.
//!
//! A closing tab cannot wait for IndexedDB, so it leaves its last changes there for the next. What
//! version 1 kept is there too. That stays as it is, since an older copy of the page may use it.

use std::collections::BTreeSet;

use super::storage::Storage;
use crate::formats::id::digest;
use crate::formats::json::compact;
use crate::state::Action;
use crate::state::library::Library;
use crate::state::stored::{file, version1};

pub(super) const UNSENT: &str = "torch-and-arrow:unsent:";
/// Lists the checksums of what has been migrated, so that what is then deleted stays deleted.
const MIGRATED: &str = "torch-and-arrow:migrated";
const AREAS: [Storage; 2] = [Storage::Local, Storage::Session];

#[derive(Default)]
pub(super) struct Leftovers {
    /// Each is cleared away once the store has it, unless it has been written again.
    taken: Vec<(Storage, String, String)>,
    migrated: BTreeSet<String>,
}

impl Leftovers {
    pub(super) fn migrate(&mut self) -> Vec<Action> {
        let done = already_migrated();
        let migrate = |key: String| {
            let text = Storage::Local.read(&key)?;
            let mut migrated = version1::migrate(&key, &text)?;
            let checksum = format!("{:x}", digest(&(key + &text)));
            if done.contains(&checksum) {
                migrated.found.clear();
            } else {
                self.migrated.insert(checksum);
            }
            Some(Action::Migrate(migrated.into()))
        };
        Storage::Local.keys().into_iter().filter_map(migrate).collect()
    }

    /// What other tabs have left.
    pub(super) fn take_unsent(&mut self) -> Vec<Action> {
        let keys =
            AREAS.into_iter().flat_map(|area| area.keys().into_iter().map(move |key| (area, key)));
        let take = |(area, key): (Storage, String)| {
            let left = (area, key.clone(), area.read(&key)?);
            let saved = file::read(&left.2).ok().filter(|_| !self.taken.contains(&left))?;
            // What a newer page has left is that page's to clear away.
            self.taken.extend(saved.faults.is_empty().then_some(left));
            Some(Action::TakeIn(saved.found))
        };
        keys.filter(|(_, key)| key.starts_with(UNSENT)).filter_map(take).collect()
    }

    /// Leaves what `library` has yet to store, which includes all that was taken.
    pub(super) fn leave(&mut self, library: &Library) {
        if library.is_all_stored() {
            return;
        }
        let key = format!("{UNSENT}{}", library.writer());
        let text = file::write(&library.unsent(), []);
        if let Some(area) = AREAS.into_iter().find(|area| area.write(&key, &text)) {
            self.taken.retain(|(_, earlier, _)| *earlier != key);
            self.clear_taken();
            self.taken.push((area, key, text.to_string()));
        }
    }

    /// For when the store has everything.
    pub(super) fn clear(&mut self) {
        self.clear_taken();
        if !self.migrated.is_empty() {
            let mut done = already_migrated();
            done.append(&mut self.migrated);
            Storage::Local.write(MIGRATED, &compact(&done));
        }
    }

    fn clear_taken(&mut self) {
        for (area, key, text) in self.taken.drain(..) {
            if area.read(&key) == Some(text) {
                area.remove(&key);
            }
        }
    }
}

fn already_migrated() -> BTreeSet<String> {
    Storage::Local
        .read(MIGRATED)
        .and_then(|list| serde_json::from_str(&list).ok())
        .unwrap_or_default()
}
