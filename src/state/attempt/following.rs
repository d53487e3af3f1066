//! An attempt shows the library's record of the work, whoever changed it.

use std::rc::Rc;

use super::Attempt;
use crate::state::clock::Instant;
use crate::state::history::History;
use crate::state::library::Library;
use crate::state::progress::Progress;
use crate::state::record::Content;

impl Attempt {
    /// The student's work as `library` has it, once it has been read.
    pub(in crate::state) fn progress_in(&self, library: &Library) -> Option<Rc<Progress>> {
        let address = self.address().filter(|address| library.has_read(address.as_str()))?;
        let Some(record) = library.record(&address) else {
            let fresh = Progress::new(self.worksheet.clone(), self.student.clone()?);
            return Some(
                Progress { platform_attempt: self.platform_attempt.clone(), ..fresh }.into(),
            );
        };
        let Content::Progress(kept) = &record.content else { return None };
        if Rc::ptr_eq(&kept.worksheet, &self.worksheet) && !record.is_deleted {
            return Some(kept.clone());
        }
        let mut progress = kept.carried_to(&self.worksheet);
        if record.is_deleted {
            progress = Progress {
                step: 0,
                handed_in: None,
                ..progress.reset_to(&Default::default(), Instant(0))
            };
        }
        // Version 1 dealt other variants for an accent that was typed apart, so that spelling
        // stays.
        if let Some(typed) = self.student.as_ref().filter(|typed| typed.is_spelt_as(&kept.student))
        {
            progress.student = typed.clone();
        }
        Some(progress.into())
    }

    /// Takes the work as it now is. What another tab has put right is not this one's to undo.
    pub(in crate::state) fn follow(&mut self, progress: Rc<Progress>) {
        let answer = self.entry().answer;
        if !self.student.as_ref().is_some_and(|student| student.is_spelt_as(&progress.student)) {
            self.student = Some(progress.student.clone());
            self.assigned = None;
        }
        // Work that has been handed in opens at its receipt.
        self.step
            .get_or_insert(progress.receipt.map_or(progress.step, |_| self.worksheet.steps.len()));
        if self.progress.replace(progress).is_some() && answer != self.entry().answer {
            self.history = History::default();
            self.resolving.picks.clear();
        }
    }
}
