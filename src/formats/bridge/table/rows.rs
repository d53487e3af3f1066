//! From a table's rows to toys.

use crate::bridge::Time;
use crate::error::{Result, invalid, refuse};
use crate::formats::bridge::cells::Row;
use crate::formats::bridge::csv::unguarded;
use crate::formats::bridge::found::{Found, without_verb};
use crate::formats::bridge::header::Header;
use crate::formats::bridge::numbers::{Numbers, is_digit_group};
use crate::formats::bridge::settings::Setting;
use crate::formats::input::is_one_of;
use crate::formats::reading::ledger::Ledger;
use crate::text::words::{listed, quoted};
use crate::work::Work;

pub(super) async fn read(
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
    let numbers = Numbers::surveying(pairs.iter().flatten().map(|(_, time)| time.as_str()));
    let mut table = Table { header, has_many_rows: rows.len() > 1, numbers, sum: Time::ZERO };
    for (row, pair) in rows.iter().zip(pairs) {
        work.spend(10 * row.line.cost()).await;
        let taken = pair.and_then(|(name, time)| table.take(row, &name, &time, found, ledger));
        taken.map_err(|error| error.on_line(row.line.number))?;
    }
    if let Some(header) = header {
        note_header(header, ledger);
    }
    table.numbers.note(ledger);
    Ok(())
}

struct Table<'a> {
    header: Option<&'a Header>,
    has_many_rows: bool,
    numbers: Numbers,
    /// Of the toys' times so far.
    sum: Time,
}

impl Table<'_> {
    /// A row is a toy, unless it is the table's total or its limit.
    fn take(
        &mut self,
        row: &Row,
        name: &str,
        time: &str,
        found: &mut Found,
        ledger: &mut Ledger,
    ) -> Result<()> {
        let time = self.numbers.time(time, Time::MAX_CROSSING)?;
        let settings = self.header.map_or(&[][..], |header| &header.settings);
        let may_be_other = settings.is_empty() && self.has_many_rows;
        let is_total = found.toys.len() > 1 && time == self.sum && is_one_of(name, "total sum");
        if may_be_other && is_total {
            return Ok(());
        }
        ledger.mark_used(row.line.number);
        if may_be_other
            && Setting::may_be_limit(name)
            && found.limit.is_none()
            && ledger.choose(&quoted(name), &["the limit".into(), "a toy".into()]) == 0
        {
            return found.set_limit(Some(time));
        }
        for &(column, setting) in settings {
            if let Some(cell) = row.cells.get(column).filter(|cell| !cell.is_empty()) {
                setting.apply(cell, found)?;
            }
        }
        if name.len() > 1 && Setting::counts_toys(name) {
            ledger.note(format!("Read {} as a toy, since it does not count them.", quoted(name)));
        }
        self.sum = self.sum + time;
        let name = unguarded(name);
        found.add(
            row.line.number,
            if self.header.is_some() { name } else { without_verb(name) },
            time,
        )
    }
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
            "{} has more cells than expected; write one toy a line and decimals with a point, \
             quote a name that holds a separator, or add a header",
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
