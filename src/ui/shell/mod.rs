//! The frame around both puzzles.

mod broken_link;
mod header;
mod menu;
mod toast;

pub(super) use broken_link::BrokenLink;
pub(super) use header::{Header, mode_name, my_work_button, puzzle_name, undo_buttons};
pub(super) use menu::{DialogButton, DisplayButtons};
pub(super) use toast::Toast;
