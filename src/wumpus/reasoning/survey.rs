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
    let mut knowledge = Knowledge::of(&Run::new(cave));
    for &square in visited {
        if let Some(hazard) = cave.hazard_on(cave.setting().inside("visited", square)?) {
            return Err(NotVisitable::Holds(square, hazard).into());
        }
        knowledge.survey(cave, square);
    }
    if !visited.contains(&cave.start()) {
        return Err(NotVisitable::StartMissing(cave.start()).into());
    }
    Ok(knowledge)
}

impl Knowledge {
    /// Learns the percepts of one more square, which holds no hazard.
    pub(crate) fn survey(&mut self, cave: &Cave, square: Square) {
        self.perceive(square, Game::new(cave).percepts(square));
    }
}
