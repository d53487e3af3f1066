//! What the modes of both puzzles share.

mod answer;
mod coach;
mod gate;
mod layout;
mod props;

pub(super) use answer::{AnswerBox, CheckResult, Checked, use_reveal_when_tried};
pub(super) use coach::Coach;
pub(super) use gate::Gate;
pub(super) use layout::{Frame, Layout};
pub(super) use props::ModeProps;
