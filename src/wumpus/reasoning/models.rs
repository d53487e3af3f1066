//! Caves that fit the percepts, built from knowledge alone so that they give nothing away.

use super::knowledge::Knowledge;
use crate::error::Result;
use crate::wumpus::world::{Cave, Square, Squares};

/// For a square of unknown status: a model where it is safe, and one much like it where it kills.
pub(super) fn contrast(knowledge: &Knowledge, square: Square) -> Result<[Cave; 2]> {
    let here = Squares::only(square);
    let pits = thinned(knowledge, knowledge.frontier() - here, None);
    let elsewhere = knowledge.lairs() - here;
    let wumpus = (elsewhere - pits).iter().last().or(elsewhere.first()).unwrap_or(square);
    let unseen = Squares::all(knowledge.setting().size()) - knowledge.visited();
    let gold = knowledge
        .glitter()
        .or((unseen - pits - here - Squares::only(wumpus)).iter().last())
        .unwrap_or(square);
    let model = |wumpus, pits: Squares| Cave::new(knowledge.setting(), wumpus, gold, pits.iter());
    let deadly = if knowledge.clear().has(square) {
        model(square, pits)?
    } else {
        model(wumpus, thinned(knowledge, pits | here, Some(square)))?
    };
    Ok([model(wumpus, pits)?, deadly])
}

/// Removes each pit, other than `kept`, that no breeze needs.
fn thinned(knowledge: &Knowledge, all: Squares, kept: Option<Square>) -> Squares {
    let size = knowledge.setting().size();
    let mut pits = all;
    for pit in all.iter().filter(|&pit| Some(pit) != kept) {
        pits.remove(pit);
        let unexplained = |breeze| {
            knowledge.breezy().has(breeze) && !size.neighbours(breeze).any(|next| pits.has(next))
        };
        let needed = size.neighbours(pit).any(unexplained);
        pits.set(pit, needed);
    }
    pits
}
