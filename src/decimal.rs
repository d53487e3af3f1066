//! Decimal numbers read exactly, with no floating point on the way.

/// Text that is not the number it should be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BadNumber {
    pub text: String,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    NotANumber,
    NotWhole,
    OutOfRange { least: u128, most: u128 },
    NegativeTime,
    FinerThanThousandths,
    TimeAbove { most: u64 },
    NotAChance,
    TooManyDigits,
}

impl Cause {
    pub(crate) fn of(self, text: &str) -> BadNumber {
        BadNumber { text: text.into(), cause: self }
    }
}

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
        let written = [whole, fraction].concat();
        if written.is_empty() || !written.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let trimmed = written.trim_end_matches('0');
        let digits = trimmed.trim_start_matches('0').to_owned();
        if digits.is_empty() {
            return Some(Self { negative: false, digits, exponent: 0 });
        }
        let exponent = i64::from(power) + whole.len() as i64 - trimmed.len() as i64;
        Some(Self { negative: text.starts_with(['-', '−']), digits, exponent })
    }

    pub(crate) fn parse(text: &str) -> Result<Self, BadNumber> {
        Self::read(text).ok_or_else(|| Cause::NotANumber.of(text))
    }

    /// The magnitude in units of ten to the minus `places`, saturating; `None` if it is finer.
    pub(crate) fn scaled(&self, places: i64) -> Option<u128> {
        const ENOUGH_TO_SATURATE: usize = 40;
        let zeros =
            usize::try_from((self.exponent + places).min(ENOUGH_TO_SATURATE as i64)).ok()?;
        let digits = self.digits.bytes().map(|digit| digit - b'0');
        let padded = digits.chain(std::iter::repeat_n(0, zeros)).take(ENOUGH_TO_SATURATE);
        Some(padded.fold(0_u128, |sum, digit| sum.saturating_mul(10).saturating_add(digit.into())))
    }
}

/// Reads a whole number from `least` to `most`.
pub(crate) fn whole(text: &str, least: u128, most: u128) -> Result<u128, BadNumber> {
    let number = Decimal::parse(text)?;
    match number.scaled(0) {
        None => Err(Cause::NotWhole.of(text)),
        Some(value) if !number.negative && (least..=most).contains(&value) => Ok(value),
        Some(_) => Err(Cause::OutOfRange { least, most }.of(text)),
    }
}

/// [`whole`], for counts and indices.
pub(crate) fn count(text: &str, least: usize, most: usize) -> Result<usize, BadNumber> {
    Ok(whole(text, least as u128, most as u128)? as usize)
}
