//! The cave's modes and figures.

mod board;
mod cells;
mod check;
mod compare;
mod exploration;
mod keys;
mod legend;
mod moves;
mod page;
mod picture;
mod play;
mod robot;
mod runner;
mod setup;
mod stage;
mod standings;
mod tournament;
mod watch;
mod why;

pub(super) use board::Portrait;
pub(super) use page::CavePage;
pub(super) use runner::TournamentRunner;
