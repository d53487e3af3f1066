//! Reconciling two copies of a record, each changed from the same base.
//!
//! A part that only one side changed is taken from that side. Where both changed a part, the newer
//! stands, and that is a clash.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::progress::{Entry, Progress};
use super::record::{Class, Content};
use crate::formats::class::Received;
use crate::formats::id::Id;
use crate::formats::worksheet::{Step, Worksheet};

pub(super) struct Merged {
    pub content: Content,
    /// Something that one side made is not in the content.
    pub has_clash: bool,
}

pub(super) fn merge(base: Option<&Content>, newer: &Content, older: &Content) -> Merged {
    use Content::{Class, Progress, Worksheet};
    let mut merger = Merger::default();
    let content = match (base, newer, older) {
        (Some(Worksheet(base)), Worksheet(newer), Worksheet(older)) => {
            Worksheet(merger.worksheet(Sides { base, newer, older }).into())
        }
        (Some(Progress(base)), Progress(newer), Progress(older)) => {
            Progress(merger.progress(Sides { base, newer, older }).into())
        }
        (None, Progress(newer), Progress(older)) => {
            Progress(merger.progress(Sides { base: &Default::default(), newer, older }).into())
        }
        (Some(Class(base)), Class(newer), Class(older)) => {
            Class(merger.class(Sides { base, newer, older }).into())
        }
        (None, Class(newer), Class(older)) => {
            Class(merger.class(Sides { base: &Default::default(), newer, older }).into())
        }
        // A program is one part. So is a worksheet with no base, whose missing steps may have been
        // removed on purpose.
        _ => {
            let sides = Sides { base, newer: Some(newer), older: Some(older) };
            merger.pick(sides).unwrap_or(newer).clone()
        }
    };
    Merged { content, has_clash: merger.has_clash }
}

#[derive(Clone, Copy)]
struct Sides<T> {
    base: T,
    newer: T,
    older: T,
}

impl<T> Sides<T> {
    fn map<U>(self, part: impl Fn(T) -> U) -> Sides<U> {
        Sides { base: part(self.base), newer: part(self.newer), older: part(self.older) }
    }
}

impl<T: PartialEq> Sides<T> {
    fn clash(&self) -> bool {
        self.newer != self.base && self.older != self.base && self.newer != self.older
    }

    /// The side that changed, or the newer if both did.
    fn changed(self) -> T {
        if self.newer == self.base { self.older } else { self.newer }
    }
}

#[derive(Default)]
struct Merger {
    has_clash: bool,
}

impl Merger {
    fn pick<T: PartialEq>(&mut self, sides: Sides<T>) -> T {
        self.has_clash |= sides.clash();
        sides.changed()
    }

    fn worksheet(&mut self, sides: Sides<&Worksheet>) -> Worksheet {
        let order = step_order(sides);
        let steps = order.iter().filter_map(|id| self.step(sides.map(|sheet| sheet.step(id))));
        Worksheet {
            steps: steps.collect(),
            id: sides.newer.id.clone(),
            title: self.pick(sides.map(|sheet| &sheet.title)).clone(),
            feedback: self.pick(sides.map(|sheet| sheet.feedback)),
        }
    }

    fn step(&mut self, sides: Sides<Option<&Rc<Step>>>) -> Option<Rc<Step>> {
        let asks = |step: &Step| (step.scenario.clone(), step.view.clone(), step.task.clone());
        let says = |step: &Step| {
            (step.text.clone(), step.then.clone(), step.points, step.vary, step.editable)
        };
        let Sides { base: Some(base), newer: Some(newer), older: Some(older) } = sides else {
            // It is new, or one side has removed it. If the other has changed it, it stays.
            let written = sides.map(|step| step.map(|step| (asks(step), says(step))));
            self.has_clash |= written.clash();
            let is_kept = written.clash() || written.changed().is_some();
            return sides.newer.or(sides.older).filter(|_| is_kept).cloned();
        };
        let sides = Sides { base, newer, older };
        let asker =
            if self.pick(sides.map(|step| asks(step))) == asks(newer) { newer } else { older };
        Some(Rc::new(Step {
            text: self.pick(sides.map(|step| &step.text)).clone(),
            then: self.pick(sides.map(|step| &step.then)).clone(),
            points: self.pick(sides.map(|step| step.points)),
            vary: self.pick(sides.map(|step| step.vary)),
            editable: self.pick(sides.map(|step| step.editable)),
            ..(**asker).clone()
        }))
    }

    fn progress(&mut self, sides: Sides<&Progress>) -> Progress {
        let Sides { newer, older, .. } = sides;
        // The first to be handed in stands as it was.
        let handed_in = [older, newer].into_iter().filter(|work| work.receipt.is_some());
        if let Some(first) = handed_in.min_by_key(|work| work.receipt)
            && newer.receipt != older.receipt
        {
            return made_whole(first, if first == newer { older } else { newer });
        }
        let whole = if newer.worksheet.steps.is_empty() { older } else { newer };
        let entry = |step: &Id| {
            let entries = sides.map(|progress| progress.entries.get(step));
            let entry = match entries {
                Sides { newer: Some(one), older: Some(other), .. } if entries.clash() => {
                    self.entry(whole, one, other)
                }
                _ => entries.changed()?,
            };
            Some((step.clone(), entry.clone()))
        };
        let steps = BTreeSet::from_iter(newer.entries.keys().chain(older.entries.keys()));
        Progress {
            entries: steps.into_iter().filter_map(entry).collect(),
            step: newer.step,
            handed_in: sides.map(|progress| progress.handed_in).changed(),
            ..whole.clone()
        }
    }

    /// The first try stands. Of answers that have had none, the later does.
    fn entry<'a>(&mut self, progress: &Progress, one: &'a Entry, other: &'a Entry) -> &'a Entry {
        if one.is_elsewhere != other.is_elsewhere {
            return if one.is_elsewhere { other } else { one };
        }
        self.has_clash |= one.answer != other.answer;
        let (earlier, later) =
            if one.changed < other.changed { (one, other) } else { (other, one) };
        let is_same_try = progress.is_spent(later) && earlier.answer == later.answer;
        if progress.is_spent(earlier) && !is_same_try { earlier } else { later }
    }

    fn class(&mut self, sides: Sides<&Class>) -> Class {
        let gradebook = self.pick(sides.map(|class| &class.gradebook));
        // Columns and pairings mean nothing in another gradebook.
        let blank = &Class::default();
        let fitting = sides.map(|class| if class.gradebook == *gradebook { class } else { blank });
        let students = fitting.newer.pairings.keys().chain(fitting.older.pairings.keys());
        let pairing = |student: &String| {
            Some((student.clone(), *self.pick(fitting.map(|class| class.pairings.get(student)))?))
        };
        let pairings = BTreeMap::from_iter(students.filter_map(pairing));
        let (overrides, is_disputed) = sides.newer.overrides.merged(&sides.older.overrides);
        self.has_clash |= is_disputed;
        let marks = sides.older.marks.iter().chain(&*sides.newer.marks);
        Class {
            overrides: overrides.into(),
            marks: Rc::new(marks.map(|(&key, mark)| (key, mark.clone())).collect()),
            files: files(sides).into(),
            gradebook: gradebook.clone(),
            options: self.pick(fitting.map(|class| &class.options)).clone(),
            pairings,
            ..sides.newer.clone()
        }
    }
}

/// With the answers that a platform had no room for, if `other` has those very ones.
fn made_whole(work: &Progress, other: &Progress) -> Progress {
    let mut whole = work.clone();
    for (step, entry) in whole.entries.iter_mut().filter(|(_, entry)| entry.is_elsewhere) {
        let same = other.entries.get(step).filter(|same| same.changed == entry.changed);
        *entry = same.unwrap_or(entry).clone();
    }
    whole
}

/// The order of the side that moved a step. The other's own steps go after what they follow there.
fn step_order(sides: Sides<&Worksheet>) -> Vec<&Id> {
    let ids = sides.map(|sheet| Vec::from_iter(sheet.steps.iter().map(|step| &step.id)));
    let in_base = ids.newer.iter().filter(|id| ids.base.contains(id));
    let has_moved = !in_base.eq(ids.base.iter().filter(|id| ids.newer.contains(id)));
    let (mut order, others) =
        if has_moved { (ids.newer, ids.older) } else { (ids.older, ids.newer) };
    let mut place = 0;
    for id in others {
        match order.iter().position(|placed| *placed == id) {
            Some(known) => place = known,
            None => order.insert(place, id),
        }
        place += 1;
    }
    order
}

/// Those that both have, and those that either has added.
fn files(sides: Sides<&Class>) -> Vec<Rc<Received>> {
    let known = sides.map(|class| BTreeSet::from_iter(class.files.iter().map(|file| file.key())));
    let is_new = |file: &&Rc<Received>| !known.base.contains(&file.key());
    let of_older =
        sides.older.files.iter().filter(|file| is_new(file) || known.newer.contains(&file.key()));
    let of_newer =
        sides.newer.files.iter().filter(|file| is_new(file) && !known.older.contains(&file.key()));
    of_older.chain(of_newer).cloned().collect()
}
