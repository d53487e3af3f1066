//! The ways to cut lines into squares. Each is tried, and the one that gives most rows is kept.

use super::row::{MOST, Row, drop_row_numbers, usual_width};
use super::{lists, signs};
use crate::formats::input::Line;
use crate::work::Work;
use crate::wumpus::world::MAX_SIDE;

/// Enough for the largest map with a rule between its rows, and to see that one is larger.
pub(super) const MAX_LINES: usize = 5 * MAX_SIDE;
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

pub(super) fn is_walled(text: &str) -> bool {
    let text = text.trim();
    text.len() > 3 && text.starts_with('#') && text.ends_with('#')
}

pub(super) async fn likeliest(lines: &[Line<'_>], work: &Work) -> (Cut, Vec<Row>) {
    use Cut::{At, Characters, Columns, Dots, Lists, Walls, Words};
    let marks_empties =
        |line: &Line| line.text.split_whitespace().take(MOST).any(signs::marks_empty);
    // Where empty squares have a sign, white space is only there to line things up.
    let spaced = match lines.iter().take(MAX_LINES).any(marks_empties) {
        true => [Words, Characters, At('\t'), Columns, Columns],
        false => [At('\t'), At(' '), Words, Characters, Columns],
    };
    let cuts = [Walls, Lists(2), Lists(1), Lists(3), At('|'), At(']'), At(','), At(';'), Dots];
    let mut best = (Words, Vec::new());
    let mut best_score = 0;
    for cut in cuts.into_iter().chain(spaced) {
        let rows = cut.rows(lines, work).await;
        let score = cut.score(&rows);
        if score > best_score {
            best = (cut, rows);
            best_score = score;
        }
    }
    best
}

impl Cut {
    /// How many lines it makes into rows of one width. Blank rows alone are no map.
    fn score(self, rows: &[Row]) -> usize {
        let width = usual_width(rows);
        let fitting = rows.iter().filter(|row| row.cells.len() == width && row.is_sound());
        match fitting.clone().filter(|row| !row.cells.concat().is_empty()).count() {
            0 => 0,
            // Any row between dots is also a row of characters, twice as long.
            2.. if self == Self::Dots => 2 * fitting.count(),
            _ => fitting.map(|row| 1 + row.last_line - row.line).sum(),
        }
    }

    async fn rows(self, lines: &[Line<'_>], work: &Work) -> Vec<Row> {
        if let Self::Lists(depth) = self {
            return lists::rows(lines, depth, work).await;
        }
        let mut rows = Vec::new();
        for &line in lines.iter().take(MAX_LINES).filter(|line| line.text.len() < LONGEST_ROW) {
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

    /// There is none for a blank line, a rule between rows, or a wall.
    fn row(self, line: Line) -> Option<Row> {
        let Line { number, text } = line.uncommented();
        let trimmed = text.trim();
        let uncut = || Row::new(number, [text].into_iter());
        Some(match self {
            Self::Walls => return inside_walls(line),
            Self::Columns if !text.is_empty() && !text.contains('+') => characters(number, text),
            _ if self.skips(text) => return None,
            Self::At('|') => {
                let inside = trimmed.strip_prefix('|').unwrap_or(trimmed);
                Row::new(number, inside.strip_suffix('|').unwrap_or(inside).split('|'))
            }
            Self::At(']') => Row::new(number, trimmed.split_terminator(']')),
            Self::At(mark) => Row::new(number, text.split(mark)),
            Self::Dots if trimmed.split_terminator('.').any(|cell| cell.trim().is_empty()) => {
                uncut()
            }
            Self::Dots => Row::new(number, trimmed.split('.')),
            Self::Words => Row::new(number, trimmed.split_whitespace()),
            _ if is_a_word(trimmed) => uncut(),
            _ => characters(number, trimmed.trim_matches(['"', '\'', ',', '|', '[', ']'])),
        })
    }

    /// Whether `text` is blank or a rule. Tabs may part blank squares, and dashes may be squares.
    fn skips(self, text: &str) -> bool {
        let trimmed = text.trim();
        let has_blank_squares = matches!(self, Self::At(mark) if text.contains(mark));
        let is_ruling = |c| "+-=|:".contains(c) || (c == ' ' && self == Self::At('|'));
        let is_rule = trimmed.contains("--") && trimmed.chars().all(is_ruling);
        let may_be_squares = self == Self::Characters && !trimmed.contains('+');
        (trimmed.is_empty() && !has_blank_squares) || (is_rule && !may_be_squares)
    }
}

fn characters(line: usize, text: &str) -> Row {
    Row::new(line, text.split_inclusive(|_| true))
}

fn inside_walls(Line { number, text }: Line) -> Option<Row> {
    let text = text.trim();
    let is_all_wall = text.chars().all(|c| "# ".contains(c)) && !text.contains("  ");
    if !is_walled(text) || is_all_wall {
        return None;
    }
    let inside = &text[1..text.len() - 1];
    let is_spaced = inside.split(' ').filter(|part| part.is_empty()).count() == 2
        && inside.split_whitespace().any(signs::marks_empty);
    Some(if is_spaced {
        Row::new(number, inside.split_whitespace())
    } else {
        characters(number, inside)
    })
}

/// Such as `Map`, each of whose letters could be a sign.
fn is_a_word(text: &str) -> bool {
    let mut letters = text.chars();
    text.len() > 2
        && letters.next().is_some_and(|first| first.is_ascii_uppercase())
        && letters.all(|c| c.is_ascii_lowercase() && c != 'x' && c != 'o')
}
