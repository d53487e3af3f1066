//! What every mode is handed.

use std::rc::Rc;

use yew::prelude::*;

use crate::formats::view::Terms;
use crate::state::{Access, Puzzle, Workspace};

#[derive(Clone, Properties, PartialEq)]
pub(crate) struct ModeProps<P: Puzzle> {
    pub workspace: Rc<Workspace<P>>,
    pub access: Access,
    pub terms: Rc<Terms>,
    pub is_coach_on: bool,
}

impl<P: Puzzle> ModeProps<P> {
    pub(crate) fn state(&self) -> &P {
        self.workspace.puzzle()
    }

    pub(crate) fn setup(&self) -> Rc<P::Setup> {
        self.state().setup().clone()
    }

    /// Whether the mode would show an answer that is still hidden.
    pub(crate) fn is_gated(&self) -> bool {
        self.access.is_answer_hidden && !self.access.mode.is_students()
    }
}
