//! The judgement on a written schedule.

use super::refusals;
use super::toys::names;
use crate::bridge::judge::{Fault, Finding, Judgement, Review};
use crate::bridge::rules::Side;
use crate::bridge::{Bridge, Time};
use crate::check::Check;
use crate::named::Named;
use crate::text::words::{counted, sentence};

pub(crate) const FASTER: &str = " There is a faster schedule.";
/// How many moves [`read_as`] spells out.
const SHOWN: usize = 8;

pub(crate) fn check(bridge: &Bridge, Judgement { schedule, finding }: &Judgement) -> Check {
    let total = schedule.total();
    match finding {
        Finding::Right => {
            let moves = counted(schedule.groups().len(), "move");
            Check::right(format!("Right: everyone is across at time {total}, after {moves}."))
        }
        Finding::Wrong { step, fault } => Check::wrong(*step, wrong(bridge, *step, fault, total)),
        Finding::Unread(why) => Check::unfinished(sentence(why)),
        Finding::NoSchedule { fastest } if bridge.fits(*fastest) => Check::unfinished(
            "This says that there is no schedule, but there is one that is in time.".into(),
        ),
        Finding::NoSchedule { fastest } => {
            Check::right(format!("Right: no schedule is in time. The fastest takes {fastest}."))
        }
        Finding::Unfinished { review } => {
            let waiting = names(bridge, schedule.last_state(bridge).on(Side::Left));
            let standing = standing(bridge, *review);
            Check::unfinished(format!(
                "{standing} Still on the left bank at time {total}: {waiting}."
            ))
        }
    }
}

/// How the rest of an answer was read, where a part could not be.
pub(crate) fn read_as(bridge: &Bridge, moves: &[Vec<usize>]) -> String {
    let shown = moves.iter().take(SHOWN).map(|group| names(bridge, group.iter().copied()));
    let more = (moves.len() > SHOWN).then(|| "and so on".into());
    match moves {
        [] => " Write each move on a line of its own, as the names of those who cross.".into(),
        _ => format!(" The rest was read as: {}.", Vec::from_iter(shown.chain(more)).join("; ")),
    }
}

fn wrong(bridge: &Bridge, step: usize, fault: &Fault, clock: Time) -> String {
    match fault {
        Fault::Unreadable(error) | Fault::Misstated(error) => {
            format!("Move {step}: {error}.").replacen(&format!(": line {step}:"), ":", 1)
        }
        Fault::Illegal(illegal) => format!("Move {step}: {}.", refusals::illegal(bridge, *illegal)),
        Fault::WrongDirection { torch } => format!(
            "Move {step}: it starts from the {} bank, but the torch is on the {}.",
            torch.other().name(),
            torch.name()
        ),
        Fault::OverTheLimit => format!(
            "This is over the limit by {} at move {step}: the clock reads {clock}.",
            bridge.overrun(clock)
        ),
    }
}

fn standing(bridge: &Bridge, review: Option<Review>) -> String {
    match (bridge.limit(), review) {
        (Some(limit), Some(Review { fastest, .. })) if fastest > limit => {
            format!("Legal so far, but no schedule at all can meet the limit of {limit}.")
        }
        (Some(limit), Some(Review { lost: Some(step), .. })) => format!(
            "Legal so far, but the limit is lost: after move {step}, there is no way to finish \
             within {limit}."
        ),
        (Some(_), None) => "Legal so far, but unfinished.".into(),
        _ => "Right so far, but unfinished.".into(),
    }
}
