//! A bridge puzzle, valid by construction.

use std::collections::HashMap;
use std::sync::Arc;

use super::Time;
use crate::error::refuse;
use crate::words::{grouped, listed, quoted};
use crate::{Result, decimal};

pub(crate) const MAX_TOYS: usize = 10_000;
const MAX_NAME: usize = 40;

/// One who has to cross.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Toy {
    name: Arc<str>,
    time: Time,
}

impl Toy {
    /// # Errors
    /// The name must be 1 to 40 characters on one line, and the time at most 1,000,000,000.
    pub fn new(name: &str, time: Time) -> Result<Self> {
        if name.trim().is_empty() {
            refuse!("a toy needs a name of 1 to {MAX_NAME} characters");
        }
        if name.chars().nth(MAX_NAME).is_some() {
            refuse!("the name {} is longer than {MAX_NAME} characters", quoted(name));
        }
        if name.chars().any(char::is_control) {
            refuse!("the name {} holds a line break, tab or other control character", quoted(name));
        }
        Ok(Self { name: name.into(), time: time.at_most(Time::MAX_CROSSING)? })
    }

    /// The toy's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How long it takes to cross alone.
    pub fn time(&self) -> Time {
        self.time
    }
}

/// The toys, the bridge's capacity and the time limit. The default is *Escape from Zurg*.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Bridge {
    toys: Vec<Toy>,
    capacity: usize,
    limit: Option<Time>,
}

impl Bridge {
    /// # Errors
    /// There must be 1 to 10,000 toys, whose names differ by more than letter case, and the
    /// capacity must be 2 to 10,000.
    pub fn new(toys: Vec<Toy>, capacity: usize, limit: Option<Time>) -> Result<Self> {
        if toys.is_empty() || toys.len() > MAX_TOYS {
            refuse!("toys: there must be 1 to 10,000, not {}", grouped(toys.len() as u128));
        }
        read_capacity(&capacity.to_string()).map_err(|error| error.at("capacity"))?;
        limit.unwrap_or_default().at_most(Time::MAX_LIMIT).map_err(|error| error.at("limit"))?;
        let mut seen = HashMap::with_capacity(toys.len());
        for (index, toy) in toys.iter().enumerate() {
            if let Some(first) = seen.insert(folded(toy.name()), index) {
                refuse!(
                    "two toys have the name {}; names must differ by more than letter case",
                    quoted(toys[first].name())
                );
            }
        }
        Ok(Self { toys, capacity, limit })
    }

    /// The toys. A [`Schedule`](super::Schedule) names them by their index here.
    pub fn toys(&self) -> &[Toy] {
        &self.toys
    }

    /// How many may cross at once.
    pub fn capacity(&self) -> usize {
        self.capacity
    }

    /// The time by which all must be across, if there is one.
    pub fn limit(&self) -> Option<Time> {
        self.limit
    }

    /// Whether `total` is in time. Equal to the limit is.
    pub fn fits(&self, total: Time) -> bool {
        self.limit.is_none_or(|limit| total <= limit)
    }

    /// How far `total` is over the limit.
    pub(crate) fn overrun(&self, total: Time) -> Time {
        total.past(self.limit.unwrap_or(total))
    }

    /// A group crosses at the pace of its slowest.
    pub(crate) fn pace(&self, group: &[usize]) -> Time {
        group.iter().map(|&toy| self.toys[toy].time).max().unwrap_or_default()
    }

    /// The toys' indices, fastest first.
    pub(crate) fn by_speed(&self) -> Vec<usize> {
        crate::order::ascending(self.toys.len(), &|a, b| self.toys[a].time.cmp(&self.toys[b].time))
    }

    /// `Buzz, Woody and Rex`.
    pub(crate) fn names(&self, group: &[usize]) -> String {
        listed(&mut group.iter().map(|&toy| self.toys[toy].name().to_owned()), "and")
    }

    /// A puzzle written into the program, and so known to be valid.
    pub(crate) fn preset(toys: &[(&str, u64)], capacity: usize, limit: u64) -> Self {
        let toys =
            toys.iter().map(|&(name, time)| Toy { name: name.into(), time: Time::whole(time) });
        Self { toys: toys.collect(), capacity, limit: Some(Time::whole(limit)) }
    }
}

impl Default for Bridge {
    fn default() -> Self {
        Self::preset(&[("Buzz", 5), ("Woody", 10), ("Rex", 20), ("Hamm", 25)], 2, 60)
    }
}

/// Letter by letter, since the rule for a final sigma would add its tables to the download.
pub(crate) fn lower_case(name: &str) -> String {
    name.chars().flat_map(char::to_lowercase).collect()
}

/// A name with its letter case removed.
pub(crate) fn folded(name: &str) -> String {
    if name.is_ascii() {
        name.to_ascii_lowercase()
    } else {
        lower_case(name).replace('ς', "σ").replace('ß', "ss")
    }
}

pub(crate) fn read_capacity(text: &str) -> Result<usize> {
    if decimal::count(text, 1, 1).is_ok() {
        refuse!("at least 2 must fit: with 1, nobody could bring the torch back and gain anything");
    }
    decimal::count(text, 2, MAX_TOYS)
}
