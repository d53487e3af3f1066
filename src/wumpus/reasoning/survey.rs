//! Knowledge from a list of visited squares, rather than from a run.

use super::knowledge::Knowledge;
use crate::error::Result;
use crate::wumpus::world::{Cave, Game, Hazard, Run, Square};

/// Why nobody can have visited just these squares.
pub(crate) enum NotVisitable {
    Holds(Square, Hazard),
    StartMissing(Square),
}

/// What is known from the percepts of `visited`, with the wumpus alive.
pub(crate) fn survey(cave: &Cave, visited: &[Square]) -> Result<Knowledge> {
    let game = Game::new(cave);
    let mut knowledge = Knowledge::of(&Run::new(cave));
    for &square in visited {
        if let Some(hazard) = cave.hazard_on(cave.setting().inside("visited", square)?) {
            return Err(NotVisitable::Holds(square, hazard).into());
        }
        knowledge.perceive(square, game.percepts(square));
    }
    if !visited.contains(&cave.start()) {
        return Err(NotVisitable::StartMissing(cave.start()).into());
    }
    Ok(knowledge)
}
