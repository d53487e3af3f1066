//! The best next move, and the idea behind it.

use super::outlook::Outlook;
use super::position::{Position, members};
use super::rules::{Side, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Idea {
    CheapestReturn,
    EveryoneFits,
    PlaceAnEscort,
    EscortTheSlowest,
    SlowTogether,
}

pub(crate) struct Advice {
    pub group: Vec<usize>,
    pub idea: Idea,
}

/// There is none once everyone is across.
pub(crate) fn advise(outlook: &Outlook, state: &State) -> Option<Advice> {
    if state.is_done() {
        return None;
    }
    let bridge = outlook.bridge();
    let best = Position::of(state).legal_moves(bridge).into_iter().min_by_key(|next| {
        let (time, moves) = outlook.to_go(next.to);
        (time + next.time, moves)
    })?;
    let group = members(best.group);
    let waiting: Vec<usize> = state.on(Side::Left).collect();
    let quickest = |toys: &[usize]| toys.iter().map(|&toy| bridge.time_of(toy)).min();
    let idea = if state.torch() == Side::Right {
        Idea::CheapestReturn
    } else if group.len() == waiting.len() {
        Idea::EveryoneFits
    } else if quickest(&group) != quickest(&waiting) {
        Idea::SlowTogether
    } else if bridge.pace(&group) == bridge.pace(&waiting) {
        Idea::EscortTheSlowest
    } else {
        Idea::PlaceAnEscort
    };
    Some(Advice { group, idea })
}
