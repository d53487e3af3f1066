//! The toys, capacity and limit that a reader collects as it goes.

use std::collections::HashMap;

use crate::bridge::puzzle::{MAX_TOYS, folded, read_capacity};
use crate::bridge::{Time, Toy};
use crate::error::{Result, refuse};
use crate::text::words::quoted;

/// What a reader has found so far.
#[derive(Default)]
pub(super) struct Found {
    pub toys: Vec<Toy>,
    /// The line on which each name, folded, was found.
    lines: HashMap<String, usize>,
    pub capacity: Option<usize>,
    /// `Some(None)` when the text says that there is no limit.
    pub limit: Option<Option<Time>>,
}

impl Found {
    pub(super) fn add(&mut self, line: usize, name: &str, time: Time) -> Result<()> {
        if self.toys.len() == MAX_TOYS {
            refuse!("there are more toys than the limit of 10,000");
        }
        if let Some(first) = self.lines.insert(folded(name), line) {
            refuse!("the name {} is already used on line {first}", quoted(name));
        }
        self.toys.push(Toy::new(name, time)?);
        Ok(())
    }

    pub(super) fn set_capacity(&mut self, text: &str) -> Result<()> {
        let capacity = read_capacity(text).map_err(|error| error.at("capacity"))?;
        if self.capacity.replace(capacity).is_some_and(|earlier| earlier != capacity) {
            refuse!("a different capacity was already given");
        }
        Ok(())
    }

    pub(super) fn set_limit(&mut self, limit: Option<Time>) -> Result<()> {
        if self.limit.replace(limit).is_some_and(|earlier| earlier != limit) {
            refuse!("a different limit was already given");
        }
        Ok(())
    }
}
