//! The bridge's files and answers.

pub(crate) mod answer;
mod bare;
mod cells;
pub(super) mod csv;
mod found;
#[cfg(feature = "app")]
pub(crate) mod notation;
mod numbers;
pub(super) mod program;
mod table;

use crate::bridge::Bridge;
use crate::error::{Result, refuse};

pub(super) fn read(text: &str, defaults: &Bridge, notes: &mut Vec<String>) -> Result<Bridge> {
    let found = if super::prolog::mentions(text, "toy_time") {
        program::read(text, notes)?
    } else {
        table::read(text, notes)?
    };
    if found.toys.is_empty() {
        refuse!(
            "line 1: no toys were found; write a name and a time on each line, such as \"Buzz 5\""
        );
    }
    if found.capacity.is_none() {
        notes.push(format!("The text gives no capacity, so it stays {}.", defaults.capacity()));
    }
    if found.limit.is_none() {
        notes.push(
            defaults
                .limit()
                .map_or("The text gives no limit, so there is still none.".into(), |limit| {
                    format!("The text gives no limit, so it stays {limit}.")
                }),
        );
    }
    Bridge::new(
        found.toys,
        found.capacity.unwrap_or(defaults.capacity()),
        found.limit.unwrap_or(defaults.limit()),
    )
}
