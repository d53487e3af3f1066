//! The plain controls that every view is made of. None knows which puzzle it serves.

mod button;
mod chart;
mod choice;
mod field;
mod icon;
mod playback;
mod status;
mod steps;
mod table;
mod text_box;
mod transfer;

pub(super) use button::{Button, IconButton, Pager};
pub(super) use chart::{Bar, Histogram};
pub(super) use choice::{Checkbox, Segments, Select, choices};
pub(super) use field::{Fault, FieldInput, FieldState, NumberField};
pub(super) use icon::{Emblem, Icon};
pub(super) use playback::{Clock, Narration, Playback};
pub(super) use status::{Headline, Notes, Progress, Refusal, Tone};
pub(super) use steps::StepList;
pub(super) use table::Table;
pub(crate) use text_box::TextBox;
pub(super) use transfer::{CopyButton, SaveButton, save};
