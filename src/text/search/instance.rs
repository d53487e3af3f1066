//! A problem on the bridge or on a graph, with short names for its states, moves and figures.

use std::rc::Rc;

use super::banks::Banks;
use crate::bridge::Time;
use crate::bridge::problem::Problem;
use crate::bridge::problem::heuristic::Heuristic;
use crate::graph::Graph;
use crate::search::judge::{Judgement, judge};
use crate::search::{Algorithm, Estimate, NO_WAY, Node, Space};
use crate::text::graph;
use crate::work::Work;

pub(crate) fn cost(thousandths: u64) -> String {
    Time::from_thousandths(thousandths).to_string()
}

pub(crate) enum Instance {
    Bridge(Banks),
    Graph(Roads),
}

/// A graph, with what is known of its estimates.
pub(crate) struct Roads {
    pub graph: Graph,
    estimates: Vec<Estimate>,
    costs_to_go: Vec<u64>,
    pub judgement: Judgement,
}

impl Instance {
    pub(crate) fn on_bridge(problem: Rc<Problem>, heuristic: Option<Heuristic>) -> Self {
        Self::Bridge(Banks::new(problem, heuristic))
    }

    pub(crate) async fn on_graph(graph: &Graph, work: &Work) -> Self {
        let (estimates, costs_to_go) = (graph.estimates(), graph.space().costs_to_go());
        let judgement = judge(graph.space(), &costs_to_go, &estimates, work).await;
        Self::Graph(Roads { graph: graph.clone(), estimates, costs_to_go, judgement })
    }

    pub(crate) fn graph(&self) -> Option<&Graph> {
        if let Self::Graph(roads) = self { Some(&roads.graph) } else { None }
    }

    pub(crate) fn banks(&self) -> Option<&Banks> {
        if let Self::Bridge(banks) = self { Some(banks) } else { None }
    }

    pub(crate) fn space(&self) -> &Space {
        match self {
            Self::Bridge(banks) => &banks.problem.space,
            Self::Graph(roads) => roads.graph.space(),
        }
    }

    pub(crate) fn costs_to_go(&self) -> &[u64] {
        match self {
            Self::Bridge(banks) => &banks.problem.costs_to_go,
            Self::Graph(roads) => &roads.costs_to_go,
        }
    }

    /// The cost of a cheapest path, if there is any path.
    pub(crate) fn best(&self) -> Option<u64> {
        Some(self.costs_to_go()[self.space().start]).filter(|&cost| cost != NO_WAY)
    }

    /// There are none on a bridge that has no heuristic.
    pub(crate) fn estimates(&self) -> &[Estimate] {
        match self {
            Self::Bridge(banks) => banks.heuristic.as_ref().map_or(&[], |it| &it.estimates),
            Self::Graph(roads) => &roads.estimates,
        }
    }

    pub(crate) fn judgement(&self) -> Option<Judgement> {
        match self {
            Self::Bridge(banks) => banks.heuristic.as_ref().map(|heuristic| heuristic.judgement),
            Self::Graph(roads) => Some(roads.judgement),
        }
    }

    pub(crate) fn state(&self, state: usize) -> String {
        match self {
            Self::Bridge(banks) => banks.state(state),
            Self::Graph(roads) => roads.graph.name(state).into(),
        }
    }

    /// For a screen reader, unless the state is a name already.
    pub(crate) fn spoken(&self, state: usize) -> Option<String> {
        self.banks().map(|banks| banks.spoken(state))
    }

    /// As it stands in a sentence.
    pub(crate) fn named(&self, state: usize) -> String {
        self.banks().map_or_else(|| self.state(state), |banks| banks.named(state))
    }

    /// What is written beside the edge from a node to its child.
    pub(crate) fn action(&self, parent: &Node, child: &Node) -> String {
        match self {
            Self::Bridge(banks) => banks.crossing(parent.state, child.state),
            Self::Graph(_) => cost(child.g - parent.g),
        }
    }

    pub(crate) fn path(&self, states: &[usize]) -> String {
        match self {
            Self::Bridge(banks) => {
                Vec::from_iter(states.windows(2).map(|two| banks.crossing(two[0], two[1])))
                    .join(", ")
            }
            Self::Graph(roads) => graph::path(&roads.graph, states),
        }
    }

    /// With an ellipsis if it has more than three decimals.
    pub(crate) fn estimate(&self, Estimate { whole, leftover }: Estimate) -> String {
        let sign = if whole < 0 { "−" } else { "" };
        let more = if leftover > 0 { "…" } else { "" };
        let size = whole.unsigned_abs() - u64::from(whole < 0 && leftover > 0);
        match more {
            "" => format!("{sign}{}", cost(size)),
            _ => format!("{sign}{}.{:03}{more}", size / 1000, size % 1000),
        }
    }

    /// `h 50`, if there is a heuristic.
    pub(crate) fn estimate_of(&self, state: usize) -> Option<String> {
        Some(format!("h\u{a0}{}", self.estimate(*self.estimates().get(state)?)))
    }

    /// Only those that `algorithm` goes by, each with its name.
    pub(crate) fn figures(&self, algorithm: Algorithm, node: &Node) -> Vec<(&'static str, String)> {
        let h = self.estimates().get(node.state).copied().unwrap_or_default();
        let g = ("g", cost(node.g));
        match algorithm {
            Algorithm::AStar | Algorithm::IdaStar => {
                vec![g, ("h", self.estimate(h)), ("f", self.estimate(h.plus(node.g)))]
            }
            Algorithm::Greedy => vec![g, ("h", self.estimate(h))],
            Algorithm::UniformCost => vec![g],
            _ => vec![g, ("depth", node.depth.to_string())],
        }
    }

    /// `g 10, h 50, f 60`.
    pub(crate) fn figures_in_line(&self, algorithm: Algorithm, node: &Node, joint: &str) -> String {
        let figures = self
            .figures(algorithm, node)
            .into_iter()
            .map(|(name, value)| format!("{name}\u{a0}{value}"));
        figures.collect::<Vec<_>>().join(joint)
    }

    /// The parts of the problem, each with its name.
    pub(crate) fn statement(&self) -> Vec<(&'static str, String)> {
        match self {
            Self::Bridge(banks) => banks.statement().into(),
            Self::Graph(roads) => graph::statement(&roads.graph).into(),
        }
    }

    /// How to read a state.
    pub(crate) fn legend(&self) -> String {
        match self {
            Self::Bridge(banks) => banks.legend(),
            Self::Graph(roads) => graph::legend(&roads.graph),
        }
    }
}
