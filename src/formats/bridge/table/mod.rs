//! A table of names and times, typed or pasted from a spreadsheet.

use std::collections::HashSet;

use super::cells::{self, Comma, Row};
use super::found::{Found, without_verb};
use super::header::{Header, PREAMBLE};
use super::numbers::{Numbers, is_digit_group, is_time};
use super::settings::Setting;
use super::{bare, csv};
use crate::bridge::Time;
use crate::bridge::puzzle::MAX_TOYS;
use crate::error::{Result, invalid, refuse};
use crate::formats::input::{Line, is_one_of, starts_like_number};
use crate::formats::reading::ledger::{Evidence, Ledger};
use crate::formats::reading::source::Source;
use crate::text::words::{listed, quoted};
use crate::work::Work;

const TITLE_WORDS: &str = "week lab exercise homework assignment problem puzzle sheet chapter \
    lecture tutorial table case test example";
const NUMBER_WORDS: &str = "zero one two three four five six seven eight nine ten \
    eleven twelve fifteen twenty thirty sixty";

pub(in crate::formats) async fn read(
    source: &Source<'_>,
    ledger: &mut Ledger<'_>,
) -> Result<Found> {
    let (work, lines) = (source.work, filled_lines(source).await);
    let header = Header::find(&lines);
    let lines = match header {
        Some(_) => lines,
        None => lines.into_iter().map(bare::without_variable).collect(),
    };
    weigh(&lines, header.as_ref(), ledger, work).await;

    let mut found = Found::default();
    let has_setting_columns = header.as_ref().is_some_and(|header| !header.settings.is_empty());
    let mut body = Vec::new();
    for line in lines {
        work.spend(20 * line.cost()).await;
        let is_setting = !has_setting_columns
            && read_setting(line, &mut found, ledger)
                .map_err(|error| error.on_line(line.number))?;
        let is_below = |header: &Header| line.number > header.line;
        if !is_setting && header.as_ref().is_none_or(is_below) {
            body.push(line);
        }
    }
    if let (None, Some(times)) = (&header, bare_times(&body)) {
        let above = body[..body.len() - times.len()].last().copied();
        bare::read(times, above, &mut found, ledger, work).await?;
        return Ok(found);
    }

    let comma = comma_meaning(&body, header.as_ref(), ledger, work).await;
    let separator = header.as_ref().map(|header| header.separator);
    let mut rows = Vec::new();
    for line in body {
        work.spend(10 * line.cost()).await;
        rows.push(Row::split(line, comma, separator).map_err(|error| error.on_line(line.number))?);
    }
    let rows = if header.is_some() { &rows } else { without_titles(&rows, ledger) };
    read_rows(rows, header.as_ref(), &mut found, ledger, work).await?;
    Ok(found)
}

/// The lines that hold something, without comments or bullets.
async fn filled_lines<'a>(source: &Source<'a>) -> Vec<Line<'a>> {
    let mut lines = Vec::new();
    for &line in &source.lines {
        source.work.spend(5 * line.cost()).await;
        let rest =
            line.text.trim_start_matches(|c: char| c.is_whitespace() || ",;|-:=+".contains(c));
        let is_filler = line.is_comment()
            || rest.starts_with("# ")
            || rest.starts_with("% ")
            || rest.chars().all(|c| ",;\"".contains(c));
        // `#,Name,Time` is no comment.
        let after_hash = rest.strip_prefix('#').unwrap_or_default().trim_start_matches(' ');
        if after_hash.starts_with([',', ';', '\t', '|']) && Header::read(line, None).is_some() {
            lines.push(line);
        } else if !is_filler {
            lines.push(cells::without_bullet(cells::before_comment(line)));
        }
        if lines.len() == MAX_TOYS + 2 * PREAMBLE {
            break;
        }
    }
    lines
}

async fn weigh(lines: &[Line<'_>], header: Option<&Header>, ledger: &mut Ledger<'_>, work: &Work) {
    for &line in lines {
        work.spend(20 * line.cost()).await;
        if bare::is_all_times(&line) && header.is_none() {
            ledger.weigh(Evidence::Faint, 1);
            continue;
        }
        let Ok(row) = Row::split(line, Comma::Separator, None) else { continue };
        let has_time = row.has_time(false) || row.has_time(true);
        match header {
            Some(header) if line.number == header.line => ledger.weigh(Evidence::Fair, 1),
            Some(header) if has_time || row.cells.get(header.time).is_some_and(|c| is_time(c)) => {
                ledger.weigh(Evidence::Sure, 1)
            }
            _ if has_time => ledger.weigh(Evidence::Fair, 1),
            _ if row.looks_like_toy() => ledger.weigh(Evidence::Faint, 1),
            _ => {}
        }
    }
}

/// Reads a line such as `Time limit: 60`, and says whether it was one.
fn read_setting(line: Line, found: &mut Found, ledger: &mut Ledger) -> Result<bool> {
    let is_gap = |c: char| c.is_whitespace() || ",;:=|\"".contains(c);
    let text = line.text.trim_matches(is_gap);
    let value_at = text.find(|c: char| c.is_ascii_digit() || c == '−').or_else(|| {
        let last = text.rsplit(is_gap).next().filter(|word| is_one_of(word, "none"))?;
        Some(text.len() - last.len())
    });
    let Some(value_at) = value_at else { return Ok(false) };
    let (label, value) = text.split_at(value_at - usize::from(text[..value_at].ends_with('-')));
    let Some(setting) = Setting::labelled(label) else { return Ok(false) };
    let value = match setting {
        Setting::Capacity => value.split(' ').next().unwrap_or_default(),
        Setting::Limit => value,
    };
    setting.apply(value, found)?;
    ledger.mark_used(line.number);
    ledger.note(format!("Read line {} as the {}, not as a toy.", line.number, setting.name()));
    Ok(true)
}

/// The lines of times, if that is all there is below a title.
fn bare_times<'a, 'b>(body: &'a [Line<'b>]) -> Option<&'a [Line<'b>]> {
    let (titles, times) = body.split_at(body.iter().take(3).position(bare::is_all_times)?);
    // `Buzz 5` above a lone `10` is a toy and a missing name, not a title and a list.
    let is_title = |line: &Line| {
        !line.words().last().is_some_and(starts_like_number)
            || line.words().any(|word| is_one_of(word, TITLE_WORDS))
    };
    (titles.iter().all(is_title) && times.iter().all(bare::is_all_times)).then_some(times)
}

/// What the comma in `Buzz 2,5` does.
async fn comma_meaning(
    body: &[Line<'_>],
    header: Option<&Header>,
    ledger: &mut Ledger<'_>,
    work: &Work,
) -> Comma {
    let (mut names, mut has_repeats, mut has_spaced_rows) = (HashSet::new(), false, false);
    for (index, line) in body.iter().enumerate() {
        work.spend(10 * line.cost()).await;
        if cells::has_doubtful_comma(line.text) {
            let name: String = line.words().filter(|word| !is_time(word)).collect();
            has_repeats |= !names.insert(name);
        } else if line.text.contains(',') && line.words().nth(1).is_some() {
            return Comma::Separator;
        } else {
            has_spaced_rows |= index > 0 && !line.text.contains(',');
        }
    }
    let is_decimal = match header {
        _ if names.is_empty() => false,
        Some(header) => header.separator != ',',
        None if has_spaced_rows => true,
        None if has_repeats => false,
        None => {
            let options = ["decimal points".into(), "the ends of the names".into()];
            ledger.choose("the commas", &options) == 0
        }
    };
    if is_decimal { Comma::Decimal } else { Comma::Separator }
}

/// The rows from the first that is a toy, or may be a faulty one.
fn without_titles<'a, 'b>(mut rows: &'a [Row<'b>], ledger: &mut Ledger) -> &'a [Row<'b>] {
    for _ in 0..PREAMBLE {
        let [first, rest @ ..] = rows else { break };
        if rest.is_empty() || !is_title(first, rest, ledger) {
            break;
        }
        rows = rest;
    }
    rows
}

fn is_title(row: &Row, rest: &[Row], ledger: &mut Ledger) -> bool {
    let (label, count) = row.pair(false).unwrap_or((String::new(), row.filled().concat()));
    let counts_the_rest = count.parse() == Ok(rest.len()) && Setting::counts_toys(&label);
    let stands_apart = row.separator == ' '
        && rest.len() > 1
        && rest.iter().all(|next| next.separator != ' ' && next.separator == rest[0].separator);
    let is_title_word =
        |word: &&str| is_one_of(word, TITLE_WORDS) && !rest[0].line.text.contains(word);
    let has_title_word = row.separator == ' ' && row.filled().iter().any(is_title_word);
    let mut choose = |other: &str| {
        let subject = format!("line {}, {},", row.line.number, quoted(row.line.text.trim()));
        ledger.choose(&subject, &[other.into(), "a toy".into()]) == 0
    };
    match row.has_time(false) {
        true if counts_the_rest => choose("the number of toys"),
        true if has_title_word || stands_apart => choose("a title"),
        _ => !row.looks_like_toy() || has_title_word || stands_apart,
    }
}

impl Row<'_> {
    fn looks_like_toy(&self) -> bool {
        let cells = self.filled();
        let is_numeric = |cell: &&str| starts_like_number(cell) || is_one_of(cell, NUMBER_WORDS);
        (cells.len() > 1 && cells.first().into_iter().chain(cells.last()).any(is_numeric))
            || self.has_time(false)
            || (self.separator != ' ' && cells.iter().any(|cell| is_time(cell)))
    }
}

async fn read_rows(
    rows: &[Row<'_>],
    header: Option<&Header>,
    found: &mut Found,
    ledger: &mut Ledger<'_>,
    work: &Work,
) -> Result<()> {
    let is_numbered = header.is_none() && is_numbered(rows);
    if is_numbered {
        ledger.note("The first column only numbers the toys, so it was dropped.");
    }
    let time_first = match header {
        Some(header) => header.time < header.name,
        None => !is_numbered && guess_time_first(rows, ledger),
    };
    let mut pairs = Vec::new();
    for row in rows {
        work.spend(10 * row.line.cost()).await;
        let unnumbered = is_numbered.then(|| row.without_first_cell());
        pairs.push(name_and_time(unnumbered.as_ref().unwrap_or(row), header, time_first));
    }
    let mut numbers = Numbers::surveying(pairs.iter().flatten().map(|(_, time)| time.as_str()));
    let settings = header.map_or(&[][..], |header| &header.settings);
    let mut sum = Time::ZERO;
    for (row, pair) in rows.iter().zip(pairs) {
        work.spend(10 * row.line.cost()).await;
        let line = row.line.number;
        let read_row = || -> Result<()> {
            let (name, cell) = pair?;
            let time = numbers.time(&cell, Time::MAX_CROSSING)?;
            let may_be_other = settings.is_empty() && rows.len() > 1;
            if may_be_other && found.toys.len() > 1 && time == sum && is_one_of(&name, "total sum")
            {
                return Ok(());
            }
            ledger.mark_used(line);
            let options = ["the limit".into(), "a toy".into()];
            if may_be_other
                && Setting::may_be_limit(&name)
                && found.limit.is_none()
                && ledger.choose(&quoted(&name), &options) == 0
            {
                return found.set_limit(Some(time));
            }
            for &(column, setting) in settings {
                let cell = row.cells.get(column).filter(|cell| !cell.is_empty());
                cell.map_or(Ok(()), |cell| setting.apply(cell, found))?;
            }
            if name.len() > 1 && Setting::counts_toys(&name) {
                ledger.note(format!(
                    "Read {} as a toy, since it does not count them.",
                    quoted(&name)
                ));
            }
            sum = sum + time;
            let name = csv::unguarded(&name);
            found.add(line, if header.is_some() { name } else { without_verb(name) }, time)
        };
        read_row().map_err(|error| error.on_line(line))?;
    }
    if let Some(header) = header {
        note_header(header, ledger);
    }
    numbers.note(ledger);
    Ok(())
}

fn note_header(header: &Header, ledger: &mut Ledger) {
    let [name, time] = [header.name, header.time].map(|column| quoted(&header.headings[column]));
    ledger.mark_used(header.line);
    ledger.note(format!(
        "Line {} is the header: names under {name}, times under {time}.",
        header.line
    ));
    let dropped = listed(header.dropped_columns().map(quoted), "and");
    if !dropped.is_empty() {
        ledger.note(format!("Other columns were dropped: {dropped}."));
    }
}

/// Whether the rows are like `1. Buzz 5`, `2. Woody 10`.
fn is_numbered(rows: &[Row]) -> bool {
    let number = |row: &Row| {
        let cells = row.filled();
        let has_toy = cells.len() > 2 && row.without_first_cell().has_time(false);
        cells.first()?.trim_end_matches(['.', ')', ':']).parse::<usize>().ok().filter(|_| has_toy)
    };
    let Some(first @ (0 | 1)) = rows.first().and_then(number) else { return false };
    rows.len() > 1 && (first..).zip(rows).all(|(expected, row)| number(row) == Some(expected))
}

fn guess_time_first(rows: &[Row], ledger: &mut Ledger) -> bool {
    let [last, first] =
        [false, true].map(|time_first| rows.iter().filter(|row| row.has_time(time_first)).count());
    if first == last && last == rows.len() && !rows.is_empty() {
        let options = ["the last number of each line".into(), "the first number".into()];
        return ledger.choose("the time", &options) == 1;
    }
    first > last
}

fn name_and_time(row: &Row, header: Option<&Header>, time_first: bool) -> Result<(String, String)> {
    let line = || quoted(row.line.text.trim());
    let too_many = || {
        invalid!(
            "{} has more cells than expected; write decimals with a point, quote a name that \
             holds a separator, or add a header",
            line()
        )
    };
    let columns = header.filter(|header| {
        header.separator == row.separator && (row.separator != ' ' || header.headings.len() > 2)
    });
    let (name, time) = match columns {
        Some(header) if row.cells.iter().skip(header.headings.len()).any(|c| !c.is_empty()) => {
            return Err(too_many());
        }
        Some(header) => [header.name, header.time]
            .map(|column| row.cells.get(column).cloned().unwrap_or_default())
            .into(),
        None if row.filled().len() < 2 => refuse!("{} needs both a name and a time", line()),
        None => row.pair(time_first).ok_or_else(too_many)?,
    };
    if row.separator == ' ' && is_digit_group(&time) {
        refuse!(
            "{} is ambiguous: the time may have grouped digits; write it with no space",
            line()
        );
    }
    Ok((name, time))
}
