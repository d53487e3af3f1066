//! The small conventions that an answer depends on, in words.

use crate::search::{Algorithm, GoalTest, Strategy, TieRule, Ties};

pub(crate) const SUCCESSORS: &str = "Successors are tried in order of name.";

pub(crate) fn ties_name(ties: Ties) -> &'static str {
    match ties {
        Ties::Oldest => "The oldest node",
        Ties::Name => "The first by name",
    }
}

pub(crate) fn goal_name(goal: GoalTest) -> &'static str {
    match goal {
        GoalTest::Taken => "When it is taken",
        GoalTest::Generated => "When it is generated",
    }
}

pub(super) fn ties(strategy: Strategy) -> &'static str {
    match (strategy.ties, strategy.algorithm) {
        (Ties::Name, _) => "Ties go to the name that comes first in the alphabet.",
        (Ties::Oldest, Algorithm::AStar) => "Ties go to the least h, and then to the oldest node.",
        (Ties::Oldest, _) => "Ties go to the oldest node.",
    }
}

pub(crate) fn in_words(strategy: Strategy, rule: TieRule) -> String {
    let ties = if rule == TieRule::Free { "Break ties as you like." } else { ties(strategy) };
    let goal = match strategy.goal {
        GoalTest::Taken => "A goal counts when it is taken from the frontier.",
        GoalTest::Generated => "A goal counts as soon as it is generated.",
    };
    format!("{ties} {goal} {}", repeats(strategy))
}

fn repeats(Strategy { algorithm, is_graph, reopens, .. }: Strategy) -> String {
    let better = match algorithm {
        _ if !is_graph => return "A state may be reached again and again.".into(),
        Algorithm::DepthFirst | Algorithm::BreadthFirst | Algorithm::Greedy => {
            return "A state that has been reached is not added again.".into();
        }
        Algorithm::IterativeDeepening => "shallower",
        Algorithm::UniformCost | Algorithm::AStar | Algorithm::IdaStar => "cheaper",
    };
    let extent = if reopens { "even if" } else { "unless" };
    format!("A {better} way to a state replaces the old, {extent} that has been expanded.")
}
