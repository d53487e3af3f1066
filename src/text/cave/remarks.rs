//! The judge's remarks. The coach and Check say them in the same words.

use crate::wumpus::judge::Remark;
use crate::wumpus::world::{Outcome, Setting, Transition, Waste};

/// With no capital and no full stop, so that it can follow `Transition 3: `.
pub(crate) fn remark(setting: &Setting, remark: Remark, step: &Transition) -> String {
    let label = |square| setting.label(square);
    let here = label(step.action.square().unwrap_or(step.robot.pose.at));
    let guess = |instead: String| {
        let is_dead = step.robot.outcome == Some(Outcome::Dead);
        let luck = if is_dead { "" } else { ". You lived, but that was luck" };
        format!("{here} was not known to be safe, {instead}{luck}")
    };
    match remark {
        Remark::FairGuess => format!("{here} was a guess, but a fair one: no safe square was left"),
        Remark::Wasted(waste) => format!("that action was wasted: {}", wasted(waste)),
        Remark::LocalOnly { safe } => format!(
            "that follows local's rule, which the exercise allows, though {} was provably safe",
            label(safe)
        ),
        Remark::NeedlessGuess { safe } => guess(format!("while {} was provably safe", label(safe))),
        Remark::GuessWithArrow { target } => {
            guess(format!("while the arrow could have made {} safe", label(target)))
        }
        Remark::GuessWithGold => {
            guess("and you had found the gold and knew a safe way home".into())
        }
        Remark::GuessAgainstMethod => {
            guess("and with nothing safe left the exercise's method gives up".into())
        }
        Remark::CertainDeath => format!("{here} was not known to be safe: it was provably deadly"),
        Remark::RepeatedQuery => format!("{here} was already queried"),
        Remark::ChangeOfRule => format!(
            "{here} is safe by logic's rule but not by local's, which the run has followed so far"
        ),
        Remark::EarlyShot { safe } => {
            format!("you shot while {} was safe and still to be visited", label(safe))
        }
        Remark::PointlessShot => "that shot could not open a safe way to the gold".into(),
        Remark::WrongTarget { target } => format!(
            "you shot {here}, but the method shoots the first square that is no pit and could hold \
             the wumpus, which is {}",
            label(target)
        ),
        Remark::ShotNotQueried { shot } => {
            format!("after shooting {}, the method queries it", label(shot))
        }
        Remark::EarlyExit { safe } => {
            format!("you gave up while {} was safe and still to be visited", label(safe))
        }
        Remark::ExitWithArrow { target } => format!(
            "you gave up with the arrow unspent, and a shot at {} would have made it safe",
            label(target)
        ),
        Remark::GoldLeft { gold } => {
            format!("you left without grabbing the gold that glittered on {}", label(gold))
        }
    }
}

pub(super) fn wasted(waste: Waste) -> &'static str {
    match waste {
        Waste::Wall => "a wall is in the way",
        Waste::NothingToGrab => "there is no gold here to pick up",
        Waste::NoArrow => "the arrow is already spent",
        Waste::NoLadder => "the only way out is on the start",
    }
}
