//! Small pieces of English that messages share.

use std::fmt::Display;

use crate::error::{Result, invalid};
use crate::named::Named;

/// A whole number, `1234567`, as `1,234,567`.
pub(crate) fn grouped(number: impl Display) -> String {
    let mut digits = number.to_string();
    let mut end = digits.len();
    while end > 3 {
        end -= 3;
        digits.insert(end, ',');
    }
    digits
}

/// `1 move`, `2 moves`, `3 queries`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    match noun.strip_suffix("ry") {
        _ if count == 1 => format!("1 {noun}"),
        Some(stem) => format!("{} {stem}ries", grouped(count)),
        None => format!("{} {noun}s", grouped(count)),
    }
}

/// `a, b and c`. A long list ends in `and 12 more`.
pub(crate) fn listed(items: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    const MOST: usize = 8;
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items.by_ref().take(MOST).map(|item| item.to_string()).collect();
    let last = match items.count() {
        0 => shown.pop().unwrap_or_default(),
        hidden => format!("{} more", grouped(hidden)),
    };
    if shown.is_empty() { last } else { format!("{} {conjunction} {last}", shown.join(", ")) }
}

/// A user's text in quotation marks, cut short if it is long.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(48) {
        Some((cut, _)) => format!("\"{}…\"", &text[..cut]),
        None => format!("\"{text}\""),
    }
}

/// The choice called `name`, or a refusal that lists the choices.
pub(crate) fn choice<T: Named>(name: &str) -> Result<T> {
    T::named(name).ok_or_else(|| {
        let names = T::VARIANTS.iter().map(|choice| quoted(choice.name()));
        invalid!("{} is not {}", quoted(name), listed(names, "or"))
    })
}

/// A message as a sentence of its own.
pub(crate) fn sentence(message: impl Display) -> String {
    let mut text = format!("{message}.");
    if let Some(initial) = text.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    text
}

/// A title as the name of a file, which any system and any course platform will take.
pub(crate) fn file_stem(title: &str) -> String {
    let words: Vec<&str> =
        title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "worksheet".into() } else { words.join("-").chars().take(60).collect() }
}

/// A chance in whole percent. Only a certainty is shown as 0% or 100%.
pub(crate) fn percent(chance: f64) -> String {
    match (chance * 100.0).round() as usize {
        0 if chance > 0.0 => "<1%".into(),
        100 if chance < 1.0 => ">99%".into(),
        rounded => format!("{rounded}%"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_certainty_is_shown_as_certain() {
        let shown = [0.0, 0.001, 0.31, 0.999, 1.0].map(percent);
        assert_eq!(shown, ["0%", "<1%", "31%", ">99%", "100%"]);
    }

    #[test]
    fn numbers_are_written_plainly() {
        assert_eq!([0, 999, 1_000, 1_234_567].map(grouped), ["0", "999", "1,000", "1,234,567"]);
        assert_eq!([counted(1, "query"), counted(2, "query")], ["1 query", "2 queries"]);
        assert_eq!(counted(1000, "toy"), "1,000 toys");
    }
}
