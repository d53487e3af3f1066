//! Knowing that a tree search will never end, which is more than that it has met a state twice.

use std::collections::VecDeque;

use super::algorithm::Algorithm;
use super::node::{Fate, Node, cycle_above};
use super::space::{NO_WAY, Space};
use super::strategy::{GoalTest, Strategy};

/// Whether a search is sure to go on for ever, now that it has taken the node `taken`. It takes the
/// node of least `priority` next.
pub(super) fn is_endless<P: Ord>(
    space: &Space,
    strategy: Strategy,
    nodes: &[Node],
    taken: usize,
    priority: impl Fn(&Node) -> P,
) -> bool {
    let Some(cycle) = cycle_above(nodes, taken) else { return false };
    let is_free = nodes[cycle[0]].g == nodes[cycle[cycle.len() - 1]].g;
    match strategy.algorithm {
        // It will do below the second meeting just what it did below the first.
        Algorithm::DepthFirst => return true,
        Algorithm::IdaStar if is_free => return true,
        Algorithm::Greedy => {}
        Algorithm::UniformCost | Algorithm::AStar if is_free => {}
        // Each lap ranks worse than the last, so any way to a goal will get its turn.
        _ => return space.costs_to_go()[space.start] == NO_WAY,
    }
    // Each lap ranks as the last did, so a node that is worse than all of it is never taken.
    let worst = cycle.iter().map(|&node| priority(&nodes[node])).max();
    let waiting = nodes.iter().filter(|node| node.fate == Fate::Waiting).chain([&nodes[taken]]);
    !may_reach_goal(space, strategy.goal, waiting.copied().collect(), |node| {
        Some(priority(node)) <= worst
    })
}

fn may_reach_goal(
    space: &Space,
    test: GoalTest,
    mut open: VecDeque<Node>,
    gets_a_turn: impl Fn(&Node) -> bool,
) -> bool {
    let mut least_g = vec![NO_WAY; space.edges.len()];
    while let Some(node) = open.pop_front() {
        if space.is_goal[node.state] && (test == GoalTest::Generated || gets_a_turn(&node)) {
            return true;
        }
        if node.g < least_g[node.state] && gets_a_turn(&node) {
            least_g[node.state] = node.g;
            let edges = space.edges[node.state].iter();
            open.extend(edges.map(|edge| Node { state: edge.to, g: node.g + edge.cost, ..node }));
        }
    }
    false
}
