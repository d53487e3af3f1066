//! Runs in a student's words: what was done, and how it ended.

use super::remarks::wasted;
use crate::named::Named;
use crate::text::words::counted;
use crate::wumpus::Verdict;
use crate::wumpus::world::{Action, Cave, Hazard, Outcome, Rules, Run, Waste};

pub(crate) const QUESTION: &str = "Can the robot find the gold without one unsafe step?";

/// The rules, in a line.
pub(crate) fn gist(rules: Rules) -> &'static str {
    match rules {
        Rules::Exercise => {
            "Pits and the wumpus kill. Beside a pit it feels a breeze; beside the wumpus, a stench."
        }
        Rules::Textbook => {
            "It feels a breeze beside a pit and a stench beside the wumpus, and must walk the \
             gold out."
        }
    }
}

pub(crate) fn rules(rules: Rules) -> &'static str {
    match rules {
        Rules::Exercise => {
            "Find the gold by querying squares. To query a square is to go there and get its \
             percepts, which are what can be sensed; a pit or the live wumpus there ends the run. \
             A square beside a pit has a breeze, and one beside the wumpus has a stench. Your one \
             arrow can be shot at any square, and kills the wumpus if it is there."
        }
        Rules::Textbook => {
            "Walk to the gold, grab it and climb out at the start, for 1000 points; a pit or the \
             wumpus costs 1000, each action 1 and the arrow 10 more. You feel a breeze beside a \
             pit, and a stench beside the wumpus or on it. Your one arrow flies straight ahead, \
             and a scream tells you that it hit."
        }
    }
}

pub(crate) fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Safe => "Logic alone finds the gold in this cave.",
        Verdict::Arrow => "Logic finds the gold with no guess, but it needs the arrow.",
        Verdict::Guess => "The gold can be had, but only with a lucky guess.",
        Verdict::Impossible => "Nobody could get this gold, even with a map.",
    }
}

/// The step at `index`: `Query (0,2): stench`.
pub(crate) fn step(run: &Run, index: usize) -> String {
    let step = &run.steps()[index];
    let at = run.setting().label(step.action.square().unwrap_or(step.robot.pose.at));
    let heading = step.robot.pose.heading.name();
    let found = match step.percepts.names().join(", ") {
        _ if step.robot.outcome == Some(Outcome::Dead) => "fatal".into(),
        names if names.is_empty() => "nothing".into(),
        names => names,
    };
    match (step.action, step.waste) {
        (_, Some(Waste::Wall)) => "Forward: bump, a wall".into(),
        (action, Some(waste)) => format!("Try to {}: {}", action.name(), wasted(waste)),
        (Action::Query(_), _) => format!("Query {at}: {found}"),
        (Action::ShootAt(_), _) => format!("Shoot {at}"),
        (Action::GiveUp, _) => "Give up".into(),
        (Action::Forward, _) => format!("Forward to {at}: {found}"),
        (turn @ (Action::Left | Action::Right), _) => {
            format!("Turn {}, to face {heading}", turn.name())
        }
        (Action::Grab, _) => "Grab the gold".into(),
        (Action::Shoot, _) if step.percepts.scream => format!("Shoot {heading}: a scream"),
        (Action::Shoot, _) => format!("Shoot {heading}: silence"),
        (Action::Climb, _) => "Climb out".into(),
    }
}

/// The last of the first `steps` steps.
pub(crate) fn latest(run: &Run, steps: usize) -> String {
    let last = steps.min(run.steps().len()).checked_sub(1);
    last.map_or("At the start".into(), |index| step(run, index))
}

/// How a finished run ended, in a sentence or two.
pub(crate) fn ending(cave: &Cave, run: &Run) -> Option<String> {
    let at = run.robot().pose.at;
    let place = cave.setting().label(at);
    let result = match (run.outcome()?, cave.rules()) {
        (Outcome::Gold, Rules::Exercise) => {
            let shot = if run.shot().is_some() { " and a shot" } else { "" };
            format!("Found the gold on {place} after {}{shot}.", counted(run.queries(), "query"))
        }
        (Outcome::Gold, Rules::Textbook) => {
            format!("Climbed out with the gold after {}.", counted(run.steps().len(), "action"))
        }
        (Outcome::GaveUp, Rules::Exercise) => "Gave up.".into(),
        (Outcome::GaveUp, Rules::Textbook) => "Went home without the gold.".into(),
        (Outcome::Dead, _) if cave.hazard_on(at) == Some(Hazard::Pit) => {
            format!("Fell into the pit on {place}.")
        }
        (Outcome::Dead, _) => format!("Eaten by the wumpus on {place}."),
    };
    Some(match run.score() {
        Some(score) => format!("{result} Score: {score}."),
        None => result,
    })
}

/// A picture of `cave`, for those who cannot see it.
pub(crate) fn layout(cave: &Cave) -> String {
    let setting = cave.setting();
    let (rows, cols) = cave.size();
    let pits = match setting.labels(&cave.pits(), "and").as_str() {
        "" => "no pits".into(),
        squares => format!("pits on {squares}"),
    };
    let wumpus = setting.label(cave.wumpus());
    let gold = setting.label(cave.gold());
    format!(
        "A cave of {rows} rows and {cols} columns, with the wumpus on {wumpus}, the gold on {gold} \
         and {pits}"
    )
}
