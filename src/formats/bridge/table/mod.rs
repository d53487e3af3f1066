//! A table of names and times, typed or pasted from a spreadsheet.

mod commas;
mod rows;
mod titles;

use super::bare;
use super::cells::{self, Comma, Row};
use super::found::Found;
use super::header::{Header, PREAMBLE};
use super::numbers::is_time;
use super::settings::Setting;
use crate::bridge::puzzle::MAX_TOYS;
use crate::error::Result;
use crate::formats::input::{Line, is_one_of};
use crate::formats::reading::ledger::{Evidence, Ledger};
use crate::formats::reading::source::Source;
use crate::work::Work;

pub(in crate::formats) async fn read(
    source: &Source<'_>,
    ledger: &mut Ledger<'_>,
) -> Result<Found> {
    let work = source.work;
    let lines = filled_lines(source).await;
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
    if let (None, Some(times)) = (&header, titles::bare_times(&body)) {
        let above = body[..body.len() - times.len()].last().copied();
        bare::read(times, above, &mut found, ledger, work).await?;
        return Ok(found);
    }

    let comma = commas::meaning(&body, header.as_ref(), ledger, work).await;
    let separator = header.as_ref().map(|header| header.separator);
    let mut rows = Vec::new();
    for line in body {
        work.spend(10 * line.cost()).await;
        rows.push(Row::split(line, comma, separator).map_err(|error| error.on_line(line.number))?);
    }
    let rows = if header.is_some() { &rows } else { titles::skip(&rows, ledger) };
    rows::read(rows, header.as_ref(), &mut found, ledger, work).await?;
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
            ledger.weigh(Evidence::Faint, line.number);
            continue;
        }
        let Ok(row) = Row::split(line, Comma::Separator, None) else { continue };
        let has_time = row.has_time(false) || row.has_time(true);
        match header {
            Some(header) if line.number == header.line => ledger.weigh(Evidence::Fair, line.number),
            Some(header) if has_time || row.cells.get(header.time).is_some_and(|c| is_time(c)) => {
                ledger.weigh(Evidence::Sure, line.number)
            }
            _ if has_time => ledger.weigh(Evidence::Fair, line.number),
            _ if titles::looks_like_toy(&row) => ledger.weigh(Evidence::Faint, line.number),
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
