//! Decimal numbers read exactly, with no floating point on the way.

use crate::Result;
use crate::error::{invalid, refuse};
use crate::words::{grouped, quoted};

/// `digits` times ten to the `exponent`. The digits have no zero at either end.
pub(crate) struct Decimal {
    pub negative: bool,
    pub digits: String,
    pub exponent: i64,
}

impl Decimal {
    /// Reads `5`, `2.50`, `.5`, `-3` or `1e-7`.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let unsigned = text.strip_prefix(['-', '+', '−']).unwrap_or(text);
        let (mantissa, power) = match unsigned.split_once(['e', 'E']) {
            Some((mantissa, power)) => (mantissa, power.parse::<i32>().ok()?),
            None => (unsigned, 0),
        };
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
        if whole.len() + fraction.len() == 0 || !is_digits(whole) || !is_digits(fraction) {
            return None;
        }
        let written = format!("{whole}{fraction}");
        let trimmed = written.trim_end_matches('0');
        let digits = trimmed.trim_start_matches('0').to_owned();
        let exponent = if digits.is_empty() {
            0
        } else {
            i64::from(power) + whole.len() as i64 - trimmed.len() as i64
        };
        Some(Self {
            negative: !digits.is_empty() && text.starts_with(['-', '−']),
            digits,
            exponent,
        })
    }

    pub(crate) fn parse(text: &str) -> Result<Self> {
        if text.is_empty() {
            refuse!("a number is needed");
        }
        Self::read(text).ok_or_else(|| invalid!("{} is not a number", quoted(text)))
    }

    /// The magnitude in units of ten to the minus `places`, saturating; `None` if it is finer.
    pub(crate) fn scaled(&self, places: i64) -> Option<u128> {
        let zeros = usize::try_from((self.exponent + places).min(40)).ok()?;
        let digits =
            self.digits.bytes().map(|digit| digit - b'0').chain(std::iter::repeat_n(0, zeros));
        Some(
            digits.take(40).fold(0, |value: u128, digit| {
                value.saturating_mul(10).saturating_add(digit.into())
            }),
        )
    }
}

/// Reads a whole number from `least` to `most`.
pub(crate) fn whole(text: &str, least: u128, most: u128) -> Result<u128> {
    let number = Decimal::parse(text)?;
    match number.scaled(0) {
        None => refuse!("{} is not a whole number", quoted(text)),
        Some(value) if !number.negative && (least..=most).contains(&value) => Ok(value),
        Some(_) => refuse!("{} is outside the limits, {least} to {}", quoted(text), grouped(most)),
    }
}

/// [`whole`], for counts and indices.
pub(crate) fn count(text: &str, least: usize, most: usize) -> Result<usize> {
    Ok(whole(text, least as u128, most as u128)? as usize)
}
