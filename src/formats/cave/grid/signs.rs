//! What the signs in a drawn square mean.

use crate::formats::cave::placing::Thing;
use crate::formats::input::is_one_of;

const EMPTY_SIGNS: &str = ".-_·□";
const EMPTY_WORDS: &str = "empty none null nil ok safe glitter glimmer glow";
/// Signs that stand for an empty square in a map that has no other way to show one.
pub(super) const MAYBE_EMPTY: &str = "0xXoOeEnN*~?#";
/// Signs that stand for a thing in a map where its own letter is missing.
pub(super) const STAND_INS: [(Thing, &str); 4] =
    [(Thing::Pit, "oOhH"), (Thing::Gold, "*$tT"), (Thing::Wumpus, "mM"), (Thing::Start, "rR@>")];

pub(super) fn marks_empty(cell: &str) -> bool {
    !cell.is_empty() && cell.len() <= 4 && cell.chars().all(|c| EMPTY_SIGNS.contains(c))
        || cell == "0"
}

/// The things in a cell, where `other` says what any unusual sign holds.
pub(super) fn things(
    cell: &str,
    other: impl Fn(char) -> Option<Option<Thing>>,
) -> Option<Vec<Thing>> {
    let mut things = Vec::new();
    for part in cell.split(['+', '/', '&']) {
        // Nearly every cell is one sign, and looking it up as a word would be most of the work.
        let word = Some(part).filter(|part| part.len() > 1);
        if let Some(thing) = word.and_then(Thing::called) {
            things.push(thing);
        } else if word.is_some_and(|word| is_one_of(word, EMPTY_WORDS)) {
            continue;
        } else if part.chars().count() > 6 {
            return None;
        } else {
            for sign in part.chars() {
                // Padding, as in `_W_`. A dot among letters is more likely a whole row.
                let is_empty = "-_".contains(sign) || marks_empty(part) && sign != '0';
                let known = Thing::lettered(sign).map(Some).or(is_empty.then_some(None));
                things.extend(known.or_else(|| other(sign))?);
            }
        }
    }
    Some(things)
}

pub(super) fn is_usual(cell: &str) -> bool {
    things(cell, |_| None).is_some()
}

pub(super) fn is_wall(cell: &str) -> bool {
    is_one_of(cell, "wall obstacle block rock")
}

/// Whether some map could use `cell` for a square.
pub(super) fn is_plausible(cell: &str) -> bool {
    let is_sign =
        |c| MAYBE_EMPTY.contains(c) || STAND_INS.iter().any(|(_, signs)| signs.contains(c));
    is_usual(cell) || is_wall(cell) || (cell.chars().count() == 1 && cell.chars().all(is_sign))
}

pub(super) fn shows(cell: &str, thing: Thing) -> bool {
    things(cell, |_| None).is_some_and(|things| things.contains(&thing))
}
