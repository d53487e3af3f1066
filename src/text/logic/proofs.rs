//! Resolution, DPLL and chaining, line by line.

use super::Naming;
use super::base::number;
use crate::inference::Notation;
use crate::logic::backward::{Fate, Subgoals};
use crate::logic::chaining::{self, Rule};
use crate::logic::dpll::{self, Event};
use crate::logic::resolution::{Ground, Line};
use crate::logic::{Literal, Sentence};
use crate::text::sheet::Sheet;
use crate::text::words::listed;
use crate::wumpus::working::Given;

pub(crate) const PAST_BUDGET: &str = "This proof, or the CNF that it starts from, is past the \
    work budget. The verdict still stands.";
pub(crate) const NO_REFUTATION: &str = "There is no refutation, since neither the sentence nor \
    its negation is entailed: resolution never reaches the empty clause. DPLL finds a model in \
    which the sentence is false.";
pub(crate) const EXCERPT: &str = "Clauses that cannot bear on the question are left out.";

pub(crate) fn origin((premise, _): &Given) -> String {
    premise.map_or("assumed".into(), |index| format!("from {}", number(index)))
}

pub(crate) fn aim(notation: &Notation, goal: &Sentence) -> String {
    format!(
        "To prove {}, assume {} and derive the empty clause, □.",
        notation.write(goal),
        notation.write(&goal.opposite())
    )
}

pub(crate) fn ground(notation: &Notation, given: &[Given], line: &Line) -> String {
    match line.ground {
        Ground::Given(index) => origin(&given[index]),
        Ground::Resolved([left, right], symbol) => {
            format!(
                "{} and {}, on {}",
                left.min(right) + 1,
                left.max(right) + 1,
                notation.name(symbol)
            )
        }
    }
}

pub(crate) fn proved(notation: &Notation, goal: &Sentence) -> String {
    format!(
        "The empty clause is a contradiction, so the knowledge base entails {}.",
        notation.write(goal)
    )
}

pub(crate) fn resolution(
    notation: &Notation,
    goal: &Sentence,
    given: &[Given],
    lines: &[Line],
) -> Sheet {
    let row = |(index, line): (usize, &Line)| {
        vec![(index + 1).to_string(), notation.clause(&line.clause), ground(notation, given, line)]
    };
    let is_done = lines.iter().any(|line| line.clause.is_empty());
    Sheet {
        title: aim(notation, goal),
        rows: lines.iter().enumerate().map(row).collect(),
        remarks: Vec::from_iter(is_done.then(|| proved(notation, goal))),
        ..Sheet::default()
    }
}

pub(crate) fn dpll(
    notation: &Notation,
    goal: &Sentence,
    given: &[Given],
    steps: &[dpll::DpllStep],
) -> Sheet {
    let set =
        |literal: Literal| format!("{} = {}", notation.name(literal.symbol), literal.is_positive);
    let clause = |index: usize| notation.clause(&given[index].1);
    let row = |(index, step): (usize, &dpll::DpllStep)| {
        let (what, why) = match step.event {
            Event::Pure(literal) => {
                (set(literal), "pure symbol: it has one sign in every open clause".into())
            }
            Event::Unit(literal, from) => (set(literal), format!("unit clause: {}", clause(from))),
            Event::Split(literal) => (set(literal), "split: try this first".into()),
            Event::Backtrack(literal) => {
                (set(literal), "backtrack: the other side of the split".into())
            }
            Event::Conflict(from) => ("Dead end".into(), format!("false clause: {}", clause(from))),
            Event::Satisfied => ("A model".into(), "every clause is true".into()),
        };
        vec![(index + 1).to_string(), what, why]
    };
    let negated = notation.operand(&goal.opposite());
    let goal = notation.write(goal);
    let ending = match steps.last().map(|step| step.event) {
        Some(Event::Satisfied) => {
            format!("There is a model in which {goal} is false, so it is not entailed.")
        }
        _ => format!(
            "No split is left to try, so there is no model, and the knowledge base entails {goal}."
        ),
    };
    Sheet {
        title: format!("DPLL looks for a model of KB ∧ {negated}."),
        rows: steps.iter().enumerate().map(row).collect(),
        remarks: vec![ending],
        ..Sheet::default()
    }
}

pub(crate) fn rule(notation: &Notation, rule: &Rule) -> String {
    let premises = rule.premises.iter().map(|premise| premise.sentence());
    let conclusion = rule.conclusion.sentence();
    notation.write(&if rule.premises.is_empty() {
        conclusion
    } else {
        Sentence::all(premises).implies(conclusion)
    })
}

/// How forward chaining ended.
pub(crate) struct Reach {
    /// The goal is entailed, whether it was reached or not.
    pub is_entailed: bool,
    /// ¬X counted as a symbol of its own.
    pub has_negatives: bool,
}

pub(crate) fn chaining(
    notation: &Notation,
    goal: &Sentence,
    rules: &[Rule],
    steps: &[chaining::Firing],
    reach: Reach,
) -> Sheet {
    let row = |(index, step): (usize, &chaining::Firing)| {
        let fired = step.fired.iter().map(|&fired| rule(notation, &rules[fired]));
        let effect = if step.fired.is_empty() {
            "nothing new follows".into()
        } else {
            format!("modus ponens fires {}", listed(fired, "and"))
        };
        let is_goal = Some(step.taken) == Literal::of(goal);
        vec![
            (index + 1).to_string(),
            notation.literal(step.taken),
            if is_goal { "the goal".into() } else { effect },
        ]
    };
    let query = Literal::of(goal);
    let goal = notation.write(goal);
    let ending = match (query, reach) {
        (Some(query), _) if steps.iter().any(|step| step.taken == query) => {
            format!("It reaches {goal}.")
        }
        (None, _) => format!("It derives only single symbols, so it cannot reach {goal}."),
        (_, Reach { is_entailed: false, .. }) => {
            format!("The agenda is empty, and {goal} was not reached. Nor is it entailed.")
        }
        (_, Reach { has_negatives: true, .. }) => format!(
            "It cannot reach {goal}, though that is entailed: the proof needs reasoning by cases."
        ),
        (Some(Literal { is_positive: false, .. }), _) => format!(
            "It cannot reach {goal}, though that is entailed: a definite clause never concludes a \
             negation."
        ),
        _ => format!(
            "It cannot reach {goal}, though that is entailed: the proof needs clauses that are \
             not definite."
        ),
    };
    Sheet {
        title: format!("Forward chaining takes facts from an agenda, in search of {goal}."),
        rows: steps.iter().enumerate().map(row).collect(),
        remarks: vec![ending],
        ..Sheet::default()
    }
}

pub(crate) const ONLY_SYMBOLS: &str =
    "Backward chaining proves a symbol, or several joined by ∧. Ask for one of those.";

/// Each node is set in by its depth.
pub(crate) fn backward(
    notation: &Notation,
    goal: &Sentence,
    rules: &[Rule],
    nodes: &[Subgoals],
    is_entailed: bool,
) -> Sheet {
    let row = |(index, node): (usize, &Subgoals)| {
        let goals = Vec::from_iter(node.goals.iter().map(|&goal| notation.literal(goal)));
        let first = goals.first().map_or("", |first| first);
        let reached = node.rule.map_or("the question".into(), |used| {
            let kind = if rules[used].premises.is_empty() { "the fact " } else { "" };
            format!("by {kind}{}", rule(notation, &rules[used]))
        });
        let fate = match node.fate {
            Fate::Branches => String::new(),
            Fate::NoRule => format!("; nothing concludes {first}, so it backtracks"),
            Fate::Loops => format!("; {first} needs itself, so Prolog would loop"),
            Fate::Proved => "; nothing is left to prove".into(),
        };
        let goals = if goals.is_empty() { "□".into() } else { goals.join(", ") };
        vec![(index + 1).to_string(), "\u{a0}\u{a0}".repeat(node.depth) + &goals, reached + &fate]
    };
    let goal = notation.write(goal);
    let has = |fate| nodes.iter().any(|node| node.fate == fate);
    let ending = match has(Fate::Proved) {
        true => format!("It proves {goal}."),
        false if is_entailed => format!(
            "Every branch fails, though {goal} is entailed: the proof needs clauses that are not \
             definite."
        ),
        false => format!("Every branch fails. Nor is {goal} entailed."),
    };
    let looping = has(Fate::Loops).then(|| "Prolog itself would not get past the loop.".into());
    Sheet {
        title: format!("Backward chaining works back from {goal}, in Prolog's order."),
        rows: nodes.iter().enumerate().map(row).collect(),
        remarks: [ending].into_iter().chain(looping).collect(),
        ..Sheet::default()
    }
}
