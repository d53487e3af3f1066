//! The chance of a pit, kept as the decimal that was written so that it is saved exactly.

use std::fmt;

use crate::decimal::{BadNumber, Cause, Decimal};

/// A little past the smallest float.
const MAX_PLACES: i64 = 340;

/// `digits` times ten to the minus `places`: above 0 and below 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Chance {
    digits: u64,
    places: u32,
}

impl Chance {
    pub(crate) const USUAL: Self = Self { digits: 2, places: 1 };

    pub(crate) fn read(text: &str) -> Result<Self, BadNumber> {
        let Decimal { negative, digits, exponent } = Decimal::parse(text)?;
        let places = -exponent;
        if negative || digits.is_empty() || digits.len() as i64 > places {
            return Err(Cause::NotAChance.of(text));
        }
        match digits.parse() {
            Ok(digits) if places <= MAX_PLACES => Ok(Self { digits, places: places as u32 }),
            _ => Err(Cause::TooManyDigits.of(text)),
        }
    }

    /// As a float that is still above 0 and below 1.
    pub(crate) fn value(self) -> f64 {
        // In two stages, since the scale alone may be too large for a float. Plain multiplication
        // rounds alike on every machine, which seeded caves rely on.
        let scale = |places: u32| (0..places).fold(1.0, |scale, _| scale * 10.0);
        let first = self.places.min(300);
        let value = self.digits as f64 / scale(first) / scale(self.places - first);
        value.clamp(f64::MIN_POSITIVE, 1.0_f64.next_down())
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "0.{:0width$}", self.digits, width = self.places as usize)
    }
}
