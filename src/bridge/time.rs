//! Times, held in thousandths so that they add exactly.

use std::fmt;
use std::ops::Add;
use std::str::FromStr;

use crate::decimal::{BadNumber, Cause, Decimal};

/// A duration with up to three decimals. It is parsed from and displayed as decimal text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Time(u64);

impl Time {
    pub(crate) const ZERO: Self = Self(0);
    pub(crate) const MAX_CROSSING: Self = Self::whole(1_000_000_000);
    pub(crate) const MAX_LIMIT: Self = Self::whole(100_000_000_000_000);

    pub(crate) const fn whole(units: u64) -> Self {
        Self(units * 1000)
    }

    pub(crate) const fn from_thousandths(thousandths: u64) -> Self {
        Self(thousandths)
    }

    pub(crate) fn thousandths(self) -> u64 {
        self.0
    }

    pub(crate) fn is_whole(self) -> bool {
        self.0.is_multiple_of(1000)
    }

    /// Reads a time from 0 to `most`.
    pub(crate) fn read(text: &str, most: Self) -> Result<Self, BadNumber> {
        let number = Decimal::parse(text)?;
        if number.negative {
            return Err(Cause::NegativeTime.of(text));
        }
        let thousandths = number.scaled(3).ok_or_else(|| Cause::FinerThanThousandths.of(text))?;
        Self(thousandths.try_into().unwrap_or(u64::MAX)).at_most(most)
    }

    pub(crate) fn at_most(self, most: Self) -> Result<Self, BadNumber> {
        if self > most {
            return Err(Cause::TimeAbove { most: most.0 / 1000 }.of(&self.to_string()));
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
    type Err = crate::Error;

    fn from_str(text: &str) -> crate::Result<Self> {
        Ok(Self::read(text, Self::MAX_LIMIT)?)
    }
}

impl fmt::Display for Time {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.0 / 1000)?;
        if !self.is_whole() {
            write!(out, ".{}", format!("{:03}", self.0 % 1000).trim_end_matches('0'))?;
        }
        Ok(())
    }
}
