//! What is wrong with a number.

use super::words::{grouped, quoted};
use crate::decimal::{BadNumber, Cause};
use crate::error::{Error, invalid};

impl From<BadNumber> for Error {
    fn from(BadNumber { text, cause }: BadNumber) -> Self {
        let number = quoted(&text);
        match cause {
            Cause::NotANumber if text.is_empty() => invalid!("a number is needed"),
            Cause::NotANumber => invalid!("{number} is not a number"),
            Cause::NotWhole => invalid!("{number} is not a whole number"),
            Cause::OutOfRange { least, most } => {
                invalid!("{number} is outside the limits, {least} to {}", grouped(most))
            }
            Cause::NegativeTime => invalid!("{number} is negative, and a time is 0 or more"),
            Cause::FinerThanThousandths => invalid!("{number} has more than three decimals"),
            Cause::TimeAbove { most } => invalid!("the most allowed is {}", grouped(most)),
            Cause::NotAChance => invalid!("{number} must be above 0 and below 1"),
            Cause::TooManyDigits => invalid!("{number} has more digits than can be kept"),
        }
    }
}
