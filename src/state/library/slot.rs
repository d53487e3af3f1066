//! One record in a tab: as it is now, as it was last stored, and as it has been before.

use crate::formats::id::Id;
use crate::state::clock::Instant;
use crate::state::merge::{Merged, merge};
use crate::state::record::{Cause, Content, Found, Origin, Record, Version};
use crate::state::store::{Failure, Stored};

/// While a record is being edited, a version of it is kept this often.
const MINUTES_BETWEEN_VERSIONS: u64 = 10;
/// And before any one edit that removes more characters than this.
const LARGE_CUT: usize = 80;

#[derive(Clone, Debug, Default)]
pub(super) struct Slot {
    /// There is none once it has been erased.
    pub record: Option<Record>,
    pub stored: Option<Stored>,
    /// Those that this tab has read or made, the earliest first.
    pub versions: Vec<Version>,
    pub unsent_versions: Vec<Version>,
    /// Why the last write failed, if it did.
    pub failure: Option<Failure>,
    /// When this tab's present run of edits began, or last kept a version.
    run_began: Option<Instant>,
}

impl Slot {
    pub(super) fn is_unsent(&self) -> bool {
        !self.unsent_versions.is_empty() || self.record.as_ref() != self.base()
    }

    pub(super) fn base(&self) -> Option<&Record> {
        self.stored.as_ref().map(|stored| &stored.record)
    }

    /// Takes `new` as the person's next edit.
    pub(super) fn edit(&mut self, mut new: Record) {
        if let Some(old) = self.record.take() {
            let is_due = self
                .run_began
                .is_none_or(|began| began.minutes_before(new.saved) >= MINUTES_BETWEEN_VERSIONS);
            let is_cut = new.content.size() + LARGE_CUT < old.content.size();
            if (is_due || is_cut || old.is_deleted) && !old.content.is_same_work(&new.content) {
                self.keep(old.version(Cause::Edited));
                self.run_began = Some(new.saved);
            }
            new.saved = old.saved.followed_at(new.saved);
            new.has_clash = old.has_clash;
        } else {
            self.run_began = Some(new.saved);
        }
        self.record = Some(new);
    }

    pub(super) fn keep(&mut self, version: Version) {
        if version.content.size() > 0 && self.learn(version.clone()) {
            self.unsent_versions.push(version);
        }
    }

    /// Says whether `version` is news. Of two with the same content, the weightier cause stands.
    pub(super) fn learn(&mut self, version: Version) -> bool {
        let twin =
            self.versions.iter().position(|known| known.content.is_same_work(&version.content));
        if let Some(twin) = twin {
            if version.cause == Cause::Edited || version.cause == self.versions[twin].cause {
                return false;
            }
            self.versions.remove(twin);
        }
        let place = self.versions.partition_point(|known| known.saved <= version.saved);
        self.versions.insert(place, version);
        true
    }

    /// The store now holds `theirs`, which this tab did not write.
    pub(super) fn hear(&mut self, theirs: Option<Stored>, writer: &Id) {
        let base = std::mem::replace(&mut self.stored, theirs).map(|stored| stored.record);
        match (self.record.clone(), self.base().cloned()) {
            (Some(mine), Some(theirs)) if Some(&mine) != base.as_ref() => {
                self.reconcile(base.as_ref(), &mine, &theirs, writer)
            }
            (Some(mine), None) if Some(&mine) != base.as_ref() => {}
            (_, None) => *self = Self::default(),
            (_, theirs) => (self.record, self.run_began) = (theirs, None),
        }
    }

    pub(super) fn take_in(
        &mut self,
        Found { record: found, versions, origin }: Found,
        writer: &Id,
    ) {
        versions.into_iter().for_each(|version| self.keep(version));
        let Some(known) = self.record.clone() else { return self.record = Some(found) };
        match origin {
            // That tab's later state holds all of its earlier ones.
            Origin::Unsent { .. } if found.writer == known.writer => {
                self.record = Some(if found.saved < known.saved { known } else { found })
            }
            Origin::Unsent { base } => self.reconcile(base.as_ref(), &found, &known, writer),
            Origin::Copy => {
                let (newer, older) = by_age(&found, &known);
                let Merged { content, has_clash } = merge(None, &newer.content, &older.content);
                // Only a class is worked on by two people, and knows which edit followed which.
                let has_clash = has_clash && matches!(content, Content::Class(_));
                let cause = if has_clash { Cause::Clash } else { Cause::Edited };
                self.keep_unless_whole(&content, [older, newer], cause);
                let has_clash = has_clash || known.has_clash;
                let is_deleted = found.is_deleted && known.is_deleted;
                self.record = Some(if content == known.content {
                    Record { is_deleted, has_clash, ..known }
                } else {
                    let saved = known.saved.followed_at(newer.saved);
                    Record { content, saved, writer: writer.clone(), is_deleted, has_clash }
                });
            }
        }
    }

    fn reconcile(&mut self, base: Option<&Record>, mine: &Record, theirs: &Record, writer: &Id) {
        if mine == theirs {
            return;
        }
        let (newer, older) = by_age(mine, theirs);
        let Merged { content, has_clash } =
            merge(base.map(|base| &base.content), &newer.content, &older.content);
        if has_clash {
            self.keep_unless_whole(&content, [older, newer], Cause::Clash);
        }
        let either = |flag: fn(&Record) -> bool| {
            if flag(mine) == base.is_some_and(flag) { flag(theirs) } else { flag(mine) }
        };
        let is_unchanged = base.is_some_and(|base| base.content.is_same_work(&content));
        self.record = Some(Record {
            saved: newer.saved.followed_at(newer.saved),
            writer: writer.clone(),
            // An edit outweighs a deletion that was made without sight of it.
            is_deleted: either(|record| record.is_deleted)
                && (is_unchanged || (mine.is_deleted && theirs.is_deleted)),
            has_clash: has_clash || either(|record| record.has_clash),
            content,
        });
    }

    fn keep_unless_whole(&mut self, merged: &Content, sides: [&Record; 2], cause: Cause) {
        for side in sides.into_iter().filter(|side| !side.content.is_same_work(merged)) {
            self.keep(side.version(cause));
        }
    }
}

/// The newer first, which is `one` in a tie.
fn by_age<'a>(one: &'a Record, other: &'a Record) -> (&'a Record, &'a Record) {
    if one.saved < other.saved { (other, one) } else { (one, other) }
}
