//! What an agent means to do next, and why.

use crate::wumpus::world::{Action, Square};

pub(super) struct Plan {
    pub actions: Vec<Action>,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reason {
    Explore(Square),
    /// No safe square is left, and only the wumpus may be in the way here.
    Hunt(Square),
    Gold,
    Stuck,
    Gamble(Bet),
    /// The gambler shoots for what it may learn or open up.
    Probe(Bet),
    /// The gambler leaves. Even this, its least risky step, is not worth taking.
    NotWorth(Bet),
    /// The gambler leaves at once. The walk would cost more than the gold is likely to bring.
    TooVast,
}

/// A step or shot that was weighed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bet {
    pub square: Square,
    /// The exact chance of dying on the square.
    pub risk: f64,
    /// About how many points it gains over going home.
    pub points: f64,
}
