//! What there is to say about one step, by one rule of inference.

use crate::wumpus::reasoning::{Inference, Knowledge, Status};
use crate::wumpus::world::{Action, Outcome, Rules, Square, Transition, Waste};

/// A `safe` square was provably safe at the time. A `target` had no pit, so a shot would clear it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    /// Textbook rules: nothing safe was left to do but leave.
    FairGuess,
    /// Textbook rules: the action changed nothing, and cost a point.
    Wasted(Waste),
    /// Exercise rules: right by `local`'s rule, which misses this square.
    LocalOnly {
        safe: Square,
    },

    NeedlessGuess {
        safe: Square,
    },
    GuessWithArrow {
        target: Square,
    },
    GuessWithGold,
    /// Exercise rules: nothing safe was left, and then the method gives up.
    GuessAgainstMethod,
    CertainDeath,
    RepeatedQuery,
    /// Exercise rules: safe, but not by `local`'s rule, which the run had followed.
    ChangeOfRule,
    EarlyShot {
        safe: Square,
    },
    PointlessShot,
    WrongTarget {
        target: Square,
    },
    ShotNotQueried {
        shot: Square,
    },
    EarlyExit {
        safe: Square,
    },
    ExitWithArrow {
        target: Square,
    },
    GoldLeft {
        gold: Square,
    },
}

impl Remark {
    /// Whether the reasoning was at fault.
    pub(crate) fn is_lapse(self) -> bool {
        !matches!(self, Self::FairGuess | Self::Wasted(_) | Self::LocalOnly { .. })
    }

    /// Whether the step entered a square that was not known to be safe.
    pub(crate) fn is_guess(self) -> bool {
        matches!(
            self,
            Self::FairGuess
                | Self::NeedlessGuess { .. }
                | Self::GuessWithArrow { .. }
                | Self::GuessWithGold
                | Self::GuessAgainstMethod
                | Self::CertainDeath
        )
    }

    pub(super) fn on(before: &Knowledge, step: &Transition, inference: Inference) -> Option<Self> {
        if let Some(waste) = step.waste {
            return Some(Self::Wasted(waste));
        }
        match step.action {
            Action::Query(_) | Action::Forward => entering(before, step.robot.pose.at, inference),
            Action::ShootAt(_) | Action::Shoot => shooting(before, step.action, inference),
            _ if step.robot.outcome == Some(Outcome::GaveUp) => leaving(before, inference),
            _ => None,
        }
    }
}

fn entering(before: &Knowledge, square: Square, inference: Inference) -> Option<Remark> {
    let is_exercise = before.setting().rules() == Rules::Exercise;
    if before.visited().has(square) {
        let is_first_query = square == before.setting().start() && !before.has_queried_start();
        return (is_exercise && !is_first_query).then_some(Remark::RepeatedQuery);
    }
    if before.safe(inference).has(square) {
        return None;
    }
    Some(
        match (before.status(square), before.next_safe(inference), before.next_target(inference)) {
            (Status::Safe, ..) => Remark::ChangeOfRule,
            (Status::Deadly, ..) => Remark::CertainDeath,
            _ if before.glitter().is_some() => Remark::GuessWithGold,
            (_, Some(safe), _) => Remark::NeedlessGuess { safe },
            (_, _, Some(target)) => Remark::GuessWithArrow { target },
            _ if is_exercise => Remark::GuessAgainstMethod,
            _ => Remark::FairGuess,
        },
    )
}

fn shooting(before: &Knowledge, action: Action, inference: Inference) -> Option<Remark> {
    if before.glitter().is_some() {
        return Some(Remark::PointlessShot);
    }
    if let Some(safe) = before.next_safe(inference) {
        return Some(Remark::EarlyShot { safe });
    }
    match (action.square(), before.next_target(inference)) {
        (Some(square), Some(target)) => {
            (square != target).then_some(Remark::WrongTarget { target })
        }
        (Some(_), None) => Some(Remark::PointlessShot),
        (None, _) => {
            let suspects = before.suspects(inference);
            let could_hit = suspects.iter().any(|square| before.robot().pose.aims_at(square));
            (!could_hit).then_some(Remark::PointlessShot)
        }
    }
}

fn leaving(before: &Knowledge, inference: Inference) -> Option<Remark> {
    if let Some(gold) = before.glitter() {
        return Some(Remark::GoldLeft { gold });
    }
    if let Some(safe) = before.next_safe(inference) {
        return Some(Remark::EarlyExit { safe });
    }
    before.next_target(inference).map(|target| Remark::ExitWithArrow { target })
}
