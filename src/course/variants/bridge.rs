//! Another bridge: as many toys with new times, dealt out afresh.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use super::Variant;
use super::names::{recast, retold};
use crate::bridge::strategy::escort;
use crate::bridge::{Bridge, Time, Toy, fastest};
use crate::formats::Scenario;
use crate::formats::worksheet::{Dealing, Step, TaskKind};
use crate::work::Work;
use crate::wumpus::world::Dice;

/// What makes two bridges call for the same reasoning.
#[derive(PartialEq, Eq)]
struct Difficulty {
    escort_is_fastest: bool,
    escort_is_in_time: bool,
    /// How the limit compares with the fastest total.
    limit: Option<Ordering>,
}

impl Difficulty {
    fn of(bridge: &Bridge, fastest: Time) -> Self {
        let escorted = escort(bridge).total();
        Self {
            escort_is_fastest: escorted == fastest,
            escort_is_in_time: bridge.fits(escorted),
            limit: bridge.limit().map(|limit| limit.cmp(&fastest)),
        }
    }
}

pub(super) async fn draw(
    like: &Step,
    original: &Bridge,
    dealing: Dealing,
    dice: &mut Dice,
    work: &Work,
) -> Option<Variant> {
    let is_by_name = matches!(like.kind(), Some(TaskKind::Schedule | TaskKind::Expansions));
    if dealing == Dealing::Version1 || !is_by_name {
        return retimed(like, original, dice, work).await;
    }
    let renamed = recast(original, dice)?;
    let [text, then] = [&like.text, &like.then].map(|text| retold(text, original, &renamed));
    retimed(&Step { text, then, ..like.clone() }, &renamed, dice, work).await
}

async fn retimed(like: &Step, original: &Bridge, dice: &mut Dice, work: &Work) -> Option<Variant> {
    let least = fastest::find(original, work).await.total();
    let difficulty = Difficulty::of(original, least);
    let count = original.toys().len();
    for _ in 0..(4_000 / count).clamp(10, 500) {
        work.spend(500 * count).await;
        let toys = toys(original, dice)?;
        let unlimited = Bridge::new(toys.clone(), original.capacity(), None).ok()?;
        let fastest = fastest::find(&unlimited, work).await.total();
        // The limit stays as far from the fastest total as it was.
        let limit =
            original.limit().map(|limit| (fastest + limit).past(least).min(Time::MAX_LIMIT));
        let bridge = Bridge::new(toys, original.capacity(), limit).ok()?;
        if Difficulty::of(&bridge, fastest) == difficulty
            && let Some(variant) = Variant::moved(like, Scenario::Bridge(bridge), work).await
        {
            return Some(variant);
        }
    }
    None
}

/// As many times are equal as were before, and whole times stay whole.
fn toys(original: &Bridge, dice: &mut Dice) -> Option<Vec<Toy>> {
    let old = Vec::from_iter(BTreeSet::from_iter(original.toys().iter().map(Toy::time)));
    let unit = if old.iter().all(|time| time.is_whole()) { 1000 } else { 100 };
    let slowest = (old.last()?.thousandths() * 3 / 2 / unit).min(1_000_000_000) as usize;
    let mut new = BTreeSet::new();
    while new.len() < old.len() {
        new.insert(1 + dice.below(slowest.max(3 * old.len()).max(20)) as u64);
    }
    let new = Vec::from_iter(new);
    let renewed = |toy: &Toy| new[old.partition_point(|&time| time < toy.time())] * unit;
    let mut times: Vec<u64> = original.toys().iter().map(renewed).collect();
    let deal = |toy: &Toy| {
        let time = times.swap_remove(dice.below(times.len()));
        Toy::new(toy.name(), Time::from_thousandths(time)).ok()
    };
    original.toys().iter().map(deal).collect()
}
