//! An algorithm with its switches. Courses differ in these, and an exam's answer depends on them.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::algorithm::Algorithm;
use super::judge::Judgement;
use super::node::Node;
use super::space::Estimate;

/// Which is taken first, of nodes that the algorithm ranks alike.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Ties {
    /// In A*, the one of least h before that.
    #[default]
    Oldest,
    Name,
}

/// When a node is seen to be a goal.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum GoalTest {
    #[default]
    Taken,
    Generated,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Strategy {
    pub algorithm: Algorithm,
    /// It remembers the states that it has reached.
    pub is_graph: bool,
    /// It drops nodes that are past the limit.
    pub prunes: bool,
    pub ties: Ties,
    pub goal: GoalTest,
    /// A graph search expands a state again if it finds a better way there.
    pub reopens: bool,
}

/// The least is taken first. A student may take any of those that are equal.
pub(crate) type Rank = (Estimate, u32);

impl Default for Strategy {
    fn default() -> Self {
        Self::usual(Algorithm::default())
    }
}

impl Strategy {
    pub(crate) fn usual(algorithm: Algorithm) -> Self {
        let (ties, goal) = Default::default();
        Self { algorithm, is_graph: true, prunes: false, ties, goal, reopens: true }
    }

    pub(super) fn rank(self, node: &Node, h: Estimate, by_name: &[u32]) -> Rank {
        let name = if self.ties == Ties::Name { by_name[node.state] } else { 0 };
        (self.algorithm.rank(node, h), name)
    }

    /// Nodes of equal rank go by this, and then by age.
    pub(super) fn tie_break(self, h: Estimate) -> Estimate {
        if self.algorithm == Algorithm::AStar { h } else { Estimate::default() }
    }

    /// Whether any path that it finds is a cheapest, given what is known of the heuristic.
    pub(crate) fn is_optimal(self, heuristic: Option<Judgement>) -> bool {
        let is_sound = heuristic.is_some_and(|judged| judged.is_sound());
        let is_consistent = heuristic.is_some_and(|judged| judged.inconsistency.is_none());
        let may_return = self.reopens || !self.is_graph;
        match (self.algorithm, self.goal) {
            (Algorithm::UniformCost, GoalTest::Taken) => true,
            (Algorithm::AStar, GoalTest::Taken) => is_sound && (may_return || is_consistent),
            (Algorithm::IdaStar, _) => is_sound && may_return,
            _ => false,
        }
    }
}
