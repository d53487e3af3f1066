//! Caves that fit the percepts, built from knowledge alone so that they give nothing away.

use super::cave::Cave;
use super::grid::Square;
use super::knowledge::Knowledge;
use super::squares::Squares;

/// For a square of unknown status: a model where it is safe, and one much like it where it kills.
pub(super) fn contrast(knowledge: &Knowledge, square: Square) -> [Cave; 2] {
    let here = Squares::only(square);
    let pits = thinned(knowledge, knowledge.frontier() - here, None);
    let elsewhere = knowledge.lairs - here;
    let wumpus = (elsewhere - pits).iter().last().or(elsewhere.first()).unwrap_or(square);
    let unseen = Squares::all(knowledge.setting.size) - knowledge.visited;
    let gold = knowledge
        .glitter
        .or((unseen - pits - here - Squares::only(wumpus)).iter().last())
        .unwrap_or(square);
    let safe = Cave { setting: knowledge.setting, wumpus, gold, pits };
    let deadly = if knowledge.clear.has(square) {
        Cave { wumpus: square, ..safe.clone() }
    } else {
        Cave { pits: thinned(knowledge, pits | here, Some(square)), ..safe.clone() }
    };
    [safe, deadly]
}

/// Removes each pit, other than `kept`, that no breeze needs.
fn thinned(knowledge: &Knowledge, all: Squares, kept: Option<Square>) -> Squares {
    let size = knowledge.setting.size;
    let mut pits = all;
    for pit in all.iter().filter(|&pit| Some(pit) != kept) {
        pits.remove(pit);
        let unexplained = |breeze| {
            knowledge.breezy.has(breeze) && !size.neighbours(breeze).any(|next| pits.has(next))
        };
        let needed = size.neighbours(pit).any(unexplained);
        pits.set(pit, needed);
    }
    pits
}
