//! The one judge of a student's exploring, whether it was played or written down.
//! It weighs reasoning, never luck.

mod answer;
mod referee;
mod remark;

#[cfg(feature = "app")]
mod game;

pub(crate) use answer::{Doubt, Entry, Fault, Finding, Judgement, check};
#[cfg(feature = "app")]
pub(crate) use game::Review;
pub(crate) use referee::Advice;
pub(crate) use remark::Remark;
