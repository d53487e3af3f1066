//! One student's work on one worksheet. It owns their answers, and holds them to the one try.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::clock::Instant;
use crate::formats::id::{Id, digest};
use crate::formats::json::{Raw, compact};
use crate::formats::student::Student;
use crate::formats::submission::Submission;
use crate::formats::worksheet::{Feedback, Step, Task, Worksheet};

/// What the page last said of an answer. It is for showing, and no mark is made from it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Verdict {
    pub share: f64,
    /// A platform has no room for it, so it may have to be worked out again.
    pub message: String,
}

/// All that there is to know of one step's answer.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Entry {
    pub answer: Option<Raw>,
    /// The step's fingerprint when the answer was checked, if it has been.
    pub checked: Option<u64>,
    pub verdict: Option<Verdict>,
    /// A lesson has given the answer, so it earns nothing.
    pub was_shown: bool,
    /// The answer was too large for the platform, and is in the browser where it was written.
    pub is_elsewhere: bool,
    pub changed: Instant,
}

impl Entry {
    pub(crate) fn is_checked(&self) -> bool {
        self.checked.is_some()
    }

    /// An answer that is typed, as it stands in its box.
    pub(crate) fn text(&self) -> Rc<str> {
        let Some(json) = self.answer.as_ref().map(Raw::json) else { return Rc::default() };
        json.number().map(String::from).or_else(|_| json.text()).unwrap_or_default().into()
    }
}

/// What can happen to an answer.
pub(super) enum Change {
    Answer(Option<Raw>),
    Check,
    /// A slip of the keys, or an engine that is out of reach, is no try.
    Marked {
        verdict: Verdict,
        is_a_try: bool,
    },
    /// A lesson gives its answer, if it has one to give.
    Show(Option<Raw>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    /// As the student last had it. It has no steps if they have not opened it since version 1.
    pub worksheet: Rc<Worksheet>,
    pub student: Student,
    /// On a course platform, each attempt has work of its own.
    pub platform_attempt: Option<Id>,
    /// When it was handed in to the platform, after which no answer can change.
    pub receipt: Option<Instant>,
    /// Where they were last.
    pub step: usize,
    /// The checksum of the answers that were last saved to hand in.
    pub handed_in: Option<u64>,
    /// By the step's ID.
    pub entries: BTreeMap<Id, Entry>,
}

impl Progress {
    pub(super) fn new(worksheet: Rc<Worksheet>, student: Student) -> Self {
        Self { worksheet, student, ..Self::default() }
    }

    /// For the edition that is open. A task that has changed since it was checked has a new try.
    pub(super) fn carried_to(&self, worksheet: &Rc<Worksheet>) -> Self {
        let mut entries = self.entries.clone();
        // Version 1 did not say what its tries were for, and this homework never had any.
        let was_practice =
            self.worksheet.steps.is_empty() && worksheet.feedback == Feedback::InMarking;
        for step in worksheet.steps.iter().filter(|_| self.receipt.is_none()) {
            if let Some(entry) = entries.get_mut(&step.id)
                && entry
                    .checked
                    .is_some_and(|fingerprint| was_practice || !step.still_asks(fingerprint))
            {
                entry.checked = None;
                entry.answer.take_if(|_| !was_practice && step.task == Some(Task::Explore));
                entry.verdict = None;
            }
        }
        Self { worksheet: worksheet.clone(), entries, ..self.clone() }
    }

    pub(crate) fn entry(&self, step: &Id) -> Entry {
        self.entries.get(step).cloned().unwrap_or_default()
    }

    /// Whether `entry` has had its one try, which another link to the homework does not give back.
    pub(crate) fn is_spent(&self, entry: &Entry) -> bool {
        self.receipt.is_some() || (!self.worksheet.is_lesson() && entry.is_checked())
    }

    /// Whether `entry` may not be taken back. Each move in a cave shows what is there, so with one
    /// try a run can only go on.
    pub(crate) fn is_binding(&self, step: &Id, entry: &Entry) -> bool {
        let is_run = self.worksheet.step(step).is_some_and(|step| step.task == Some(Task::Explore));
        self.is_spent(entry)
            || (self.worksheet.feedback == Feedback::AtOnce && is_run && entry.answer.is_some())
    }

    pub(crate) fn has_spent_tries(&self) -> bool {
        self.entries.iter().any(|(step, entry)| self.is_binding(step, entry))
    }

    /// Once its try is spent, an answer can only be told its mark.
    pub(super) fn change(&mut self, step: &Step, change: Change, now: Instant) {
        let old = self.entry(&step.id);
        let new = match change {
            // A mark whose message is being worked out again stands, whatever comes of that.
            Change::Marked { verdict, is_a_try: false }
                if self.is_spent(&old) && old.verdict.is_some() =>
            {
                let share = old.verdict.as_ref().map_or(0.0, |known| known.share);
                Entry { verdict: Some(Verdict { share, ..verdict }), ..old }
            }
            Change::Marked { verdict, is_a_try } => Entry {
                checked: is_a_try.then(|| step.fingerprint()),
                verdict: Some(verdict),
                ..old
            },
            _ if self.is_spent(&old) => return,
            Change::Answer(answer) if answer == old.answer => return,
            Change::Answer(answer) => {
                Entry { answer, was_shown: old.was_shown, ..Entry::default() }
            }
            Change::Check if self.worksheet.feedback == Feedback::InMarking => return,
            Change::Check => Entry { checked: Some(step.fingerprint()), verdict: None, ..old },
            Change::Show(answer) => {
                Entry { answer: answer.or(old.answer), was_shown: true, ..Entry::default() }
            }
        };
        let changed = self.entry(&step.id).changed.followed_at(now);
        self.entries.insert(step.id.clone(), Entry { changed, ..new });
    }

    /// With `entries` in place of its own, apart from those that have had their try. The others are
    /// blanked rather than removed, so that an older copy does not fill them in again.
    pub(super) fn reset_to(&self, entries: &BTreeMap<Id, Entry>, now: Instant) -> Self {
        let reset = |step: &Id| match self.entry(step) {
            binding if self.is_binding(step, &binding) => (step.clone(), binding),
            old => {
                let entry = entries.get(step).cloned().unwrap_or_default();
                (step.clone(), Entry { changed: old.changed.followed_at(now), ..entry })
            }
        };
        Self {
            entries: self.entries.keys().chain(entries.keys()).map(reset).collect(),
            ..self.clone()
        }
    }

    /// The student's own, by the step's ID.
    pub(crate) fn answers(&self) -> impl Iterator<Item = (&Id, &Raw)> {
        let own = self.entries.iter().filter(|(_, entry)| !entry.was_shown);
        own.filter_map(|(step, entry)| Some((step, entry.answer.as_ref()?)))
    }

    pub(crate) fn checksum(&self) -> u64 {
        digest(&compact(&Vec::from_iter(self.answers())))
    }

    pub(crate) fn submission(&self) -> Submission {
        let answers = self.answers().filter(|(step, _)| self.worksheet.step(step).is_some());
        let asked = self.worksheet.steps.iter().map(|step| (step.id.clone(), step.fingerprint()));
        Submission {
            student: self.student.clone(),
            saved: String::new(),
            answers: answers.map(|(step, answer)| (step.clone(), answer.clone())).collect(),
            asked: Some(asked.collect()),
        }
    }

    /// For good. An answer that is in another browser is not part of it.
    pub(super) fn hand_in(&mut self, now: Instant) {
        if self.receipt.is_none() {
            self.entries.values_mut().for_each(|entry| entry.is_elsewhere = false);
            self.receipt = Some(now);
        }
    }

    /// When it was handed in, or else last changed.
    pub(crate) fn date(&self) -> Instant {
        self.receipt.or(self.entries.values().map(|entry| entry.changed).max()).unwrap_or_default()
    }

    pub(crate) fn solved(&self) -> usize {
        let is_right = |entry: &Entry| entry.verdict.as_ref().is_some_and(|said| said.share == 1.0);
        self.entries.values().filter(|entry| !entry.was_shown && is_right(entry)).count()
    }

    pub(crate) fn lacks_answers(&self) -> bool {
        self.entries.values().any(|entry| entry.is_elsewhere)
    }
}
