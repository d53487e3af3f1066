//! My work: the list of all that a person has made, and what they can do there.

use std::rc::Rc;

use super::record::{Address, Content};
use super::stored::file::SavedWork;
use crate::error::Result;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum MyWorkAction {
    Open(Address),
    Copy(Address),
    Delete(Address),
    Undelete(Address),
    /// Asks whether to erase this for good, or stops asking.
    AskToErase(Option<Address>),
    Erase(Address),
    ShowVersions(Address),
    GoBack(Content),
    /// The person has seen that this was changed in two places at once.
    DismissClash(Address),
    DismissUnreadable,
    DismissMayNotLast,
    /// Has everything read, to be saved as one file, or says that it has been.
    BackUp(bool),
    Restore(Result<Rc<SavedWork>>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct MyWork {
    pub versions_of: Option<Address>,
    pub last_deleted: Option<Address>,
    pub erasing: Option<Address>,
    pub is_backing_up: bool,
    pub has_seen_unreadable: bool,
    pub knows_it_may_not_last: bool,
}

pub(crate) fn restoring(saved: Result<SavedWork>) -> MyWorkAction {
    MyWorkAction::Restore(saved.map(Rc::new))
}

/// Whether it is worth a line in the list. Opening a worksheet is not yet work.
pub(crate) fn is_listed(content: &Content) -> bool {
    match content {
        // Version 1's work may be listed as homework too, and once is enough.
        Content::Progress(work)
            if work.worksheet.is_lesson() && work.worksheet.steps.is_empty() =>
        {
            work.student.id().is_empty() && content.size() > 0
        }
        Content::Progress(work) => !work.entries.is_empty(),
        Content::Worksheet(_) | Content::Program(_) | Content::Class(_) => true,
    }
}

/// A student's work is theirs alone, so a second copy could not be told from it.
pub(crate) fn can_copy(content: &Content) -> bool {
    !matches!(content, Content::Progress(_))
}

/// Work does not open without its worksheet, which version 1 did not keep.
pub(crate) fn can_open(content: &Content) -> bool {
    !matches!(content, Content::Progress(work) if work.worksheet.steps.is_empty())
}

/// Erasing would give back a try that has been spent.
pub(crate) fn can_erase(content: &Content) -> bool {
    !matches!(content, Content::Progress(work) if work.has_spent_tries())
}
