//! A cave drawn in letters, a line a row.

use super::listing::{Thing, assemble};
use crate::Result;
use crate::error::refuse;
use crate::formats::input::{self, Line};
use crate::named::Named;
use crate::text::words::{counted, quoted};
use crate::wumpus::world::Chance;
use crate::wumpus::world::Setting;
use crate::wumpus::world::{MAX_SIDE, MIN_SIDE};
use crate::wumpus::{Cave, Rules, Square};

const LETTERS: [(char, Thing); 4] =
    [('A', Thing::Start), ('P', Thing::Pit), ('W', Thing::Wumpus), ('G', Thing::Gold)];
/// Enough to see that a map is too large, titles and all.
const MOST: usize = MAX_SIDE + 8;
const MAX_LINES: usize = 4 * MOST;

/// How a line is cut into squares.
#[derive(Clone, Copy, PartialEq)]
enum Cut {
    /// At each of these, so that a square may be blank.
    At(char),
    Words,
    Characters,
}

impl Cut {
    fn squares(self, text: &str) -> Vec<&str> {
        match self {
            Self::At(separator) => text
                .split(separator)
                .take(MOST)
                .map(|square| square.trim().trim_matches('"'))
                .collect(),
            Self::Words => text.split_whitespace().take(MOST).collect(),
            Self::Characters => {
                text.trim().trim_matches('"').split_inclusive(|_| true).take(MOST).collect()
            }
        }
    }

    fn is_row(self, line: &Line) -> bool {
        !line.is_blank() || matches!(self, Self::At(separator) if line.text.contains(separator))
    }
}

fn is_square(square: &str) -> bool {
    matches!(square, "." | "-") || square.chars().all(|c| thing(c).is_some())
}

fn thing(letter: char) -> Option<Thing> {
    LETTERS.iter().find(|(known, _)| known.eq_ignore_ascii_case(&letter)).map(|&(_, thing)| thing)
}

fn strangers(line: &Line) -> usize {
    line.text
        .chars()
        .filter(|&c| thing(c).is_none() && !c.is_whitespace() && !".-,;\"".contains(c))
        .take(MOST)
        .count()
}

pub(super) fn read(text: &str, notes: &mut Vec<String>) -> Result<Cave> {
    let lines: Vec<Line> = input::lines(text)
        .filter(|line| !line.is_comment() && !line.text.is_empty())
        .map(Line::uncommented)
        .take(MAX_LINES + 1)
        .collect();
    if let Some(line) = lines.get(MAX_LINES) {
        refuse!(
            "line {}: a side of the cave must be {MIN_SIDE} to {MAX_SIDE} squares",
            line.number
        );
    }
    let holds = |separator: char| {
        lines
            .iter()
            .any(|line| strangers(line) == 0 && !line.is_blank() && line.text.contains(separator))
    };
    let is_spaced = lines
        .iter()
        .any(|line| strangers(line) == 0 && line.text.split_whitespace().nth(1).is_some());
    let loose = if is_spaced { Cut::Words } else { Cut::Characters };
    // White space may be there only to line things up, so it gets a second reading.
    let has_dots = lines.iter().any(|line| strangers(line) == 0 && line.text.contains(['.', '-']));
    let (first, second) = match [',', ';', '\t'].into_iter().find(|&separator| holds(separator)) {
        Some('\t') if has_dots => (loose, Cut::At('\t')),
        Some('\t') => (Cut::At('\t'), Cut::At('\t')),
        Some(separator) => (Cut::At(separator), Cut::At(separator)),
        None if has_dots => (loose, loose),
        None => (Cut::At(' '), loose),
    };
    let (rows, skipped) =
        grid(&lines, first).or_else(|error| grid(&lines, second).map_err(|_| error))?;
    notes.extend(skipped);

    let is_blank_edge = |edge: fn(&[&str]) -> bool| rows.iter().all(|(_, squares)| edge(squares));
    let is_blank = |(_, squares): &(usize, Vec<&str>)| squares.concat().is_empty();
    if is_blank(&rows[0])
        || is_blank(&rows[rows.len() - 1])
        || is_blank_edge(|row| row[0].is_empty())
        || is_blank_edge(|row| row[row.len() - 1].is_empty())
    {
        let (height, width) = (rows.len(), rows[0].1.len());
        notes.push(format!(
            "Blank rows or columns at the edge count as empty squares, so the cave has {height} \
             rows and {width} columns."
        ));
    }

    let mut placed = Vec::new();
    for (row, (line, squares)) in rows.iter().enumerate() {
        for (col, square) in squares.iter().enumerate() {
            placed.extend(
                square.chars().filter_map(thing).map(|thing| (*line, thing, Square::new(row, col))),
            );
        }
    }
    let start =
        placed.iter().find(|(_, thing, _)| *thing == Thing::Start).map(|&(.., square)| square);
    notes
        .extend(start.is_none().then(|| "No start is drawn, so it is the top left square.".into()));
    let mut setting = Setting::new(Rules::Exercise, rows.len(), rows[0].1.len())?
        .with_rules(implied_rules(start.unwrap_or_default()));
    if !read_remarks(text, &mut setting)? {
        notes.push(format!(
            "From where the start is, {} rules were assumed.",
            setting.rules().name()
        ));
    }
    assemble(setting, &placed, notes)
}

/// Each row's line number and squares.
type Rows<'a> = Vec<(usize, Vec<&'a str>)>;

fn grid<'a>(lines: &[Line<'a>], cut: Cut) -> Result<(Rows<'a>, Vec<String>)> {
    let mut lines: Vec<&Line> = lines.iter().filter(|line| cut.is_row(line)).collect();
    let mut notes = Vec::new();
    // One wrong letter in a line of the right width is a slip, not a title.
    while let [first, second, ..] = lines[..]
        && notes.len() < 4
        && (strangers(first) > 1
            || (strangers(first) == 1
                && first.text.contains(|c: char| c.is_ascii_alphabetic())
                && is_wordy(first, second, cut)))
    {
        notes.push(lines.remove(0).skipped("a title"));
    }
    let mut rows: Rows = lines.iter().map(|line| (line.number, cut.squares(line.text))).collect();
    let uses_dots =
        rows.iter().any(|(_, squares)| squares.iter().any(|square| matches!(*square, "." | "-")));
    for is_last in [true, false] {
        let edge = |squares: &[&str]| if is_last { squares.len().saturating_sub(1) } else { 0 };
        while uses_dots && rows.iter().all(|(_, squares)| squares.get(edge(squares)) == Some(&"")) {
            for (_, squares) in &mut rows {
                squares.remove(edge(squares));
            }
            notes.push(
                "A blank column at the edge was dropped, since empty squares are drawn with dots."
                    .into(),
            );
        }
    }
    let usual = |(_, squares): &&(usize, Vec<&str>)| {
        rows.iter().filter(|(_, other)| other.len() == squares.len()).count()
    };
    let width = rows.iter().rev().max_by_key(usual).map_or(0, |(_, squares)| squares.len());
    for (line, squares) in &rows {
        if let Some(square) = squares.iter().find(|square| !is_square(square)) {
            refuse!(
                "line {line}: {} is not a square; use . or - for empty, and P, W, G and A",
                quoted(square)
            );
        }
        if squares.len() != width && squares.len().max(width) <= MAX_SIDE {
            refuse!(
                "line {line}: this row has {}, but others have {width}",
                counted(squares.len(), "square")
            );
        }
        if !(MIN_SIDE..=MAX_SIDE).contains(&squares.len())
            || !(MIN_SIDE..=MAX_SIDE).contains(&rows.len())
        {
            refuse!("line {line}: a side of the cave must be {MIN_SIDE} to {MAX_SIDE} squares");
        }
    }
    if rows.is_empty() {
        refuse!("line 1: no cave was found");
    }
    Ok((rows, notes))
}

/// Whether `line`, such as `Map` or `Map 1`, is unlike the `next` row.
fn is_wordy(line: &Line, next: &Line, cut: Cut) -> bool {
    let squares = cut.squares(line.text);
    !line.text.contains(['.', '-'])
        && (squares.len() != cut.squares(next.text).len()
            || squares.iter().any(|square| square.len() > 2))
}

fn implied_rules(start: Square) -> Rules {
    if start == Square::default() { Rules::Exercise } else { Rules::Textbook }
}

/// Reads `# rules: textbook` and `# pitChance: 0.1`, and says whether the rules were given.
fn read_remarks(text: &str, setting: &mut Setting) -> Result<bool> {
    let mut has_rules = false;
    for line in input::lines(text).filter(Line::is_comment) {
        let Some((key, value)) = line.text.trim_start()[1..].split_once(':') else { continue };
        let value = value.trim().to_ascii_lowercase();
        if let Some(rules) =
            input::is_one_of(key.trim(), "rules").then(|| Rules::named(&value)).flatten()
        {
            *setting = setting.with_rules(rules);
            has_rules = true;
        } else if input::is_one_of(key.trim(), "pitChance") {
            let chance =
                Chance::read(&value).map_err(|bad| crate::Error::from(bad).on_line(line.number))?;
            *setting = setting.with_exact_pit_chance(chance);
        }
    }
    Ok(has_rules)
}

pub(in crate::formats) fn write(cave: &Cave) -> String {
    let (rules, start) = (cave.rules(), cave.start());
    let (size, pit_chance) = (cave.setting().size(), cave.setting().pit_chance());
    let draw = |square: Square| {
        let here = [
            square == start,
            cave.pit_set().has(square),
            square == cave.wumpus(),
            square == cave.gold(),
        ];
        let letters: String = LETTERS
            .iter()
            .zip(here)
            .filter(|&(_, is_here)| is_here)
            .map(|((letter, _), _)| letter)
            .collect();
        if letters.is_empty() { ".".into() } else { letters }
    };
    let squares: Vec<String> = size.squares().map(draw).collect();
    let gap = if squares.iter().any(|square| square.len() > 1) { " " } else { "" };
    let mut text: String = squares.chunks(size.cols).map(|row| row.join(gap) + "\n").collect();
    if rules != implied_rules(start) {
        text += &format!("# rules: {}\n", rules.name());
    }
    if pit_chance != Chance::USUAL {
        text += &format!("# pitChance: {pit_chance}\n");
    }
    text
}
