//! What the modes of both puzzles share.

mod answer;
pub(crate) mod answers;
mod coach;
mod door;
mod gate;
mod layout;
mod onward;
mod props;
mod replay;

pub(super) use answer::{AnswerBox, CheckResult, Checked, use_reveal_when_tried};
pub(super) use coach::{Coach, with_hint};
pub(super) use door::{door_buttons, door_headline};
pub(super) use gate::Gate;
pub(super) use layout::{Brief, Frame, Layout};
pub(super) use props::ModeProps;
pub(super) use replay::{replay_headline, use_replayed_step};
