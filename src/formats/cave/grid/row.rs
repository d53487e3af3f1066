//! A line, cut into the cells of a map.

use super::signs;
use crate::wumpus::world::MAX_SIDE;

/// Enough squares to see that a row is too long.
pub(super) const MOST: usize = MAX_SIDE + 8;

pub(super) struct Row {
    pub line: usize,
    pub last_line: usize,
    /// Without quotes, brackets or spaces.
    pub cells: Vec<String>,
}

impl Row {
    pub(super) fn new<'a>(line: usize, cells: impl Iterator<Item = &'a str>) -> Self {
        let is_kept = |c: &char| !c.is_whitespace() && !"\"'[](){}".contains(*c);
        let cells = cells.take(MOST).map(|cell| cell.chars().filter(is_kept).take(60).collect());
        Self { line, last_line: line, cells: cells.collect() }
    }

    /// Every cell could be a square.
    pub(super) fn is_sound(&self) -> bool {
        self.cells.len() > 1 && self.cells.iter().all(|cell| signs::is_plausible(cell))
    }

    /// Whether it is meant as a row of a map this wide, though perhaps with a slip in it.
    pub(super) fn belongs(&self, width: usize) -> bool {
        let count = self.cells.len();
        let usual = self.cells.iter().filter(|cell| signs::is_usual(cell));
        let marked = usual.clone().filter(|cell| !cell.is_empty()).count();
        let usual = usual.count();
        if count == width {
            let is_nearly_blank = self.cells.concat().len() < 3;
            return self.is_sound() || (2 * usual >= width && (marked > 0 || is_nearly_blank));
        }
        let has_one_slip = marked > 1 && usual + 1 >= count;
        has_one_slip || (usual == count && count > 1)
    }
}

pub(super) fn usual_width(rows: &[Row]) -> usize {
    let mut counts = [0; MOST + 1];
    let widths = || rows.iter().filter(|row| row.is_sound()).map(|row| row.cells.len());
    widths().for_each(|width| counts[width] += 1);
    widths().rev().max_by_key(|&width| counts[width]).unwrap_or(0)
}

/// Takes off the numbers that label the rows of a printed board.
pub(super) fn drop_row_numbers(rows: &mut [Row]) {
    let label = |row: &Row| {
        let (first, rest) = row.cells.split_first()?;
        let is_row = rest.len() > 1 && rest.iter().all(|cell| signs::is_plausible(cell));
        first.trim_end_matches(':').parse::<usize>().ok().filter(|_| is_row)
    };
    let labels: Vec<usize> = rows.iter().filter_map(label).collect();
    if labels.len() > 1 && labels.windows(2).all(|two| two[0].abs_diff(two[1]) == 1) {
        rows.iter_mut().filter(|row| label(row).is_some()).for_each(|row| _ = row.cells.remove(0));
    }
}
