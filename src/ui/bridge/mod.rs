//! The bridge's modes and figures.

mod axis;
mod cast;
mod check;
mod chooser;
mod code;
mod compare;
mod crossing;
mod ground;
mod moves;
mod page;
mod play;
mod questions;
mod scene;
mod search;
mod setup;
mod stage;
mod timeline;
mod token;
mod walkers;
mod watch;

pub(super) use cast::cast;
pub(super) use page::BridgePage;
pub(super) use questions::notation;
pub(super) use token::colour;
