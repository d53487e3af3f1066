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

impl Algorithm {
    pub(crate) fn is_informed(self) -> bool {
        matches!(self, Self::Greedy | Self::AStar | Self::IdaStar)
    }

    pub(crate) fn goes_by_cost(self) -> bool {
        matches!(self, Self::UniformCost | Self::AStar | Self::IdaStar)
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

    /// Whether a graph search keeps `new`, having reached its state by `known`. The iterative ones
    /// must, or a deep way to a state would hide the way that is within their bound.
    pub(super) fn prefers(self, new: &Node, known: &Node) -> bool {
        match self {
            Self::UniformCost | Self::AStar | Self::IdaStar => new.g < known.g,
            Self::IterativeDeepening => new.depth < known.depth,
            Self::DepthFirst | Self::BreadthFirst | Self::Greedy => false,
        }
    }
}
