//! Times, held in thousandths so that they add exactly.

use std::fmt;
use std::ops::Add;
use std::str::FromStr;

use crate::decimal::Decimal;
use crate::error::refuse;
use crate::words::{fixed_point, grouped, quoted};
use crate::{Error, Result};

/// A duration with up to three decimals. It is parsed from and displayed as decimal text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Time(pub(crate) u64);

impl Time {
    pub(crate) const MAX_CROSSING: Self = Self::whole(1_000_000_000);
    pub(crate) const MAX_LIMIT: Self = Self::whole(100_000_000_000_000);

    pub(crate) const fn whole(units: u64) -> Self {
        Self(units * 1000)
    }

    /// Reads a time from 0 to `most`.
    pub(crate) fn read(text: &str, most: Self) -> Result<Self> {
        let number = Decimal::parse(text)?;
        match number.scaled(3) {
            _ if number.negative => {
                refuse!("{} is negative, and a time is 0 or more", quoted(text))
            }
            None => refuse!("{} has more than three decimals", quoted(text)),
            Some(thousandths) => Self(thousandths.try_into().unwrap_or(u64::MAX)).at_most(most),
        }
    }

    pub(crate) fn at_most(self, most: Self) -> Result<Self> {
        if self > most {
            refuse!("the most allowed is {}", grouped((most.0 / 1000).into()));
        }
        Ok(self)
    }

    /// How far this is past `other`; zero if it is not.
    pub(crate) fn past(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Add for Time {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl FromStr for Time {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::read(text, Self::MAX_LIMIT)
    }
}

impl fmt::Display for Time {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&fixed_point(self.0, 3))
    }
}
