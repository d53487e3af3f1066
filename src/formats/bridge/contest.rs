//! The inputs of programming contests: a count and then the times, for one case or several.

use super::found::Found;
use super::settings::Setting;
use crate::bridge::Time;
use crate::bridge::puzzle::MAX_TOYS;
use crate::decimal;
use crate::error::{Result, refuse};
use crate::formats::input::starts_like_number;
use crate::formats::reading::ledger::{Evidence, Ledger};
use crate::formats::reading::source::Source;
use crate::text::words::{counted, listed};

/// How many cases are offered.
const MOST_CASES: usize = 200;

/// A line of numbers.
struct Numbers<'a> {
    line: usize,
    words: Vec<&'a str>,
}

impl Numbers<'_> {
    fn count(&self) -> Option<usize> {
        decimal::count(self.words[0], 0, MAX_TOYS).ok()
    }
}

/// `n` or `n c` on a line of its own, and the lines that hold `n` times.
struct Case<'a> {
    head: &'a Numbers<'a>,
    times: &'a [Numbers<'a>],
}

impl<'a> Case<'a> {
    fn times(&self) -> impl Iterator<Item = (usize, &'a str)> + use<'a> {
        self.times.iter().flat_map(|row| row.words.iter().map(|&word| (row.line, word)))
    }

    fn label(&self, number: usize) -> String {
        format!("case {number}: {}", listed(self.times().map(|(_, time)| time), "and"))
    }
}

pub(in crate::formats) async fn read(
    source: &Source<'_>,
    ledger: &mut Ledger<'_>,
) -> Result<Found> {
    let mut rows: Vec<Numbers> = Vec::new();
    for line in &source.lines {
        source.work.spend(5 * line.cost()).await;
        let words: Vec<&str> = line.uncommented().text.split_whitespace().collect();
        let is_plain = |word: &&str| starts_like_number(word) && !word.contains([',', ';']);
        match words.iter().all(is_plain) {
            _ if words.is_empty() => {}
            true if rows.len() < 10 * MAX_TOYS => rows.push(Numbers { line: line.number, words }),
            false if rows.is_empty() && !words.iter().any(is_plain) => {}
            _ => refuse!("line {}: this is not a line of times", line.number),
        }
    }
    let after_count = || {
        let (first, rest) = rows.split_first()?;
        // Cases that are set apart by blank lines show how many they are.
        let is_set_apart = |two: &[Case]| {
            let end = two[0].times.last().map_or(0, |last| last.line);
            two[1].head.line > end + 1 && two[1].times[0].line == two[1].head.line + 1
        };
        let are_counted = |cases: &Vec<Case>| {
            first.count() == Some(cases.len())
                || (cases.len() > 1 && cases.windows(2).all(is_set_apart))
        };
        cases(rest).filter(|cases| first.words.len() == 1 && are_counted(cases))
    };
    let (is_counted, cases) = match (after_count(), cases(&rows)) {
        (_, Some(cases)) if cases.len() == 1 => (false, cases),
        (Some(cases), _) => (true, cases),
        // A column of times can fall into cases by chance, which lines of several times cannot.
        (_, Some(cases)) if rows.iter().any(|row| row.words.len() > 1) => (false, cases),
        _ => refuse!("line 1: the counts do not match the times"),
    };
    // Lines of one or two numbers are also the layout of a UC Irvine cave.
    let has_long_rows = rows.iter().any(|row| row.words.len() > 2);
    let evidence = if has_long_rows { Evidence::Strong } else { Evidence::Fair };
    rows.iter().for_each(|row| ledger.weigh(evidence, row.line));

    let mut options: Vec<String> = match &cases[..] {
        [only] => {
            let capacity = if only.head.words.len() == 2 { ", a setting" } else { "" };
            vec![format!("a count{capacity} and {}", counted(only.times().count(), "time"))]
        }
        _ => (1..=MOST_CASES).zip(&cases).map(|(number, case)| case.label(number)).collect(),
    };
    let offered = options.len();
    let everything = Case { head: &rows[0], times: &rows };
    options.push(format!("{}, with no count", counted(everything.times().count(), "time")));
    let chosen = ledger.choose("the numbers", &options);
    let mut found = Found::default();
    let case = if chosen < offered { &cases[chosen] } else { &everything };
    if chosen < offered {
        ledger.mark_used(case.head.line);
        if let [_, second] = case.head.words[..] {
            let setting = second_number(second, case.times().count(), ledger);
            setting.apply(second, &mut found).map_err(|error| error.on_line(case.head.line))?;
        }
        if is_counted {
            ledger.mark_used(rows[0].line);
            let (Numbers { line, words }, count) = (&rows[0], cases.len());
            ledger.note(format!(
                "Line {line} gives the count of cases as {}; there are {count}.",
                words[0]
            ));
        }
    }
    let count = case.times().count();
    for (line, time) in case.times() {
        source.work.spend(200).await;
        ledger.mark_used(line);
        let time = Time::read(time, Time::MAX_CROSSING).map_err(crate::Error::from);
        time.and_then(|time| found.add_unnamed(line, time, count))
            .map_err(|error| error.on_line(line))?;
    }
    Ok(found)
}

/// Contests give a capacity, but one far above the number of toys is more likely a limit.
fn second_number(number: &str, toys: usize, ledger: &mut Ledger) -> Setting {
    let mut settings = [Setting::Capacity, Setting::Limit];
    if decimal::count(number, 0, 2 * toys).is_err() {
        settings.reverse();
    }
    let options = settings.map(|setting| format!("the {}", setting.name()));
    settings[ledger.choose(&format!("the {number} after the count"), &options)]
}

/// All of `rows` as cases, if the counts work out. A count of 0 may close them.
fn cases<'a>(mut rows: &'a [Numbers<'a>]) -> Option<Vec<Case<'a>>> {
    let mut cases = Vec::new();
    while let [head, rest @ ..] = rows {
        let count = head.count().filter(|_| head.words.len() <= 2)?;
        if count == 0 && rest.is_empty() {
            break;
        }
        let mut totals = rest.iter().scan(0, |total, row| {
            *total += row.words.len();
            (*total <= count).then_some(*total)
        });
        let (times, after) = rest.split_at(totals.position(|total| total == count)? + 1);
        cases.push(Case { head, times });
        rows = after;
    }
    (!cases.is_empty()).then_some(cases)
}
