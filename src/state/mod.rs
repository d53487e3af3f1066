//! What one person is doing: plain state, and the reducers that change it.
//!
//! Each puzzle supplies only its own state and rules, through [`Puzzle`]. A [`Workspace`] adds what
//! both need, and a [`Board`] holds both, with undo and playback. The [`Session`] says which screen
//! is on show, and has the library that owns all that the person has made. There is no Yew and no
//! browser here.

mod action;
pub(crate) mod attempt;
mod board;
pub(crate) mod bridge;
pub(crate) mod cave;
pub(crate) mod clock;
pub(crate) mod code;
pub(crate) mod desk;
pub(crate) mod dialogs;
pub(crate) mod examples;
mod finished;
pub(crate) mod graph;
mod history;
pub(crate) mod library;
pub(crate) mod logic;
mod merge;
pub(crate) mod my_work;
mod notice;
mod open_worksheet;
pub(crate) mod playhead;
pub(crate) mod progress;
mod puzzle;
pub(crate) mod record;
pub(crate) mod resolving;
pub(crate) mod search;
pub(crate) mod sentences;
mod session;
pub(crate) mod store;
pub(crate) mod stored;
mod workspace;

pub(crate) use action::Action;
pub(crate) use board::Board;
pub(crate) use finished::{FinishedGame, Played};
pub(crate) use notice::Notice;
pub(crate) use puzzle::{Access, Puzzle};
pub(crate) use session::{Screen, Session};
pub(crate) use workspace::{Answer, Input, Workspace};

#[cfg(test)]
mod tests;
