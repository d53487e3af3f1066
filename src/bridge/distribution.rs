//! How a puzzle's schedules are spread over their totals, in bins few enough to draw.

use super::census::{self, Schedules, gcd};
use super::puzzle::Bridge;
use super::time::Time;
use crate::work::Work;

const MAX_BINS: u64 = 48;

/// Up to here, counting the late schedules too is cheap enough to do on every keystroke.
const MAX_TOYS_WITH_LATE: usize = 8;

/// The schedules whose totals run from `least` to `most`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bin {
    pub least: Time,
    pub most: Time,
    /// The rank of the first of them.
    pub first: u128,
    pub count: u128,
}

pub(crate) struct Distribution {
    /// These include the late ones when that is cheap. Those in time keep their ranks either way.
    pub schedules: Schedules,
    pub in_time: u128,
    pub counted: u128,
    pub bins: Vec<Bin>,
}

impl Distribution {
    /// There is none when the schedules are too many to count.
    pub(crate) async fn of(bridge: &Bridge, work: &Work) -> Option<Self> {
        if bridge.toys().len() <= MAX_TOYS_WITH_LATE
            && let Ok(all) = census::count_up_to(bridge, None, work).await
        {
            return Some(Self::binned(bridge, all));
        }
        Some(Self::binned(bridge, census::count(bridge, work).await.ok()?))
    }

    fn binned(bridge: &Bridge, schedules: Schedules) -> Self {
        let histogram = schedules.histogram();
        let totals: Vec<u64> = histogram.iter().map(|(total, _)| total.thousandths()).collect();
        let least = totals.first().copied().unwrap_or(0);
        let most = totals.last().copied().unwrap_or(0);
        let unit = totals.iter().fold(0, |unit, total| gcd(unit, total - least)).max(1);
        let width = unit * ((most - least) / unit / MAX_BINS + 1);
        // Shifted so that no bin holds both a schedule in time and a late one.
        let shift = match bridge.limit().map(Time::thousandths) {
            Some(limit) if (least..most).contains(&limit) => width - 1 - (limit - least) % width,
            _ => 0,
        };
        let mut bins: Vec<Bin> = Vec::new();
        let mut counted = 0;
        for (total, count) in histogram {
            let index = ((total.thousandths() - least + shift) / width) as usize;
            let empty = Bin { least: total, most: total, first: counted, count: 0 };
            bins.resize(bins.len().max(index + 1), empty);
            bins[index].most = total;
            bins[index].count += count;
            counted += count;
        }
        Self { in_time: schedules.count(), schedules, counted, bins }
    }
}
