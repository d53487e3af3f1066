//! The time of day, which the host supplies with each action.

use serde::{Deserialize, Serialize};

/// Milliseconds since 1970. Work that has no date is given the first few, to keep its order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Instant(pub u64);

impl Instant {
    const FIRST_DATED: u64 = 1_000_000_000;

    /// The undated one that is this many places before the latest.
    pub(super) fn undated(places_back: usize) -> Self {
        Self((Self::FIRST_DATED - 1).saturating_sub(places_back as u64))
    }

    pub(crate) fn is_dated(self) -> bool {
        self.0 >= Self::FIRST_DATED
    }

    /// `now`, unless a clock is wrong: a change always comes after the one that it follows.
    pub(super) fn followed_at(self, now: Self) -> Self {
        now.max(Self(self.0.saturating_add(1)))
    }

    pub(super) fn minutes_before(self, later: Self) -> u64 {
        later.0.saturating_sub(self.0) / 60_000
    }
}
