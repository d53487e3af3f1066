//! Which agent plays.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::wumpus::reasoning::Inference;

/// A way of exploring.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Agent {
    /// Judges a square by its own neighbours' percepts alone.
    Local,
    /// Draws every conclusion that the percepts allow.
    Logic,
    /// As `Logic`, but weighs a risk before giving up.
    Gambler,
}

impl Agent {
    pub(crate) fn usual(rules: crate::wumpus::world::Rules) -> Self {
        if rules == crate::wumpus::world::Rules::Exercise { Self::Local } else { Self::Logic }
    }

    pub(crate) fn inference(self) -> Inference {
        if self == Self::Local { Inference::Local } else { Inference::Complete }
    }
}
