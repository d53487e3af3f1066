//! Times with no names: `1 2 5 10`.

use super::found::Found;
use super::numbers::{Numbers, is_digit_group, is_time, unit};
use crate::Result;
use crate::bridge::Time;
use crate::bridge::puzzle::MAX_TOYS;
use crate::error::refuse;
use crate::formats::input::Line;
use crate::formats::reading::ledger::Ledger;
use crate::text::words::quoted;
use crate::work::Work;

/// The stretches of a line between its sure separators. A comma counts as one unless digits touch
/// it on both sides.
fn pieces(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ";[](){}\"".contains(c))
        .map(|piece| piece.trim_matches(','))
        .filter(|piece| !piece.is_empty())
}

pub(super) fn is_all_times(line: &Line) -> bool {
    let is_part = |part: &str| part.is_empty() || is_time(part) || unit(part).is_some();
    line.text.contains(|c: char| c.is_ascii_digit())
        && pieces(line.text)
            .take(MAX_TOYS * 2)
            .all(|piece| piece.split(',').take(MAX_TOYS * 2).all(is_part))
}

/// The list in `times = [1, 2, 5, 10]`.
pub(super) fn without_variable(line: Line) -> Line {
    let list = line.text.split_once(['=', ':']).map(|(_, text)| Line { text, ..line });
    let is_list = |list: &Line| is_all_times(list) && list.text.matches([',', ' ']).count() > 2;
    list.filter(is_list).unwrap_or(line)
}

/// The line `above` the times may give their names.
pub(super) async fn read(
    lines: &[Line<'_>],
    above: Option<Line<'_>>,
    found: &mut Found,
    ledger: &mut Ledger<'_>,
    work: &Work,
) -> Result<()> {
    let commas_split = commas_split(lines)?;
    refuse_counts(lines)?;
    let mut cells: Vec<(usize, String)> = Vec::new();
    for line in lines {
        work.spend(10 * line.cost()).await;
        ledger.mark_used(line.number);
        let parts = pieces(line.text)
            .flat_map(|piece| piece.split(move |c| commas_split && c == ','))
            .filter(|part| !part.is_empty());
        for part in parts.take(2 * MAX_TOYS + 2) {
            match cells.last_mut() {
                Some((_, cell)) if unit(part).is_some() => cell.push_str(part),
                Some(_) if is_digit_group(part) => {
                    refuse!(
                        "line {}: {} is ambiguous: it could be a time, or the end of one with \
                         grouped digits",
                        line.number,
                        quoted(part)
                    )
                }
                _ => cells.push((line.number, part.into())),
            }
        }
        if cells.len() > MAX_TOYS {
            refuse!("line {}: there are more toys than the limit of 10,000", line.number);
        }
    }
    let mut numbers = Numbers::surveying(cells.iter().map(|(_, cell)| cell.as_str()));
    let names: Vec<&str> = above.iter().flat_map(|above| above.words()).collect();
    let named_on = above.filter(|above| {
        lines.len() == 1
            && names.len() == cells.len()
            && names.len() > 1
            && above.text.contains([',', ';', '\t', '|'])
    });
    if let Some(above) = named_on {
        ledger.mark_used(above.number);
    }
    for (index, (line, cell)) in cells.iter().enumerate() {
        work.spend(300).await;
        numbers
            .time(cell, Time::MAX_CROSSING)
            .and_then(|time| match named_on {
                Some(_) => found.add(*line, names[index], time),
                None => found.add_unnamed(*line, time, cells.len()),
            })
            .map_err(|error| error.on_line(*line))?;
    }
    if commas_split && lines.iter().any(|line| line.text.contains(',')) {
        ledger.note("Commas were read as separating the times.");
    }
    numbers.note(ledger);
    Ok(())
}

/// A short line above a longer one, or blocks of lines, are a contest's layout and no plain list.
fn refuse_counts(lines: &[Line]) -> Result<()> {
    let [first, rest @ ..] = lines else { return Ok(()) };
    let width =
        |line: &Line| pieces(line.text).filter(|piece| unit(piece).is_none()).take(3).count();
    let blocks = lines.chunk_by(|above, line| line.number == above.number + 1);
    let has_blocks = (2..lines.len()).contains(&blocks.clone().count())
        && blocks.take(1).all(|block| block.len() == 1);
    let has_longer = rest.iter().any(|line| width(line) > width(first));
    if (has_blocks || has_longer) && !first.text.trim_end().ends_with(',') {
        refuse!(
            "line {}: {} looks like a count, but does not match what follows; correct it, or give \
             the times alone",
            first.number,
            quoted(first.text.trim())
        );
    }
    Ok(())
}

/// Whether a comma between digits separates times, rather than marking decimals.
fn commas_split(lines: &[Line]) -> Result<bool> {
    let count = |line: &Line| {
        pieces(line.text)
            .filter(|piece| unit(piece).is_none())
            .map(|piece| piece.split(',').count())
            .sum::<usize>()
    };
    if lines.len() > 1 && lines.iter().all(|line| count(line) == 2) {
        refuse!(
            "line {}: {} is ambiguous: it could be two times, one time with a decimal comma, or a \
             numbered toy; add names or a header, or use decimal points",
            lines[0].number,
            quoted(lines[0].text.trim())
        );
    }
    let all = || lines.iter().flat_map(|line| pieces(line.text));
    let is_list = |piece: &str| {
        piece.matches(',').count() > 1 || (piece.contains(',') && piece.contains('.'))
    };
    let spaced_commas = lines.iter().any(|line| line.text.contains(", "));
    if let Some(line) = lines.iter().find(|line| {
        spaced_commas && pieces(line.text).any(|piece| piece.contains(',') && !is_list(piece))
    }) {
        refuse!(
            "line {}: a comma with no space after it is ambiguous here: it could separate two \
             times or mark decimals",
            line.number
        );
    }
    Ok(all().any(is_list) || all().filter(|piece| unit(piece).is_none()).nth(1).is_none())
}
