//! Sentences of one's own, and the working on them.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::logic::{LogicAction, LogicState};
use super::puzzle::{Access, Puzzle, Reaction};
use crate::error::Result;
use crate::formats::logic::{LogicView, Working};
use crate::formats::notebook::Notebook;
use crate::inference::Notation;
use crate::sentences::Sentences;
use crate::wumpus::working::Label;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum SentencesField {
    Lines,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct SentencesDocument {
    pub sentences: Rc<Sentences>,
    pub notebook: Rc<Notebook>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct SentencesState {
    pub document: SentencesDocument,
    pub logic: LogicState,
}

impl SentencesState {
    pub(crate) fn working(&self) -> Working {
        let notebook = (*self.document.notebook).clone();
        Working { view: (*self.logic.view).clone(), notebook, game: Vec::new() }
    }

    pub(super) fn open_working(&mut self, Working { view, notebook, .. }: Working) {
        self.logic = LogicState::looking_at(view);
        self.document.notebook = notebook.into();
    }
}

impl Puzzle for SentencesState {
    type Setup = Sentences;
    type Document = SentencesDocument;
    type Action = LogicAction;
    type Field = SentencesField;

    fn setup(&self) -> &Rc<Sentences> {
        &self.document.sentences
    }

    fn document(&self) -> &SentencesDocument {
        &self.document
    }

    fn restore(&mut self, document: SentencesDocument) {
        self.document = document;
    }

    fn open(&mut self, sentences: Rc<Sentences>) {
        self.document = SentencesDocument { sentences, notebook: Rc::default() };
        self.logic = LogicState::looking_at(LogicView::default());
    }

    fn reduce(&mut self, action: LogicAction, access: Access) -> Result<Reaction> {
        let notation = Notation::Free(self.setup().names().clone());
        self.logic.reduce(action, Rc::make_mut(&mut self.document.notebook), &notation, access)
    }

    fn leave_view(&mut self) {}

    fn text(&self, _: SentencesField) -> String {
        self.setup().text()
    }

    /// A sentence that is switched off stays so, wherever it has moved to.
    fn accept(&mut self, typed: &[(SentencesField, &str)]) -> Result<()> {
        let Some((_, text)) = typed.last() else { return Ok(()) };
        let sentences = Sentences::from_lines(text.lines())?;
        let before = std::mem::replace(&mut self.document.sentences, sentences.into());
        let moved = |label: &Label| {
            let &Label::Told(index) = label else { return None };
            let line = before.lines().nth(index)?;
            self.document.sentences.lines().position(|other| other == line).map(Label::Told)
        };
        let off = self.document.notebook.off.iter().filter_map(moved).collect();
        Rc::make_mut(&mut self.document.notebook).off = off;
        self.logic.turn = Default::default();
        Ok(())
    }

    fn has_lines(_: SentencesField) -> bool {
        true
    }

    fn is_part_of_setup(_: SentencesField) -> bool {
        true
    }
}
