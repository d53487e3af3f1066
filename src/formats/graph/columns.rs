//! A table of edges, whose header says which column is which.

use super::found::{FoundEdge, Way};
use super::quoting::{SEPARATORS, name, pieces};
use crate::formats::input::is_one_of;

pub(super) const FROM: &str = "from source src u node1 tail origin";
pub(super) const TO: &str = "to target dest dst destination v node2 head";
const COST: &str = "cost weight distance length time km";

#[derive(Clone, Copy)]
pub(super) struct Columns {
    separator: char,
    ends: [usize; 2],
    cost: Option<usize>,
}

impl Columns {
    pub(super) fn of(header: &str) -> Option<Self> {
        SEPARATORS.into_iter().find_map(|separator| {
            let names = cells(header, separator);
            let called = |words| names.iter().position(|name| is_one_of(name, words));
            let ends = [called(FROM)?, called(TO)?];
            // A third column is the cost, whatever it is called.
            let other = (0..3).find(|at| names.len() == 3 && !ends.contains(at));
            let is_row = names.iter().any(|name| name.parse::<f64>().is_ok());
            (!is_row).then(|| Self { separator, ends, cost: called(COST).or(other) })
        })
    }

    /// There is none if `text` is not one of the table's rows.
    pub(super) fn edge(self, line: usize, text: &str) -> Option<FoundEdge> {
        let cells = cells(text, self.separator);
        let cell = |at: usize| cells.get(at).filter(|cell| !cell.is_empty()).cloned();
        let cost = match self.cost {
            Some(at) => Some(with_point(cell(at)?)),
            None => None,
        };
        let ends = [cell(self.ends[0])?, cell(self.ends[1])?];
        Some(FoundEdge { line, ends, way: Way::Unsaid, cost })
    }
}

/// `9,5` is 9.5. `1,000` could mean two things, and is left to be refused.
fn with_point(cost: String) -> String {
    match cost.split_once(',') {
        Some((whole, part)) if part.len() < 3 => format!("{whole}.{part}"),
        _ => cost,
    }
}

fn cells(text: &str, separator: char) -> Vec<String> {
    pieces(text, &[separator]).map(name).collect()
}
