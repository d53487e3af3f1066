//! What every pane of Search is given, and what it gives back.

use std::rc::Rc;

use yew::prelude::*;

use crate::bridge::problem::expression::Fault;
use crate::search::{Search, Strategy, Trace};
use crate::shared::Shared;
use crate::state::search::SearchState;
use crate::text::search::Instance;
use crate::ui::hooks::use_task;

pub(super) const MOST_STEPS: usize = 3000;

/// The problem on show, with its heuristic, or what is wrong with that.
pub(crate) struct Study {
    pub instance: Instance,
    /// As it was written. A graph has none.
    pub heuristic: Option<Rc<str>>,
    pub fault: Option<Fault>,
}

impl Study {
    pub(super) fn formula(&self) -> Option<String> {
        self.heuristic.as_ref().map(|formula| format!("h = {formula}"))
    }
}

/// There is none with no `study`, or while its heuristic is needed and has a fault.
#[hook]
pub(crate) fn use_trace(
    study: Option<Shared<Study>>,
    strategy: Strategy,
    search: &SearchState,
) -> Option<Shared<Traced>> {
    let order = (study, strategy, search.view.choices.clone());
    let tracing = use_task(order, async |(study, strategy, choices), work| {
        let study =
            study.filter(|study| study.fault.is_none() || !strategy.algorithm.is_informed())?;
        let search = Search::new(study.instance.space(), study.instance.estimates(), strategy);
        let trace = search.choosing(&choices).trace(MOST_STEPS, work).await;
        Some(Shared::new(Traced { study, trace }))
    });
    tracing.done().cloned().flatten()
}

/// One search of it, step by step.
pub(crate) struct Traced {
    pub study: Shared<Study>,
    pub trace: Trace,
}

/// What a pane puts in each part of the layout.
pub(crate) struct Parts {
    pub answer: Html,
    pub stage: Html,
    pub controls: Html,
    pub panel: Html,
}
