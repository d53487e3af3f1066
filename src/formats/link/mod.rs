//! A scenario and a view, a worksheet or marked work, as a URL fragment.

mod bytes;
mod envelope;
mod puzzle;
mod version1;
mod version2;

pub(crate) use self::version2::{Linked, Replay};
use super::scenario::Scenario;
use super::view::View;
use super::worksheet::Worksheet;
use crate::error::Result;

pub(crate) fn write(scenario: &Scenario, view: &View) -> String {
    envelope::seal(envelope::NEWEST, version2::write(scenario, view))
}

pub(crate) fn write_worksheet(worksheet: &Worksheet) -> String {
    envelope::seal(envelope::NEWEST, version2::write_worksheet(worksheet))
}

pub(crate) fn write_replay(replay: &Replay) -> String {
    envelope::seal(envelope::NEWEST, version2::write_replay(replay))
}

pub(crate) fn read(fragment: &str) -> Result<Linked> {
    match envelope::open(fragment)? {
        (1, payload) => {
            Ok(Linked::Puzzle(version1::read(&payload).ok_or_else(envelope::damaged)?.into()))
        }
        (_, payload) => version2::read(&payload),
    }
}

#[cfg(test)]
mod tests;
