//! Saves a set-up as scenario JSON, and reads it back through the same checks as any other.
//! This is for serde's `with` attribute.

use std::rc::Rc;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

use crate::bridge::Bridge;
use crate::formats::Scenario;
use crate::formats::scenario::Written;
use crate::wumpus::Cave;

pub(crate) trait Storable: Sized {
    fn written(&self) -> Written<'_>;
    fn from_scenario(scenario: Scenario) -> Option<Self>;
}

impl Storable for Bridge {
    fn written(&self) -> Written<'_> {
        Written::bridge(self)
    }

    fn from_scenario(scenario: Scenario) -> Option<Self> {
        if let Scenario::Bridge(bridge) = scenario { Some(bridge) } else { None }
    }
}

impl Storable for Cave {
    fn written(&self) -> Written<'_> {
        Written::cave(self)
    }

    fn from_scenario(scenario: Scenario) -> Option<Self> {
        if let Scenario::Cave(cave) = scenario { Some(cave) } else { None }
    }
}

pub(super) fn serialize<S: Serializer>(
    setup: &Rc<impl Storable>,
    out: S,
) -> Result<S::Ok, S::Error> {
    setup.written().serialize(out)
}

pub(super) fn deserialize<'de, D: Deserializer<'de>, T: Storable>(
    input: D,
) -> Result<Rc<T>, D::Error> {
    let json = <&RawValue>::deserialize(input)?;
    let scenario = Scenario::from_json(json.get()).map_err(D::Error::custom)?;
    T::from_scenario(scenario)
        .map(Rc::new)
        .ok_or_else(|| D::Error::custom("it is the other puzzle"))
}

/// A set-up that can stand inside an `Option`, where the `with` attribute does not reach.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub(super) struct Stored<T: Storable>(#[serde(with = "self")] pub Rc<T>);
