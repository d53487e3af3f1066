//! What the signs in a drawn square mean.

use super::cuts::Row;
use crate::formats::cave::placing::Thing;
use crate::formats::input::is_one_of;
use crate::formats::reading::ledger::Ledger;
use crate::text::words::quoted;

const EMPTY_SIGNS: &str = ".-_·□";
const EMPTY_WORDS: &str = "empty none null nil ok safe glitter";
/// Signs that stand for an empty square in a map that has no other way to show one.
const MAYBE_EMPTY: &str = "0xXoOeEnN*~?#";
/// Signs that stand for a thing in a map where its own letter is missing.
const STAND_INS: [(Thing, &str); 4] =
    [(Thing::Pit, "oOhH"), (Thing::Gold, "*$tT"), (Thing::Wumpus, "mM"), (Thing::Start, "rR@>")];

pub(super) fn marks_empty(cell: &str) -> bool {
    !cell.is_empty() && cell.len() <= 4 && cell.chars().all(|c| EMPTY_SIGNS.contains(c))
        || cell == "0"
}

/// The things in a cell, where `other` says what any unusual sign holds.
fn things(cell: &str, other: impl Fn(char) -> Option<Option<Thing>>) -> Option<Vec<Thing>> {
    let mut things = Vec::new();
    for part in cell.split(['+', '/', '&']) {
        if let Some(thing) = Thing::called(part) {
            things.push(thing);
        } else if part.chars().count() > 6 && !is_one_of(part, EMPTY_WORDS) {
            return None;
        } else if !is_one_of(part, EMPTY_WORDS) {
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

/// Whether some map could use `cell` for a square.
pub(super) fn is_plausible(cell: &str) -> bool {
    let is_sign =
        |c| MAYBE_EMPTY.contains(c) || STAND_INS.iter().any(|(_, signs)| signs.contains(c));
    is_usual(cell) || (cell.chars().count() == 1 && cell.chars().all(is_sign))
}

pub(super) fn shows(cell: &str, thing: Thing) -> bool {
    things(cell, |_| None).is_some_and(|things| things.contains(&thing))
}

/// Whether the rows are the empty ones of a map that is drawn in digits.
pub(super) fn is_in_code(rows: &[Row]) -> bool {
    rows.iter().flat_map(|row| &row.cells).all(|cell| cell.parse::<u8>().is_ok())
}

/// The unusual signs of one map, each with what it holds.
pub(super) struct Legend(Vec<(char, Option<Thing>)>);

impl Legend {
    pub(super) fn of(rows: &[Row], ledger: &mut Ledger) -> Self {
        let cells = || rows.iter().flat_map(|row| &row.cells);
        let count = |sign: char| cells().filter(|cell| cell.chars().eq([sign])).count();
        let blanks = cells().filter(|cell| things(cell, |_| None) == Some(Vec::new())).count();
        let commonest = MAYBE_EMPTY.chars().max_by_key(|&sign| count(sign));
        let empty =
            commonest.filter(|&sign| count(sign) > blanks.max(1) || sign == '0' && blanks == 0);
        let mut legend = Vec::from_iter(empty.map(|sign| (sign, None)));
        for (thing, signs) in STAND_INS {
            let is_drawn = cells().any(|cell| shows(cell, thing));
            let sign = signs.chars().find(|&sign| Some(sign) != empty && count(sign) > 0);
            legend.extend(sign.filter(|_| !is_drawn).map(|sign| (sign, Some(thing))));
        }
        for &(sign, thing) in legend.iter().filter(|&&(sign, _)| count(sign) > 0) {
            let meaning = match thing {
                None => "an empty square".into(),
                Some(Thing::Pit) => "a pit".into(),
                Some(thing) => format!("the {}", <&str>::from(thing)),
            };
            ledger.note(format!("Read {} as {meaning}.", quoted(&sign.to_string())));
        }
        Self(legend)
    }

    pub(super) fn read(&self, cell: &str) -> Option<Vec<Thing>> {
        things(cell, |sign| {
            self.0.iter().find(|(known, _)| *known == sign).map(|&(_, thing)| thing)
        })
    }
}
