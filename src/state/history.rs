//! Undo and redo.

use std::collections::VecDeque;

/// Old edits are forgotten past this many, or sooner when they are large.
const MAX_EDITS: usize = 500;
const MAX_WEIGHT: usize = 600_000;

pub(super) trait Weighed {
    /// About how many toys, pits and moves it holds.
    fn weight(&self) -> usize;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Edit<T> {
    pub(super) before: T,
    pub(super) after: T,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct History<T> {
    pub(super) done: VecDeque<Edit<T>>,
    pub(super) undone: Vec<Edit<T>>,
    /// Whether the last edit may still be continued.
    pub(super) is_open: bool,
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self { done: VecDeque::new(), undone: Vec::new(), is_open: false }
    }
}

impl<T: Clone + PartialEq + Weighed> History<T> {
    pub(super) fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// A change that `continues` the last one undoes with it. No change is no edit.
    pub(super) fn record(&mut self, mut before: T, after: T, continues: bool) {
        if continues
            && self.is_open
            && let Some(begun) = self.done.pop_back()
        {
            before = begun.before;
        }
        self.is_open = before != after;
        if self.is_open {
            self.done.push_back(Edit { before, after });
            self.undone.clear();
            self.forget_past(MAX_WEIGHT);
        }
    }

    pub(super) fn undo(&mut self) -> Option<T> {
        let edit = self.done.pop_back()?;
        self.undone.push(edit.clone());
        self.is_open = false;
        Some(edit.before)
    }

    pub(super) fn redo(&mut self) -> Option<T> {
        let edit = self.undone.pop()?;
        self.done.push_back(edit.clone());
        self.is_open = false;
        Some(edit.after)
    }

    /// The nearest edits each way, up to `weight` each way.
    pub(super) fn recent(&self, weight: usize) -> Self {
        let mut recent = self.clone();
        recent.forget_past(weight);
        let kept = fitting(self.undone.iter().rev(), weight);
        recent.undone.drain(..self.undone.len() - kept);
        recent
    }

    fn forget_past(&mut self, weight: usize) {
        let kept = fitting(self.done.iter().rev(), weight);
        self.done.drain(..self.done.len() - kept);
    }
}

/// How many of `edits`, from the first, fit in `room`.
fn fitting<'a, T: Weighed + 'a>(
    edits: impl Iterator<Item = &'a Edit<T>>,
    mut room: usize,
) -> usize {
    let fits = |edit: &&Edit<T>| {
        let weight = edit.before.weight().max(edit.after.weight());
        let fits = weight <= room;
        room = room.saturating_sub(weight);
        fits
    };
    edits.take(MAX_EDITS).take_while(fits).count()
}
