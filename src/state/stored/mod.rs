//! Every form in which the state is stored. `docs/formats.md` describes them.
//!
//! Each is a type of its own, so that the live state can change and the forms stay. Older forms are
//! migrated here as they are read, and nothing else knows of them.

mod board;
mod checksum;
mod class;
pub(crate) mod file;
pub(crate) mod platform;
mod puzzles;
pub(super) mod record;
mod setup;
mod tab;
mod tab1;
mod tab2;
pub(crate) mod version1;

use serde::Deserialize;

use crate::error::{Result, invalid};
use crate::formats::json::Json;
use crate::formats::scenario::known_version;

/// Refuses by name a version that is past the `newest`.
fn version_of(text: &str, newest: u128) -> Result<u128> {
    let fields = Json::parse(text).map_err(|_| invalid!("it is cut short or damaged"))?.object()?;
    known_version(fields.required("version", Json::number)?, newest)
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| {
        let cause = error.to_string();
        invalid!("{}", cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause))
    })
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
