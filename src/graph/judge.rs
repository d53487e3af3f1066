//! Whether a search's answer is one that its algorithm promises.

use super::model::Graph;
use crate::search::{Algorithm, NO_WAY, Strategy};
use crate::work::Work;

/// Costs are in thousandths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    Right {
        cost: u64,
    },
    RightlyNone,
    MissesPath,
    InventsPath,
    WrongStart,
    NoEdge {
        from: usize,
        to: usize,
    },
    NoGoal {
        last: usize,
    },
    TooManyEdges {
        edges: usize,
        fewest: usize,
    },
    TooCostly {
        cost: u64,
        least: u64,
    },
    /// The expansion at `index` is of a node whose f is at least this, and so above the least cost.
    Wasteful {
        index: usize,
        node: usize,
        f: u64,
        least: u64,
    },
}

impl Finding {
    pub(crate) fn is_right(self) -> bool {
        matches!(self, Self::Right { .. } | Self::RightlyNone)
    }
}

/// What a path costs, or why it is none.
pub(crate) fn walk(graph: &Graph, path: &[usize]) -> Result<u64, Finding> {
    let space = graph.space();
    if path.first() != Some(&space.start) {
        return Err(Finding::WrongStart);
    }
    let step = |two: &[usize]| {
        graph.cost(two[0], two[1]).ok_or(Finding::NoEdge { from: two[0], to: two[1] })
    };
    let cost = path.windows(2).map(step).sum::<Result<u64, _>>()?;
    let last = path[path.len() - 1];
    if space.is_goal[last] { Ok(cost) } else { Err(Finding::NoGoal { last }) }
}

pub(crate) async fn judge(
    graph: &Graph,
    algorithm: Algorithm,
    path: Option<&[usize]>,
    expanded: &[usize],
    work: &Work,
) -> Finding {
    let (path, least) = match (path, graph.cheapest(work).await) {
        (None, None) => return Finding::RightlyNone,
        (None, Some(_)) => return Finding::MissesPath,
        (Some(_), None) => return Finding::InventsPath,
        (Some(path), Some((least, _))) => (path, least),
    };
    let cost = match walk(graph, path) {
        Ok(cost) => cost,
        Err(finding) => return finding,
    };
    let fault = match algorithm {
        Algorithm::DepthFirst | Algorithm::Greedy => None,
        Algorithm::BreadthFirst | Algorithm::IterativeDeepening => {
            let shortest = graph.search(Strategy::usual(Algorithm::BreadthFirst), work).await;
            let fewest = shortest.ok().and_then(|it| it.found).map_or(0, |(_, way)| way.len() - 1);
            let edges = path.len() - 1;
            (edges > fewest).then_some(Finding::TooManyEdges { edges, fewest })
        }
        _ if cost > least => Some(Finding::TooCostly { cost, least }),
        Algorithm::UniformCost => None,
        Algorithm::AStar | Algorithm::IdaStar => waste(graph, expanded, least),
    };
    fault.unwrap_or(Finding::Right { cost })
}

fn waste(graph: &Graph, expanded: &[usize], least: u64) -> Option<Finding> {
    let g = graph.space().costs_so_far();
    expanded.iter().enumerate().find_map(|(index, &node)| {
        let h = graph.sketch().nodes[node].h.thousandths();
        let f = if g[node] == NO_WAY { NO_WAY } else { g[node] + h };
        (f > least).then_some(Finding::Wasteful { index, node, f, least })
    })
}
