//! What one person is doing: plain serialisable state, and the reducers that change it.
//!
//! Each puzzle supplies only its own state and rules, through [`Puzzle`]. A [`Workspace`] adds what
//! both need, and the [`Session`] owns undo, playback and links. There is no Yew and no browser
//! here.

mod action;
pub(crate) mod bridge;
pub(crate) mod cave;
pub(crate) mod code;
pub(crate) mod desk;
pub(crate) mod dialogs;
pub(crate) mod examples;
mod finished;
mod history;
mod notice;
pub(crate) mod playhead;
pub(crate) mod progress;
mod puzzle;
pub(crate) mod search;
mod session;
pub(crate) mod sitting;
mod stored;
mod workspace;

pub(crate) use action::Action;
pub(crate) use finished::{FinishedGame, Played};
pub(crate) use notice::Notice;
pub(crate) use puzzle::{Access, Puzzle};
pub(crate) use session::Session;
pub(crate) use workspace::{Answer, Input, Workspace};

#[cfg(test)]
mod tests;
