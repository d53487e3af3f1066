//! Why a bridge cannot be made or counted, and why a move cannot be made.

use super::toys::names;
use crate::bridge::Bridge;
use crate::bridge::census::TooManyToCount;
use crate::bridge::puzzle::{Flaw, MAX_NAME, MAX_TOYS};
use crate::bridge::rules::Illegal;
use crate::error::{Error, invalid};
use crate::named::Named;
use crate::text::words::{grouped, quoted};

impl From<Flaw> for Error {
    fn from(flaw: Flaw) -> Self {
        match flaw {
            Flaw::EmptyName => invalid!("a toy needs a name of 1 to {MAX_NAME} characters"),
            Flaw::LongName(name) => {
                invalid!("the name {} is longer than {MAX_NAME} characters", quoted(&name))
            }
            Flaw::ControlCharacterIn(name) => invalid!(
                "the name {} holds a line break, tab or other control character",
                quoted(&name)
            ),
            Flaw::SharedName(name) => invalid!(
                "two toys have the name {}; names must differ by more than letter case",
                quoted(&name)
            ),
            Flaw::ToyCount(count) => {
                invalid!("toys: there must be 1 to {}, not {}", grouped(MAX_TOYS), grouped(count))
            }
            Flaw::CapacityOfOne => invalid!(
                "at least 2 must fit: with 1, nobody could bring the torch back and gain anything"
            ),
            Flaw::Limit(number) => Self::from(number).at("limit"),
        }
    }
}

impl From<TooManyToCount> for Error {
    fn from(_: TooManyToCount) -> Self {
        Self::OverBudget("there are too many schedules to count within the work budget".into())
    }
}

pub(crate) fn illegal(bridge: &Bridge, illegal: Illegal) -> Error {
    match illegal {
        Illegal::AlreadyAcross => invalid!("everyone is already across"),
        Illegal::NobodyCarriesTheTorch => invalid!("somebody has to carry the torch"),
        Illegal::NamedTwice { toy } => invalid!("{} is named twice", names(bridge, [toy])),
        Illegal::TooMany { count } => {
            invalid!(
                "{count} toys cannot cross at once: the bridge's capacity is {}",
                bridge.capacity()
            )
        }
        Illegal::AwayFromTheTorch { toy, torch } => invalid!(
            "{} is not on this side: the torch is on the {} bank",
            names(bridge, [toy]),
            torch.name()
        ),
    }
}
