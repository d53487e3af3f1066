//! Runs in a student's words: what was done, why, and how it ended.

use super::agent::{Agent, Reason};
use super::cave::{Cave, Rules, Setting};
use super::game::{Action, Outcome, Step};
use super::grid::Square;
use super::knowledge::{Inference, Knowledge, Status};
use super::proof::{self, Evidence};
use super::run::{Run, Verdict};
use crate::words::{Named, counted, percent, rounded};

pub(crate) fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Safe => "Logic alone finds the gold: no guess, and no arrow.",
        Verdict::Arrow => "Logic finds the gold with no guess, but it needs the arrow.",
        Verdict::Guess => "The gold can be had, but only with a lucky guess.",
        Verdict::Impossible => "Nobody could get this gold, even with a map.",
    }
}

/// One step: `Query (0,2): stench`.
pub(crate) fn step(setting: &Setting, step: &Step) -> String {
    let at = setting.label(step.action.square().unwrap_or(step.robot.pose.at));
    let heading = step.robot.pose.heading.name();
    let found = match step.percepts.names() {
        _ if step.robot.outcome == Some(Outcome::Dead) => "fatal".into(),
        names if names.is_empty() => "nothing".into(),
        names => names.join(", "),
    };
    match step.action {
        Action::Query(_) => format!("Query {at}: {found}"),
        Action::ShootAt(_) => format!("Shoot {at}"),
        Action::GiveUp => "Give up".into(),
        Action::Forward if step.percepts.bump => "Forward: bump, a wall".into(),
        Action::Forward => format!("Forward to {at}: {found}"),
        Action::Left | Action::Right => format!("Turn {}, to face {heading}", step.action.name()),
        Action::Grab => {
            if step.robot.has_gold { "Grab the gold" } else { "Grab: nothing here" }.into()
        }
        Action::Shoot => format!(
            "Shoot {heading}: {}",
            if step.percepts.scream { "a scream" } else { "silence" }
        ),
        Action::Climb => {
            if step.robot.outcome.is_some() { "Climb out" } else { "Climb: no way out here" }.into()
        }
    }
}

/// Why an agent takes `action`, given what it knew just `before`.
pub(crate) fn reason(before: &Knowledge, action: Action, reason: Reason) -> String {
    let label = |square| before.setting.label(square);
    let exercise = before.setting.rules == Rules::Exercise;
    match reason {
        Reason::Explore(square) if square == before.setting.start => {
            "Its neighbours now clear the start, which local treats like any other square.".into()
        }
        Reason::Explore(square) => {
            format!("{} is safe: {}.", label(square), grounds(before, square))
        }
        Reason::Hunt(square) if !action.is_shot() && exercise => {
            format!("{} has no pit, and after the shot no live wumpus.", label(square))
        }
        Reason::Hunt(square) if exercise => format!(
            "No safe square is left. {} has no pit, so only the wumpus could be in the way.",
            label(square)
        ),
        Reason::Hunt(_) => {
            "No safe square is left, but a shot can clear one that has no pit.".into()
        }
        Reason::Gold => "It has found the gold, and takes the shortest safe way out.".into(),
        Reason::Stuck => stuck(before).into(),
        Reason::Gamble(bet) if exercise => format!(
            "No safe square is left. {} is the least risky: {} to die there.",
            label(bet.square),
            percent(bet.risk)
        ),
        Reason::Gamble(bet) => format!(
            "{} to die on {}, and the gold is worth it: about {} points better than going home.",
            percent(bet.risk),
            label(bet.square),
            rounded(bet.points.max(1.0), 0)
        ),
        Reason::Probe(bet) => format!(
            "Hit or miss, a shot through {} leaves no live wumpus there, which is worth about {} points.",
            label(bet.square),
            rounded(bet.points.max(1.0), 0)
        ),
        Reason::NotWorth(bet) => format!(
            "Even the least risky step, {}, is {} to die, and the chance of gold beyond does not pay for that.",
            label(bet.square),
            percent(bet.risk)
        ),
    }
}

/// The proof that `square` is safe, in half a sentence.
fn grounds(knowledge: &Knowledge, square: Square) -> String {
    let label = |evidence: Evidence| knowledge.setting.label(evidence.square().unwrap_or(square));
    let steps = proof::safety(knowledge, square);
    let (pit, wumpus) = (steps[0].evidence, steps[1].evidence);
    let no_wumpus = match wumpus {
        Evidence::NoStench(_) if wumpus.square() == pit.square() => "no stench".into(),
        Evidence::NoStench(_) => format!("{} has no stench", label(wumpus)),
        Evidence::Stench(_) => {
            format!("the wumpus must be next to the stench on {}", label(wumpus))
        }
        Evidence::Miss(_) => "the arrow passed through in silence".into(),
        _ => "the wumpus is dead".into(),
    };
    format!("{} has no breeze, and {no_wumpus}", label(pit))
}

fn stuck(knowledge: &Knowledge) -> &'static str {
    match knowledge.robot.has_arrow {
        _ if !knowledge.unexplored(Inference::Complete).is_empty() => {
            "Its rule clears no further square, though complete logic would."
        }
        false if !knowledge.targets(Inference::Complete).is_empty() => {
            "No safe square is left: the wumpus is in the way, and the arrow is spent."
        }
        _ => "No safe square is left: each could be a pit, and an arrow does nothing against pits.",
    }
}

/// How a finished run ended, in a sentence or two.
pub(crate) fn ending(cave: &Cave, run: &Run) -> Option<String> {
    let at = run.robot(run.steps.len()).pose.at;
    let place = cave.setting.label(at);
    let result = match (run.outcome()?, cave.rules()) {
        (Outcome::Gold, Rules::Exercise) => {
            let queries =
                run.steps.iter().filter(|step| matches!(step.action, Action::Query(_))).count();
            let shot = run.shot().map_or("", |_| " and a shot");
            format!(
                "Found the gold on {place} after {queries} {}{shot}.",
                if queries == 1 { "query" } else { "queries" }
            )
        }
        (Outcome::Gold, _) => {
            format!("Climbed out with the gold after {}.", counted(run.steps.len(), "action"))
        }
        (Outcome::GaveUp, Rules::Exercise) => "Gave up.".into(),
        (Outcome::GaveUp, _) => "Went home without the gold.".into(),
        (Outcome::Dead, _) if cave.pits.has(at) => format!("Fell into the pit on {place}."),
        (Outcome::Dead, _) => format!("Eaten by the wumpus on {place}."),
    };
    Some(run.score().map_or(result.clone(), |score| format!("{result} Score: {score}.")))
}

/// The first step at which two runs differ, by the index of that step in each.
/// `local`'s query of the start teaches it nothing, so it does not count as a difference.
pub(crate) fn parting(runs: [&Run; 2]) -> Option<[usize; 2]> {
    let mut moves = runs.map(|run| {
        (0..run.steps.len())
            .filter(|&index| run.steps[index].action != Action::Query(run.setting.start))
    });
    std::iter::from_fn(|| Some([moves[0].next()?, moves[1].next()?]))
        .find(|&[a, b]| runs[0].steps[a].action != runs[1].steps[b].action)
}

/// Why `agent`'s shot was wasted, if complete logic shows that it was.
pub(crate) fn wasted_shot(cave: &Cave, run: &Run, agent: Agent) -> Option<String> {
    let index = run.shot().filter(|_| agent == Agent::Local)?;
    let before = run.knowledge(cave, index);
    let safe = before.unexplored(Inference::Complete);
    let square = run.steps[index]
        .action
        .square()
        .filter(|&square| before.status(square) == Status::Safe)
        .or(safe.first())?;
    let place = cave.setting.label(square);
    let known = before.certain_wumpus().map_or(String::new(), |wumpus| {
        format!(" Taken together, the percepts put it on {}.", cave.setting.label(wumpus))
    });
    Some(format!(
        "Local had no need to shoot at step {}. It asks only whether a neighbour of {place} is free of stench, and none was. But {place} was already safe: {}.{known}",
        index + 1,
        grounds(&before, square)
    ))
}
