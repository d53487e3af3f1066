//! The one judge of a student's exploring, whether it was played or written down.
//! It weighs reasoning, never luck.

mod answer;
mod referee;
mod remark;

mod game;

pub(crate) use answer::{AnswerLine, Doubt, Fault, Finding, Judgement, check};
pub(crate) use game::Review;
pub(crate) use referee::Advice;
pub(crate) use remark::Remark;
