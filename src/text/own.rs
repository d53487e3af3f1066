//! What is said of an instructor's own questions.

use super::marks::Reason;
use crate::mistake::Mistake;

pub(crate) const CHOICE: &str = "Choose all that are right.";
pub(crate) const TEXT: &str = "Answer in a few lines.";
pub(crate) const RIGHT_CHOICE: &str = "You chose all that are right, and no other.";
pub(crate) const BY_HAND: &str = "The instructor marks this one.";

/// `A` for the first.
pub(crate) fn letter(position: usize) -> char {
    ('A'..='Z').nth(position).unwrap_or('?')
}

pub(crate) fn number(within: f64) -> String {
    if within > 0.0 {
        format!("Give a number, to within {within}.")
    } else {
        "Give a number.".into()
    }
}

pub(crate) fn waiting() -> Reason {
    (Mistake::Waiting, "This is waiting for the instructor's mark.".into())
}

pub(crate) fn wrong_choice(has_wrong: bool) -> Reason {
    match has_wrong {
        true => (Mistake::WrongChoice, "You chose one that is not right.".into()),
        false => (Mistake::MissesChoice, "There is a right one that you did not choose.".into()),
    }
}

pub(crate) fn wrong_number(is_high: bool) -> Reason {
    match is_high {
        true => (Mistake::TooHigh, "That is too high.".into()),
        false => (Mistake::TooLow, "That is too low.".into()),
    }
}
