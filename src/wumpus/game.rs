//! The rules of both versions. Agents, players and the checker all move through [`Game::act`].

use super::cave::{Cave, Rules, Setting};
use super::grid::{Heading, Pose, Square};
use super::knowledge::Knowledge;
use crate::Result;
use crate::error::refuse;
use crate::words::names;

pub(crate) const ARROW_COST: i32 = 10;
/// What the gold earns, and what death costs.
pub(crate) const STAKE: i32 = 1000;

/// One thing that the robot does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Exercise rules: asks for a square's percepts.
    Query(Square),
    /// Exercise rules: shoots one square.
    ShootAt(Square),
    /// Exercise rules: stops without the gold.
    GiveUp,
    /// Textbook rules: walks one square ahead.
    Forward,
    /// Textbook rules: turns left.
    Left,
    /// Textbook rules: turns right.
    Right,
    /// Textbook rules: picks up the gold, if it is here.
    Grab,
    /// Textbook rules: shoots straight ahead.
    Shoot,
    /// Textbook rules: leaves the cave, if on the start.
    Climb,
}

impl Action {
    pub(crate) const TEXTBOOK: [Self; 6] =
        [Self::Forward, Self::Left, Self::Right, Self::Grab, Self::Shoot, Self::Climb];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Query(_) => "query",
            Self::ShootAt(_) | Self::Shoot => "shoot",
            Self::GiveUp => "give up",
            Self::Forward => "forward",
            Self::Left => "left",
            Self::Right => "right",
            Self::Grab => "grab",
            Self::Climb => "climb",
        }
    }

    pub(crate) fn square(self) -> Option<Square> {
        match self {
            Self::Query(square) | Self::ShootAt(square) => Some(square),
            _ => None,
        }
    }

    pub(crate) fn is_shot(self) -> bool {
        matches!(self, Self::Shoot | Self::ShootAt(_))
    }
}

/// How a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// The gold was found, or under textbook rules carried out.
    Gold,
    /// The robot stopped without it.
    GaveUp,
    /// The robot met a pit or the live wumpus.
    Dead,
}

names!(Outcome { Gold => "gold", GaveUp => "gave-up", Dead => "dead" });

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Percepts {
    pub stench: bool,
    pub breeze: bool,
    pub glitter: bool,
    /// Exercise rules: the dead wumpus lies here.
    pub wumpus: bool,
    pub bump: bool,
    pub scream: bool,
}

impl Percepts {
    pub(crate) fn names(self) -> Vec<&'static str> {
        let felt = [self.stench, self.breeze, self.glitter, self.wumpus, self.bump, self.scream];
        let names = ["stench", "breeze", "glitter", "wumpus", "bump", "scream"];
        (0..names.len()).filter(|&index| felt[index]).map(|index| names[index]).collect()
    }
}

/// What the robot knows about itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Robot {
    pub pose: Pose,
    pub has_arrow: bool,
    pub has_gold: bool,
    /// Meaningful under textbook rules only.
    pub score: i32,
    pub outcome: Option<Outcome>,
}

/// An action, what was perceived after it, and the robot after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub action: Action,
    pub percepts: Percepts,
    pub robot: Robot,
}

pub(crate) struct Game<'a> {
    cave: &'a Cave,
    robot: Robot,
    wumpus_alive: bool,
}

impl<'a> Game<'a> {
    /// A new game, and what the robot knows as it begins.
    pub(crate) fn begin(cave: &'a Cave) -> (Self, Knowledge) {
        let pose = Pose { at: cave.start(), heading: Heading::East };
        let robot = Robot { pose, has_arrow: true, has_gold: false, score: 0, outcome: None };
        let mut game = Self { cave, robot, wumpus_alive: true };
        game.enter(cave.start());
        let knowledge = Knowledge::new(cave.setting, game.robot, game.percepts(cave.start()));
        (game, knowledge)
    }

    pub(crate) fn act(&mut self, action: Action) -> Result<Step> {
        self.allows(action)?;
        let Setting { size, start, .. } = self.cave.setting;
        let pose = self.robot.pose;
        let (mut bump, mut scream) = (false, false);
        self.robot.score -= 1;
        match action {
            Action::Query(square) => self.enter(square),
            Action::ShootAt(square) => _ = self.shoot(square == self.cave.wumpus),
            Action::GiveUp => self.robot.outcome = Some(Outcome::GaveUp),
            Action::Forward => match size.step(pose.at, pose.heading) {
                Some(square) => self.enter(square),
                None => bump = true,
            },
            Action::Left => self.robot.pose.heading = pose.heading.left(),
            Action::Right => self.robot.pose.heading = pose.heading.right(),
            Action::Grab => self.robot.has_gold |= pose.at == self.cave.gold,
            Action::Shoot => {
                scream = self.robot.has_arrow && self.shoot(pose.aims_at(self.cave.wumpus))
            }
            Action::Climb if pose.at == start && self.robot.has_gold => {
                self.robot.score += STAKE;
                self.robot.outcome = Some(Outcome::Gold);
            }
            Action::Climb => self.robot.outcome = (pose.at == start).then_some(Outcome::GaveUp),
        }
        let percepts = match action {
            Action::ShootAt(_) | Action::GiveUp => Percepts::default(),
            _ if self.robot.outcome == Some(Outcome::Dead) => Percepts::default(),
            _ => Percepts { bump, scream, ..self.percepts(self.robot.pose.at) },
        };
        Ok(Step { action, percepts, robot: self.robot })
    }

    fn allows(&self, action: Action) -> Result<()> {
        let Setting { rules, size, .. } = self.cave.setting;
        match action {
            _ if self.robot.outcome.is_some() => refuse!("the run is already over"),
            _ if Action::TEXTBOOK.contains(&action) != (rules == Rules::Textbook) => {
                refuse!("these rules have no such action")
            }
            Action::Query(square) | Action::ShootAt(square) if !size.contains(square) => {
                refuse!("{} is outside the cave", self.cave.setting.label(square))
            }
            Action::ShootAt(_) if !self.robot.has_arrow => {
                refuse!("there is only one arrow, and it is spent")
            }
            _ => Ok(()),
        }
    }

    fn enter(&mut self, square: Square) {
        self.robot.pose.at = square;
        if self.is_fatal(square) {
            self.robot.score -= STAKE;
            self.robot.outcome = Some(Outcome::Dead);
        } else if self.cave.rules() == Rules::Exercise && square == self.cave.gold {
            self.robot.has_gold = true;
            self.robot.outcome = Some(Outcome::Gold);
        }
    }

    fn shoot(&mut self, hits: bool) -> bool {
        self.robot.has_arrow = false;
        self.robot.score -= ARROW_COST;
        self.wumpus_alive = !hits;
        hits
    }

    fn is_fatal(&self, square: Square) -> bool {
        self.cave.pits.has(square) || (self.wumpus_alive && square == self.cave.wumpus)
    }

    fn percepts(&self, square: Square) -> Percepts {
        let exercise = self.cave.rules() == Rules::Exercise;
        Percepts {
            stench: self.cave.has_stench(square),
            breeze: self.cave.has_breeze(square),
            glitter: square == self.cave.gold && (exercise || !self.robot.has_gold),
            wumpus: exercise && square == self.cave.wumpus,
            ..Percepts::default()
        }
    }
}

/// What is known from the percepts of `visited`, with the wumpus alive.
pub(crate) fn survey(cave: &Cave, visited: &[Square]) -> Result<Knowledge> {
    let (game, mut knowledge) = Game::begin(cave);
    for &square in visited {
        if game.is_fatal(cave.setting.inside("visited", square)?) {
            let hazard = if cave.pits.has(square) { "a pit" } else { "the wumpus" };
            refuse!(
                "visited: row {}, column {} holds {hazard}, so nobody can have stood there",
                square.row,
                square.col
            );
        }
        knowledge.perceive(square, game.percepts(square));
    }
    if !visited.contains(&cave.start()) {
        refuse!(
            "visited: the start, row {}, column {}, must be among them",
            cave.start().row,
            cave.start().col
        );
    }
    Ok(knowledge)
}
