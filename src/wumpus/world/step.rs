//! What one step of a game is made of: an action, its percepts and the robot after it.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::grid::{Pose, Square};

/// One thing that the robot does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Action {
    /// Exercise rules: asks for a square's percepts.
    Query(Square),
    /// Exercise rules: shoots one square.
    ShootAt(Square),
    /// Exercise rules: stops without the gold.
    GiveUp,
    /// Textbook rules: walks one square ahead.
    Forward,
    /// Textbook rules: turns left.
    Left,
    /// Textbook rules: turns right.
    Right,
    /// Textbook rules: picks up the gold, if it is here.
    Grab,
    /// Textbook rules: shoots straight ahead.
    Shoot,
    /// Textbook rules: leaves the cave, if on the start.
    Climb,
}

impl Action {
    pub(crate) const TEXTBOOK: [Self; 6] =
        [Self::Forward, Self::Left, Self::Right, Self::Grab, Self::Shoot, Self::Climb];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Query(_) => "query",
            Self::ShootAt(_) | Self::Shoot => "shoot",
            Self::GiveUp => "give up",
            Self::Forward => "forward",
            Self::Left => "left",
            Self::Right => "right",
            Self::Grab => "grab",
            Self::Climb => "climb",
        }
    }

    pub(crate) fn square(self) -> Option<Square> {
        match self {
            Self::Query(square) | Self::ShootAt(square) => Some(square),
            _ => None,
        }
    }

    pub(crate) fn is_shot(self) -> bool {
        matches!(self, Self::Shoot | Self::ShootAt(_))
    }
}

/// How a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Outcome {
    /// The gold was found, or under textbook rules carried out.
    Gold,
    /// The robot stopped without it.
    GaveUp,
    /// The robot met a pit or the live wumpus.
    Dead,
}

/// Textbook rules: why an action changed nothing but the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Waste {
    Wall,
    NothingToGrab,
    NoArrow,
    NoLadder,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Percepts {
    pub stench: bool,
    pub breeze: bool,
    pub glitter: bool,
    /// Exercise rules: the dead wumpus lies here.
    pub wumpus: bool,
    pub bump: bool,
    pub scream: bool,
}

impl Percepts {
    pub(crate) fn names(self) -> Vec<&'static str> {
        let felt = [self.stench, self.breeze, self.glitter, self.wumpus, self.bump, self.scream];
        let names = ["stench", "breeze", "glitter", "wumpus", "bump", "scream"];
        names.into_iter().zip(felt).filter(|&(_, is_felt)| is_felt).map(|(name, _)| name).collect()
    }
}

/// What the robot knows about itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Robot {
    pub pose: Pose,
    pub has_arrow: bool,
    pub has_gold: bool,
    /// Meaningful under textbook rules only.
    pub score: i32,
    pub outcome: Option<Outcome>,
}

/// An action, what was perceived after it, and the robot after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Transition {
    pub action: Action,
    pub waste: Option<Waste>,
    pub percepts: Percepts,
    pub robot: Robot,
}
