//! One puzzle, with what both puzzles need around it: typing, the answer in Check, hints, and
//! whether its answer is hidden.

use std::rc::Rc;

use super::puzzle::{Access, Puzzle, Reaction};
use crate::error::Result;

#[derive(Clone, PartialEq)]
pub(crate) enum Input<P: Puzzle> {
    Act(P::Action),
    Type(P::Field, String),
    /// The person has left the field, or pressed Enter in it.
    StopTyping,
    Answer(Rc<str>),
    Hint,
    /// Forgets the student's game.
    Restart,
    /// The student has tried, and may now see the answer.
    Reveal,
}

/// What is written in Check.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Answer {
    pub text: Rc<str>,
    /// It came all at once, so it is meant as a whole.
    pub is_pasted: bool,
}

/// Text that the puzzle would not take. It stays as typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Draft<F> {
    pub(super) field: F,
    pub(super) text: String,
    pub(super) fault: String,
}

/// One run of keystrokes in one field. Each is tried against how things stood before the first,
/// so `2` on the way to `20` cuts nothing down, and `2o` leaves the old value and not 2.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Typing<P: Puzzle> {
    field: P::Field,
    text: String,
    puzzle_before: P,
    drafts_before: Vec<Draft<P::Field>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Workspace<P: Puzzle> {
    pub(super) puzzle: P,
    pub(super) drafts: Vec<Draft<P::Field>>,
    pub(super) typing: Option<Typing<P>>,
    pub(super) answer: Answer,
    pub(super) hints: usize,
    /// The set-up whose answer is hidden until it has been tried. Any other is the person's own.
    pub(super) sealed: Option<Rc<P::Setup>>,
}

impl<P: Puzzle> Default for Workspace<P> {
    fn default() -> Self {
        Self {
            puzzle: P::default(),
            drafts: Vec::new(),
            typing: None,
            answer: Answer::default(),
            hints: 0,
            sealed: None,
        }
    }
}

impl<P: Puzzle> Workspace<P> {
    pub(crate) fn puzzle(&self) -> &P {
        &self.puzzle
    }

    pub(crate) fn answer(&self) -> &Answer {
        &self.answer
    }

    /// How many stages of the hint have been asked for.
    pub(crate) fn hints(&self) -> usize {
        self.hints
    }

    pub(crate) fn text(&self, field: P::Field) -> String {
        match (&self.typing, self.draft(field)) {
            (Some(typing), _) if typing.field == field => typing.text.clone(),
            (_, Some(draft)) => draft.text.clone(),
            _ => self.puzzle.text(field),
        }
    }

    pub(crate) fn fault(&self, field: P::Field) -> Option<&str> {
        self.draft(field).map(|draft| draft.fault.as_str())
    }

    /// Whether the answer on show is for something other than what the set-up says.
    pub(crate) fn is_outdated(&self) -> bool {
        self.drafts.iter().any(|draft| P::is_part_of_setup(draft.field))
    }

    pub(super) fn has_drafts(&self) -> bool {
        !self.drafts.is_empty()
    }

    pub(super) fn is_answer_hidden(&self) -> bool {
        self.sealed.as_ref() == Some(self.puzzle.setup())
    }

    pub(super) fn hide_answer(&mut self, hidden: bool) {
        self.sealed = hidden.then(|| self.puzzle.setup().clone());
    }

    pub(super) fn reduce(&mut self, input: Input<P>, access: Access) -> Result<Reaction> {
        let typing = self.typing.take();
        let setup = self.puzzle.setup().clone();
        let reaction = match input {
            Input::Act(action) => self.act(action, access)?,
            Input::Type(field, _) if P::is_part_of_setup(field) && !access.may_edit => {
                Reaction::Nothing
            }
            Input::Type(field, text) => self.type_into(field, text, typing),
            Input::StopTyping => Reaction::Nothing,
            Input::Answer(text) => self.write_answer(text),
            Input::Hint => {
                self.hints += 1;
                self.puzzle.leave_view();
                Reaction::ShowEnd
            }
            Input::Restart => {
                self.puzzle.open(setup.clone());
                self.hints = 0;
                Reaction::Rewind
            }
            Input::Reveal => {
                self.sealed.take_if(|sealed| *sealed == setup);
                Reaction::Nothing
            }
        };
        if setup != *self.puzzle.setup() || matches!(reaction, Reaction::Moved { .. }) {
            self.hints = 0;
        }
        if matches!(reaction, Reaction::Moved { is_over: true, .. }) && self.puzzle.is_a_try() {
            self.sealed.take_if(|sealed| *sealed == setup);
        }
        Ok(reaction)
    }

    pub(super) fn open(&mut self, setup: P::Setup) {
        self.puzzle.open(Rc::new(setup));
        self.drop_drafts();
        self.hints = 0;
    }

    pub(super) fn restore(&mut self, document: P::Document) {
        if document != *self.puzzle.document() {
            self.puzzle.restore(document);
            self.hints = 0;
        }
    }

    pub(super) fn change(&mut self, change: impl FnOnce(&mut P)) {
        self.typing = None;
        change(&mut self.puzzle);
    }

    /// Saved state may have been tampered with, and restoring a document checks it.
    pub(super) fn repair(&mut self) {
        self.puzzle.restore(self.puzzle.document().clone());
    }

    pub(super) fn clear_answer(&mut self) {
        self.answer = Answer::default();
    }

    pub(super) fn drop_drafts(&mut self) {
        self.drafts.clear();
        self.typing = None;
    }

    pub(super) fn leave_view(&mut self) {
        self.puzzle.leave_view();
        self.drafts.retain(|draft| P::is_part_of_setup(draft.field));
        self.typing = None;
    }

    fn draft(&self, field: P::Field) -> Option<&Draft<P::Field>> {
        self.drafts.iter().find(|draft| draft.field == field)
    }

    fn act(&mut self, action: P::Action, access: Access) -> Result<Reaction> {
        let reaction = self.puzzle.reduce(action.clone(), access)?;
        let moved =
            |draft: Draft<_>| Some(Draft { field: P::field_after(draft.field, &action)?, ..draft });
        self.drafts = std::mem::take(&mut self.drafts).into_iter().filter_map(moved).collect();
        self.retry_drafts();
        Ok(reaction)
    }

    fn type_into(&mut self, field: P::Field, text: String, last: Option<Typing<P>>) -> Reaction {
        let last = last.filter(|last| last.field == field && is_one_keystroke(&last.text, &text));
        let reaction = if last.is_some() { Reaction::Continued } else { Reaction::Nothing };
        let latest = P::has_lines(field).then(|| self.puzzle.clone());
        if let Some(last) = last {
            self.puzzle = last.puzzle_before;
            self.drafts = last.drafts_before;
        }
        self.typing = Some(Typing {
            field,
            text: text.clone(),
            puzzle_before: self.puzzle.clone(),
            drafts_before: self.drafts.clone(),
        });
        self.drafts.retain(|draft| draft.field != field);
        self.drafts.insert(0, Draft { field, text, fault: String::new() });
        self.retry_drafts();
        if let Some(latest) = latest.filter(|_| self.draft(field).is_some()) {
            self.puzzle = latest;
        }
        reaction
    }

    /// A name that clashed may be free now, and two names that were swapped are free only together.
    fn retry_drafts(&mut self) {
        let Self { puzzle, drafts, .. } = self;
        drafts.retain_mut(|draft| match puzzle.accept(&[(draft.field, draft.text.trim())]) {
            Ok(()) => false,
            Err(fault) => {
                draft.fault = fault.to_string();
                true
            }
        });
        let together: Vec<_> =
            drafts.iter().map(|draft| (draft.field, draft.text.trim())).collect();
        if together.len() > 1 && puzzle.accept(&together).is_ok() {
            drafts.clear();
        }
    }

    fn write_answer(&mut self, text: Rc<str>) -> Reaction {
        const LONGEST_KEYSTROKE: usize = 4;
        let is_pasted = text.len().abs_diff(self.answer.text.len()) > LONGEST_KEYSTROKE;
        self.answer = Answer { text, is_pasted };
        self.puzzle.leave_view();
        if is_pasted { Reaction::Replay } else { Reaction::ShowEnd }
    }
}

/// Whether one text is the other with something put in or taken out, rather than typed over it.
fn is_one_keystroke(old: &str, new: &str) -> bool {
    let (short, long) = if old.len() < new.len() { (old, new) } else { (new, old) };
    let shared_start = short.bytes().zip(long.bytes()).take_while(|(a, b)| a == b).count();
    long.as_bytes().ends_with(&short.as_bytes()[shared_start..])
}
