//! The ways into and out of Logic: from another mode, and through a link.

use super::reducer::CaveState;
use crate::formats::logic::{LogicView, Source, Working};
use crate::state::logic::LogicState;

impl CaveState {
    /// Logic, as a link carries it.
    pub(crate) fn working(&self) -> Working {
        let view = (*self.logic.view).clone();
        let document = &self.document;
        let game = if view.source == Source::Play { document.actions.to_vec() } else { Vec::new() };
        Working { view, notebook: (*document.notebook).clone(), game }
    }

    pub(crate) fn open_working(&mut self, Working { view, notebook, game }: Working) {
        self.logic = LogicState::looking_at(view);
        self.document.notebook = notebook.into();
        self.play(&game);
    }

    /// Logic takes up the run that was on show, at the step that was on show.
    pub(crate) fn reason_from(&mut self, source: Source, moves: usize) {
        self.logic.view = LogicView { source, moves, ..(*self.logic.view).clone() }.into();
    }
}
