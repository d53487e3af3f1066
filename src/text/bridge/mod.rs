//! The bridge in words.

pub(crate) mod answer;
pub(crate) mod refusals;
mod toys;

pub(crate) mod coach;
pub(crate) mod schedule;

pub(crate) use toys::{initial, marks, short_name};
