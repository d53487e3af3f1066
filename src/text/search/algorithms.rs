//! What each algorithm is, and how the seven did.

use super::instance::{Instance, cost};
use crate::bridge::problem::{MAX_TOYS, TooManyToys};
use crate::error::Error;
use crate::search::{Algorithm, Figures, Outcome, PastBudget, Strategy};
use crate::text::sheet::Sheet;
use crate::text::words::{counted, grouped};

impl From<TooManyToys> for Error {
    fn from(_: TooManyToys) -> Self {
        Self::Invalid(format!("toys: searches and heuristics take at most {MAX_TOYS} toys"))
    }
}

impl From<PastBudget> for Error {
    fn from(_: PastBudget) -> Self {
        Self::OverBudget(
            "this search is past its budget of nodes; try a graph search, a better \
            heuristic or fewer toys"
                .into(),
        )
    }
}

pub(crate) fn name(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::DepthFirst => "Depth-first",
        Algorithm::BreadthFirst => "Breadth-first",
        Algorithm::UniformCost => "Uniform-cost",
        Algorithm::IterativeDeepening => "Iterative deepening",
        Algorithm::Greedy => "Greedy",
        Algorithm::AStar => "A*",
        Algorithm::IdaStar => "IDA*",
    }
}

/// Which node it takes next.
pub(super) fn preference(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::DepthFirst | Algorithm::IterativeDeepening | Algorithm::IdaStar => {
            "the deepest node"
        }
        Algorithm::BreadthFirst => "the shallowest node",
        Algorithm::UniformCost => "the node of least g",
        Algorithm::Greedy => "the node of least h",
        Algorithm::AStar => "the node of least f",
    }
}

pub(crate) fn idea(algorithm: Algorithm) -> String {
    let rest = match algorithm {
        Algorithm::DepthFirst => ". As a tree search that prunes, it is what Prolog does.",
        Algorithm::BreadthFirst => ", so it goes by crossings and not by their cost.",
        Algorithm::UniformCost => ", the time so far.",
        Algorithm::IterativeDeepening => {
            " down to a bound on depth, and then starts again one deeper."
        }
        Algorithm::Greedy => ", the heuristic's estimate of the time still to come.",
        Algorithm::AStar => ": the time so far, g, plus the heuristic's estimate of the rest, h.",
        Algorithm::IdaStar => {
            " within a bound on f = g + h, and then starts again with the least f that was past it."
        }
    };
    format!("It takes {}{rest}", preference(algorithm))
}

pub(crate) fn title(strategy: Strategy) -> String {
    format!("{}, as a {}", name(strategy.algorithm), switches(strategy))
}

fn switches(Strategy { is_graph, prunes, .. }: Strategy) -> String {
    let kind = if is_graph { "graph search" } else { "tree search" };
    format!("{kind}, {}", if prunes { "pruning at the limit" } else { "with no pruning" })
}

pub(crate) fn effort(figures: Figures) -> String {
    format!(
        "{} expanded, {} generated.",
        counted(figures.expanded, "node"),
        grouped(figures.generated)
    )
}

/// An algorithm with no result has no heuristic to go by.
pub(crate) type Standing = (Algorithm, Option<Result<Outcome, PastBudget>>);

pub(crate) fn comparison(instance: &Instance, strategy: Strategy, entries: &[Standing]) -> Sheet {
    let is_sound =
        instance.heuristic.as_ref().is_some_and(|heuristic| heuristic.judgement.is_sound());
    let row = |(algorithm, result): &Standing| {
        let blank = |why: &str| ["–", "–", "–", why].map(String::from);
        let cells = match result {
            None => blank("needs h"),
            Some(Err(_)) => blank("too many nodes"),
            Some(Ok(Outcome { found, figures })) => {
                let is_late =
                    |total| instance.problem.space.limit.is_some_and(|limit| total > limit);
                let found = found.as_ref().map_or("none found".into(), |&(total, _)| {
                    cost(total) + if is_late(total) { "\u{a0}(late)" } else { "" }
                });
                [
                    grouped(figures.expanded),
                    grouped(figures.generated),
                    grouped(figures.largest_frontier),
                    found,
                ]
            }
        };
        let is_sure = if algorithm.is_optimal(is_sound) { "yes" } else { "no" };
        [name(*algorithm).into()].into_iter().chain(cells).chain([is_sure.into()]).collect()
    };
    let informed = match is_sound {
        true => "A* and IDA* are sure to be optimal, since this heuristic is admissible.",
        false => {
            "A* and IDA* are sure to be optimal only with a heuristic that is admissible, and 0 \
             at the goal."
        }
    };
    Sheet {
        title: format!("Each as a {}", switches(strategy)),
        headings: [
            "Search",
            "Expanded",
            "Generated",
            "Largest frontier",
            "Cost",
            "Sure to be optimal",
        ]
        .map(String::from)
        .into(),
        rows: entries.iter().map(row).collect(),
        remarks: vec![informed.into()],
        ..Sheet::default()
    }
}
