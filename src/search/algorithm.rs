//! The seven algorithms. They differ only in which node they take next, which nodes they keep, and
//! whether they start again.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::node::Node;
use super::space::Estimate;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Algorithm {
    DepthFirst,
    BreadthFirst,
    UniformCost,
    IterativeDeepening,
    Greedy,
    #[default]
    AStar,
    IdaStar,
}

/// An algorithm, and the switches that apply to all alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Strategy {
    pub algorithm: Algorithm,
    /// It remembers the states that it has reached.
    pub is_graph: bool,
    /// It drops nodes that are past the limit.
    pub prunes: bool,
}

impl Default for Strategy {
    fn default() -> Self {
        Self { algorithm: Algorithm::default(), is_graph: true, prunes: false }
    }
}

impl Algorithm {
    pub(crate) fn is_informed(self) -> bool {
        matches!(self, Self::Greedy | Self::AStar | Self::IdaStar)
    }

    /// The node of least rank is taken next.
    pub(super) fn rank(self, node: &Node, h: Estimate) -> Estimate {
        match self {
            Self::DepthFirst | Self::IterativeDeepening | Self::IdaStar => {
                Estimate { whole: -i64::from(node.depth), leftover: 0 }
            }
            Self::BreadthFirst => Estimate::exactly(node.depth.into()),
            Self::UniformCost => Estimate::exactly(node.g),
            Self::Greedy => h,
            Self::AStar => h.plus(node.g),
        }
    }

    /// Nodes of equal rank go by this, and then by age.
    pub(super) fn tie_break(self, h: Estimate) -> Estimate {
        if self == Self::AStar { h } else { Estimate::default() }
    }

    /// Whether a graph search takes up a state again for `new`, having reached it by `known`. The
    /// iterative ones must, or a deep way to a state would hide the way that is within their bound.
    pub(super) fn reopens(self, new: &Node, known: &Node) -> bool {
        match self {
            Self::UniformCost | Self::AStar | Self::IdaStar => new.g < known.g,
            Self::IterativeDeepening => new.depth < known.depth,
            Self::DepthFirst | Self::BreadthFirst | Self::Greedy => false,
        }
    }

    /// `is_heuristic_sound` is that it is admissible, and 0 at the goal.
    pub(crate) fn is_optimal(self, is_heuristic_sound: bool) -> bool {
        self == Self::UniformCost
            || (is_heuristic_sound && matches!(self, Self::AStar | Self::IdaStar))
    }
}
