//! What the bridge looks like at one step of a Prolog trace.

use super::engine::Port;
use crate::bridge::judge::Finding;
use crate::bridge::{Bridge, Schedule};
use crate::formats::bridge::answer;
use crate::work::finish;

/// How far back to look for a goal that shows the schedule so far.
const MEMORY: usize = 60;

/// The schedule that the program is trying at the last of `ports`. Its last move may be late.
pub(crate) fn schedule_at(bridge: &Bridge, ports: &[Port]) -> Schedule {
    let read = |list: &String| {
        let judgement = finish(async |work| answer::replay(bridge, list, work).await).ok()?;
        let is_legal = !matches!(judgement.finding, Finding::Wrong { .. } | Finding::Unread(_));
        (is_legal && (list == "[]" || !judgement.schedule.groups().is_empty()))
            .then_some(judgement.schedule)
    };
    let latest =
        ports.iter().rev().take(MEMORY).find_map(|port| port.lists.iter().take(6).find_map(read));
    latest.unwrap_or_else(|| Schedule::new(bridge, &[]))
}

/// The first step after `step` at which the picture differs. Steps count from 1.
pub(crate) fn next_change(ports: &[Port], step: usize) -> Option<usize> {
    let seen =
        ports.iter().take(step).rev().find(|port| !port.lists.is_empty()).map(|port| &port.lists);
    let steps = step.checked_sub(1).and_then(|index| ports.get(index)).map_or(0, |port| port.steps);
    let differs = |port: &Port| {
        port.steps != steps
            || (!port.lists.is_empty()
                && Some(&port.lists) != seen
                && (seen.is_some() || port.lists != ["[]"]))
    };
    Some(step + ports.get(step..)?.iter().position(differs)? + 1)
}
