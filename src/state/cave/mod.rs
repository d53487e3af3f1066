//! Editing and playing the cave.

mod document;
mod logic;
mod reducer;
mod tools;
mod working;

pub(crate) use document::{CaveDocument, Mark};
pub(crate) use logic::{LogicAction, LogicState, MAX_TOLD, Turn};
pub(crate) use reducer::{CaveAction, CaveField, CaveState, TournamentOrder};
pub(crate) use tools::Tool;
