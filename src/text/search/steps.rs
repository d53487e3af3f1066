//! A search, step by step.

use super::algorithms::{name, preference, title};
use super::conventions;
use super::instance::{Instance, cost};
use crate::search::{Algorithm, Event, Fate, Moment, Reason, TieRule, Trace};
use crate::text::sheet::Sheet;
use crate::text::words::{counted, grouped, listed};

pub(crate) const TIES_ARE_FREE: &str = "Where nodes tie, another order is right too.";
const MOST_STEPS_LISTED: usize = 300;
const MOST_NODES_LISTED: usize = 60;

fn node(instance: &Instance, trace: &Trace, node: usize) -> String {
    with_figures(&instance.named(trace.nodes[node].state), instance, trace, node)
}

fn with_figures(name: &str, instance: &Instance, trace: &Trace, node: usize) -> String {
    let figures = instance.figures_in_line(trace.strategy.algorithm, &trace.nodes[node], ", ");
    format!("{name} ({figures})")
}

/// What the latest step did.
pub(crate) fn narration(instance: &Instance, moment: &Moment) -> String {
    tell(instance, moment, &node(instance, moment.trace, moment.subject()))
}

/// The same for a screen reader, where a state would otherwise be bare symbols.
pub(crate) fn aloud(instance: &Instance, moment: &Moment) -> Option<String> {
    let (trace, node) = (moment.trace, moment.subject());
    let name = format!("the state with {}", instance.spoken(trace.nodes[node].state)?);
    Some(tell(instance, moment, &with_figures(&name, instance, trace, node)))
}

fn tell(instance: &Instance, moment: &Moment, subject: &str) -> String {
    let trace = moment.trace;
    let told = match moment.event {
        Event::Begin(_) => match (bound(instance, moment), moment.step) {
            (None, _) => "The frontier holds only the start.".into(),
            (Some(bound), 0) => {
                format!("The frontier holds only the start, and the bound is {bound}.")
            }
            (Some(bound), _) => {
                format!("The frontier was empty, so it starts again with the bound at {bound}.")
            }
        },
        Event::CutOff(_) => {
            format!("{subject} is at the bound and is not the goal, so it is not expanded.")
        }
        Event::Expand(_) => format!("It expands {subject}, and {}.", children(moment)),
        Event::Endless(_) => return endless(instance, &states(moment, moment.cycle())),
        Event::Goal(goal) => {
            let total = trace.nodes[goal].g;
            let is_late = instance.space().limit.is_some_and(|limit| total > limit);
            let best = instance.best().unwrap_or(total);
            let merit = if total == best {
                "which is optimal".into()
            } else {
                format!("where the best is {}", cost(best))
            };
            return format!(
                "It reaches the goal at a cost of {}, {merit}.{} The path is {}.",
                cost(total),
                if is_late { " That is over the limit." } else { "" },
                instance.path(&states(moment, moment.path().into_iter().rev()))
            );
        }
    };
    if !moment.is_last() {
        return told;
    }
    let ending = match instance.best() {
        None => "There is no path to a goal.",
        Some(best) if instance.space().limit.is_some_and(|limit| best > limit) => {
            "No schedule is in time."
        }
        Some(_) => "It has failed, though there is a way: it dropped a better way to a state.",
    };
    format!("{told} The frontier is empty. {ending}")
}

fn states(moment: &Moment, nodes: impl IntoIterator<Item = usize>) -> Vec<usize> {
    nodes.into_iter().map(|node| moment.trace.nodes[node].state).collect()
}

pub(crate) fn endless(instance: &Instance, cycle: &[usize]) -> String {
    format!(
        "This search never ends: it can go round {} for ever. A graph search would remember \
         where it has been.",
        instance.path(cycle)
    )
}

/// After a right guess that was not the only one.
pub(crate) fn tie(moment: &Moment) -> String {
    let trace = moment.trace;
    let before = moment.trace.after(moment.step.saturating_sub(1));
    let mut tied = before.queue();
    tied.retain(|&node| trace.rank(node) == trace.rank(moment.subject()));
    match tied[..] {
        [usual, _, ..] if usual != moment.subject() => format!(
            "It tied with {}. The page would have taken another, but follows your choice while \
             Predict is on. ",
            counted(tied.len() - 1, "other")
        ),
        _ => String::new(),
    }
}

pub(crate) fn bound(instance: &Instance, moment: &Moment) -> Option<String> {
    match moment.trace.strategy.algorithm {
        Algorithm::IterativeDeepening => Some(format!("depth {}", moment.bound.whole)),
        Algorithm::IdaStar => Some(format!("f {}", instance.estimate(moment.bound))),
        _ => None,
    }
}

fn children(moment: &Moment) -> String {
    let nodes = &moment.trace.nodes;
    let mut added = 0;
    let mut late = 0;
    let mut deep = 0;
    let mut reached = 0;
    let mut cheaper = Vec::new();
    for child in moment.children() {
        match nodes[child].fate {
            Fate::Dropped(Reason::PastLimit) => late += 1,
            Fate::Dropped(Reason::PastBound) => deep += 1,
            Fate::Dropped(Reason::Reached(known)) => {
                reached += 1;
                cheaper.extend(
                    (nodes[child].g < nodes[known].g).then_some([nodes[child].g, nodes[known].g]),
                );
            }
            _ => added += 1,
        }
    }
    let replaced = moment
        .nodes
        .clone()
        .filter(|&node| nodes[node].fate == Fate::Replaced(moment.step))
        .count();
    let although = cheaper.first().map_or(String::new(), |&[new, known]| {
        format!(
            ", although {} is cheaper: {} against {}",
            if reached == 1 { "it" } else { "one" },
            cost(new),
            cost(known)
        )
    });
    let dropped = [
        (late, "past the limit".into()),
        (deep, "past the bound".into()),
        (reached, format!("as already reached{although}")),
    ];
    let dropped = dropped
        .into_iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, why): (usize, String)| format!("{count} {why}"));
    let mut told =
        if added == 0 { "adds no node".into() } else { format!("adds {}", counted(added, "node")) };
    if replaced > 0 {
        told += &format!(", pushing {replaced} worse out of the frontier");
    }
    match listed(dropped, "and") {
        dropped if dropped.is_empty() => told,
        dropped => format!("{told}. It drops {dropped}"),
    }
}

/// Why `guess` is not taken next.
pub(crate) fn wrong_guess(instance: &Instance, moment: &Moment, guess: usize) -> String {
    let trace = moment.trace;
    let algorithm = moment.trace.strategy.algorithm;
    let Some(&best) = moment.queue().first().filter(|_| moment.frontier().contains(&guess)) else {
        return "That node is not in the frontier, and only those in the frontier can be taken."
            .into();
    };
    let [(measure, guessed), (_, least)] = [guess, best]
        .map(|node| instance.figures(algorithm, &trace.nodes[node]).pop().unwrap_or_default());
    if trace.rank(guess).0 == trace.rank(best).0 {
        let rule = conventions::ties(trace.strategy);
        return format!("It ties with another, at {measure} {least}. {rule}");
    }
    format!(
        "{} takes {}. That one has {measure} {guessed}, and another has {least}.",
        name(algorithm),
        preference(algorithm)
    )
}

pub(crate) fn sheet(instance: &Instance, trace: &Trace) -> Sheet {
    let row = |step: usize| {
        let moment = trace.after(step);
        let queue = moment.queue();
        let algorithm = trace.strategy.algorithm;
        let brief = |&node: &usize| {
            let (measure, value) =
                instance.figures(algorithm, &trace.nodes[node]).pop().unwrap_or_default();
            format!("{} ({measure} {value})", instance.named(trace.nodes[node].state))
        };
        let more = (queue.len() > MOST_NODES_LISTED)
            .then(|| format!("and {} more", grouped(queue.len() - MOST_NODES_LISTED)));
        let frontier: Vec<String> =
            queue.iter().take(MOST_NODES_LISTED).map(brief).chain(more).collect();
        let taken = match moment.event {
            Event::Begin(_) => bound(instance, &moment)
                .map_or("start".into(), |bound| format!("start, with the bound at {bound}")),
            Event::Expand(taken) => node(instance, trace, taken),
            Event::CutOff(taken) => format!("{}, cut off", node(instance, trace, taken)),
            Event::Goal(taken) => format!("{}, the goal", node(instance, trace, taken)),
            Event::Endless(taken) => format!("{}, in a loop", node(instance, trace, taken)),
        };
        vec![step.to_string(), taken, frontier.join("; ")]
    };
    let last = trace.after(MOST_STEPS_LISTED);
    let ending = if last.is_last() {
        narration(instance, &last)
    } else {
        format!("These are its first {} steps.", last.step)
    };
    Sheet {
        title: title(trace.strategy),
        headings: ["Step", "Node taken", "Frontier afterwards, next first"]
            .map(String::from)
            .into(),
        rows: (0..=last.step).map(row).collect(),
        remarks: vec![
            ending,
            instance.statement().swap_remove(0).1,
            conventions::in_words(trace.strategy, TieRule::Strict),
        ],
        ..Sheet::default()
    }
}
