//! All that a person has made, as one tab knows it. It is the only owner: a screen shows a record
//! from here, and puts each change back.
//!
//! Nothing here waits on the store. `syncing` says what to read or write next, and is told what
//! came of it.

mod slot;
mod syncing;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::clock::Instant;
use super::progress::Progress;
use super::record::{Address, Cause, Class, Content, Found, Origin, Record, Unreadable, Version};
use super::store::Failure;
use crate::course::overrides::Edit;
use crate::formats::id::{Id, Ids};
use crate::formats::worksheet::Worksheet;
use slot::Slot;
pub(crate) use syncing::versions_of;

#[derive(Clone, Debug, Default)]
pub(crate) struct Library {
    /// When the action in hand was sent.
    pub(super) now: Instant,
    pub(super) ids: Ids,
    /// This visit to the page.
    writer: Id,
    holdings: Rc<Holdings>,
}

#[derive(Clone, Debug, Default)]
struct Holdings {
    slots: BTreeMap<Address, Rc<Slot>>,
    /// Those that the store does not have as they are here.
    unsent: BTreeSet<Address>,
    /// Each waits until the store's own record has been read.
    found: Vec<Found>,
    unreadable: BTreeMap<String, Unreadable>,
    /// The beginnings of the keys that have been read, and of those that are to be read again.
    read: BTreeSet<String>,
    stale: BTreeSet<String>,
}

/// Any change makes new holdings, so a term's work is never compared.
impl PartialEq for Library {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.holdings, &other.holdings)
    }
}

impl Library {
    /// `seed` must differ from every other visit's.
    pub(super) fn new(seed: u64) -> Self {
        let mut ids = Ids(seed);
        Self { writer: ids.fresh(), ids, ..Self::default() }
    }

    pub(crate) fn writer(&self) -> &Id {
        &self.writer
    }

    /// One that is being made here and now.
    pub(super) fn edit(&self) -> Edit {
        Edit { writer: self.writer.clone(), time: self.now.0 }
    }

    /// Deleted or not.
    pub(crate) fn record(&self, address: &Address) -> Option<&Record> {
        self.holdings.slots.get(address)?.record.as_ref()
    }

    pub(crate) fn content(&self, address: &Address) -> Option<&Content> {
        self.record(address).filter(|record| !record.is_deleted).map(|record| &record.content)
    }

    /// Those that have been read, deleted or not, the latest first.
    pub(crate) fn records(&self) -> Vec<&Record> {
        let slots = self.holdings.slots.values();
        let mut records = Vec::from_iter(slots.filter_map(|slot| slot.record.as_ref()));
        records.sort_by_key(|record| std::cmp::Reverse(record.saved));
        records
    }

    /// The latest first.
    pub(crate) fn worksheets(&self) -> impl Iterator<Item = (&Rc<Worksheet>, Instant)> {
        self.records().into_iter().filter_map(|record| match &record.content {
            Content::Worksheet(worksheet) if !record.is_deleted => Some((worksheet, record.saved)),
            _ => None,
        })
    }

    pub(crate) fn progress(&self, address: &Address) -> Option<&Rc<Progress>> {
        let Content::Progress(progress) = self.content(address)? else { return None };
        Some(progress)
    }

    /// Those that have been read, the earliest first.
    pub(crate) fn versions(&self, address: &Address) -> &[Version] {
        self.holdings.slots.get(address).map_or(&[], |slot| &slot.versions)
    }

    pub(crate) fn unreadable(&self) -> impl Iterator<Item = &Unreadable> {
        self.holdings.unreadable.values()
    }

    /// Why something that the person has made is not in the store, if that is so.
    pub(crate) fn failure(&self) -> Option<Failure> {
        self.unsent_slots().find_map(|slot| slot.failure)
    }

    pub(crate) fn is_all_stored(&self) -> bool {
        self.holdings.unsent.is_empty() && self.holdings.found.is_empty()
    }

    /// What would be lost if the tab closed now, for another tab to take in.
    pub(crate) fn unsent(&self) -> Vec<Found> {
        let unsent = |slot: &Slot| {
            Some(Found {
                record: slot.record.clone()?,
                versions: slot.unsent_versions.clone(),
                origin: Origin::Unsent { base: slot.base().cloned() },
            })
        };
        self.unsent_slots().filter_map(unsent).chain(self.holdings.found.clone()).collect()
    }

    /// The same, as a file carries it.
    pub(crate) fn unsent_copies(&self) -> Vec<Found> {
        self.holdings.unsent.iter().filter_map(|address| self.copy_of(address)).collect()
    }

    /// A record with the versions of it that have been read, as a file carries it.
    pub(crate) fn copy_of(&self, address: &Address) -> Option<Found> {
        let record = self.record(address)?.clone();
        Some(Found { record, versions: self.versions(address).into(), origin: Origin::Copy })
    }

    /// A class with its worksheet. The gradebook stays behind, with all the other grades in it.
    pub(crate) fn class_to_pass(&self, class: &Class) -> Vec<Found> {
        let Class { id, worksheet, files, overrides, marks, .. } = class.clone();
        let own = self.record(&Address::worksheet(&worksheet.id));
        let own = own.map(|record| Found::copy(record.content.clone(), record.saved));
        let saved = self.record(&Address::class(&id)).map(|record| record.saved);
        let bare = Class { id, worksheet, files, overrides, marks, ..Class::default() };
        let bare = Found::copy(Content::Class(bare.into()), saved.unwrap_or_default());
        own.into_iter().chain([bare]).collect()
    }

    /// The person has made or changed this.
    pub(super) fn put(&mut self, content: Content) {
        let address = content.address();
        if self.content(&address) != Some(&content) {
            let record = Record { writer: self.writer.clone(), ..Record::new(content, self.now) };
            self.change(&address, |slot| slot.edit(record));
        }
    }

    /// Keeps a version of what is at `address`, since something else is to take its place.
    pub(super) fn set_aside(&mut self, address: &Address) {
        if let Some(version) = self.record(address).map(|record| record.version(Cause::Replaced)) {
            self.change(address, |slot| slot.keep(version));
        }
    }

    /// Going back gives no try back.
    pub(super) fn go_back(&mut self, earlier: &Content) {
        let address = earlier.address();
        let content = match (self.record(&address).map(|record| &record.content), earlier) {
            (Some(Content::Progress(present)), Content::Progress(earlier)) => {
                Content::Progress(present.reset_to(&earlier.entries, self.now).into())
            }
            (Some(Content::Class(present)), Content::Class(earlier)) => {
                let overrides = present.overrides.reset_to(&earlier.overrides, &self.edit()).into();
                Content::Class(Class { overrides, ..(**earlier).clone() }.into())
            }
            _ => earlier.clone(),
        };
        self.set_aside(&address);
        self.put(content);
    }

    /// For what is known of a record besides its content.
    pub(super) fn amend(&mut self, address: &Address, amend: impl FnOnce(&mut Record)) {
        self.change(address, |slot| _ = slot.record.as_mut().map(amend));
    }

    /// With all of its versions, for good.
    pub(super) fn erase(&mut self, address: &Address) {
        self.change(address, |slot| {
            (slot.record, slot.versions, slot.unsent_versions) = Default::default()
        });
    }

    pub(super) fn take_in(&mut self, found: impl IntoIterator<Item = Found>) {
        Rc::make_mut(&mut self.holdings).found.extend(found);
        self.reconcile_found();
    }

    pub(super) fn leave_alone(&mut self, unreadable: Unreadable) {
        Rc::make_mut(&mut self.holdings).unreadable.insert(unreadable.key.clone(), unreadable);
    }

    fn reconcile_found(&mut self) {
        let writer = self.writer.clone();
        for found in std::mem::take(&mut Rc::make_mut(&mut self.holdings).found) {
            let address = found.record.content.address();
            if self.has_read(address.as_str()) {
                self.change(&address, |slot| slot.take_in(found, &writer));
            } else {
                Rc::make_mut(&mut self.holdings).found.push(found);
            }
        }
    }

    fn unsent_slots(&self) -> impl Iterator<Item = &Slot> {
        let Holdings { slots, unsent, .. } = &*self.holdings;
        unsent.iter().filter_map(|address| Some(&**slots.get(address)?))
    }

    fn change(&mut self, address: &Address, change: impl FnOnce(&mut Slot)) {
        let Holdings { slots, unsent, .. } = Rc::make_mut(&mut self.holdings);
        let slot = Rc::make_mut(slots.entry(address.clone()).or_default());
        change(slot);
        if slot.is_unsent() {
            unsent.insert(address.clone());
        } else {
            unsent.remove(address);
            slot.failure = None;
        }
    }
}
