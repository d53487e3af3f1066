//! The ways to cut lines into squares. Each is tried, and the one that gives most rows is kept.

use super::signs;
use crate::formats::input::Line;
use crate::work::Work;
use crate::wumpus::world::MAX_SIDE;

/// Enough squares to see that a row is too long.
const MOST: usize = MAX_SIDE + 8;
/// A longer line is no row, unless it holds a whole list of lists.
const LONGEST_ROW: usize = 4_000;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cut {
    /// A character a square, inside a wall of `#`.
    Walls,
    /// A row is a bracketed list, this many brackets deep.
    Lists(usize),
    /// At each of these, so that a square may be blank.
    At(char),
    /// `-.W.-.-`
    Dots,
    Words,
    Characters,
    /// As `Characters`, where a space is an empty square.
    Columns,
}

pub(super) struct Row {
    pub line: usize,
    pub last_line: usize,
    /// Without quotes, brackets or spaces.
    pub cells: Vec<String>,
}

impl Row {
    fn new<'a>(line: usize, cells: impl Iterator<Item = &'a str>) -> Self {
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
        let usual = self.cells.iter().filter(|cell| signs::is_usual(cell)).count();
        let marked = self.cells.iter().filter(|cell| !cell.is_empty() && signs::is_usual(cell));
        match self.cells.len() == width {
            true if self.is_sound() => true,
            true => 2 * usual >= width && (marked.count() > 0 || self.cells.concat().len() < 3),
            false => {
                marked.count() > 1 && usual + 1 >= self.cells.len().max(3).min(usual + 2)
                    || usual == self.cells.len() && usual > 1
            }
        }
    }
}

pub(super) fn usual_width(rows: &[Row]) -> usize {
    let mut counts = [0; MOST + 1];
    let widths = || rows.iter().filter(|row| row.is_sound()).map(|row| row.cells.len());
    widths().for_each(|width| counts[width] += 1);
    widths().rev().max_by_key(|&width| counts[width]).unwrap_or(0)
}

pub(super) fn is_walled(text: &str) -> bool {
    let text = text.trim();
    text.len() > 3 && text.starts_with('#') && text.ends_with('#')
}

pub(super) async fn likeliest(lines: &[Line<'_>], work: &Work) -> (Cut, Vec<Row>) {
    use Cut::{At, Characters, Columns, Dots, Lists, Walls, Words};
    let marks_empties =
        |line: &Line| line.text.split_whitespace().take(MOST).any(signs::marks_empty);
    // Where empty squares have a sign, white space is only there to line things up.
    let spaced = match lines.iter().any(marks_empties) {
        true => [Words, Characters, At('\t'), Columns, Columns],
        false => [At('\t'), At(' '), Words, Characters, Columns],
    };
    let cuts = [Walls, Lists(2), Lists(1), At('|'), At(']'), At(','), At(';'), Dots];
    let (mut best, mut best_score) = ((Words, Vec::new()), 0);
    for cut in cuts.into_iter().chain(spaced) {
        let rows = cut.rows(lines, work).await;
        let width = usual_width(&rows);
        let fitting = rows.iter().filter(|row| row.cells.len() == width && row.is_sound());
        let (blank, marked): (Vec<_>, Vec<_>) =
            fitting.partition(|row| row.cells.concat().is_empty());
        // Any row between dots is also a row of characters, twice as long.
        let weight = if cut == Dots && marked.len() > 1 { 2 } else { 1 };
        let score = if marked.is_empty() { 0 } else { weight * (marked.len() + blank.len()) };
        if score > best_score {
            (best, best_score) = ((cut, rows), score);
        }
    }
    best
}

impl Cut {
    async fn rows(self, lines: &[Line<'_>], work: &Work) -> Vec<Row> {
        if let Self::Lists(depth) = self {
            return lists(lines, depth, work).await;
        }
        let mut rows = Vec::new();
        for &line in lines.iter().filter(|line| line.text.len() < LONGEST_ROW) {
            work.spend(30 * line.cost()).await;
            rows.extend(self.row(line));
        }
        drop_row_numbers(&mut rows);
        // Dots only separate squares if empty ones have another sign.
        let mut cells = rows.iter().filter(|row| row.cells.len() > 1).flat_map(|row| &row.cells);
        if self == Self::Dots && !cells.any(|cell| signs::marks_empty(cell)) {
            Vec::new()
        } else {
            rows
        }
    }

    fn row(self, line: Line) -> Option<Row> {
        let text = if self == Self::Walls { line.text } else { line.uncommented().text };
        let (number, trimmed) = (line.number, text.trim());
        let characters = |text| Row::new(number, str::split_inclusive(text, |_| true));
        let is_rule = trimmed.contains("--")
            && trimmed.chars().all(|c| "+-=|:".contains(c) || (c == ' ' && self == Self::At('|')));
        let is_blank = trimmed.is_empty() && !matches!(self, Self::At(mark) if text.contains(mark));
        Some(match self {
            Self::Walls
                if !is_walled(text)
                    || trimmed.chars().all(|c| "# ".contains(c)) && !trimmed.contains("  ") =>
            {
                return None;
            }
            Self::Walls => {
                let inside = &trimmed[1..trimmed.len() - 1];
                let is_spaced = inside.split(' ').filter(|part| part.is_empty()).count() == 2
                    && inside.split_whitespace().any(signs::marks_empty);
                if is_spaced {
                    Row::new(number, inside.split_whitespace())
                } else {
                    characters(inside)
                }
            }
            Self::Columns if !text.is_empty() && !text.contains('+') => characters(text),
            _ if is_blank || (is_rule && (self != Self::Characters || trimmed.contains('+'))) => {
                return None;
            }
            Self::At('|') => {
                let inside = trimmed.strip_prefix('|').unwrap_or(trimmed);
                Row::new(number, inside.strip_suffix('|').unwrap_or(inside).split('|'))
            }
            Self::At(']') => Row::new(number, trimmed.split_terminator(']')),
            Self::At(mark) => Row::new(number, text.split(mark)),
            Self::Dots if trimmed.split('.').any(|cell| cell.trim().is_empty()) => {
                Row::new(number, [text].into_iter())
            }
            Self::Dots => Row::new(number, trimmed.split('.')),
            Self::Words => Row::new(number, trimmed.split_whitespace()),
            _ if is_a_word(trimmed) => Row::new(number, [text].into_iter()),
            _ => characters(trimmed.trim_matches(['"', '\'', ',', '|', '[', ']'])),
        })
    }
}

/// Such as `Map`, each of whose letters could be a sign.
fn is_a_word(text: &str) -> bool {
    let mut letters = text.chars();
    text.len() > 2
        && letters.next().is_some_and(|first| first.is_ascii_uppercase())
        && letters.all(|c| c.is_ascii_lowercase() && c != 'x' && c != 'o')
}

/// Takes off the numbers that label the rows of a printed board.
fn drop_row_numbers(rows: &mut [Row]) {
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

/// The lists that lie `row_depth` brackets deep, on one line or many.
async fn lists(lines: &[Line<'_>], row_depth: usize, work: &Work) -> Vec<Row> {
    let (mut rows, mut depth) = (Vec::new(), 0_usize);
    let (mut cells, mut first_line) = (vec![String::new()], 0);
    for line in lines {
        work.spend(3 * line.cost()).await;
        for c in line.uncommented().text.chars() {
            depth += usize::from("[({".contains(c));
            match c {
                '[' | '(' | '{' if depth == row_depth => {
                    (cells, first_line) = (vec![String::new()], line.number);
                }
                ']' | ')' | '}' if depth == row_depth && rows.len() < MOST => {
                    let row = match &cells[..] {
                        [spaced] => Row::new(first_line, spaced.split_whitespace()),
                        _ => Row::new(first_line, cells.iter().map(String::as_str)),
                    };
                    rows.push(Row { last_line: line.number, ..row });
                }
                ',' if depth == row_depth && cells.len() <= MOST => cells.push(String::new()),
                ',' => cells.last_mut().into_iter().for_each(|cell| cell.push('+')),
                _ => cells.last_mut().into_iter().for_each(|cell| cell.push(c)),
            }
            depth = depth.saturating_sub(usize::from("])}".contains(c)));
        }
    }
    rows
}
