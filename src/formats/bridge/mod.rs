//! The bridge's files and answers.

pub(crate) mod answer;
mod bare;
mod cells;
pub(super) mod csv;
mod numbers;
pub(crate) mod program;
mod table;

use std::collections::HashMap;

use crate::Result;
use crate::bridge::{Bridge, MAX_TOYS, Time, Toy, folded, read_capacity};
use crate::error::refuse;
use crate::words::quoted;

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

/// What a reader has found so far.
#[derive(Default)]
struct Found {
    toys: Vec<Toy>,
    /// The line on which each name, folded, was found.
    lines: HashMap<String, usize>,
    capacity: Option<usize>,
    /// `Some(None)` when the text says that there is no limit.
    limit: Option<Option<Time>>,
}

impl Found {
    fn add(&mut self, line: usize, name: &str, time: Time) -> Result<()> {
        if self.toys.len() == MAX_TOYS {
            refuse!("there are more toys than the limit of 10,000");
        }
        if let Some(first) = self.lines.insert(folded(name), line) {
            refuse!("the name {} is already used on line {first}", quoted(name));
        }
        self.toys.push(Toy::new(name, time)?);
        Ok(())
    }

    fn set_capacity(&mut self, text: &str) -> Result<()> {
        let capacity = read_capacity(text).map_err(|error| error.at("capacity"))?;
        if self.capacity.replace(capacity).is_some_and(|earlier| earlier != capacity) {
            refuse!("a different capacity was already given");
        }
        Ok(())
    }

    fn set_limit(&mut self, limit: Option<Time>) -> Result<()> {
        if self.limit.replace(limit).is_some_and(|earlier| earlier != limit) {
            refuse!("a different limit was already given");
        }
        Ok(())
    }
}
