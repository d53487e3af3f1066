//! Naming toys.

use std::collections::HashSet;

use crate::bridge::Bridge;
use crate::text::words::listed;

/// `Buzz, Woody and Rex`.
pub(super) fn names(bridge: &Bridge, toys: impl IntoIterator<Item = usize>) -> String {
    listed(toys.into_iter().map(|toy| bridge.toys()[toy].name()), "and")
}

/// A toy's first letter, or its number if it has one, as in `Toy 12`.
pub(crate) fn initial(name: &str) -> String {
    let name = name.trim();
    let number = &name[name.trim_end_matches(|c: char| c.is_ascii_digit()).len()..];
    if (1..=2).contains(&number.len()) {
        return number.into();
    }
    name.chars().take(1).flat_map(char::to_uppercase).collect()
}

/// Initials if they differ, or else two letters, or else a, b, c in order.
pub(crate) fn marks(bridge: &Bridge) -> Vec<String> {
    let schemes: [fn(&str) -> String; 2] = [initial, |name| name.trim().chars().take(2).collect()];
    let names = || bridge.toys().iter().map(|toy| toy.name());
    let is_clear = |marks: &Vec<String>| {
        marks.iter().all(|mark| mark.chars().all(char::is_alphanumeric))
            && marks.iter().collect::<HashSet<_>>().len() == marks.len()
    };
    let lettered = || ('a'..).zip(names()).map(|(letter, _)| letter.into()).collect();
    schemes
        .into_iter()
        .map(|scheme| names().map(scheme).collect())
        .find(is_clear)
        .unwrap_or_else(lettered)
}

/// At most `most` characters of a toy's name.
pub(crate) fn short_name(name: &str, most: usize) -> String {
    if name.chars().count() <= most {
        return name.into();
    }
    name.chars().take(most - 1).chain(['…']).collect()
}
