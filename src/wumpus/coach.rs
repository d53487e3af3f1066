//! Judges a player's reasoning, never their luck.

use super::cave::{Cave, Rules};
use super::game::{Action, Outcome, Step};
use super::grid::Square;
use super::knowledge::{Inference, Knowledge, Status};
use super::run::Run;
use crate::words::counted;

/// Something worth saying about a move. A square in a lapse was provably safe at the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    /// No safe square was left, so a guess was fair.
    FairGuess,
    NeedlessGuess(Square),
    /// A guess where the arrow could have made this square safe.
    ArrowUnused(Square),
    GuessWithGold,
    CertainDeath,
    EarlyShot(Square),
    PointlessShot,
    EarlyExit(Square),
    GoldLeft,
}

impl Remark {
    pub(crate) fn is_lapse(self) -> bool {
        self != Self::FairGuess
    }

    pub(crate) fn is_guess(self) -> bool {
        matches!(
            self,
            Self::FairGuess
                | Self::NeedlessGuess(_)
                | Self::ArrowUnused(_)
                | Self::GuessWithGold
                | Self::CertainDeath
        )
    }

    pub(crate) fn words(self, cave: &Cave, step: &Step) -> String {
        let label = |square| cave.setting.label(square);
        let at = label(step.robot.pose.at);
        let luck = if step.robot.outcome == Some(Outcome::Dead) {
            ""
        } else {
            " You lived, but that was luck."
        };
        match self {
            Self::FairGuess => {
                format!("{at} was a guess, but a fair one: no safe square was left.")
            }
            Self::NeedlessGuess(safe) => {
                format!("{at} was a guess, while {} was provably safe.{luck}", label(safe))
            }
            Self::ArrowUnused(target) => format!(
                "{at} was a guess, while the arrow could have made {} safe.{luck}",
                label(target)
            ),
            Self::GuessWithGold => {
                format!("{at} was a guess, with the gold already found and a safe way home.{luck}")
            }
            Self::CertainDeath => format!("{at} was provably deadly."),
            Self::EarlyShot(safe) => format!(
                "You shot early: {} was still safe, and might have told you more.",
                label(safe)
            ),
            Self::PointlessShot => {
                "That shot could not help: the gold was found, or the wumpus could not be there."
                    .into()
            }
            Self::EarlyExit(safe) => {
                format!("You stopped while {} was still provably safe.", label(safe))
            }
            Self::GoldLeft => "You saw the glitter, but left without grabbing the gold.".into(),
        }
    }
}

/// The safe, unvisited square nearest the robot.
pub(crate) fn nearest_safe(knowledge: &Knowledge) -> Option<Square> {
    knowledge
        .unexplored(Inference::Complete)
        .iter()
        .min_by_key(|square| square.distance(knowledge.robot.pose.at))
}

pub(crate) fn judge(before: &Knowledge, step: &Step) -> Option<Remark> {
    let at = step.robot.pose.at;
    let has_found_gold = before.glitter.is_some();
    match step.action {
        Action::Query(_) | Action::Forward if !before.visited.has(at) => match before.status(at) {
            Status::Safe => None,
            Status::Deadly => Some(Remark::CertainDeath),
            Status::Unknown if has_found_gold => Some(Remark::GuessWithGold),
            Status::Unknown => {
                let unused = || {
                    super::agent::method_shot(before, Inference::Complete).map(Remark::ArrowUnused)
                };
                Some(
                    nearest_safe(before)
                        .map(Remark::NeedlessGuess)
                        .or_else(unused)
                        .unwrap_or(Remark::FairGuess),
                )
            }
        },
        Action::Shoot | Action::ShootAt(_) if before.robot.has_arrow => {
            let is_hit = |square: Square| {
                step.action
                    .square()
                    .map_or(step.robot.pose.aims_at(square), |target| target == square)
            };
            let could_hit = before.suspects(Inference::Complete).iter().any(is_hit);
            let early = nearest_safe(before).filter(|_| !has_found_gold).map(Remark::EarlyShot);
            early.or((has_found_gold || !could_hit).then_some(Remark::PointlessShot))
        }
        _ if step.robot.outcome != Some(Outcome::GaveUp) => None,
        _ if has_found_gold && before.setting.rules == Rules::Textbook => Some(Remark::GoldLeft),
        _ => nearest_safe(before).map(Remark::EarlyExit),
    }
}

/// The remark on each step of `run`.
pub(crate) fn review(cave: &Cave, run: &Run) -> Vec<Option<Remark>> {
    let mut knowledge = run.knowledge(cave, 0);
    let judge_and_learn = |step: &Step| {
        let remark = judge(&knowledge, step);
        knowledge.learn(step);
        remark
    };
    run.steps.iter().map(judge_and_learn).collect()
}

/// What closes a game.
pub(crate) fn summary(remarks: &[Option<Remark>]) -> String {
    let lapses = remarks.iter().flatten().filter(|remark| remark.is_lapse()).count();
    match (lapses, remarks.iter().flatten().count() - lapses) {
        (0, 0) => "Your reasoning was flawless: every move was justified.".into(),
        (0, fair) => format!(
            "Your reasoning was sound. You took {} only when nothing was safe.",
            counted(fair, "risk")
        ),
        _ => format!(
            "Your reasoning had {}; each is marked among your moves.",
            counted(lapses, "lapse")
        ),
    }
}
