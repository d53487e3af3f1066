//! A table of names and times, typed or pasted from a spreadsheet.

use super::cells::{self, Comma, Row};
use super::found::Found;
use super::numbers::{Numbers, is_digit_group, is_time};
use super::{bare, csv};
use crate::Result;
use crate::bridge::Time;
use crate::bridge::puzzle::MAX_TOYS;
use crate::error::{invalid, refuse};
use crate::formats::input::{self, Line, is_one_of, starts_like_number};
use crate::text::words::quoted;

const NAME_HEADINGS: &str = "name names toy toys person people who naam nom nombre nome";
const TIME_HEADINGS: &str =
    "time times minutes mins min seconds duration cost tijd zeit temps tiempo tempo";
const TITLE_WORDS: &str =
    "week lab exercise homework assignment problem puzzle sheet chapter lecture tutorial table";
const NUMBER_WORDS: &str = "zero one two three four five six seven eight nine ten \
    eleven twelve fifteen twenty thirty sixty";
/// How far down a header is looked for.
const PREAMBLE: usize = 6;

pub(super) fn read(text: &str, notes: &mut Vec<String>) -> Result<Found> {
    let is_filler = |line: &Line| {
        let rest = line.text.trim_start_matches(|c: char| c.is_whitespace() || ",;|-:".contains(c));
        line.is_comment()
            || rest.starts_with("# ")
            || rest.starts_with("% ")
            || rest.chars().all(|c| ",;\"".contains(c))
    };
    let lines: Vec<Line> = input::lines(text)
        .filter(|line| !is_filler(line))
        .map(cells::before_comment)
        .take(MAX_TOYS + 2 * PREAMBLE)
        .collect();
    let reading = |comma| {
        let mut notes = Vec::new();
        read_lines(&lines, comma, &mut notes).map(|found| (found, notes))
    };
    let doubtful = |line: &&Line| cells::has_doubtful_comma(line.text);
    let sure_commas = lines
        .iter()
        .any(|line| line.text.contains(',') && !doubtful(&line) && line.words().count() > 1);
    let spaced_rows = lines.iter().skip(1).any(|line| !line.text.contains(','));
    let (found, new_notes) = match lines.iter().find(doubtful) {
        Some(_) if spaced_rows && !sure_commas => reading(Comma::Decimal)?,
        Some(line) if !sure_commas => match (reading(Comma::Separator), reading(Comma::Decimal)) {
            (Ok(one), Ok(other)) if one.0.toys != other.0.toys => {
                refuse!(
                    "line {}: {} is ambiguous: the comma could end the name or mark decimals; use \
                     a semicolon after the name, or a decimal point",
                    line.number,
                    quoted(line.text.trim())
                )
            }
            (Ok(only), _) | (_, Ok(only)) => only,
            (Err(error), _) => return Err(error),
        },
        _ => reading(Comma::Separator)?,
    };
    notes.extend(new_notes);
    Ok(found)
}

fn read_lines(lines: &[Line], comma: Comma, notes: &mut Vec<String>) -> Result<Found> {
    let mut found = Found::default();
    let header = Header::find(lines, comma);
    let has_setting_columns = header.as_ref().is_some_and(|header| header.capacity.is_some());
    let mut body = Vec::new();
    for &line in lines {
        match &header {
            Some(header) if line.number == header.line => {}
            _ if !has_setting_columns
                && read_setting(line, &mut found, notes)
                    .map_err(|error| error.on_line(line.number))? => {}
            Some(header) if line.number < header.line => notes.push(line.skipped("a title")),
            _ => body.push(line),
        }
    }
    let titles = body.iter().take(PREAMBLE).take_while(|line| !bare::is_all_times(line)).count();
    if header.is_none()
        && titles < body.len()
        && titles <= 2
        && body[titles..].iter().all(bare::is_all_times)
        && (titles == 0 || is_list_with_title(&body, titles))
    {
        notes.extend(body[..titles].iter().map(|line| line.skipped("a title")));
        bare::read(&body[titles..], &mut found, notes)?;
        return Ok(found);
    }
    let rows = body
        .iter()
        .map(|&line| Row::split(line, comma).map_err(|error| error.on_line(line.number)))
        .collect::<Result<Vec<_>>>()?;
    let rows = if header.is_some() { &rows[..] } else { without_titles(&rows, notes)? };
    read_rows(rows, header.as_ref(), &mut found, notes)?;
    Ok(found)
}

/// `Buzz 5` above a lone `10` is a toy and a missing name, not a title and a list.
fn is_list_with_title(body: &[Line], titles: usize) -> bool {
    let ends_in_number = |line: &Line| line.words().last().is_some_and(starts_like_number);
    let is_title = |line: &Line| {
        !ends_in_number(line) || line.words().any(|word| is_one_of(word, TITLE_WORDS))
    };
    body[..titles].iter().all(is_title)
}

/// Reads a line such as `limit: 60`, and says whether it was one.
fn read_setting(line: Line, found: &mut Found, notes: &mut Vec<String>) -> Result<bool> {
    let Some(key) = line.words().next().filter(|key| is_one_of(key, "capacity limit")) else {
        return Ok(false);
    };
    let value = line
        .text
        .split_once(key)
        .map_or("", |(_, value)| value)
        .trim_matches(|c: char| c.is_whitespace() || ",;:=\"".contains(c));
    if !is_time(value) && !is_one_of(value, "none") {
        return Ok(false);
    }
    if is_one_of(key, "capacity") {
        found.set_capacity(value)?
    } else {
        found.set_limit(read_limit(value, &mut Numbers::default())?)?
    }
    notes.push(format!(
        "Line {} was read as the {}, not as a toy.",
        line.number,
        key.to_ascii_lowercase()
    ));
    Ok(true)
}

fn read_limit(cell: &str, numbers: &mut Numbers) -> Result<Option<Time>> {
    (!is_one_of(cell, "none"))
        .then(|| numbers.time(cell, Time::MAX_LIMIT).map_err(|error| error.at("limit")))
        .transpose()
}

/// Which column holds what.
struct Header {
    line: usize,
    separator: char,
    width: usize,
    name: usize,
    time: usize,
    capacity: Option<usize>,
    limit: Option<usize>,
}

impl Header {
    fn find(lines: &[Line], comma: Comma) -> Option<Self> {
        lines.iter().take(PREAMBLE).rev().find_map(|&line| {
            let row = Row::split(line, comma)
                .ok()
                .filter(|row| !row.cells.iter().any(|cell| is_time(cell)))?;
            let column = |headings: &str| {
                let mentions = |cell: &String| {
                    cell.split([' ', '_', '(', ')']).any(|word| is_one_of(word, headings))
                };
                row.cells
                    .iter()
                    .position(|cell| is_one_of(cell, headings))
                    .or_else(|| row.cells.iter().position(mentions))
            };
            let (name, time) = (column(NAME_HEADINGS)?, column(TIME_HEADINGS)?);
            // Among loose words, `Toy crossing times` is as likely a title, and says nothing of
            // columns.
            let is_plain = row.separator != ' '
                || row.cells.iter().filter(|cell| !cell.starts_with('(')).count() == 2;
            let width = row.cells.iter().rposition(|cell| !cell.is_empty())? + 1;
            (name != time && is_plain).then(|| Self {
                line: line.number,
                separator: row.separator,
                width,
                name,
                time,
                capacity: column("capacity"),
                limit: column("limit"),
            })
        })
    }
}

/// Drops the lines above the first toy, unless one of them may be a faulty toy.
fn without_titles<'a, 'b>(rows: &'a [Row<'b>], notes: &mut Vec<String>) -> Result<&'a [Row<'b>]> {
    let mut rows = rows;
    for _ in 0..PREAMBLE {
        let [first, rest @ ..] = rows else { break };
        let cells = first.filled();
        let ends = [cells.first(), cells.last()].map(|cell| cell.copied().unwrap_or_default());
        let is_numeric = cells.len() > 1
            && ends.iter().any(|cell| starts_like_number(cell) || is_one_of(cell, NUMBER_WORDS));
        let is_toy = is_numeric
            || first.has_time(false)
            || (first.separator != ' ' && cells.iter().any(|cell| is_time(cell)));
        let stands_apart = first.separator == ' '
            && rest.len() > 1
            && rest.iter().all(|row| row.separator != ' ' && row.separator == rest[0].separator);
        if rest.is_empty() || (is_toy && !stands_apart) {
            let is_alone = |word: &str| {
                is_one_of(word, TITLE_WORDS)
                    && rest.first().is_some_and(|next| !next.line.text.contains(word))
            };
            if first.separator == ' ' && cells.iter().any(|word| is_alone(word)) {
                refuse!(
                    "line {}: {} is ambiguous: it could be a toy or a title; start it with # if \
                     it is a title",
                    first.line.number,
                    quoted(first.line.text.trim())
                );
            }
            break;
        }
        notes.push(first.line.skipped("a title or header"));
        rows = rest;
    }
    Ok(rows)
}

fn read_rows(
    rows: &[Row],
    header: Option<&Header>,
    found: &mut Found,
    notes: &mut Vec<String>,
) -> Result<()> {
    let time_first =
        header.map_or_else(|| guess_time_first(rows), |header| Ok(header.time < header.name))?;
    let pairs = rows
        .iter()
        .map(|row| {
            name_and_time(row, header, time_first).map_err(|error| error.on_line(row.line.number))
        })
        .collect::<Result<Vec<_>>>()?;
    let mut numbers = Numbers::surveying(pairs.iter().map(|(_, time)| time.as_str()));
    let is_our_own = header.is_some_and(|header| header.capacity.is_some());
    let mut sum = Time::default();
    for (index, (row, (name, time))) in rows.iter().zip(&pairs).enumerate() {
        let mut read_row = || {
            let time = numbers.time(time, Time::MAX_CROSSING)?;
            if index > 1
                && index + 1 == rows.len()
                && time == sum
                && is_one_of(name, "total sum")
                && !is_our_own
            {
                notes.push(row.line.skipped("a total"));
                return Ok(());
            }
            sum = sum + time;
            let cell =
                |column: Option<usize>| row.cells.get(column?).filter(|cell| !cell.is_empty());
            cell(header.and_then(|header| header.capacity))
                .map_or(Ok(()), |cell| found.set_capacity(cell))?;
            cell(header.and_then(|header| header.limit))
                .map_or(Ok(()), |cell| found.set_limit(read_limit(cell, &mut numbers)?))?;
            found.add(row.line.number, csv::unguarded(name), time)
        };
        read_row().map_err(|error| error.on_line(row.line.number))?;
    }
    if header.is_some_and(|header| {
        header.separator != ' '
            && header.width > 2 + header.capacity.iter().chain(&header.limit).count()
    }) {
        notes.push("Columns other than name, time, capacity and limit were dropped.".into());
    }
    numbers.note(notes);
    Ok(())
}

fn guess_time_first(rows: &[Row]) -> Result<bool> {
    let [last, first] =
        [false, true].map(|time_first| rows.iter().filter(|row| row.has_time(time_first)).count());
    match rows.first() {
        Some(row) if first == rows.len() && last == rows.len() => {
            refuse!(
                "line {}: {} is ambiguous: either number could be the time; add a header such as \
                 \"name time\"",
                row.line.number,
                quoted(row.line.text.trim())
            )
        }
        _ => Ok(first > last),
    }
}

fn name_and_time(row: &Row, header: Option<&Header>, time_first: bool) -> Result<(String, String)> {
    let line = quoted(row.line.text.trim());
    let too_many = || {
        invalid!(
            "{line} has more cells than expected; write decimals with a point, quote a name that \
             holds a separator, or add a header"
        )
    };
    let (name, time) = match header
        .filter(|header| header.separator != ' ' && header.separator == row.separator)
    {
        Some(header) if row.cells.iter().skip(header.width).any(|cell| !cell.is_empty()) => {
            return Err(too_many());
        }
        Some(header) => [header.name, header.time]
            .map(|column| row.cells.get(column).cloned().unwrap_or_default())
            .into(),
        None if row.filled().len() < 2 => refuse!("{line} needs both a name and a time"),
        None => row.pair(time_first).ok_or_else(too_many)?,
    };
    if row.separator == ' ' && is_digit_group(&time) {
        refuse!("{line} is ambiguous: the time may have grouped digits; write it with no space");
    }
    Ok((name, time))
}
