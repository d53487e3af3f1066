//! Backward chaining, as the tree that Prolog searches: the leftmost goal first, and its rules in
//! their order.

use super::chaining::Rule;
use super::{Literal, PastBudget};

const MAX_NODES: usize = 400;
const MAX_DEPTH: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    /// It has a branch for each rule that concludes its first goal.
    Branches,
    NoRule,
    /// Its first goal is needed for a proof of itself. Prolog would never come back from here.
    Loops,
    Proved,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Subgoals {
    pub depth: usize,
    /// The rule that led here from its parent.
    pub rule: Option<usize>,
    pub goals: Vec<Literal>,
    pub fate: Fate,
}

#[derive(Clone)]
struct Goal {
    literal: Literal,
    needed_for: Vec<Literal>,
}

/// The tree's nodes as they are visited, up to the first proof of all of `query`.
pub(crate) fn chain_backward(
    rules: &[Rule],
    query: &[Literal],
) -> Result<Vec<Subgoals>, PastBudget> {
    let goals = query.iter().map(|&literal| Goal { literal, needed_for: Vec::new() });
    let mut waiting = vec![(0, None, Vec::from_iter(goals))];
    let mut visited = Vec::new();
    while let Some((depth, rule, goals)) = waiting.pop() {
        if visited.len() >= MAX_NODES || depth > MAX_DEPTH {
            return Err(PastBudget);
        }
        let before = waiting.len();
        let fate = match goals.split_first() {
            None => Fate::Proved,
            Some((first, _)) if first.needed_for.contains(&first.literal) => Fate::Loops,
            Some((first, rest)) => {
                let needed_for = [&first.needed_for[..], &[first.literal]].concat();
                let goal = |&literal: &Literal| Goal { literal, needed_for: needed_for.clone() };
                let usable = rules.iter().enumerate().rev();
                for (index, rule) in usable.filter(|(_, it)| it.conclusion == first.literal) {
                    let goals = rule.premises.iter().map(goal).chain(rest.iter().cloned());
                    waiting.push((depth + 1, Some(index), goals.collect()));
                }
                if waiting.len() > before { Fate::Branches } else { Fate::NoRule }
            }
        };
        let goals = goals.iter().map(|goal| goal.literal).collect();
        visited.push(Subgoals { depth, rule, goals, fate });
        if fate == Fate::Proved {
            break;
        }
    }
    Ok(visited)
}
