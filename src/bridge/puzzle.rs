//! A bridge puzzle, valid by construction.

use std::collections::HashMap;
use std::sync::Arc;

use super::time::Time;
use crate::decimal::{self, BadNumber};
use crate::error::Result;

pub(crate) const MAX_TOYS: usize = 10_000;
pub(crate) const MAX_NAME: usize = 40;

/// Why a toy or a puzzle cannot be made.
#[derive(Debug)]
pub(crate) enum Flaw {
    EmptyName,
    LongName(String),
    ControlCharacterIn(String),
    SharedName(String),
    ToyCount(usize),
    CapacityOfOne,

    Limit(BadNumber),
}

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
            return Err(Flaw::EmptyName.into());
        }
        if name.chars().nth(MAX_NAME).is_some() {
            return Err(Flaw::LongName(name.into()).into());
        }
        if name.chars().any(char::is_control) {
            return Err(Flaw::ControlCharacterIn(name.into()).into());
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
    toys: Arc<[Toy]>,
    capacity: usize,
    limit: Option<Time>,
}

impl Bridge {
    /// # Errors
    /// There must be 1 to 10,000 toys, whose names differ by more than letter case, and the
    /// capacity must be 2 to 10,000.
    pub fn new(toys: Vec<Toy>, capacity: usize, limit: Option<Time>) -> Result<Self> {
        if !(1..=MAX_TOYS).contains(&toys.len()) {
            return Err(Flaw::ToyCount(toys.len()).into());
        }
        read_capacity(&capacity.to_string()).map_err(|error| error.at("capacity"))?;
        if let Some(limit) = limit {
            limit.at_most(Time::MAX_LIMIT).map_err(Flaw::Limit)?;
        }
        let mut seen = HashMap::with_capacity(toys.len());
        for toy in &toys {
            if let Some(first) = seen.insert(folded(toy.name()), toy.name()) {
                return Err(Flaw::SharedName(first.into()).into());
            }
        }
        Ok(Self { toys: toys.into(), capacity, limit })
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

    pub(crate) fn time_of(&self, toy: usize) -> Time {
        self.toys[toy].time
    }

    /// A group crosses at the pace of its slowest.
    pub(crate) fn pace(&self, group: &[usize]) -> Time {
        group.iter().map(|&toy| self.time_of(toy)).max().unwrap_or_default()
    }

    /// The toys' indices, fastest first.
    pub(crate) fn by_speed(&self) -> Vec<usize> {
        let mut ranked: Vec<usize> = (0..self.toys.len()).collect();
        ranked.sort_by_key(|&toy| self.time_of(toy));
        ranked
    }
}

impl Default for Bridge {
    fn default() -> Self {
        let toys = [("Buzz", 5), ("Woody", 10), ("Rex", 20), ("Hamm", 25)]
            .map(|(name, time)| Toy { name: name.into(), time: Time::whole(time) });
        Self { toys: toys.into(), capacity: 2, limit: Some(Time::whole(60)) }
    }
}

/// A name with its letter case removed.
pub(crate) fn folded(name: &str) -> String {
    if name.is_ascii() {
        name.to_ascii_lowercase()
    } else {
        name.to_lowercase().replace('ς', "σ").replace('ß', "ss")
    }
}

pub(crate) fn read_capacity(text: &str) -> Result<usize> {
    if decimal::count(text, 1, 1).is_ok() {
        return Err(Flaw::CapacityOfOne.into());
    }
    Ok(decimal::count(text, 2, MAX_TOYS)?)
}
