//! The toys, capacity and limit that a reader collects as it goes.

use std::collections::HashMap;

use crate::bridge::puzzle::{MAX_TOYS, folded, read_capacity};
use crate::bridge::{Bridge, Time, Toy};
use crate::error::{Error, Result, invalid, refuse};
use crate::formats::reading::ledger::Ledger;
use crate::text::words::quoted;

/// What a reader has found so far.
#[derive(Default)]
pub(in crate::formats) struct Found {
    pub(super) toys: Vec<Toy>,
    /// The line on which each name, folded, was found.
    lines: HashMap<String, usize>,
    capacity: Option<usize>,
    /// `Some(None)` when the text says that there is no limit.
    pub(super) limit: Option<Option<Time>>,
    is_unnamed: bool,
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

    /// Adds the next of `count` toys that the text gives no names.
    pub(super) fn add_unnamed(&mut self, line: usize, time: Time, count: usize) -> Result<()> {
        let name = match self.toys.len() {
            index if count <= 26 => char::from(b'A' + index as u8).to_string(),
            index => format!("Toy {}", index + 1),
        };
        self.is_unnamed = true;
        self.add(line, &name, time)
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

    pub(in crate::formats) fn into_bridge(
        self,
        defaults: &Bridge,
        ledger: &mut Ledger,
    ) -> Result<Bridge> {
        if self.toys.is_empty() {
            return Err(no_toys());
        }
        if self.is_unnamed {
            ledger.note("The times have no names, so the toys were given some.");
        }
        if self.capacity.is_none() {
            ledger
                .note(format!("The text gives no capacity, so it stays {}.", defaults.capacity()));
        }
        match (self.limit, defaults.limit()) {
            (Some(_), _) => {}
            (None, None) => ledger.note("The text gives no limit, so there is still none."),
            (None, Some(limit)) => {
                ledger.note(format!("The text gives no limit, so it stays {limit}."))
            }
        }
        let capacity = self.capacity.unwrap_or(defaults.capacity());
        Bridge::new(self.toys, capacity, self.limit.unwrap_or(defaults.limit()))
    }
}

pub(super) fn no_toys() -> Error {
    invalid!("line 1: no toys were found; write a name and a time on each line, such as \"Buzz 5\"")
}

/// The name in `Alice takes 5`.
pub(super) fn without_verb(label: &str) -> &str {
    let verbs = [" takes", " needs", " crosses in"];
    verbs.iter().find_map(|verb| label.strip_suffix(verb)).unwrap_or(label)
}
