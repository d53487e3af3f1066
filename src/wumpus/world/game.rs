//! The rules of both versions. Agents, players and the judge all move through [`Game::act`].

use super::cave::{Cave, Hazard};
use super::grid::{Heading, Pose, Square};
use super::setting::Rules;
use super::step::{Action, Outcome, Percepts, Robot, Transition, Waste};

pub(crate) const ARROW_COST: i32 = 10;
/// What the gold earns, and what death costs.
pub(crate) const STAKE: i32 = 1000;

/// Why an action cannot be taken at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Illegal {
    GameOver,
    NotInTheseRules,
    Outside(Square),
    ArrowSpent,
}

pub(crate) struct Game<'a> {
    cave: &'a Cave,
    robot: Robot,
    wumpus_alive: bool,
}

impl<'a> Game<'a> {
    pub(crate) fn new(cave: &'a Cave) -> Self {
        let pose = Pose { at: cave.start(), heading: Heading::East };
        let robot = Robot { pose, has_arrow: true, has_gold: false, score: 0, outcome: None };
        let mut game = Self { cave, robot, wumpus_alive: true };
        game.enter(cave.start());
        game
    }

    pub(crate) fn robot(&self) -> Robot {
        self.robot
    }

    pub(crate) fn act(&mut self, action: Action) -> Result<Transition, Illegal> {
        self.allows(action)?;
        let waste = self.waste(action);
        let was_alive = self.wumpus_alive;
        self.robot.score -= 1;
        if waste.is_none() {
            self.perform(action);
        }
        let percepts = match action {
            Action::ShootAt(_) | Action::GiveUp => Percepts::default(),
            _ if self.robot.outcome == Some(Outcome::Dead) => Percepts::default(),
            _ => Percepts {
                bump: waste == Some(Waste::Wall),
                scream: was_alive && !self.wumpus_alive,
                ..self.percepts(self.robot.pose.at)
            },
        };
        Ok(Transition { action, waste, percepts, robot: self.robot })
    }

    /// What someone on `square` would perceive now.
    pub(crate) fn percepts(&self, square: Square) -> Percepts {
        let is_exercise = self.cave.rules() == Rules::Exercise;
        Percepts {
            stench: self.cave.has_stench(square),
            breeze: self.cave.has_breeze(square),
            glitter: square == self.cave.gold() && (is_exercise || !self.robot.has_gold),
            wumpus: is_exercise && square == self.cave.wumpus(),
            ..Percepts::default()
        }
    }

    fn allows(&self, action: Action) -> Result<(), Illegal> {
        if self.robot.outcome.is_some() {
            return Err(Illegal::GameOver);
        }
        if Action::TEXTBOOK.contains(&action) != (self.cave.rules() == Rules::Textbook) {
            return Err(Illegal::NotInTheseRules);
        }
        match action.square() {
            Some(square) if !self.cave.setting().size().contains(square) => {
                Err(Illegal::Outside(square))
            }
            Some(_) if action.is_shot() && !self.robot.has_arrow => Err(Illegal::ArrowSpent),
            _ => Ok(()),
        }
    }

    fn waste(&self, action: Action) -> Option<Waste> {
        let Robot { pose, has_arrow, has_gold, .. } = self.robot;
        match action {
            Action::Forward if self.ahead().is_none() => Some(Waste::Wall),
            Action::Grab if has_gold || pose.at != self.cave.gold() => Some(Waste::NothingToGrab),
            Action::Shoot if !has_arrow => Some(Waste::NoArrow),
            Action::Climb if pose.at != self.cave.start() => Some(Waste::NoLadder),
            _ => None,
        }
    }

    fn perform(&mut self, action: Action) {
        let pose = self.robot.pose;
        match action {
            Action::Query(square) => self.enter(square),
            Action::Forward => self.enter(self.ahead().unwrap_or(pose.at)),
            Action::Left => self.robot.pose.heading = pose.heading.left(),
            Action::Right => self.robot.pose.heading = pose.heading.right(),
            Action::Grab => self.robot.has_gold = true,
            Action::ShootAt(square) => self.shoot(square == self.cave.wumpus()),
            Action::Shoot => self.shoot(pose.aims_at(self.cave.wumpus())),
            Action::Climb if self.robot.has_gold => {
                self.robot.score += STAKE;
                self.robot.outcome = Some(Outcome::Gold);
            }
            Action::Climb | Action::GiveUp => self.robot.outcome = Some(Outcome::GaveUp),
        }
    }

    fn ahead(&self) -> Option<Square> {
        self.cave.setting().size().step(self.robot.pose.at, self.robot.pose.heading)
    }

    fn enter(&mut self, square: Square) {
        self.robot.pose.at = square;
        let is_fatal = match self.cave.hazard_on(square) {
            Some(Hazard::Pit) => true,
            Some(Hazard::Wumpus) => self.wumpus_alive,
            None => false,
        };
        if is_fatal {
            self.robot.score -= STAKE;
            self.robot.outcome = Some(Outcome::Dead);
        } else if self.cave.rules() == Rules::Exercise && square == self.cave.gold() {
            self.robot.has_gold = true;
            self.robot.outcome = Some(Outcome::Gold);
        }
    }

    fn shoot(&mut self, hits: bool) {
        self.robot.has_arrow = false;
        self.robot.score -= ARROW_COST;
        self.wumpus_alive = !hits;
    }
}
