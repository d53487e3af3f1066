//! The three agents, and what is built on their runs: verdicts, fair caves and tournaments.
//! An agent turns knowledge into a plan, and never sees the cave.

mod agent;
mod exercise;
mod gambler;
mod generate;
mod plan;
mod play;
mod route;
mod textbook;
mod verdict;
mod walker;

pub(crate) mod comparison;
pub(crate) mod tournament;

pub use agent::Agent;
pub use generate::Kind;
pub(crate) use generate::{NoneFound, generate};
pub(crate) use play::play;
pub use verdict::Verdict;
pub(crate) use {plan::Reason, play::Playthrough, walker::walk_to};
