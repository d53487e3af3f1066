//! What every pane of Search is given, and what it gives back.

use std::rc::Rc;

use yew::prelude::*;

use crate::bridge::problem::expression::Fault;
use crate::search::Trace;
use crate::shared::Shared;
use crate::text::search::Instance;

pub(super) const MOST_STEPS: usize = 3000;

/// The problem on show, with its heuristic, or what is wrong with that.
pub(super) struct Study {
    pub instance: Instance,
    /// As it was written.
    pub heuristic: Rc<str>,
    pub fault: Option<Fault>,
}

impl Study {
    pub(super) fn formula(&self) -> String {
        format!("h = {}", self.heuristic)
    }
}

/// One search of it, step by step.
pub(super) struct Traced {
    pub study: Shared<Study>,
    pub trace: Trace,
}

/// What a pane puts in each part of the layout.
pub(super) struct Parts {
    pub answer: Html,
    pub stage: Html,
    pub controls: Html,
    pub panel: Html,
}
