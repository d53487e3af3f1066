//! The lines that the Prolog exercise prints.

use crate::wumpus::world::Transition;
use crate::wumpus::{Action, Cave, Outcome, Run};

/// The line for a step under exercise rules.
pub(crate) fn line(cave: &Cave, step: &Transition) -> String {
    match step.action {
        Action::Query(square) => {
            let result = match step.robot.outcome {
                Some(Outcome::Dead) if cave.pit_set().has(square) => "fell into a pit".into(),
                Some(Outcome::Dead) => "eaten by the wumpus".into(),
                _ => format!("found: [{}]", step.percepts.names().join(",")),
            };
            format!("Investigating {}.{}, {result}", square.row, square.col)
        }
        Action::ShootAt(square) => format!("Pang! You shot at {}.{}", square.row, square.col),
        _ => "false.".into(),
    }
}

/// The line after the last step, if there is one. Giving up is a step, and prints its own.
pub(crate) fn closing(cave: &Cave, run: &Run) -> Option<String> {
    match run.outcome()? {
        Outcome::Gold => Some(format!("Place = ({}, {}).", cave.gold().row, cave.gold().col)),
        Outcome::Dead => Some("false.".into()),
        Outcome::GaveUp => None,
    }
}

pub(crate) fn write(cave: &Cave, run: &Run) -> String {
    run.steps()
        .iter()
        .map(|step| line(cave, step))
        .chain(closing(cave, run))
        .collect::<Vec<_>>()
        .join("\n")
}
