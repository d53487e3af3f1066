//! What is wrong with a heuristic as it is written, and what it is found to be.

use strum::VariantArray;

use super::instance::{Instance, cost};
use crate::bridge::Bridge;
use crate::bridge::problem::expression::{
    Fault, FaultKind, Function, MAX_DEPTH, MAX_LENGTH, Variable,
};
use crate::bridge::problem::heuristic::USUAL;
use crate::bridge::problem::hunt::{Failing, MOST_TOYS, TIMES};
use crate::named::Named;
use crate::search::judge::{Inconsistency, Judgement};
use crate::text::words::{grouped, listed, quoted};

/// From knowing nothing to knowing everything, and then one that goes too far.
pub(crate) const LADDER: [(&str, &str); 7] = [
    ("Nothing", "0"),
    ("The slowest toy must cross", "max(left)"),
    ("Every full group must cross", "groups(left)"),
    ("And someone must keep coming back", USUAL),
    (
        "And the first to come back is on the right",
        "groups(left) + returns * min(all) + (if torch_left or returns == 0 then 0 else \
         min(right) - min(all))",
    ),
    ("The true cost", "true_cost"),
    ("Too high: each crosses alone", "sum(left)"),
];

/// It stands apart from the rest, since a task may not use it.
pub(crate) const TRUE_COST: (&str, &str) = ("true_cost", "The least time to the goal");
/// It is printed beside a task, so it holds no example that would do as a heuristic.
pub(crate) const NOTATION: [(&str, &str); 9] = [
    ("left, right, all", "The times on a bank, or everyone's. Write one in place of BANK."),
    (
        "max, min, sum, count",
        "Of a BANK, in brackets. An empty one gives 0. The first three also take several numbers.",
    ),
    ("slowest(BANK, k), fastest(BANK, k)", "The k-th slowest or fastest, or 0 if there is none"),
    ("groups(BANK)", "The time for a bank to cross in full groups, slowest with slowest"),
    ("returns", "The fewest return trips that are still to come"),
    ("capacity, torch_left", "The bridge's capacity, and whether the torch is on the left"),
    ("+ - * /, ceil, floor", "Exact arithmetic"),
    ("< <= == != >= >, and, or, not", "Conditions. True counts as 1."),
    ("if … then … else …", "A choice"),
];

/// With no capital and no full stop.
pub(crate) fn fault(
    text: &str,
    Fault { place, kind, state }: &Fault,
    instance: Option<&Instance>,
) -> String {
    let found = quoted(&text[place.clone()]);
    let before = if place.is_empty() { "at the end".into() } else { format!("before {found}") };
    let state = state.zip(instance).map_or(String::new(), |(state, instance)| {
        format!(" in the state {}", instance.named(state))
    });
    match *kind {
        FaultKind::TooDeep => {
            format!("brackets and operations may lie at most {MAX_DEPTH} deep in each other")
        }
        FaultKind::TooLong => {
            format!("a heuristic may have at most {} characters", grouped(MAX_LENGTH))
        }
        FaultKind::UnknownName => {
            let names = Variable::VARIANTS
                .iter()
                .map(|name| name.name())
                .chain(Function::VARIANTS.iter().map(|name| name.name()));
            format!(
                "{found} is neither a number nor one of {}",
                names.collect::<Vec<_>>().join(", ")
            )
        }
        FaultKind::MissingValue => format!("a value is missing {before}"),
        FaultKind::MissingOperator if found == "\")\"" => {
            "a bracket is closed that was never opened".into()
        }
        FaultKind::MissingOperator => format!("an operator, such as + or *, is missing {before}"),
        FaultKind::Expected(word) => format!("{} is missing {before}", quoted(word)),
        FaultKind::ChainedComparison => "two comparisons need an \"and\" between them".into(),
        FaultKind::Arguments(Function::Ceil | Function::Floor) => {
            format!("{found} takes one number")
        }
        FaultKind::Arguments(Function::Slowest | Function::Fastest) => {
            format!("{found} takes a bank and a whole number")
        }
        FaultKind::Arguments(_) => format!("{found} takes one bank: left, right or all"),
        FaultKind::BankAsNumber => "a bank is not a number; take its max, min, sum or count".into(),
        FaultKind::DivisionByZero => format!("it divides by zero{state}"),
        FaultKind::TooLarge => format!("its numbers grow too large to keep exact{state}"),
    }
}

pub(crate) fn title(judgement: Judgement) -> &'static str {
    match (judgement.overestimated, judgement.inconsistency) {
        (None, None) => "Admissible and consistent.",
        (None, Some(_)) => "Admissible, but not consistent.",
        (Some(_), _) => "Not admissible, and not consistent.",
    }
}

pub(crate) fn admissibility(instance: &Instance, judgement: Judgement) -> String {
    let Some(state) = judgement.overestimated else {
        return match instance {
            Instance::Bridge(_) => format!(
                "It is at most the true cost in all {} states.",
                grouped(instance.estimates().len())
            ),
            Instance::Graph(_) => "It is at most the true cost wherever the start leads.".into(),
        };
    };
    let h = instance.estimate(instance.estimates()[state]);
    let truth = cost(instance.costs_to_go()[state]);
    let place = if instance.graph().is_some() { "At" } else { "In" };
    format!("{place} {}, h is {h}, but the goal can be reached in {truth}.", instance.named(state))
}

pub(crate) fn consistency(instance: &Instance, judgement: Judgement) -> String {
    let h = |state: usize| instance.estimate(instance.estimates()[state]);
    match judgement.inconsistency {
        None => "It is 0 at the goal, and no move lowers it by more than that move costs.".into(),
        Some(Inconsistency::NotZeroAtGoal(goal)) => {
            format!("At the goal h is {}, and it must be 0.", h(goal))
        }
        Some(Inconsistency::Falls(from, edge)) => {
            let action = match instance.banks() {
                Some(banks) => {
                    format!("a crossing by {}", banks.names(&banks.problem.group(from, edge.to)))
                }
                None => format!("the edge to {}", instance.named(edge.to)),
            };
            format!(
                "From {}, {action} costs {}, but h falls by more: from {} to {}.",
                instance.named(from),
                cost(edge.cost),
                h(from),
                h(edge.to)
            )
        }
    }
}

pub(crate) fn hunted(found: Option<&(Bridge, Failing)>, known: Option<Failing>) -> String {
    let Some((bridge, failing)) = found else {
        let outcome = match known {
            None => "It also holds",
            Some(Failing::Inconsistent) => "It is also admissible",
            Some(_) => "A* still finds the optimum",
        };
        return format!(
            "{outcome} for every 2 to {MOST_TOYS} toys with times among {}. That is evidence, and \
             not a proof.",
            listed(TIMES, "and")
        );
    };
    let times = listed(bridge.toys().iter().map(|toy| toy.time()), "and");
    match *failing {
        Failing::Inconsistent => format!("With times {times}, it is not consistent."),
        Failing::Inadmissible => format!("With times {times}, it is not admissible."),
        Failing::Suboptimal(total) => {
            format!(
                "With times {times}, it is not admissible, and loses the optimum: A* finds {}, \
                 where the best is {}.",
                cost(total),
                bridge.limit().unwrap_or_default()
            )
        }
    }
}
