//! A map that is written as a list of lists.

use super::row::{MOST, Row};
use crate::formats::input::Line;
use crate::work::Work;

/// The lists that lie `row_depth` brackets deep, on one line or many.
pub(super) async fn rows(lines: &[Line<'_>], row_depth: usize, work: &Work) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut depth = 0_usize;
    let mut cells = vec![String::new()];
    let mut first_line = 0;
    for line in lines {
        work.spend(3 * line.cost()).await;
        for c in line.uncommented().text.chars() {
            depth += usize::from("[({".contains(c));
            match c {
                '[' | '(' | '{' if depth == row_depth => {
                    cells = vec![String::new()];
                    first_line = line.number;
                }
                ']' | ')' | '}' if depth == row_depth => {
                    let row = match &cells[..] {
                        [spaced] => Row::new(first_line, spaced.split_whitespace()),
                        _ => Row::new(first_line, cells.iter().map(String::as_str)),
                    };
                    rows.push(Row { last_line: line.number, ..row });
                }
                ',' if depth == row_depth && cells.len() <= MOST => cells.push(String::new()),
                // Deeper down, it parts the things in one square.
                ',' => cells.last_mut().into_iter().for_each(|cell| cell.push('+')),
                _ => cells.last_mut().into_iter().for_each(|cell| cell.push(c)),
            }
            depth = depth.saturating_sub(usize::from("])}".contains(c)));
            // Lists in another outer list are not rows of the same map.
            if (depth + 2 == row_depth && rows.len() > 1) || rows.len() == MOST {
                return rows;
            }
        }
    }
    rows
}
