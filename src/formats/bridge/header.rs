//! A table's header, which says what each column holds.

use super::cells::{Comma, Row};
use super::numbers::is_time;
use super::settings::Setting;
use crate::formats::input::{Line, is_one_of, label_words};

/// Each list of headings is surer than the next.
const NAME_HEADINGS: &[&str] = &[
    "name names naam nom nombre nome",
    "toy toys person people who character characters traveller traveler member player walker hiker",
];
const TIME_HEADINGS: &[&str] = &[
    "time times tijd zeit temps tiempo tempo",
    "minutes mins min seconds secs duration",
    "speed pace crossing",
    "cost",
];
const INDEX_HEADINGS: &str = "id no nr num number index";
/// How far down a header is looked for.
pub(super) const PREAMBLE: usize = 8;

pub(super) struct Header {
    pub line: usize,
    pub separator: char,
    pub headings: Vec<String>,
    pub name: usize,
    pub time: usize,
    pub settings: Vec<(usize, Setting)>,
}

impl Header {
    /// The last likely line above the data, since a title may use the same words.
    pub(super) fn find(lines: &[Line]) -> Option<Self> {
        (0..lines.len().min(PREAMBLE))
            .rev()
            .find_map(|index| Self::read(lines[index], lines.get(index + 1)))
    }

    pub(super) fn read(line: Line, below: Option<&Line>) -> Option<Self> {
        let Row { separator, cells: mut headings, .. } =
            Row::split(line, Comma::Separator, None).ok()?;
        headings.truncate(headings.iter().rposition(|heading| !heading.is_empty())? + 1);
        if separator == ' ' {
            headings.retain(|heading| !heading.starts_with('('));
        }
        if headings.iter().any(|heading| is_time(heading)) {
            return None;
        }
        let settings: Vec<_> = (headings.iter().enumerate())
            .filter_map(|(column, heading)| Some((column, Setting::labelled(heading)?)))
            .collect();
        let mut taken: Vec<usize> = settings.iter().map(|&(column, _)| column).collect();
        let time = best_column(&headings, TIME_HEADINGS, &taken)?;
        taken.push(time);
        let name = best_column(&headings, NAME_HEADINGS, &taken).or_else(|| {
            // Under a heading that we do not know, the names are the first column of words.
            let first_row = Row::split(*below?, Comma::Separator, Some(separator)).ok()?;
            let is_words = |&column: &usize| {
                let cell = first_row.cells.get(column);
                !taken.contains(&column)
                    && cell.is_some_and(|cell| !cell.is_empty() && !is_time(cell))
            };
            let has_time = first_row.cells.get(time).is_some_and(|cell| is_time(cell));
            (0..headings.len()).find(is_words).filter(|_| separator != ' ' && has_time)
        })?;
        // Among loose words, `Toy crossing times` is a title, and says nothing of columns.
        let is_other_column = |column: usize| {
            is_index(&headings[column]) || is_one_of(&headings[column], "cost notes weight age")
        };
        let is_plain = separator != ' '
            || (0..headings.len())
                .all(|at| at == name || taken.contains(&at) || is_other_column(at));
        is_plain.then_some(Self { line: line.number, separator, headings, name, time, settings })
    }

    pub(super) fn dropped_columns(&self) -> impl Iterator<Item = &str> {
        let is_used = |column: usize| {
            [self.name, self.time].contains(&column)
                || self.settings.iter().any(|&(used, _)| used == column)
        };
        (self.headings.iter().enumerate())
            .filter(move |(column, heading)| !is_used(*column) && !heading.is_empty())
            .map(|(_, heading)| heading.as_str())
    }
}

fn is_index(heading: &str) -> bool {
    heading.contains('#') || label_words(heading).iter().any(|word| is_one_of(word, INDEX_HEADINGS))
}

/// The column with the surest heading. `Time` goes before `Start time`, and `Toy ID` goes last.
fn best_column(headings: &[String], ranked: &[&str], taken: &[usize]) -> Option<usize> {
    let rank = |column: usize| {
        let words = label_words(&headings[column]);
        let has = |known: &str| words.iter().any(|word| is_one_of(word, known));
        let sureness = ranked.iter().position(|known| has(known))?;
        let is_qualified = words.len() > 1 && !has("crossing cross min mins minutes");
        Some((is_index(&headings[column]), sureness, is_qualified, column))
    };
    let free = (0..headings.len()).filter(|column| !taken.contains(column));
    free.filter_map(rank).min().map(|(.., column)| column)
}
