//! The strategy that everyone tries first, and why it can lose.

use super::puzzle::Bridge;
use super::rules::Schedule;
use super::time::Time;

/// The fastest toy escorts everyone, the slowest first.
pub(crate) fn escort(bridge: &Bridge) -> Schedule {
    let ranked = bridge.by_speed();
    let (guide, others) = ranked.split_at(1);
    let trips: Vec<Vec<usize>> =
        others.rchunks(bridge.capacity() - 1).map(|party| [guide, party].concat()).collect();
    let mut groups: Vec<Vec<usize>> =
        trips.into_iter().flat_map(|trip| [trip, guide.to_vec()]).collect();
    if groups.pop().is_none() {
        groups.push(guide.to_vec());
    }
    Schedule::new(bridge, &groups)
}

/// What decides whether the two slowest, the `pair`, should cross together.
/// The `guide` is the fastest toy, and the `helper` the next fastest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pairing {
    EveryoneFits,
    /// With three toys, one of the pair would have to come back.
    TooFewToys {
        guide: usize,
    },
    /// There is room for the pair and more. Escorting on every trip costs `loss`.
    Roomy {
        pair: [usize; 2],
        guide: usize,
        loss: Time,
    },
    /// Pairing `costs` two trips by the helper, and `saves` one of the pair's trips and a return.
    TradeOff {
        pair: [usize; 2],
        guide: usize,
        helper: usize,
        costs: Time,
        saves: Time,
    },
}

pub(crate) fn pairing(bridge: &Bridge, fastest: &Schedule) -> Pairing {
    let ranked = bridge.by_speed();
    if ranked.len() <= bridge.capacity() {
        return Pairing::EveryoneFits;
    }
    let [guide, helper, .., next_slowest, slowest] = ranked[..] else {
        return Pairing::TooFewToys { guide: ranked[0] };
    };
    let pair = [next_slowest, slowest];
    if bridge.capacity() > 2 {
        return Pairing::Roomy { pair, guide, loss: escort(bridge).total().past(fastest.total()) };
    }
    let costs = bridge.time_of(helper) + bridge.time_of(helper);
    let saves = bridge.time_of(next_slowest) + bridge.time_of(guide);
    Pairing::TradeOff { pair, guide, helper, costs, saves }
}
