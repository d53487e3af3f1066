//! Logic: the question, what is being typed, and what each action does to the notebook.

use std::rc::Rc;

use crate::error::{Result, invalid, refuse};
use crate::formats::logic::{LogicView, Pane, Source};
use crate::formats::notebook::Notebook;
use crate::inference::Notation;
use crate::inference::practice::{self, Fault, PartialProof, Resolvent};
use crate::logic::Clause;
use crate::state::puzzle::{Access, Reaction};
use crate::state::resolving::{Resolving, ResolvingAction};
use crate::wumpus::working::{Label, Letter, Visit};

pub(crate) const MAX_TOLD: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LogicAction {
    Ask(Rc<str>),
    /// Adds a connective to the question.
    Append(&'static str),
    TakeLetter(Letter),
    /// Any change to what is being looked at, other than the question.
    Look(Rc<LogicView>),
    /// Puts these on the board that percepts are entered on.
    Enter(Vec<Visit>),
    Switch(Label),
    TypeToTell(Rc<str>),
    Tell,
    Untell(usize),
    Resolving(ResolvingAction),
    /// Judges the resolvent that is typed, in the proof from these clauses.
    Check(Rc<[Clause]>),
    Hint,
    /// Drops the proof that begins with these.
    ClearResolvents(Vec<Resolvent>),
}

/// The step that the student is making in Your turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Turn {
    pub resolving: Resolving,
    /// What was wrong with it when it was checked.
    pub fault: Option<Fault>,
    pub hints: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct LogicState {
    /// Its question is the last one that could be read.
    pub view: Rc<LogicView>,
    pub typed: Rc<str>,
    pub telling: Rc<str>,
    pub turn: Turn,
    pub(in crate::state) letter: Option<Letter>,
}

impl LogicState {
    pub(crate) fn looking_at(view: LogicView) -> Self {
        Self { typed: view.question.clone(), view: view.into(), ..Self::default() }
    }

    /// Of the symbol that pressing a square adds to the question.
    pub(crate) fn letter(&self) -> Letter {
        self.letter.unwrap_or(Letter::Pit)
    }

    /// Whether `action` would bring in a sentence or a percept of the person's own.
    fn is_new_question(&self, action: &LogicAction) -> bool {
        use LogicAction::{Append, Ask, Enter, Look, Tell};
        match action {
            Look(view) => (view.source, &view.question) != (self.view.source, &self.view.question),
            _ => matches!(action, Ask(_) | Append(_) | Enter(_) | Tell),
        }
    }

    pub(super) fn reduce(
        &mut self,
        action: LogicAction,
        notebook: &mut Notebook,
        notation: &Notation,
        access: Access,
    ) -> Result<Reaction> {
        if access.is_question_fixed && self.is_new_question(&action) {
            refuse!("in homework, a worked example keeps to its own question");
        }
        let notation = &notation.with(&self.view.question);
        match action {
            LogicAction::Ask(text) => return Ok(self.ask(text, notation)),
            LogicAction::Append(sign) => {
                return Ok(self.ask(with_sign(&self.typed, sign).into(), notation));
            }
            LogicAction::TakeLetter(letter) => self.letter = Some(letter),
            LogicAction::Look(view) => {
                self.view = view;
                self.turn.resolving.picks.clear();
                return Ok(Reaction::ShowEnd);
            }
            LogicAction::Enter(visits) => {
                notebook.entered = visits;
                Rc::make_mut(&mut self.view).source = Source::Entered;
            }
            LogicAction::Switch(label) if notebook.off.contains(&label) => {
                notebook.off.retain(|&off| off != label)
            }
            LogicAction::Switch(label) => notebook.off.push(label),
            LogicAction::TypeToTell(text) => self.telling = text,
            LogicAction::Tell => {
                notation
                    .read(&self.telling)
                    .map_err(|typo| invalid!("{}", notation.typo(&self.telling, &typo)))?;
                if notebook.told.len() >= MAX_TOLD {
                    refuse!("it can be told at most {MAX_TOLD} sentences");
                }
                notebook.told.push(std::mem::take(&mut self.telling));
            }
            LogicAction::Untell(index) => untell(notebook, index),
            LogicAction::Resolving(action) => {
                self.turn.resolving.reduce(action);
                self.turn.fault = None;
            }
            LogicAction::Check(given) => self.check(&given, notebook, notation),
            LogicAction::Hint => self.turn.hints += 1,
            LogicAction::ClearResolvents(made) => {
                notebook.proofs.retain(|proof| {
                    !proof.is_about(&self.view.question, notation)
                        || !proof.resolvents.starts_with(&made)
                });
                self.turn = Turn::default();
            }
        }
        Ok(Reaction::Nothing)
    }

    /// Opens on the working behind an answer that another mode has given.
    pub(crate) fn show(&mut self, question: Rc<str>, pane: Pane) {
        let weights = pane == Pane::Models;
        *self = Self::looking_at(LogicView { question, pane, weights, ..(*self.view).clone() });
    }

    pub(super) fn ask(&mut self, text: Rc<str>, notation: &Notation) -> Reaction {
        if text.trim().is_empty() || notation.with(&text).read(&text).is_ok() {
            Rc::make_mut(&mut self.view).question = text.clone();
            self.turn = Turn::default();
        }
        self.typed = text;
        Reaction::ShowEnd
    }

    fn check(&mut self, given: &[Clause], notebook: &mut Notebook, notation: &Notation) {
        let question = self.view.question.clone();
        let mut made = practice::furthest(notation, given, &notebook.proofs, &question).to_vec();
        let lines = practice::lines(notation, given, &made);
        let Some(resolvent) = self.turn.resolving.resolvent(lines.len()) else { return };
        self.turn.fault = practice::check(notation, &lines, &resolvent).err();
        if self.turn.fault.is_none() {
            // One that goes further is for other percepts, and waits for them.
            notebook
                .proofs
                .retain(|proof| !proof.is_about(&question, notation) || proof.resolvents != made);
            made.push(resolvent);
            notebook.proofs.push(PartialProof { question, resolvents: made });
            self.turn = Turn::default();
        }
    }
}

/// A ¬ after a whole sentence can only be meant for that sentence.
fn with_sign(typed: &str, sign: &str) -> String {
    let is_whole = typed.trim_end().ends_with(|c: char| c.is_alphanumeric() || "])}".contains(c));
    match sign {
        "¬" if is_whole && typed.trim().contains(' ') => format!("¬({})", typed.trim()),
        "¬" if is_whole => {
            typed.trim().strip_prefix('¬').map_or(format!("¬{}", typed.trim()), String::from)
        }
        "¬" | "(" | ")" => format!("{typed}{sign}"),
        _ => format!("{} {sign} ", typed.trim_end()),
    }
}

fn untell(notebook: &mut Notebook, index: usize) {
    if index < notebook.told.len() {
        notebook.told.remove(index);
    }
    notebook.off.retain(|&label| label != Label::Told(index));
    for label in &mut notebook.off {
        if let Label::Told(later) = label {
            *later -= usize::from(*later > index);
        }
    }
}
