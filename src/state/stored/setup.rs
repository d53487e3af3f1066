//! A bridge or a cave, stored as a scenario and read back through the same checks as any other.

use std::rc::Rc;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::bridge::Bridge;
use crate::formats::Scenario;
use crate::formats::json::Json;
use crate::formats::scenario::Written;
use crate::wumpus::Cave;

#[derive(Default)]
pub(super) struct Setup<T>(pub Rc<T>);

impl Serialize for Setup<Bridge> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        Written::bridge(&self.0).serialize(out)
    }
}

impl Serialize for Setup<Cave> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        Written::cave(&self.0).serialize(out)
    }
}

impl<'de> Deserialize<'de> for Setup<Bridge> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        match scenario(input)? {
            Scenario::Bridge(bridge) => Ok(Self(bridge.into())),
            Scenario::Cave(_) => Err(D::Error::custom("it is not a bridge")),
        }
    }
}

impl<'de> Deserialize<'de> for Setup<Cave> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        match scenario(input)? {
            Scenario::Cave(cave) => Ok(Self(cave.into())),
            Scenario::Bridge(_) => Err(D::Error::custom("it is not a cave")),
        }
    }
}

fn scenario<'de, D: Deserializer<'de>>(input: D) -> Result<Scenario, D::Error> {
    Scenario::read(Json::deserialize(input)?).map_err(D::Error::custom)
}
