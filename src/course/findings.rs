//! The kind of mistake that each finding of the two judges is.

use crate::bridge::judge as bridge;
use crate::bridge::rules::Illegal;
use crate::mistake::Mistake;
use crate::wumpus::judge::{self as cave, Remark};

pub(super) fn on_bridge(finding: &bridge::Finding) -> Mistake {
    use bridge::{Fault, Finding};
    match finding {
        Finding::Right | Finding::NoSchedule { .. } => Mistake::MissesSchedule,
        Finding::Unfinished { .. } => Mistake::LeavesToys,
        Finding::Unread(_) => Mistake::UnreadableResult,
        Finding::Wrong { fault, .. } => match fault {
            Fault::Unreadable(_) | Fault::Misstated(_) => Mistake::UnreadableResult,
            Fault::OverTheLimit => Mistake::OverTheLimit,
            Fault::WrongDirection { .. } => Mistake::WrongDirection,
            Fault::Illegal(Illegal::AlreadyAcross) => Mistake::GoesOnAcross,
            Fault::Illegal(Illegal::NobodyCarriesTheTorch) => Mistake::TorchAlone,
            Fault::Illegal(Illegal::NamedTwice { .. }) => Mistake::ToyTwice,
            Fault::Illegal(Illegal::TooMany { .. }) => Mistake::Overload,
            Fault::Illegal(Illegal::AwayFromTheTorch { .. }) => Mistake::WrongBank,
        },
    }
}

pub(super) fn in_cave(judgement: &cave::Judgement) -> Mistake {
    use cave::{Fault, Finding};
    let finding = &judgement.finding;
    let is_shot_due = judgement.target_by_local.is_some();
    let Finding::Wrong { fault, .. } = finding else { return Mistake::NeverLeaves };
    match fault {
        Fault::Unreadable(_) | Fault::Illegal(_) | Fault::FalsePercepts { .. } => {
            Mistake::UnreadableResult
        }
        Fault::Died(..) => Mistake::Dies,
        Fault::FalsePlace { gold: None, .. } => Mistake::AnswersUnseen,
        Fault::FalsePlace { .. } => Mistake::WrongPlace,
        Fault::WentOnAfterGold => Mistake::PassesGold,
        Fault::Lapse(remark, _) => match remark {
            Remark::RepeatedQuery => Mistake::RepeatedQuery,
            Remark::ChangeOfRule => Mistake::MixesRules,
            Remark::EarlyShot { .. } if is_shot_due => Mistake::WrongTarget,
            Remark::EarlyExit { .. } if is_shot_due => Mistake::KeepsArrow,
            Remark::EarlyShot { .. } => Mistake::EarlyShot,
            Remark::PointlessShot | Remark::WrongTarget { .. } => Mistake::WrongTarget,
            Remark::ShotNotQueried { .. } => Mistake::ShotNotQueried,
            Remark::EarlyExit { .. } => Mistake::EarlyExit,
            Remark::ExitWithArrow { .. } => Mistake::KeepsArrow,
            Remark::GoldLeft { .. } => Mistake::LeavesGold,
            _ => Mistake::EntersUnproved,
        },
    }
}
