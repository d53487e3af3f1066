//! What each algorithm is, and how the seven did.

use super::conventions;
use super::instance::{Instance, cost};
use crate::bridge::problem::{MAX_TOYS, TooManyToys};
use crate::error::Error;
use crate::search::{Algorithm, Figures, Outcome, PastBudget, Strategy, TieRule};
use crate::text::sheet::Sheet;
use crate::text::words::{counted, grouped};

const MOST_LISTED: usize = 24;

impl From<TooManyToys> for Error {
    fn from(_: TooManyToys) -> Self {
        Self::Invalid(format!("toys: searches and heuristics take at most {MAX_TOYS} toys"))
    }
}

impl From<PastBudget> for Error {
    fn from(_: PastBudget) -> Self {
        Self::OverBudget(
            "this search is past its budget of nodes; try a graph search, a better \
            heuristic or a smaller puzzle"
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
        Algorithm::BreadthFirst => ", so it goes by the number of moves and not by their cost.",
        Algorithm::UniformCost => ", the cost so far.",
        Algorithm::IterativeDeepening => {
            " down to a bound on depth, and then starts again one deeper."
        }
        Algorithm::Greedy => ", the heuristic's estimate of the cost still to come.",
        Algorithm::AStar => ": the cost so far, g, plus the heuristic's estimate of the rest, h.",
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
    format!("{kind}{}", if prunes { ", pruning at the limit" } else { "" })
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
    let is_optimal =
        |algorithm| Strategy { algorithm, ..strategy }.is_optimal(instance.judgement());
    let row = |(algorithm, result): &Standing| {
        let blank = |why: &str| ["–", "–", "–", why].map(String::from);
        let cells = match result {
            None => blank("needs h"),
            Some(Err(_)) => blank("too many nodes"),
            Some(Ok(Outcome { cycle: Some(_), .. })) => blank("never ends"),
            Some(Ok(Outcome { found, figures, .. })) => {
                let is_late = |total| instance.space().limit.is_some_and(|limit| total > limit);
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
        let is_sure = if is_optimal(*algorithm) { "yes" } else { "no" };
        [name(*algorithm).into()].into_iter().chain(cells).chain([is_sure.into()]).collect()
    };
    let usual = Strategy { algorithm: Algorithm::AStar, ..strategy };
    let informed = match is_optimal(Algorithm::AStar) {
        true => "A* and IDA* are sure to be optimal, since this heuristic is admissible.",
        false if instance.judgement().is_some_and(|judged| judged.is_sound()) => {
            "This heuristic is admissible, but under these conventions that is not enough for A*."
        }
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
        remarks: (entries.iter().filter_map(|entry| course(instance, entry)))
            .chain([
                informed.into(),
                format!("In A*: {}", conventions::in_words(usual, TieRule::Strict)),
            ])
            .collect(),
        ..Sheet::default()
    }
}

/// On a graph, what one search takes and returns.
fn course(instance: &Instance, (algorithm, result): &Standing) -> Option<String> {
    let graph = instance.graph()?;
    let Outcome { found, cycle, order, .. } = result.as_ref()?.as_ref().ok()?;
    let ending = match (found, cycle) {
        (Some((_, path)), _) => format!("returns {}", instance.path(path)),
        (_, Some(cycle)) => format!("goes round {} for ever", instance.path(cycle)),
        _ => "finds no path".into(),
    };
    let taken = match order.len() {
        0 => return None,
        1..=MOST_LISTED => graph.names(order).join(", "),
        count => format!("{} nodes, too many to list", grouped(count)),
    };
    Some(format!("{} takes {taken}, and {ending}.", name(*algorithm)))
}
