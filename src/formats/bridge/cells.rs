//! One line of a table, split into cells.

use super::numbers::{is_time, unit};
use crate::Result;
use crate::error::refuse;
use crate::formats::input::Line;

pub(super) struct Row<'a> {
    pub line: Line<'a>,
    /// What splits the cells; a space when only white space does.
    pub separator: char,
    pub cells: Vec<String>,
}

/// What the comma in a line such as `Buzz 2,5` is taken for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Comma {
    Separator,
    Decimal,
}

const MAX_CELLS: usize = 64;

impl<'a> Row<'a> {
    /// The `header`'s separator is used if the line has it, so that a name may hold another.
    pub(super) fn split(line: Line<'a>, comma: Comma, header: Option<char>) -> Result<Self> {
        let outside = unquoted(line.text);
        let has = |mark: char| outside.trim().contains(mark);
        let expected = header.filter(|&mark| mark != ' ');
        let separator = match expected.into_iter().chain(['\t', ';', '|']).find(|&mark| has(mark)) {
            // In `Ida&nbsp;,7` the semicolon ends the name, and the comma is no decimal point.
            Some(';') if expected.is_none() && outside.contains(";,") => ',',
            Some('\t')
                if has(';')
                    && outside
                        .replace("\t;", "")
                        .replace(";\t", "")
                        .trim()
                        .find('\t')
                        .is_none() =>
            {
                ';'
            }
            Some(mark) => mark,
            None if has(',') && !(comma == Comma::Decimal && has_doubtful_comma(line.text)) => ',',
            None => ' ',
        };
        let splits = |c: char| {
            if separator == ' ' {
                c.is_whitespace() && !matches!(c, '\u{202f}')
            } else {
                c == separator
            }
        };
        let mut cells = Vec::new();
        let mut start = 0;
        for (end, mark) in outside.match_indices(splits).chain([(outside.len(), "")]) {
            let cell = unwrapped(&line.text[start..end], separator)?;
            start = end + mark.len();
            if cells.len() == MAX_CELLS && !cell.is_empty() {
                refuse!("there are more than {MAX_CELLS} columns");
            }
            if cells.len() < MAX_CELLS && (separator != ' ' || !cell.is_empty()) {
                cells.push(cell);
            }
        }
        Ok(Self { line, separator, cells })
    }

    pub(super) fn filled(&self) -> Vec<&str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect()
    }

    /// The name and the time, taking the time from the end or from the start.
    pub(super) fn pair(&self, time_first: bool) -> Option<(String, String)> {
        let cells = self.filled();
        let with_unit =
            cells.len() > 2 && unit(cells[if time_first { 1 } else { cells.len() - 1 }]).is_some();
        let width = 1 + usize::from(
            with_unit && is_time(cells[if time_first { 0 } else { cells.len() - 2 }]),
        );
        if cells.len() <= width || (self.separator != ' ' && cells.len() > width + 1) {
            return None;
        }
        let (first, second) = cells.split_at(if time_first { width } else { cells.len() - width });
        let (name, time) = if time_first { (second, first) } else { (first, second) };
        let name = name.join(" ");
        let name = if self.separator == ' ' {
            name.trim_end_matches([':', '=']).trim_end_matches(" -").trim_end().into()
        } else {
            name
        };
        Some((name, time.join(" ")))
    }

    pub(super) fn without_first_cell(&self) -> Self {
        let cells = self.cells.iter().skip_while(|cell| cell.is_empty()).skip(1).cloned().collect();
        Self { cells, ..*self }
    }

    pub(super) fn has_time(&self, time_first: bool) -> bool {
        self.pair(time_first).is_some_and(|(_, time)| is_time(&time))
    }
}

/// Whether the line's one comma could as well be a decimal comma as a separator.
pub(super) fn has_doubtful_comma(text: &str) -> bool {
    if text.matches(',').count() != 1 || text.trim().contains(['\t', ';', '|']) {
        return false;
    }
    let mut words = text.split_whitespace().filter(|word| unit(word).is_none());
    let is_doubtful = |word: &str| {
        word.split_once(',').is_some_and(|(whole, fraction)| {
            is_time(whole) && is_time(fraction) && !word.contains('.')
        })
    };
    let ends = words.next().zip(words.next_back());
    ends.is_some_and(|(first, last)| is_doubtful(first) || is_doubtful(last))
}

/// The line without a comment at its end. `Toy #1` and `100% wool` hold none.
pub(super) fn before_comment(line: Line) -> Line {
    if !line.text.contains(['#', '%']) {
        return line;
    }
    let outside = unquoted(line.text);
    let bytes = outside.as_bytes();
    let first_digit = line.text.find(|c: char| c.is_ascii_digit()).unwrap_or(bytes.len());
    let is_comment = |&index: &usize| {
        matches!(bytes[index], b'#' | b'%')
            && b" \t,;".contains(&bytes[index - 1])
            && !bytes.get(index + 1).is_some_and(u8::is_ascii_digit)
    };
    Line {
        text: &line.text[..(first_digit + 1..bytes.len()).find(is_comment).unwrap_or(bytes.len())],
        ..line
    }
}

pub(super) fn without_bullet(line: Line) -> Line {
    let rest =
        ["- ", "* ", "• "].iter().find_map(|bullet| line.text.trim_start().strip_prefix(bullet));
    // In `- 5` the dash is all the name there is.
    let has_name = |rest: &&str| rest.contains(char::is_alphabetic);
    Line { text: rest.filter(has_name).unwrap_or(line.text), ..line }
}

/// `text` with each quoted stretch masked byte for byte, so that positions still match.
fn unquoted(text: &str) -> String {
    let mut masked = String::with_capacity(text.len());
    let mut inside = false;
    let mut may_open = true;
    for c in text.chars() {
        let toggles = c == '"' && (inside || may_open);
        inside ^= toggles;
        may_open = toggles || c.is_whitespace() || ",;|".contains(c);
        if inside { masked.extend(std::iter::repeat_n('_', c.len_utf8())) } else { masked.push(c) }
    }
    masked
}

fn unwrapped(cell: &str, separator: char) -> Result<String> {
    let cell = cell.trim();
    let cell = if separator == '\t' { cell.trim_end_matches(',') } else { cell };
    match cell.strip_prefix('"').map(|rest| rest.strip_suffix('"')) {
        Some(Some(inner)) => Ok(inner.replace("\"\"", "\"")),
        Some(None) if cell.matches('"').count() % 2 == 1 => {
            refuse!("a quotation mark is not closed")
        }
        _ => Ok(cell.into()),
    }
}
