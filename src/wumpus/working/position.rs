//! What has been sensed, and in what order. It may come from a run, or from an exam question.

use serde::{Deserialize, Serialize};

use crate::wumpus::reasoning::{Discovery, Knowledge, Shot as Aim};
use crate::wumpus::world::{Percepts, Run, Setting, Square, Squares};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Visit {
    pub square: Square,
    pub breeze: bool,
    pub stench: bool,
}

impl Visit {
    fn known_to(knowledge: &Knowledge, square: Square) -> Self {
        Self {
            square,
            breeze: knowledge.breezy().has(square),
            stench: knowledge.smelly().has(square),
        }
    }

    pub(crate) fn percepts(self) -> Percepts {
        Percepts { breeze: self.breeze, stench: self.stench, ..Percepts::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shot {
    /// The squares that the arrow went through.
    pub squares: Vec<Square>,
    /// Under exercise rules this is not known until the square has been queried.
    pub hit: Option<bool>,
    /// How many visits came before that was known.
    pub after: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub visits: Vec<Visit>,
    pub shot: Option<Shot>,
}

impl Position {
    /// After the first `steps` of `run`.
    pub(crate) fn after(run: &Run, steps: usize) -> Self {
        let mut knowledge = Knowledge::after(run, 0);
        let mut position = Self::known_to(&knowledge);
        for step in run.steps().iter().take(steps) {
            let after = position.visits.len();
            match knowledge.learn(step) {
                Some(Discovery::Shot(Aim::At(target))) => {
                    position.shot = Some(Shot { squares: vec![target], hit: None, after })
                }
                Some(Discovery::Shot(Aim::Along(pose))) => {
                    let squares = run.setting().size().line(pose).collect();
                    position.shot = Some(Shot { squares, hit: Some(step.percepts.scream), after });
                }
                Some(Discovery::Visit(square)) => {
                    if let Some(shot) = position.shot.as_mut().filter(|_| step.percepts.wumpus) {
                        shot.hit = Some(true);
                        shot.after = after;
                    }
                    position.visits.push(Visit::known_to(&knowledge, square));
                }
                None => {}
            }
        }
        position
    }

    /// The steps of `run` after which more is known, with 0 for its start.
    pub(crate) fn stops(run: &Run) -> Vec<usize> {
        let mut knowledge = Knowledge::after(run, 0);
        let telling = (1..).zip(run.steps()).filter(|(_, step)| knowledge.learn(step).is_some());
        [0].into_iter().chain(telling.map(|(number, _)| number)).collect()
    }

    /// Its visits, the nearest to the start first.
    pub(crate) fn known_to(knowledge: &Knowledge) -> Self {
        let visited = knowledge.visited();
        let mut visits = Vec::from_iter(visited.iter().map(|one| Visit::known_to(knowledge, one)));
        visits.sort_by_key(|visit| visit.square.distance(knowledge.setting().start()));
        Self { visits, shot: None }
    }

    /// As much of `entered` as fits in `setting`: each square once, and the start first.
    pub(crate) fn entered(entered: &[Visit], setting: Setting) -> Self {
        let size = setting.size();
        let start = setting.start();
        let quiet = Visit { square: start, breeze: false, stench: false };
        let first = entered.iter().find(|visit| visit.square == start).unwrap_or(&quiet);
        let mut visits = Vec::new();
        let mut visited = Squares::NONE;
        for &visit in [first].into_iter().chain(entered) {
            if size.contains(visit.square) && !visited.has(visit.square) {
                visited.insert(visit.square);
                visits.push(visit);
            }
        }
        Self { visits, shot: None }
    }

    /// Unvisited, nothing sensed, a breeze, a stench, both, and round again.
    pub(crate) fn cycle(&mut self, square: Square) {
        let Some(index) = self.visits.iter().position(|visit| visit.square == square) else {
            return self.visits.push(Visit { square, breeze: false, stench: false });
        };
        let Visit { breeze, stench, .. } = self.visits[index];
        if breeze && stench {
            self.visits.remove(index);
        } else {
            self.visits[index] = Visit { square, breeze: !breeze, stench: stench || breeze };
        }
    }

    pub(crate) fn visited(&self) -> Squares {
        self.visits.iter().map(|visit| visit.square).collect()
    }
}
