//! Small pieces of English that messages share.

use crate::Result;
use crate::error::refuse;

/// `1234567` as `1,234,567`.
pub(crate) fn grouped(number: u128) -> String {
    let mut digits = number.to_string();
    let mut end = digits.len();
    while end > 3 {
        end -= 3;
        digits.insert(end, ',');
    }
    digits
}

/// `1 move`, `2 moves`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count as u128), if count == 1 { "" } else { "s" })
}

/// `a, b and c`. A long list ends in `and 12 more`.
pub(crate) fn listed(items: &mut dyn Iterator<Item = String>, conjunction: &str) -> String {
    const MOST: usize = 8;
    let mut shown: Vec<String> = items.take(MOST).collect();
    let hidden = items.count();
    let last =
        if hidden > 0 { Some(format!("{} more", grouped(hidden as u128))) } else { shown.pop() };
    match last {
        Some(last) if !shown.is_empty() => format!("{} {conjunction} {last}", shown.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// A user's text in quotation marks, cut short if it is long.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(48) {
        Some((cut, _)) => format!("\"{}…\"", &text[..cut]),
        None => format!("\"{text}\""),
    }
}

/// A message as a sentence of its own.
pub(crate) fn sentence(message: &dyn std::fmt::Display) -> String {
    let mut text = format!("{message}.");
    text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    text
}

/// A chance in whole percent. Only a certainty is shown as 0% or 100%.
pub(crate) fn percent(chance: f64) -> String {
    match (chance * 100.0).round() as usize {
        0 if chance > 0.0 => "<1%".into(),
        100 if chance < 1.0 => ">99%".into(),
        rounded => format!("{rounded}%"),
    }
}

/// `value` rounded to `places` decimals, without trailing zeros.
/// The standard library's float printing would add a twentieth to the download.
pub(crate) fn rounded(value: f64, places: u32) -> String {
    let units = (value.abs() * 10_u64.pow(places) as f64).round() as u64;
    format!("{}{}", if value < 0.0 && units > 0 { "-" } else { "" }, fixed_point(units, places))
}

/// `units` of ten to the minus `places`, without trailing zeros.
pub(crate) fn fixed_point(mut units: u64, mut places: u32) -> String {
    while places > 0 && units.is_multiple_of(10) {
        (units, places) = (units / 10, places - 1);
    }
    let (scale, width) = (10_u64.pow(places), places as usize);
    if places == 0 {
        units.to_string()
    } else {
        format!("{}.{:0width$}", units / scale, units % scale)
    }
}

/// A closed set of choices, each with the name that files, links and scripts use.
pub(crate) trait Named: Copy + PartialEq + 'static {
    /// Links store positions in this list, so it may only grow at its end.
    const ALL: &'static [Self];
    const NAMES: &'static [&'static str];

    fn position(self) -> usize {
        Self::ALL.iter().position(|&choice| choice == self).unwrap_or_default()
    }

    fn name(self) -> &'static str {
        Self::NAMES[self.position()]
    }

    fn named(name: &str) -> Result<Self> {
        Ok(Self::ALL[position_among(name, Self::NAMES)?])
    }
}

fn position_among(name: &str, names: &[&str]) -> Result<usize> {
    match names.iter().position(|&known| known == name) {
        Some(position) => Ok(position),
        None => refuse!(
            "{} is not {}",
            quoted(name),
            listed(&mut names.iter().map(|name| quoted(name)), "or")
        ),
    }
}

/// Implements [`Named`] for an enum.
macro_rules! names {
    ($choice:ty { $($variant:ident => $name:literal),* $(,)? }) => {
        impl $crate::words::Named for $choice {
            const ALL: &'static [Self] = &[$(Self::$variant),*];
            const NAMES: &'static [&'static str] = &[$($name),*];
        }
    };
}

pub(crate) use names;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_certainty_is_shown_as_certain() {
        assert_eq!(
            [0.0, 0.001, 0.31, 0.999, 1.0].map(percent),
            ["0%", "<1%", "31%", ">99%", "100%"]
        );
    }

    #[test]
    fn numbers_are_written_plainly() {
        assert_eq!([0, 999, 1_000, 1_234_567].map(grouped), ["0", "999", "1,000", "1,234,567"]);
        assert_eq!(
            [-0.001, 2.05, -2.5, 10.0].map(|value| rounded(value, 2)),
            ["0", "2.05", "-2.5", "10"]
        );
    }
}
