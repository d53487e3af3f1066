//! The cave's modes and figures.

mod board;
mod cells;
mod check;
mod code;
mod compare;
mod exploration;
mod geometry;
mod keys;
mod legend;
mod life;
mod logic;
mod moves;
mod odds;
mod page;
mod picture;
mod play;
mod questions;
mod replay;
mod rerun;
mod robot;
mod rock;
mod runner;
mod setup;
mod signs;
mod stage;
mod standings;
mod survey;
mod tournament;
mod watch;
mod why;

pub(super) use board::Portrait;
pub(super) use legend::SignGuide;
pub(super) use page::CavePage;
pub(super) use rerun::Rerun;
pub(super) use runner::TournamentRunner;
pub(super) use survey::Survey;
