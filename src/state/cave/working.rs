//! The ways into and out of Logic: from another mode, and through a link.

use super::reducer::CaveState;
use crate::formats::logic::{LogicView, Pane, Source, Working};
use crate::state::logic::LogicState;
use crate::wumpus::Cave;
use crate::wumpus::working::Letter;

/// After this many steps in the first cave, the wumpus has only one place left.
const WUMPUS_CORNERED: usize = 6;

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

    /// If nothing has been asked: is there a pit beside the start? The first cave has a better
    /// question, a few percepts in.
    pub(crate) fn suggest_question(&mut self) {
        if !self.logic.typed.is_empty() {
            return;
        }
        let (cave, view) = (&self.document.cave, (*self.logic.view).clone());
        let setting = cave.setting();
        if **cave == Cave::default() && view == LogicView::default() {
            let question = format!("OK{}", setting.label(cave.wumpus())).into();
            let view = LogicView { question, moves: WUMPUS_CORNERED, pane: Pane::Words, ..view };
            self.logic = LogicState { letter: Some(Letter::Safe), ..LogicState::looking_at(view) };
        } else if let Some(near) = setting.size().neighbours(setting.start()).next() {
            let question = format!("~P{}", setting.label(near)).into();
            self.logic = LogicState::looking_at(LogicView { question, ..view });
        }
    }
}
