//! The plain controls that every view is made of.

mod button;
mod chart;
mod choice;
mod exports;
mod field;
mod frozen;
mod icon;
mod line;
mod markdown;
mod picker;
mod playback;
mod sharing;
mod status;
mod steps;
mod table;
mod text_box;
mod transfer;
mod working;

pub(super) use button::{Button, IconButton, Pager};
pub(super) use chart::{Bar, Histogram};
pub(super) use choice::{Checkbox, Segments, Select, choices};
pub(super) use exports::Exports;
pub(super) use field::{Fault, FieldInput, FieldState, NumberField};
pub(super) use frozen::Frozen;
pub(super) use icon::{Emblem, Icon};
pub(super) use line::{LineInput, Underline};
pub(super) use markdown::Markdown;
pub(super) use picker::Picker;
pub(super) use playback::{Clock, Narration, Playback};
pub(super) use sharing::link_and_embed;
pub(super) use status::{Headline, Notes, Progress, Refusal, Tone};
pub(super) use steps::StepList;
pub(super) use table::Table;
pub(crate) use text_box::TextBox;
pub(super) use transfer::{CopyButton, SaveButton, save};
pub(super) use working::working;
