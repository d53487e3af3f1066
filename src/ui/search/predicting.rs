//! Stepping through a search, where the student may be asked for each next node.

use yew::prelude::*;

use super::study::Traced;
use crate::search::{Moment, Role};
use crate::shared::Shared;
use crate::state::Action;
use crate::state::search::{Guess, SearchAction, SearchState};

#[derive(Clone, Properties, PartialEq)]
pub(super) struct SteppingProps {
    pub traced: Shared<Traced>,
    pub search: SearchState,
}

/// Whether there is a next node to ask for.
pub(super) fn is_asking(search: &SearchState, moment: &Moment) -> bool {
    search.view.predicts && moment.is_choosing()
}

/// What pressing each node does, while the student is predicting.
pub(super) fn guessing<'a>(
    search: &SearchState,
    moment: &'a Moment,
) -> impl Fn(usize) -> Option<Action> + use<'a> {
    let least = moment
        .queue()
        .first()
        .map(|&next| moment.trace.rank(next))
        .filter(|_| is_asking(search, moment));
    move |node| {
        let is_right = moment.trace.rank(node) == least? && moment.role(node) == Role::Frontier;
        Some(SearchAction::Guess(Guess { step: moment.step + 1, node, is_right }).into())
    }
}
