//! A scenario and a view as a URL fragment. `docs/formats.md` gives the layout.

mod bytes;
mod envelope;
mod puzzle;
mod version1;
mod version2;

use super::scenario::Scenario;
use super::view::View;
use crate::error::Result;

pub(crate) fn write(scenario: &Scenario, view: &View) -> String {
    envelope::seal(envelope::NEWEST, version2::write(scenario, view))
}

pub(crate) fn read(fragment: &str) -> Result<(Scenario, View)> {
    match envelope::open(fragment)? {
        (1, payload) => version1::read(&payload).ok_or_else(envelope::damaged),
        (_, payload) => version2::read(&payload),
    }
}

#[cfg(test)]
mod tests;
