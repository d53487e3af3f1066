//! What people have put in place of the page's own marks.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::mark::Mark;
use crate::formats::id::{Id, digest};
use crate::formats::json::Raw;
use crate::formats::worksheet::Worksheet;
use crate::text::marks;

/// Whose mark it is: a student's ID, with their account if two people used that ID.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Owner(pub String);

impl Owner {
    pub(crate) const EVERYONE: Self = Self(String::new());
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Ruling {
    /// With none, the page's own stands.
    pub share: Option<f64>,
    pub comment: Rc<str>,
    /// The digest of the answer that it was made on, so that it does not pass to a later file's.
    pub answer: Option<u64>,
}

impl Ruling {
    pub(crate) fn digest(answer: Option<&Raw>) -> Option<u64> {
        answer.map(|answer| digest(answer.as_str()))
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.share.is_none() && self.comment.is_empty()
    }
}

/// A visit to the page, and a time in it.
pub(crate) struct Edit {
    pub writer: Id,
    pub time: u64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Override {
    /// One that is taken back is left blank, so that an older copy does not bring it back.
    pub ruling: Ruling,
    /// When each visit last changed it. A copy that has all of another's edits was made from it.
    pub edits: BTreeMap<Id, u64>,
}

impl Override {
    fn time(&self) -> u64 {
        self.edits.values().copied().max().unwrap_or(0)
    }

    fn follows(&self, other: &Self) -> bool {
        other.edits.iter().all(|(writer, time)| self.edits.get(writer) >= Some(time))
    }
}

/// By the step's ID and the owner.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Overrides(pub BTreeMap<(Id, Owner), Override>);

impl Overrides {
    pub(crate) fn ruling(&self, step: &Id, owner: &Owner) -> Option<&Ruling> {
        Some(&self.standing(step, owner)?.ruling)
    }

    pub(crate) fn set(&mut self, step: Id, owner: Owner, ruling: Ruling, edit: &Edit) {
        let known = self.0.entry((step, owner)).or_default();
        known.edits.insert(edit.writer.clone(), edit.time.max(known.time() + 1));
        known.ruling = ruling;
    }

    /// With the rulings of `earlier`, made anew.
    pub(crate) fn reset_to(&self, earlier: &Self, edit: &Edit) -> Self {
        let mut reset = self.clone();
        for (step, owner) in self.0.keys().chain(earlier.0.keys()) {
            let ruling = earlier.ruling(step, owner);
            if ruling != reset.ruling(step, owner) {
                reset.set(step.clone(), owner.clone(), ruling.cloned().unwrap_or_default(), edit);
            }
        }
        reset
    }

    /// The later of each, and whether any two differ that were made without sight of each other.
    pub(crate) fn merged(&self, other: &Self) -> (Self, bool) {
        let mut merged = self.clone();
        let mut is_disputed = false;
        for (key, theirs) in &other.0 {
            let ours = merged.0.entry(key.clone()).or_default();
            is_disputed |=
                ours.ruling != theirs.ruling && !ours.follows(theirs) && !theirs.follows(ours);
            if theirs.time() > ours.time() {
                ours.ruling = theirs.ruling.clone();
            }
            for (writer, &time) in &theirs.edits {
                ours.edits
                    .entry(writer.clone())
                    .and_modify(|own| *own = time.max(*own))
                    .or_insert(time);
            }
        }
        (merged, is_disputed)
    }

    /// A line for each ruling, by which two versions of a class can be told apart.
    pub(crate) fn in_words(&self, worksheet: &Worksheet) -> impl Iterator<Item = String> {
        self.0.iter().filter(|(_, known)| !known.ruling.is_blank()).filter_map(|(key, known)| {
            let ((step, Owner(owner)), Ruling { share, comment, .. }) = (key, &known.ruling);
            let index = worksheet.steps.iter().position(|one| one.id == *step)?;
            let earned = share.map(|share| share * worksheet.steps[index].points);
            Some(marks::ruling(owner, index + 1, earned, comment))
        })
    }

    /// What stands in place of `mark`, if anything does. Of a ruling for everyone and the student's
    /// own, the later gives the points.
    pub(super) fn applied(
        &self,
        step: &Id,
        owner: &Owner,
        answer: Option<&Raw>,
        mark: &Mark,
    ) -> Option<Mark> {
        let own =
            self.standing(step, owner).filter(|own| own.ruling.answer == Ruling::digest(answer));
        let for_all = self.standing(step, &Owner::EVERYONE);
        let scoring = [for_all, own].into_iter().flatten().filter(|one| one.ruling.share.is_some());
        let scoring = scoring.max_by_key(|one| one.time());
        scoring.or(own)?;
        let share = scoring.and_then(|one| one.ruling.share);
        let comment = own.map_or("", |own| own.ruling.comment.trim());
        Some(Mark {
            share: share.unwrap_or(mark.share),
            mistake: mark.mistake.filter(|_| share.is_none()),
            message: match share {
                Some(_) if scoring == for_all => marks::given_to_all(comment),
                Some(_) if mark.is_waiting() => marks::with_comment(marks::MARKED, comment),
                Some(_) => marks::by_hand(comment, &mark.message),
                None => marks::with_comment(&mark.message, comment),
            },
            mean: mark.mean,
        })
    }

    fn standing(&self, step: &Id, owner: &Owner) -> Option<&Override> {
        self.0.get(&(step.clone(), owner.clone())).filter(|known| !known.ruling.is_blank())
    }
}
