//! Times as people write them: with a unit, a decimal comma or grouped digits.

use crate::Result;
use crate::bridge::Time;
use crate::error::refuse;
use crate::formats::input::is_one_of;
use crate::formats::reading::ledger::Ledger;
use crate::text::words::quoted;

const UNITS: [(&str, &str); 5] = [
    ("minutes", "m min mins minute minutes minuten"),
    ("seconds", "s sec secs second seconds"),
    ("hours", "h hr hrs hour hours"),
    ("milliseconds", "ms"),
    ("days", "day days"),
];

pub(super) fn unit(word: &str) -> Option<&'static str> {
    UNITS
        .iter()
        .find(|(_, spellings)| is_one_of(word.trim_end_matches('.'), spellings))
        .map(|&(unit, _)| unit)
}

/// Reads the times of one text, which must agree on their unit and on what a comma means.
#[derive(Default)]
pub(super) struct Numbers {
    decimal_comma: bool,
    decimal_point: bool,
    unit: Option<&'static str>,
}

impl Numbers {
    /// Looks at every cell first: one plain `2,5` settles what `1,250` means.
    pub(super) fn surveying<'a>(cells: impl Iterator<Item = &'a str>) -> Self {
        let mut numbers = Self::default();
        for (digits, _) in cells.map(split_unit) {
            let is_decimal = |mark| {
                digits.matches(mark).count() == 1
                    && !is_grouped(digits, mark)
                    && digits.rfind([',', '.']) == digits.find(mark)
            };
            numbers.decimal_comma |= is_decimal(',');
            numbers.decimal_point |= is_decimal('.');
        }
        numbers
    }

    pub(super) fn time(&mut self, cell: &str, most: Time) -> Result<Time> {
        let (digits, unit) = split_unit(cell);
        if let Some(unit) = unit
            && let Some(earlier) = self.unit.replace(unit).filter(|&earlier| earlier != unit)
        {
            refuse!(
                "{} is in {unit}, but an earlier time is in {earlier}; units must not be mixed",
                quoted(cell)
            );
        }
        let lone = |mark| digits.matches([',', '.']).count() == 1 && is_grouped(digits, mark);
        let commas_are_decimal = self.decimal_comma && !self.decimal_point;
        if (lone(',') && !commas_are_decimal) || (lone('.') && self.decimal_comma) {
            let [decimal, thousands] = [".", ""].map(|mark| digits.replace([',', '.'], mark));
            refuse!(
                "{} is ambiguous: it could be {decimal} or {thousands}; write it with no \
                 separator for thousands, and a point for decimals",
                quoted(digits)
            );
        }
        let (whole, fraction) = match digits.rfind([',', '.']) {
            Some(last) if digits.matches(&digits[last..=last]).count() == 1 => {
                (&digits[..last], &digits[last + 1..])
            }
            _ => (digits, ""),
        };
        let grouping = [',', '.', ' ', '\u{a0}', '\u{202f}', '\'']
            .into_iter()
            .find(|&mark| is_grouped(whole, mark));
        let whole = grouping.map_or(whole.into(), |mark| whole.replace(mark, ""));
        let plain = if fraction.is_empty() { whole } else { format!("{whole}.{fraction}") };
        // A fault is reported in the user's own spelling.
        let is_number = crate::decimal::Decimal::read(&plain).is_some();
        Ok(Time::read(if is_number { &plain } else { cell }, most)?)
    }

    pub(super) fn note(&self, ledger: &mut Ledger) {
        if self.decimal_comma {
            ledger.note("A comma inside a number was read as a decimal point.");
        }
        if let Some(unit) = self.unit {
            ledger.note(format!("The unit, {unit}, was dropped."));
        }
    }
}

/// Whether `cell` is meant as a time, though perhaps a faulty one.
pub(super) fn is_time(cell: &str) -> bool {
    let (digits, _) = split_unit(cell);
    crate::formats::input::starts_like_number(digits)
        && !digits.contains(|c: char| c.is_ascii_alphabetic() && !c.eq_ignore_ascii_case(&'e'))
}

/// Whether `word` looks like the `000` of `1 000`.
pub(super) fn is_digit_group(word: &str) -> bool {
    word.len() == 3 && word.starts_with('0') && word.bytes().all(|byte| byte.is_ascii_digit())
}

fn split_unit(cell: &str) -> (&str, Option<&'static str>) {
    let end = cell.rfind(|c: char| c.is_ascii_digit()).map_or(0, |last| last + 1);
    match unit(cell[end..].trim()).filter(|_| end > 0) {
        Some(unit) => (&cell[..end], Some(unit)),
        None => (cell, None),
    }
}

/// Whether `digits` is one to three digits, and then `mark` and three digits, once or more.
fn is_grouped(digits: &str, mark: char) -> bool {
    let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    digits.split_once(mark).is_some_and(|(lead, rest)| {
        (1..=3).contains(&lead.len())
            && is_digits(lead)
            && !lead.starts_with('0')
            && rest.split(mark).all(|part| part.len() == 3 && is_digits(part))
    })
}
