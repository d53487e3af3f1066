//! What Logic does only in the cave, where symbols and percepts belong to squares.

use std::rc::Rc;

use crate::formats::notebook::Notebook;
use crate::inference::Notation;
use crate::state::logic::LogicState;
use crate::state::puzzle::Reaction;
use crate::text::logic::Naming;
use crate::wumpus::working::{Position, Vocabulary};
use crate::wumpus::{Setting, Square};

impl LogicState {
    /// Adds a symbol to the question. One that would follow another takes its place.
    pub(super) fn add_symbol(&mut self, square: Square, setting: Setting) -> Reaction {
        let vocabulary = Vocabulary(setting);
        let typed = self.typed.trim_end();
        let is_last_symbol = |&start: &usize| {
            vocabulary
                .read_symbol(&typed[start..])
                .is_some_and(|(_, length)| start + length == typed.len())
        };
        let kept = typed
            .char_indices()
            .map(|(start, _)| start)
            .find(is_last_symbol)
            .map_or(&*self.typed, |start| &typed[..start]);
        self.ask(
            format!("{kept}{}", vocabulary.name(vocabulary.symbol(self.letter(), square))).into(),
            &Notation::Cave(vocabulary),
        )
    }

    /// Keeps to the same squares, in a cave that has been resized or given the other rules.
    pub(super) fn carry(&mut self, from: Setting, to: Setting) {
        let view = Rc::make_mut(&mut self.view);
        for text in
            [&mut view.question, &mut self.typed, &mut self.telling, &mut self.turn.resolving.text]
        {
            *text = Vocabulary(from).reworded(text, Vocabulary(to)).into();
        }
        view.opened = view.opened.and_then(|label| label.moved(|at| from.counterpart(at, &to)));
    }
}

pub(super) fn cycle_percepts(notebook: &mut Notebook, square: Square, setting: Setting) {
    let mut position = Position::entered(&notebook.entered, setting);
    position.cycle(square);
    notebook.entered = position.visits;
}
