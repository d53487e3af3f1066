//! The cave's files and answers.

pub(crate) mod answer;
mod listing;
pub(super) mod map;
pub(crate) mod module;
#[cfg(feature = "app")]
pub(crate) mod results;
#[cfg(feature = "app")]
pub(crate) mod transcript;
pub(super) mod uci;
pub(super) mod wsu;

pub(crate) use listing::Convention;

use super::prolog;
use crate::Result;
use crate::wumpus::Cave;

pub(super) fn read(
    text: &str,
    convention: Option<Convention>,
    notes: &mut Vec<String>,
) -> Result<Cave> {
    let listing = if is_facts(text) {
        module::read(text, notes)?
    } else if wsu::recognises(text) {
        wsu::read(text, notes)?
    } else if uci::recognises(text) {
        uci::read(text, notes)?
    } else {
        return map::read(text, notes);
    };
    listing.into_cave(convention, notes)
}

fn is_facts(text: &str) -> bool {
    prolog::mentions(text, "pit wumpus gold")
}

/// Whether the text lists coordinates, whose convention is a guess.
#[cfg(feature = "app")]
pub(crate) fn uses_coordinates(text: &str) -> bool {
    !text.trim_start().starts_with('{')
        && (is_facts(text) || wsu::recognises(text) || uci::recognises(text))
}

/// Whether the text is a cave, and could hardly be meant as anything else.
#[cfg(feature = "app")]
pub(super) fn is_unmistakable(text: &str) -> bool {
    let has_lines = super::input::content(text).nth(1).is_some();
    is_facts(text) || (has_lines && read(text, None, &mut Vec::new()).is_ok())
}
