//! Schedules, their totals and their strategies.

use std::cmp::Ordering;

use super::toys::names;
use crate::bridge::rules::{Side, State};
use crate::bridge::strategy::Pairing;
use crate::bridge::{Bridge, Schedule, Time};
use crate::named::Named;
use crate::text::words::{counted, grouped, listed};

pub(crate) const RULES: &str = "Everyone must cross the bridge before the torch's battery runs \
    out. The bridge holds only a few at once, and nobody crosses without the torch, so someone has \
    to bring it back. A group walks at the pace of its slowest member.";

pub(crate) fn question(bridge: &Bridge) -> String {
    let who = match bridge.toys().len() {
        1 => "the toy".into(),
        2 => "both toys".into(),
        count => format!("all {} toys", grouped(count)),
    };
    match bridge.limit() {
        Some(limit) => format!("Can {who} cross the bridge before the torch dies at time {limit}?"),
        None => format!("How quickly can {who} cross the bridge?"),
    }
}

/// The rules, in a line.
pub(crate) fn gist(bridge: &Bridge) -> String {
    format!(
        "At most {} cross at once, at the pace of the slowest, and never without the one torch.",
        grouped(bridge.capacity())
    )
}

/// `Buzz and Woody cross, taking 10.`
pub(crate) fn step(bridge: &Bridge, schedule: &Schedule, index: usize) -> String {
    let group = &schedule.groups()[index];
    let verb = match (Side::after(index), group.len()) {
        (Side::Left, 1) => "crosses",
        (Side::Left, _) => "cross",
        (Side::Right, 1) => "comes back",
        (Side::Right, _) => "come back",
    };
    format!("{} {verb}, taking {}.", names(bridge, group.iter().copied()), bridge.pace(group))
}

/// `60, in time` or `65, over the limit by 5`.
pub(crate) fn against_limit(bridge: &Bridge, total: Time) -> String {
    match bridge.limit() {
        None => total.to_string(),
        Some(limit) if total <= limit => format!("{total}, in time"),
        Some(limit) => format!("{total}, over the limit by {}", total.past(limit)),
    }
}

/// The headline, and for a limit that cannot be met, by how much.
pub(crate) fn fastest(bridge: &Bridge, total: Time) -> (String, Option<String>) {
    match bridge.limit() {
        Some(limit) if total > limit => (
            format!("Nothing fits within {limit}."),
            Some(format!("The fastest schedule takes {}.", against_limit(bridge, total))),
        ),
        _ => (format!("The fastest takes {total}."), None),
    }
}

/// `count` is of the standard schedules, and is `None` when there are too many.
pub(crate) fn count(bridge: &Bridge, count: Option<u128>) -> String {
    let within = bridge.limit().map_or("in all".into(), |limit| format!("within {limit}"));
    let counted = match (bridge.toys().len(), bridge.capacity().min(bridge.toys().len())) {
        (1, _) => "the toy crosses just once".into(),
        (_, 2) => "2 go over and 1 comes back each time".into(),
        (_, most) => format!("2 to {} go over and 1 comes back each time", grouped(most)),
    };
    match count {
        None => format!("The schedules {within} are too many to count."),
        Some(1) => format!("There is 1 schedule {within} where {counted}."),
        Some(count) => format!("There are {} schedules {within} where {counted}.", grouped(count)),
    }
}

/// The scene, for those who cannot see it.
pub(crate) fn banks(state: &State) -> String {
    format!(
        "{} on the left bank and {} on the right. The torch is on the {}.",
        counted(state.on(Side::Left).count(), "toy"),
        state.on(Side::Right).count(),
        state.torch().name()
    )
}

/// One lane of the timeline, from the indices of the moves that its toy makes.
pub(crate) fn lane(name: &str, schedule: &Schedule, moves: impl Iterator<Item = usize>) -> String {
    let crossings = moves.map(|index| {
        let way = if Side::after(index) == Side::Left { "over" } else { "back" };
        format!("{way} from {} to {}", schedule.time_after(index), schedule.time_after(index + 1))
    });
    match listed(crossings, "and").as_str() {
        "" => format!("{name} waits."),
        crossings => format!("{name} crosses {crossings}."),
    }
}

pub(crate) fn escort_loss(loss: Time) -> String {
    if loss == Time::ZERO {
        "Here escorting is as fast as anything.".into()
    } else {
        format!("Escorting loses {loss}.")
    }
}

/// Whether the two slowest should cross together.
pub(crate) fn pairing(bridge: &Bridge, pairing: Pairing) -> String {
    let name = |toy| names(bridge, [toy]);
    match pairing {
        Pairing::EveryoneFits => {
            "Everyone fits on the bridge at once, so one trip is enough.".into()
        }
        Pairing::TooFewToys { guide } => format!(
            "The two slowest gain nothing by crossing together here: one of them would have to \
             come back, and nobody does that quicker than {}.",
            name(guide)
        ),
        Pairing::Roomy { pair, guide, loss } => {
            let pair = names(bridge, pair);
            let guide = name(guide);
            let escorting = if loss == Time::ZERO {
                format!("Here {guide} can go along every time at no loss.")
            } else {
                format!(
                    "Giving {guide} a place on every trip costs {loss} more than the best plan."
                )
            };
            format!(
                "{pair} should cross together: there is room, and a group pays only for its \
                 slowest. {escorting}"
            )
        }
        Pairing::TradeOff { pair, guide, helper, costs, saves } => {
            let [guide_time, helper_time, own_time] =
                [guide, helper, pair[0]].map(|toy| bridge.time_of(toy));
            let cost = format!(
                "two trips at {}'s pace ({helper_time} + {helper_time} = {costs})",
                name(helper)
            );
            let saving = format!(
                "{}'s own trip and a return by {} ({own_time} + {guide_time} = {saves})",
                name(pair[0]),
                name(guide)
            );
            let pair = names(bridge, pair);
            match costs.cmp(&saves) {
                Ordering::Less => {
                    let rest = if bridge.toys().len() > 5 {
                        " Weigh the next slowest pair alike."
                    } else {
                        ""
                    };
                    format!(
                        "{pair} should cross together: it costs {cost} but saves {saving}.{rest}"
                    )
                }
                Ordering::Equal => format!(
                    "{pair} may cross together or apart: pairing them costs {cost} and saves just \
                     as much, {saving}."
                ),
                Ordering::Greater => format!(
                    "{pair} should not cross together here: it would cost {cost} and save only \
                     {saving}."
                ),
            }
        }
    }
}
