//! Search: the heuristic as it is typed, and the student's predictions.

use std::rc::Rc;

use super::puzzle::Reaction;
use crate::bridge::problem::expression::Expression;
use crate::formats::search::{Pane, SearchView};
use crate::search::Strategy;
use crate::text::search::heuristic::LADDER;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SearchAction {
    Use(Strategy),
    Show(Pane),
    Type(Rc<str>),
    /// Takes a ready heuristic, and keeps the one that was typed.
    Pick(Rc<str>),
    Predict(bool),
    Guess(Guess),
}

/// That `node` is the one to be taken at `step`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Guess {
    pub step: usize,
    pub node: usize,
    pub is_right: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct SearchState {
    /// Its heuristic is the last one that could be read.
    pub view: SearchView,
    /// What is in the box, while it cannot be read.
    pub(super) draft: Option<Rc<str>>,
    /// Each that the student has written, to come back to.
    pub own: Vec<Rc<str>>,
    pub guess: Option<Guess>,
}

impl SearchState {
    /// The student's own heuristics stay, whatever is opened.
    pub(super) fn look_at(&mut self, view: SearchView) {
        let mut own = std::mem::take(&mut self.own);
        if view.heuristic != SearchView::default().heuristic && !own.contains(&view.heuristic) {
            own.push(view.heuristic.clone());
        }
        *self = Self { view, own, ..Self::default() };
    }

    pub(crate) fn typed(&self) -> &Rc<str> {
        self.draft.as_ref().unwrap_or(&self.view.heuristic)
    }

    /// Predictions name nodes by number, so they mean nothing in another search.
    pub(super) fn forget_guesses(&mut self) {
        self.view.choices = Vec::new();
        self.guess = None;
    }

    pub(super) fn reduce(&mut self, action: SearchAction, used: &mut Strategy) -> Reaction {
        match action {
            SearchAction::Use(strategy) => {
                *used = strategy;
                self.forget_guesses();
                return Reaction::Rewind;
            }
            SearchAction::Show(pane) => self.view.pane = pane,
            SearchAction::Type(text) => {
                let edited = self.typed().clone();
                self.own.retain(|own| *own != edited && *own != text);
                if !text.trim().is_empty() && LADDER.iter().all(|(_, ready)| **ready != *text) {
                    self.own.push(text.clone());
                }
                return self.reduce(SearchAction::Pick(text), used);
            }
            SearchAction::Pick(text) if Expression::read(&text).is_err() => self.draft = Some(text),
            SearchAction::Pick(text) => {
                self.view.heuristic = text;
                self.draft = None;
                self.forget_guesses();
                return Reaction::Rewind;
            }
            SearchAction::Predict(predicts) => {
                self.view.predicts = predicts;
                self.forget_guesses();
            }
            SearchAction::Guess(guess @ Guess { step, node, is_right }) => {
                self.guess = Some(guess);
                if is_right {
                    self.view.choices.retain(|&(earlier, _)| earlier < step);
                    self.view.choices.push((step, node));
                    return Reaction::GoTo(step);
                }
            }
        }
        Reaction::Nothing
    }
}
