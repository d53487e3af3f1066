//! `schedule`: get the toys across.

use crate::bridge::judge::{Fault, Finding};
use crate::bridge::rules::Side;
use crate::bridge::strategy::escort;
use crate::bridge::{Bridge, Schedule, fastest};
use crate::course::findings;
use crate::course::mark::{Key, Mark, fraction};
use crate::error::Result;
use crate::formats::bridge::answer::{Marked, judge, replay};
use crate::formats::json::{Raw, compact};
use crate::formats::results::groups;
use crate::mistake::Mistake;
use crate::text::questions;
use crate::work::Work;

/// For a whole, legal schedule that is late.
const LATE: f64 = 0.5;
/// The most for one that is unfinished or breaks a rule, by how many toys it got across.
const BEGUN: f64 = 0.25;

pub(crate) fn written(bridge: &Bridge, schedule: &Schedule) -> Raw {
    Raw::of(&compact(&groups(bridge, schedule)))
}

pub(crate) fn none_in_time() -> Raw {
    Raw::of(&"No solution")
}

/// A list of groups is as good as its text.
fn text(answer: &Raw) -> String {
    answer.json().text().unwrap_or_else(|_| answer.as_str().into())
}

/// The legal moves that `answer` begins with, in time or not.
pub(crate) async fn played(bridge: &Bridge, answer: &Raw, work: &Work) -> Result<Schedule> {
    Ok(replay(bridge, &text(answer), work).await?.schedule)
}

pub(super) async fn mark(bridge: &Bridge, answer: &Raw, work: &Work) -> Result<Mark> {
    let Marked { judgement, check, .. } = judge(bridge, &text(answer), work).await?;
    if check.ok {
        return Ok(Mark::right(check.message));
    }
    let unlimited = replay(bridge, &text(answer), work).await?;
    let across = unlimited.schedule.last_state(bridge).on(Side::Right).count();
    let share = match unlimited.finding {
        Finding::Right => LATE,
        _ => BEGUN * fraction(across, bridge.toys().len()),
    };
    let mistake = match judgement.finding {
        Finding::Unread(_) | Finding::Wrong { fault: Fault::Unreadable(_), .. } => {
            Mistake::Unreadable
        }
        finding => findings::on_bridge(&finding),
    };
    Ok(Mark::partial(share, (mistake, check.message)))
}

pub(super) async fn is_unfinished(bridge: &Bridge, answer: &Raw, work: &Work) -> bool {
    let strands = |schedule: Schedule| schedule.last_state(bridge).on(Side::Left).count() > 0;
    *answer != none_in_time() && played(bridge, answer, work).await.is_ok_and(strands)
}

/// The escort where that will do, since a later step may be about finding something better.
pub(super) async fn key(bridge: &Bridge, work: &Work) -> Key {
    let shown = match escort(bridge) {
        plain if bridge.fits(plain.total()) => plain,
        _ => fastest::find(bridge, work).await,
    };
    let answer = if bridge.fits(shown.total()) { written(bridge, &shown) } else { none_in_time() };
    Key { answer: Some(answer), working: questions::schedule_key(bridge, &shown) }
}
