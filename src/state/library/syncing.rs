//! Keeping a tab's library and the store in step.
//!
//! A record is written only over the revision that this tab last saw. If another tab has written
//! since, that is read and merged in, and the write is made again.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::{Holdings, Library};
use crate::error::{Result, refuse};
use crate::formats::id::digest;
use crate::state::record::{Address, Unreadable, Version};
use crate::state::store::{Effect, News, Rows, Sending, StoreJob, Stored, Write};
use crate::state::stored::record::{read_record, read_version, write_record, write_version};

/// A version's key is this, its record's address, a colon and a checksum.
const VERSIONS: &str = "earlier:";
/// Added to a key while something that cannot be read is there.
const SIDESTEP: char = '~';

/// What the keys begin with, of the versions of records whose addresses begin with `prefix`.
pub(crate) fn versions_of(prefix: &str) -> String {
    format!("{VERSIONS}{prefix}")
}

impl Library {
    /// Whether the store has been asked for all that begins with `prefix`, and has answered.
    pub(crate) fn has_read(&self, prefix: &str) -> bool {
        self.holdings.read.iter().any(|read| prefix.starts_with(read))
    }

    /// `wanted` are the beginnings of the keys that the screen needs. Those that are `resting` have
    /// only just been written, and wait.
    pub(crate) fn next_job(
        &self,
        wanted: &[String],
        resting: &BTreeSet<Address>,
    ) -> Option<StoreJob> {
        let Holdings { stale, found, unsent, .. } = &*self.holdings;
        let for_found = found.iter().map(|found| found.record.content.address().to_string());
        let mut unread = wanted.iter().cloned().chain(for_found).filter(|key| !self.has_read(key));
        let reading = stale.first().cloned().or_else(|| unread.next()).map(StoreJob::Read);
        reading.or_else(|| {
            Some(StoreJob::Write(self.sending(unsent.difference(resting).next()?).into()))
        })
    }

    pub(in crate::state) fn hear(&mut self, news: News) {
        match news {
            News::Read(prefix, rows) => {
                // If the store will not say what it has, work goes on, and is merged when it will.
                if let Ok(rows) = rows {
                    self.take_rows(&prefix, rows);
                }
                if !self.has_read(&prefix) {
                    Rc::make_mut(&mut self.holdings).read.insert(prefix.clone());
                }
                Rc::make_mut(&mut self.holdings).stale.remove(&prefix);
                self.reconcile_found();
            }
            News::Written(sending, Ok(true)) => self.change(&sending.address, |slot| {
                slot.unsent_versions.retain(|version| !sending.versions.contains(version));
                slot.stored = sending.stored.clone();
                slot.failure = None;
            }),
            News::Written(sending, Ok(false)) => {
                Rc::make_mut(&mut self.holdings).stale.insert(sending.address.to_string());
            }
            News::Written(sending, Err(failure)) => {
                self.change(&sending.address, |slot| slot.failure = Some(failure))
            }
            News::Changed(prefix) => {
                let Holdings { read, stale, .. } = Rc::make_mut(&mut self.holdings);
                for changed in [versions_of(&prefix), prefix] {
                    stale.extend(read.iter().filter_map(|read| overlap(read, &changed)));
                }
            }
        }
    }

    fn sending(&self, address: &Address) -> Sending {
        let slot = &self.holdings.slots[address];
        let key =
            slot.stored.as_ref().map_or_else(|| self.free_key(address), |old| old.key.clone());
        let revision = slot.stored.as_ref().map_or(0, |old| old.revision).saturating_add(1);
        let stored = slot.record.clone().map(|record| Stored {
            key: key.clone(),
            text: write_record(&record, revision).into(),
            revision,
            record,
        });
        let version_row = |version: &Version| {
            let text = write_version(version);
            (format!("{VERSIONS}{address}:{:x}", digest(&text)), text.into())
        };
        let effect = match &stored {
            Some(Stored { text, .. }) => {
                let versions = slot.unsent_versions.iter().map(version_row);
                Effect::Put(versions.chain([(key.clone(), text.clone())]).collect())
            }
            None => Effect::Erase(versions_of(address.as_str())),
        };
        let write =
            Write { key, expected: slot.stored.as_ref().map(|old| old.text.clone()), effect };
        Sending { address: address.clone(), write, stored, versions: slot.unsent_versions.clone() }
    }

    fn free_key(&self, address: &Address) -> String {
        let mut key = address.to_string();
        while self.holdings.unreadable.contains_key(&key) {
            key.push(SIDESTEP);
        }
        key
    }

    fn take_rows(&mut self, prefix: &str, rows: Rows) {
        let keys = BTreeSet::from_iter(rows.iter().map(|(key, _)| key.as_str()));
        let stored = self.holdings.slots.values().filter_map(|slot| slot.stored.as_ref());
        let gone = stored.filter(|old| old.key.starts_with(prefix) && !keys.contains(&*old.key));
        for address in Vec::from_iter(gone.map(|old| old.record.content.address())) {
            self.take_theirs(&address, None);
        }
        for (key, text) in rows {
            if let Err(why) = self.take_row(&key, &text) {
                // A newer page may have rewritten what this tab was keeping there.
                self.change(&key.trim_end_matches(SIDESTEP).into(), |slot| {
                    slot.stored.take_if(|old| old.key == key);
                });
                self.leave_alone(Unreadable { key, text, why });
            }
        }
    }

    fn take_row(&mut self, key: &str, text: &Rc<str>) -> Result<()> {
        if let Some((address, _)) = key.strip_prefix(VERSIONS).and_then(|key| key.rsplit_once(':'))
        {
            let version = read_version(text)?;
            self.change(&address.into(), |slot| _ = slot.learn(version));
            return Ok(());
        }
        let address = Address::from(key.trim_end_matches(SIDESTEP));
        match self.holdings.slots.get(&address).and_then(|slot| slot.stored.as_ref()) {
            Some(old) if old.key != key => refuse!("there is another with the same ID"),
            Some(old) if old.text == *text => return Ok(()),
            _ => {}
        }
        let (record, revision) = read_record(text)?;
        if record.content.address() != address {
            refuse!("it is not what its key says");
        }
        let theirs = Stored { key: key.into(), text: text.clone(), revision, record };
        self.take_theirs(&address, Some(theirs));
        Ok(())
    }

    fn take_theirs(&mut self, address: &Address, theirs: Option<Stored>) {
        let writer = self.writer.clone();
        self.change(address, |slot| slot.hear(theirs, &writer));
    }
}

/// What the keys begin with that begin with both, if any can.
fn overlap(one: &str, other: &str) -> Option<String> {
    let (shorter, longer) = if one.len() < other.len() { (one, other) } else { (other, one) };
    longer.starts_with(shorter).then(|| longer.into())
}
