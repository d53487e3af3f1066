//! Telling the lines above a table from its first toy.

use crate::formats::bridge::bare;
use crate::formats::bridge::cells::Row;
use crate::formats::bridge::header::PREAMBLE;
use crate::formats::bridge::numbers::is_time;
use crate::formats::bridge::settings::Setting;
use crate::formats::input::{Line, is_one_of, starts_like_number};
use crate::formats::reading::ledger::Ledger;
use crate::text::words::quoted;

const TITLE_WORDS: &str = "week lab exercise homework assignment problem puzzle sheet chapter \
    lecture tutorial table case test example";
const NUMBER_WORDS: &str = "zero one two three four five six seven eight nine ten \
    eleven twelve fifteen twenty thirty sixty";

/// The lines of times, if that is all there is below a title.
pub(super) fn bare_times<'a, 'b>(body: &'a [Line<'b>]) -> Option<&'a [Line<'b>]> {
    let (titles, times) = body.split_at(body.iter().take(3).position(bare::is_all_times)?);
    // `Buzz 5` above a lone `10` is a toy and a missing name, not a title and a list.
    let is_title = |line: &Line| {
        times[0].text.contains('[')
            || !line.words().last().is_some_and(starts_like_number)
            || line.words().any(|word| is_one_of(word, TITLE_WORDS))
    };
    (titles.iter().all(is_title) && times.iter().all(bare::is_all_times)).then_some(times)
}

/// The rows from the first that is a toy, or may be a faulty one.
pub(super) fn skip<'a, 'b>(mut rows: &'a [Row<'b>], ledger: &mut Ledger) -> &'a [Row<'b>] {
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
        _ => !looks_like_toy(row) || has_title_word || stands_apart,
    }
}

pub(super) fn looks_like_toy(row: &Row) -> bool {
    let cells = row.filled();
    let is_numeric = |cell: &&str| starts_like_number(cell) || is_one_of(cell, NUMBER_WORDS);
    (cells.len() > 1 && cells.first().into_iter().chain(cells.last()).any(is_numeric))
        || row.has_time(false)
        || (row.separator != ' ' && cells.iter().any(|cell| is_time(cell)))
}
