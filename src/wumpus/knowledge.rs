//! What follows from the percepts so far.
//!
//! Complete inference needs no search here, because pits and the wumpus are independent:
//!
//! - Adding a pit never spoils a model unless it is beside a square with no breeze. So a square is
//!   certainly no pit exactly when it was visited or has such a neighbour, and certainly a pit
//!   exactly when it is the last explanation of some breeze.
//! - There is one wumpus, so each percept just narrows the set of squares where it can be.

use super::cave::{Rules, Setting};
use super::game::{Action, Outcome, Percepts, Robot, Step};
use super::grid::{Pose, Square};
use super::squares::Squares;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shot {
    At(Square),
    Along(Pose),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Safe,
    Deadly,
    Unknown,
}

crate::words::names!(Status { Safe => "safe", Deadly => "deadly", Unknown => "unknown" });

/// How an agent decides that a square is safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Inference {
    /// Looks only at a square's own neighbours.
    Local,
    /// Draws every conclusion that follows.
    Complete,
}

#[derive(Clone)]
pub(crate) struct Knowledge {
    pub setting: Setting,
    pub robot: Robot,
    /// The squares whose percepts are known, the start among them.
    pub visited: Squares,
    pub breezy: Squares,
    pub smelly: Squares,
    pub glitter: Option<Square>,
    /// The squares that are certainly no pit.
    pub clear: Squares,
    /// Where the wumpus can be, dead or alive.
    pub lairs: Squares,
    pub shot: Option<Shot>,
    /// The wumpus has screamed, or been seen dead.
    pub seen_dead: bool,
    /// Under exercise rules `local` queries the start, though it knows the percepts there.
    pub start_queried: bool,
    /// The visited squares, and those beside one with no stench.
    fresh: Squares,
}

impl Knowledge {
    pub(super) fn new(setting: Setting, robot: Robot, at_start: Percepts) -> Self {
        let none = Squares::NONE;
        let lairs = Squares::all(setting.size);
        let mut knowledge = Self {
            setting,
            robot,
            visited: none,
            breezy: none,
            smelly: none,
            glitter: None,
            clear: none,
            lairs,
            shot: None,
            seen_dead: false,
            start_queried: false,
            fresh: none,
        };
        knowledge.perceive(setting.start, at_start);
        knowledge
    }

    pub(crate) fn learn(&mut self, step: &Step) {
        let had_arrow = std::mem::replace(&mut self.robot, step.robot).has_arrow;
        let pose = step.robot.pose;
        match step.action {
            Action::ShootAt(square) => self.shot = Some(Shot::At(square)),
            Action::Shoot if had_arrow => {
                let line: Squares = self.setting.size.line(pose).collect();
                self.lairs =
                    if step.percepts.scream { self.lairs & line } else { self.lairs - line };
                self.seen_dead = step.percepts.scream;
                self.shot = Some(Shot::Along(pose));
            }
            Action::Query(_) | Action::Forward if step.robot.outcome != Some(Outcome::Dead) => {
                self.start_queried |= pose.at == self.setting.start;
                if !self.visited.has(pose.at) {
                    self.perceive(pose.at, step.percepts);
                }
            }
            _ => {}
        }
    }

    pub(super) fn perceive(&mut self, square: Square, percepts: Percepts) {
        self.visited.insert(square);
        self.clear.insert(square);
        self.fresh.insert(square);
        self.breezy.set(square, percepts.breeze);
        self.smelly.set(square, percepts.stench);
        self.glitter = self.glitter.or(percepts.glitter.then_some(square));
        for next in self.setting.size.neighbours(square) {
            if !percepts.breeze {
                self.clear.insert(next);
            }
            if !percepts.stench {
                self.fresh.insert(next);
                self.lairs.remove(next);
            }
        }
        if percepts.stench {
            let mut near: Squares = self.setting.size.neighbours(square).collect();
            // Under textbook rules the robot may be standing on the dead wumpus, smelling it.
            near.set(square, self.seen_dead && self.setting.rules == Rules::Textbook);
            self.lairs = self.lairs & near;
        } else if percepts.wumpus {
            self.lairs = Squares::only(square);
            self.seen_dead = true;
        } else {
            self.lairs.remove(square);
        }
    }

    /// The squares that may hold the live wumpus.
    pub(crate) fn suspects(&self, inference: Inference) -> Squares {
        match (inference, self.shot) {
            _ if self.seen_dead => Squares::NONE,
            (Inference::Local, _) => Squares::all(self.setting.size) - self.fresh,
            (Inference::Complete, Some(Shot::At(square))) => self.lairs - Squares::only(square),
            (Inference::Complete, _) => self.lairs,
        }
    }

    pub(crate) fn safe(&self, inference: Inference) -> Squares {
        self.clear - self.suspects(inference)
    }

    /// The safe squares that have not been visited.
    pub(crate) fn unexplored(&self, inference: Inference) -> Squares {
        self.safe(inference) - self.visited
    }

    /// The squares that are certainly no pit but could hold the wumpus.
    pub(crate) fn targets(&self, inference: Inference) -> Squares {
        self.clear & self.suspects(inference)
    }

    /// The neighbours of `square` that may hold a pit.
    pub(crate) fn possible_pits(&self, square: Square) -> Vec<Square> {
        self.setting.size.neighbours(square).filter(|&next| !self.clear.has(next)).collect()
    }

    pub(crate) fn frontier(&self) -> Squares {
        (self.breezy.spread() & Squares::all(self.setting.size)) - self.clear
    }

    pub(crate) fn certain_pits(&self) -> Squares {
        let only_explanation = |breeze| match self.possible_pits(breeze)[..] {
            [pit] => Some(pit),
            _ => None,
        };
        self.breezy.iter().filter_map(only_explanation).collect()
    }

    /// Where the wumpus is, if it is certainly there and alive.
    pub(crate) fn certain_wumpus(&self) -> Option<Square> {
        self.suspects(Inference::Complete).first().filter(|_| self.lairs.len() == 1)
    }

    pub(crate) fn status(&self, square: Square) -> Status {
        if self.safe(Inference::Complete).has(square) {
            Status::Safe
        } else if self.certain_wumpus() == Some(square)
            || self.breeze_forcing(square).next().is_some()
        {
            Status::Deadly
        } else {
            Status::Unknown
        }
    }

    /// The breezes that only a pit on `square` can explain.
    pub(super) fn breeze_forcing(&self, square: Square) -> impl Iterator<Item = Square> {
        self.setting
            .size
            .neighbours(square)
            .filter(move |&next| self.breezy.has(next) && self.possible_pits(next) == [square])
    }

    /// The first visited neighbour of `square` that is not among `felt`.
    pub(super) fn neighbour_without(&self, felt: &Squares, square: Square) -> Option<Square> {
        self.setting.size.neighbours(square).find(|&next| self.visited.has(next) && !felt.has(next))
    }
}
