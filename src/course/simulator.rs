//! Where the simulators that courses write agents for count otherwise than the textbook.

use strum::{IntoStaticStr, VariantArray};

use crate::wumpus::world::{Robot, STAKE, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Simulator {
    #[default]
    Textbook,
    /// A game goes on until the score is below -1000.
    Irvine,
    /// A game has 1,000 turns, and a shot costs 10 in all.
    Washington,
}

impl Simulator {
    /// In `idle` turns, the agent gave no action.
    pub(super) fn score(self, robot: Robot, idle: usize) -> i32 {
        robot.score - idle as i32 + i32::from(self == Self::Washington && !robot.has_arrow)
    }

    /// How many more turns a game may have, after these.
    pub(super) fn turns_left(self, turns: usize, score: i32, size: Size) -> usize {
        match self {
            Self::Textbook => (10 * size.area()).max(1000).saturating_sub(turns),
            Self::Irvine => usize::try_from(score + STAKE + 1).unwrap_or(0),
            Self::Washington => 1000_usize.saturating_sub(turns),
        }
    }
}
