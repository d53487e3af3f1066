//! What has been sensed, and in what order. It may come from a run, or from an exam question.

use serde::{Deserialize, Serialize};

use crate::wumpus::world::{Action, Cave, Outcome, Percepts, Run, Setting, Square, Squares};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Visit {
    pub square: Square,
    pub breeze: bool,
    pub stench: bool,
}

impl Visit {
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
    /// After the first `steps` of `run`. A fatal step teaches nothing.
    pub(crate) fn after(run: &Run, steps: usize) -> Self {
        let (setting, opening) = (run.setting(), run.opening_percepts());
        let start =
            Visit { square: setting.start(), breeze: opening.breeze, stench: opening.stench };
        let (mut position, mut visited) =
            (Self { visits: vec![start], shot: None }, Squares::only(start.square));
        for step in run.steps().iter().take(steps) {
            let (square, felt, after) = (step.robot.pose.at, step.percepts, position.visits.len());
            match step.action {
                Action::ShootAt(target) => {
                    position.shot = Some(Shot { squares: vec![target], hit: None, after })
                }
                Action::Shoot if step.waste.is_none() => {
                    let squares = setting.size().line(step.robot.pose).collect();
                    position.shot = Some(Shot { squares, hit: Some(felt.scream), after });
                }
                _ if visited.has(square) || step.robot.outcome == Some(Outcome::Dead) => {}
                _ => {
                    if let Some(shot) = position.shot.as_mut().filter(|_| felt.wumpus) {
                        (shot.hit, shot.after) = (Some(true), after);
                    }
                    visited.insert(square);
                    position.visits.push(Visit {
                        square,
                        breeze: felt.breeze,
                        stench: felt.stench,
                    });
                }
            }
        }
        position
    }

    /// The steps of `run` after which more is known, with 0 for its start.
    pub(crate) fn stops(run: &Run) -> Vec<usize> {
        let (mut stops, mut visited) = (vec![0], Squares::only(run.setting().start()));
        for (number, step) in (1..).zip(run.steps()) {
            let is_new =
                !visited.has(step.robot.pose.at) && step.robot.outcome != Some(Outcome::Dead);
            if is_new || (step.action.is_shot() && step.waste.is_none()) {
                stops.push(number);
            }
            visited.insert(step.robot.pose.at);
        }
        stops
    }

    /// With the percepts that `cave` has on each of `visited`.
    pub(crate) fn surveyed(cave: &Cave, visited: &Squares) -> Self {
        let visit = |square| Visit {
            square,
            breeze: cave.has_breeze(square),
            stench: cave.has_stench(square),
        };
        let mut visits: Vec<Visit> = visited.iter().map(visit).collect();
        visits.sort_by_key(|visit| visit.square.distance(cave.start()));
        Self { visits, shot: None }
    }

    /// As much of `entered` as fits in `setting`: each square once, and the start first.
    pub(crate) fn entered(entered: &[Visit], setting: Setting) -> Self {
        let (size, start) = (setting.size(), setting.start());
        let quiet = Visit { square: start, breeze: false, stench: false };
        let first = entered.iter().find(|visit| visit.square == start).unwrap_or(&quiet);
        let (mut visits, mut visited) = (Vec::new(), Squares::NONE);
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
