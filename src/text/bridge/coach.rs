//! What the page says while a student moves the toys.

use super::schedule::against_limit;
use super::toys::names;
use crate::bridge::Bridge;
use crate::bridge::advice::{Advice, Idea};
use crate::bridge::judge::Review;
use crate::bridge::rules::{Side, State};

/// A headline, and what to do about it.
pub(crate) fn situation(bridge: &Bridge, state: &State) -> (&'static str, String) {
    let clock = against_limit(bridge, state.time());
    match (state.is_done(), bridge.fits(state.time())) {
        (true, true) => ("Everyone is across!", format!("Your total is {clock}.")),
        (true, false) => ("Across, but too late.", format!("Your total is {clock}.")),
        (false, true) => unjudged(bridge, state),
        (false, false) => (
            "The battery is flat.",
            format!("The clock reads {clock}. Undo, or finish in the dark."),
        ),
    }
}

/// The same, with no word on whether it is in time.
pub(crate) fn unjudged(bridge: &Bridge, state: &State) -> (&'static str, String) {
    let pick = format!("Pick up to {}, then send them.", bridge.capacity());
    match state.torch() {
        _ if state.is_done() => {
            ("That is a whole schedule.", format!("It takes {}.", state.time()))
        }
        Side::Left => ("Who crosses?", pick),
        Side::Right => ("Who brings the torch back?", pick),
    }
}

/// How the game stands.
pub(crate) fn verdict(bridge: &Bridge, review: Review, is_done: bool) -> String {
    let Review { fastest, target, best, lost } = review;
    let aim = if bridge.limit() == Some(target) {
        format!("limit of {target}")
    } else {
        format!("best possible total of {target}")
    };
    match lost {
        Some(step) if is_done => {
            format!("Move {step} put the {aim} out of reach. Undo back to it, or start again.")
        }
        Some(step) => format!(
            "The {aim} is out of reach: move {step} lost it. The best you can do now is {best}."
        ),
        None if is_done && best == fastest => "Nobody could have done it faster.".into(),
        None if is_done => format!("That will do, though it can be done in {fastest}."),
        None if bridge.fits(target) => format!("The {aim} can still be met."),
        None => format!("No schedule meets the limit, but the {aim} can still be met."),
    }
}

/// As [`verdict`], with no figure from which the hidden answer could be worked out.
pub(crate) fn discreet_verdict(review: Review) -> String {
    match review.lost {
        Some(step) => format!("Move {step} cost time that you cannot win back."),
        None => "You are on course.".into(),
    }
}

/// The mark on the move that lost.
pub(crate) fn loss(step: usize, review: Review, is_answer_hidden: bool) -> String {
    if is_answer_hidden {
        format!("Move {step} was a mistake.")
    } else {
        let by = review.best.past(review.target);
        format!("Move {step} was a mistake: at best, you now miss by {by}.")
    }
}

/// The idea behind the best move, and then the move.
pub(crate) fn hints(bridge: &Bridge, advice: &Advice) -> Vec<String> {
    let idea = match advice.idea {
        Idea::CheapestReturn => {
            "A trip back is pure loss. Who on the right bank makes it cheapest?"
        }
        Idea::EveryoneFits => "Count who is left, and how many the bridge holds.",
        Idea::PlaceAnEscort => {
            "Think ahead: who should be waiting on the far side to bring the torch back later?"
        }
        Idea::EscortTheSlowest => {
            "The slowest has to cross some time. Who could go along and return quickly?"
        }
        Idea::SlowTogether => {
            "A group pays only for its slowest member. Whose time could hide inside another's?"
        }
    };
    vec![idea.into(), format!("Send {}.", names(bridge, advice.group.iter().copied()))]
}
