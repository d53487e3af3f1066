//! The searches in words.

use super::schedule::against_limit;
use super::toys::initial;
use crate::bridge::Bridge;
use crate::bridge::position::{Position, members};
use crate::bridge::rules::Side;
use crate::bridge::search::{Algorithm, Search};
use crate::text::words::counted;

pub(crate) fn name(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::DepthFirst => "Depth-first",
        Algorithm::BreadthFirst => "Breadth-first",
        Algorithm::UniformCost => "Uniform-cost",
        Algorithm::AStar => "A*",
    }
}

pub(crate) fn idea(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::DepthFirst => {
            "Expands the newest node, as Prolog does. It remembers no states, prunes a branch once \
             g is over the limit, and stops at the first schedule in time."
        }
        Algorithm::BreadthFirst => {
            "Expands the oldest node, and drops states it has reached before. It finds the fewest \
             crossings, whatever they cost."
        }
        Algorithm::UniformCost => {
            "Expands the node with the least time so far, g, and drops slower ways to a state. It \
             finds the fastest schedule."
        }
        Algorithm::AStar => {
            "Expands the node with the least f = g + h: the time so far, plus an estimate of the \
             rest. The estimate lets those waiting cross in full groups, slowest with slowest, and \
             charges the fastest toy's time for each return that cannot be avoided. That never \
             overestimates, so A* finds the fastest schedule."
        }
    }
}

/// `RH | BW •`: who is on each bank, and which has the torch.
pub(crate) fn state(bridge: &Bridge, position: Position) -> String {
    let initials = |toys: u32| -> String {
        members(toys).into_iter().map(|toy| initial(bridge.toys()[toy].name())).collect()
    };
    let left = initials(position.left);
    let right = initials(Position::start(bridge).left & !position.left);
    match position.torch {
        Side::Left => format!("• {left} | {right}"),
        Side::Right => format!("{left} | {right} •"),
    }
}

pub(crate) fn effort(finished: &Search) -> String {
    format!("{} expands {}.", name(finished.algorithm), counted(finished.expanded, "node"))
}

/// What the latest step did.
pub(crate) fn step(search: &Search) -> String {
    let Some(node) = &search.current else {
        return "The frontier holds only the start. Step forward to expand it.".into();
    };
    if let Some(goal) = search.goal() {
        return format!(
            "It reaches the goal, at a cost of {}.",
            against_limit(&search.bridge, goal.g)
        );
    }
    if search.is_over() {
        return "The frontier is empty: no schedule is in time.".into();
    }
    let expansion =
        format!("It expands {}, where g is {}.", state(&search.bridge, node.position), node.g);
    if search.pruned.is_empty() {
        return expansion;
    }
    let why = match search.algorithm {
        Algorithm::DepthFirst => "over the limit",
        Algorithm::BreadthFirst => "to a state already reached",
        Algorithm::UniformCost | Algorithm::AStar => "no better than a known way",
    };
    format!("{expansion} It drops {}, {why}.", counted(search.pruned.len(), "move"))
}

pub(crate) fn only_first(steps: usize) -> String {
    format!("The first {} can be stepped; the last step jumps to the end.", counted(steps, "step"))
}
