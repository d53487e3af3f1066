//! When a cave is too large to be worth searching.
//!
//! A new square holds the gold with a chance of one in the cave's area, while the walk to it costs
//! the same in any cave. So past some area, searching loses points. Pits lengthen the walks, and
//! bring that area down.

use crate::wumpus::Setting;

/// For some pit chances, the area of a square cave in which `logic`'s mean score falls to that of
/// climbing out at once. Each is from 120 caves a size, averaged over every place for the gold.
const BREAK_EVEN: [(f64, f64); 8] = [
    (0.0, 1750.0),
    (0.02, 1460.0),
    (0.05, 1120.0),
    (0.08, 850.0),
    (0.1, 690.0),
    (0.15, 480.0),
    (0.2, 400.0),
    (0.3, 310.0),
];

pub(in crate::wumpus::agents) fn is_too_vast(setting: &Setting) -> bool {
    setting.size().area() as f64 > break_even(setting.pit_chance().value())
}

/// On the straight line between the two nearest measurements, or else the last of them.
fn break_even(chance: f64) -> f64 {
    let [.., (_, smallest)] = BREAK_EVEN;
    BREAK_EVEN.windows(2).find(|pair| chance <= pair[1].0).map_or(smallest, |pair| {
        let (low, at_low) = pair[0];
        let (high, at_high) = pair[1];
        at_low + (at_high - at_low) * (chance - low) / (high - low)
    })
}
