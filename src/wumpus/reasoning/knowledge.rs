//! What follows from the percepts so far.
//!
//! Complete inference needs no search here, because pits and the wumpus are independent:
//!
//! - Adding a pit never spoils a model unless it is beside a square with no breeze. So a square is
//!   certainly no pit exactly when it was visited or has such a neighbour, and certainly a pit
//!   exactly when it is the last explanation of some breeze.
//! - There is one wumpus, so each percept just narrows the set of squares where it can be.

use strum::{IntoStaticStr, VariantArray};

use crate::wumpus::world::{
    Action, Outcome, Percepts, Pose, Robot, Rules, Run, Setting, Square, Squares, Transition,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shot {
    At(Square),
    Along(Pose),
}

/// What a step of a run adds to what is known.
pub(crate) enum Discovery {
    Shot(Shot),
    /// The percepts of a new square. A fatal step teaches nothing.
    Visit(Square),
}

/// What the percepts so far say of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Status {
    /// No cave that fits them has a pit or the live wumpus there.
    Safe,
    /// Every cave that fits them has one or the other there.
    Deadly,
    /// Some do, and some do not.
    Unknown,
}

/// How an agent decides that a square is safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Inference {
    /// Looks only at a square's own neighbours.
    Local,
    /// Draws every conclusion that follows.
    Complete,
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Knowledge {
    setting: Setting,
    robot: Robot,
    visited: Squares,
    breezy: Squares,
    smelly: Squares,
    glitter: Option<Square>,
    clear: Squares,
    lairs: Squares,
    shot: Option<Shot>,
    seen_dead: bool,
    start_queried: bool,
    /// The visited squares, and those beside one with no stench.
    fresh: Squares,
}

impl Knowledge {
    /// What is known at the end of `run`.
    pub(crate) fn of(run: &Run) -> Self {
        Self::after(run, run.steps().len())
    }

    /// What was known after the first `steps` steps of `run`.
    pub(crate) fn after(run: &Run, steps: usize) -> Self {
        let mut knowledge = Self::sensing(run, [(run.setting().start(), run.opening_percepts())]);
        for step in run.steps().iter().take(steps) {
            knowledge.learn(step);
        }
        knowledge
    }

    /// From these percepts alone, with the robot as it begins `run`.
    pub(crate) fn sensing(run: &Run, felt: impl IntoIterator<Item = (Square, Percepts)>) -> Self {
        let setting = run.setting();
        let mut knowledge = Self {
            setting,
            robot: run.robot_after(0),
            visited: Squares::NONE,
            breezy: Squares::NONE,
            smelly: Squares::NONE,
            glitter: None,
            clear: Squares::NONE,
            lairs: Squares::all(setting.size()),
            shot: None,
            seen_dead: false,
            start_queried: false,
            fresh: Squares::NONE,
        };
        for (square, percepts) in felt {
            knowledge.perceive(square, percepts);
        }
        knowledge
    }

    pub(crate) fn setting(&self) -> Setting {
        self.setting
    }

    pub(crate) fn robot(&self) -> Robot {
        self.robot
    }

    /// The squares whose percepts are known, the start among them.
    pub(crate) fn visited(&self) -> Squares {
        self.visited
    }

    pub(crate) fn breezy(&self) -> Squares {
        self.breezy
    }

    pub(crate) fn smelly(&self) -> Squares {
        self.smelly
    }

    /// Where the gold was seen, even if it has been grabbed since.
    pub(crate) fn glitter(&self) -> Option<Square> {
        self.glitter
    }

    /// The squares that are certainly no pit.
    pub(crate) fn clear(&self) -> Squares {
        self.clear
    }

    /// Where the wumpus can be, dead or alive.
    pub(crate) fn lairs(&self) -> Squares {
        self.lairs
    }

    pub(crate) fn shot(&self) -> Option<Shot> {
        self.shot
    }

    /// The wumpus has screamed, or been found dead.
    pub(crate) fn has_seen_dead(&self) -> bool {
        self.seen_dead
    }

    /// Under exercise rules `local` queries the start, though it knows the percepts there.
    pub(crate) fn has_queried_start(&self) -> bool {
        self.start_queried
    }

    pub(crate) fn learn(&mut self, step: &Transition) -> Option<Discovery> {
        self.robot = step.robot;
        let pose = step.robot.pose;
        match step.action {
            Action::ShootAt(square) => self.shot = Some(Shot::At(square)),
            Action::Shoot if step.waste.is_none() => {
                let line: Squares = self.setting.size().line(pose).collect();
                self.lairs =
                    if step.percepts.scream { self.lairs & line } else { self.lairs - line };
                self.seen_dead = step.percepts.scream;
                self.shot = Some(Shot::Along(pose));
            }
            Action::Query(_) | Action::Forward if step.robot.outcome != Some(Outcome::Dead) => {
                self.start_queried |= pose.at == self.setting.start();
                if self.visited.has(pose.at) {
                    return None;
                }
                self.perceive(pose.at, step.percepts);
                return Some(Discovery::Visit(pose.at));
            }
            _ => return None,
        }
        self.shot.map(Discovery::Shot)
    }

    pub(super) fn perceive(&mut self, square: Square, percepts: Percepts) {
        self.visited.insert(square);
        self.clear.insert(square);
        self.fresh.insert(square);
        self.breezy.set(square, percepts.breeze);
        self.smelly.set(square, percepts.stench);
        self.glitter = self.glitter.or(percepts.glitter.then_some(square));
        for next in self.setting.size().neighbours(square) {
            if !percepts.breeze {
                self.clear.insert(next);
            }
            if !percepts.stench {
                self.fresh.insert(next);
                self.lairs.remove(next);
            }
        }
        if percepts.stench {
            let mut near: Squares = self.setting.size().neighbours(square).collect();
            // Under textbook rules the robot may be standing on the dead wumpus, smelling it.
            near.set(square, self.seen_dead && self.setting.rules() == Rules::Textbook);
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
            (Inference::Local, _) => Squares::all(self.setting.size()) - self.fresh,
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

    /// The square that the method shoots once no safe one is left.
    pub(crate) fn next_target(&self, inference: Inference) -> Option<Square> {
        if self.robot.has_arrow { self.targets(inference).first() } else { None }
    }

    /// The safe, unvisited square to go to: the first, or for a robot that walks, the nearest.
    pub(crate) fn next_safe(&self, inference: Inference) -> Option<Square> {
        let safe = self.unexplored(inference);
        match self.setting.rules() {
            Rules::Exercise => safe.first(),
            Rules::Textbook => safe.iter().min_by_key(|square| square.distance(self.robot.pose.at)),
        }
    }

    /// The neighbours of `square` that may hold a pit.
    pub(crate) fn possible_pits(&self, square: Square) -> Vec<Square> {
        self.setting.size().neighbours(square).filter(|&next| !self.clear.has(next)).collect()
    }

    pub(crate) fn frontier(&self) -> Squares {
        (self.breezy.spread() & Squares::all(self.setting.size())) - self.clear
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
            .size()
            .neighbours(square)
            .filter(move |&next| self.breezy.has(next) && self.possible_pits(next) == [square])
    }

    /// The first visited neighbour of `square` that is not among `felt`.
    pub(crate) fn neighbour_without(&self, felt: &Squares, square: Square) -> Option<Square> {
        self.setting
            .size()
            .neighbours(square)
            .find(|&next| self.visited.has(next) && !felt.has(next))
    }
}
