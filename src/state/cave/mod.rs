//! Editing and playing the cave.

mod asking;
mod document;
mod reducer;
mod tools;
mod working;

pub(crate) use document::{CaveDocument, Mark};
pub(crate) use reducer::{CaveAction, CaveField, CaveState, TournamentOrder};
pub(crate) use tools::Tool;
