//! `safe-squares`: every unvisited square that is provably safe. A wrong one cancels a right one.

use crate::course::mark::{Key, Mark, fraction};
use crate::error::Result;
use crate::formats::json::{Json, Raw, pair};
use crate::text::{marks, questions};
use crate::wumpus::Square;
use crate::wumpus::reasoning::{Inference, Knowledge};
use crate::wumpus::world::Squares;

pub(crate) fn written(squares: &Squares) -> Raw {
    Raw::of(&Vec::from_iter(squares.iter().map(pair)))
}

pub(crate) fn read(knowledge: &Knowledge, answer: Json) -> Result<Squares> {
    let inside = |square| knowledge.setting().inside("square", square);
    answer.squares()?.into_iter().map(inside).collect()
}

pub(crate) fn safe(knowledge: &Knowledge, inference: Inference) -> Squares {
    knowledge.safe(inference) - knowledge.visited()
}

pub(super) fn mark(knowledge: &Knowledge, answer: Json) -> Result<Mark> {
    let given = read(knowledge, answer)?;
    let truth = safe(knowledge, Inference::Complete);
    let wrong = given - truth;
    let missed = truth - given;
    let reason = match wrong.first() {
        Some(square) => marks::not_safe(knowledge, square),
        None if missed.is_empty() => {
            return Ok(Mark::right(marks::all_safe(knowledge, &Vec::from_iter(truth.iter()))));
        }
        None => marks::missed_safe(
            missed.len(),
            (missed & safe(knowledge, Inference::Local)).is_empty(),
        ),
    };
    let net = (given & truth).len().saturating_sub(wrong.len());
    Ok(Mark::partial(fraction(net, truth.len()), reason))
}

pub(super) fn key(knowledge: &Knowledge) -> Key {
    let truth = safe(knowledge, Inference::Complete);
    let listed: Vec<Square> = truth.iter().collect();
    Key { answer: Some(written(&truth)), working: questions::squares_key(knowledge, &listed) }
}
