//! A game that has just ended, which the host page is told of.

use super::bridge::BridgeDocument;
use super::cave::CaveDocument;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Played {
    Bridge(BridgeDocument),
    Cave(CaveDocument),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FinishedGame {
    /// Tells it from an earlier game with the same moves.
    pub number: usize,
    pub played: Played,
}
