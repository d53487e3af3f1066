//! The chance of a pit, kept as the decimal that was written so that it is saved exactly.

use std::fmt;

use crate::Result;
use crate::decimal::Decimal;
use crate::error::refuse;
use crate::order::Within;
use crate::words::quoted;

/// `digits` times ten to the minus `places`: above 0 and below 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Chance {
    digits: u64,
    places: u32,
}

impl Chance {
    pub(crate) const USUAL: Self = Self { digits: 2, places: 1 };

    pub(crate) fn read(text: &str) -> Result<Self> {
        let number = Decimal::parse(text)?;
        if number.negative
            || number.digits.is_empty()
            || number.digits.len() as i64 > -number.exponent
        {
            refuse!("{} must be above 0 and below 1", quoted(text));
        }
        match (number.digits.parse(), -number.exponent) {
            (Ok(digits), places @ ..=340) => Ok(Self { digits, places: places as u32 }),
            _ => refuse!("{} has more digits than can be kept", quoted(text)),
        }
    }

    pub(crate) fn value(self) -> f64 {
        // In two stages, since the scale alone may be too large for a float.
        let scale = |places: u32| (0..places).fold(1.0, |scale, _| scale * 10.0);
        let value = self.digits as f64
            / scale(self.places.min(300))
            / scale(self.places.saturating_sub(300));
        value.within(f64::MIN_POSITIVE, 1.0 - f64::EPSILON / 2.0)
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "0.{:01$}", self.digits, self.places as usize)
    }
}
