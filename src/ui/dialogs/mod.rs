//! The page's one dialog, and what it can hold.

mod examples;
mod export;
mod frame;
mod help;
mod lessons;
mod open;
mod share;

pub(super) use frame::DialogFrame;
pub(super) use lessons::LessonList;
