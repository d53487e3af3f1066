//! The strategy that everyone tries first, and why it can lose.

use super::{Bridge, Schedule};

/// The fastest toy escorts everyone, the slowest first.
pub(crate) fn escort(bridge: &Bridge) -> Schedule {
    let ranked = bridge.by_speed();
    let (guide, others) = ranked.split_at(1);
    let mut groups = vec![guide.to_vec()];
    for (trip, party) in others.rchunks(bridge.capacity() - 1).enumerate() {
        if trip == 0 {
            groups.clear();
        } else {
            groups.push(guide.to_vec());
        }
        groups.push([guide, party].concat());
    }
    Schedule::new(bridge, &groups)
}

/// A sentence on whether the two slowest should cross together.
pub(crate) fn lesson(bridge: &Bridge, fastest: &Schedule) -> String {
    let ranked = bridge.by_speed();
    if ranked.len() <= bridge.capacity() {
        return "Everyone fits on the bridge at once, so one trip is all it takes.".into();
    }
    let [first, second, .., next_slowest, slowest] = ranked[..] else {
        return format!(
            "The two slowest should not cross together here: one of them would have to come back, and {} does that quickest.",
            bridge.names(&ranked[..1])
        );
    };
    let pair = bridge.names(&[next_slowest, slowest]);
    let [guide, helper] = [first, second].map(|toy| bridge.toys()[toy].name());
    let [a, b, y] = [first, second, next_slowest].map(|toy| bridge.toys()[toy].time());
    if bridge.capacity() > 2 {
        let saved = escort(bridge).total().past(fastest.total());
        let escorting = match saved.0 {
            0 => format!("Here {guide} can go along every time at no loss."),
            _ => format!(
                "Giving {guide} a place on every trip costs {saved} more than the best plan."
            ),
        };
        return format!(
            "{pair} should cross together: there is room, and a group pays only for its slowest. {escorting}"
        );
    }
    let sums = format!("two trips at {helper}'s pace ({b} + {b} = {})", b + b);
    let spared = format!(
        "{}'s own trip and a return by {guide} ({y} + {a} = {})",
        bridge.toys()[next_slowest].name(),
        y + a
    );
    match (b + b).cmp(&(y + a)) {
        std::cmp::Ordering::Less => {
            format!("{pair} should cross together: it costs {sums} but saves {spared}.")
        }
        std::cmp::Ordering::Equal => format!(
            "{pair} may cross together or apart: pairing them costs {sums} and saves just as much, {spared}."
        ),
        std::cmp::Ordering::Greater => format!(
            "{pair} should not cross together here: it would cost {sums} and save only {spared}."
        ),
    }
}
