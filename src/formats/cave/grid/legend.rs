//! What the signs of one map mean, where they are not the usual ones.

use super::row::Row;
use super::signs::{MAYBE_EMPTY, STAND_INS, shows, things};
use crate::formats::cave::placing::Thing;
use crate::formats::reading::ledger::Ledger;
use crate::text::words::quoted;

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
