//! The hooks that components share.

mod clicker;
mod connection;
mod dispatch;
mod focus;
mod playhead;
mod shortcuts;
mod surroundings;
mod task;
mod undoing;

pub(super) use clicker::{TYPED_IN, TurnsPages, use_clicker, use_page_turner};
pub(super) use connection::{Connection, use_connection};
pub(super) use dispatch::{Dispatch, use_dispatch};
pub(super) use focus::use_focus_heir;
pub(super) use playhead::{Position, use_clock, use_cue, use_position, use_progress};
pub(super) use shortcuts::{undo_keys, use_window_event};
pub(super) use surroundings::{
    InSight, StageWidth, use_reveal, use_stage_ref, use_stage_width, use_width,
};
pub(super) use task::{Task, use_request, use_task};
pub(super) use undoing::use_own_undo;
