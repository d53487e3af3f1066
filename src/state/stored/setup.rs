//! A puzzle, stored as a scenario and read back through the same checks as any other.

use std::rc::Rc;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::bridge::Bridge;
use crate::formats::Scenario;
use crate::formats::json::Json;
use crate::formats::scenario::Written;
use crate::graph::Graph;
use crate::sentences::Sentences;
use crate::wumpus::Cave;

#[derive(Default, PartialEq)]
pub(super) struct Setup<T>(pub Rc<T>);

trait OneKind: Sized {
    fn written(&self) -> Written<'_>;

    fn of(scenario: Scenario) -> Option<Self>;
}

impl OneKind for Bridge {
    fn written(&self) -> Written<'_> {
        Written::bridge(self)
    }

    fn of(scenario: Scenario) -> Option<Self> {
        if let Scenario::Bridge(bridge) = scenario { Some(bridge) } else { None }
    }
}

impl OneKind for Cave {
    fn written(&self) -> Written<'_> {
        Written::cave(self)
    }

    fn of(scenario: Scenario) -> Option<Self> {
        if let Scenario::Cave(cave) = scenario { Some(cave) } else { None }
    }
}

impl OneKind for Graph {
    fn written(&self) -> Written<'_> {
        Written::graph(self)
    }

    fn of(scenario: Scenario) -> Option<Self> {
        if let Scenario::Graph(graph) = scenario { Some(graph) } else { None }
    }
}

impl OneKind for Sentences {
    fn written(&self) -> Written<'_> {
        Written::sentences(self)
    }

    fn of(scenario: Scenario) -> Option<Self> {
        if let Scenario::Sentences(sentences) = scenario { Some(sentences) } else { None }
    }
}

impl<T: OneKind> Serialize for Setup<T> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.0.written().serialize(out)
    }
}

impl<'de, T: OneKind> Deserialize<'de> for Setup<T> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let scenario = Scenario::read(Json::deserialize(input)?).map_err(D::Error::custom)?;
        let setup =
            T::of(scenario).ok_or_else(|| D::Error::custom("it is another kind of puzzle"))?;
        Ok(Self(setup.into()))
    }
}
