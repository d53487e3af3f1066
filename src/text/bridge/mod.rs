//! The bridge in words.

pub(crate) mod answer;
pub(crate) mod refusals;
mod toys;

#[cfg(feature = "app")]
pub(crate) mod coach;
#[cfg(feature = "app")]
pub(crate) mod schedule;

#[cfg(feature = "app")]
pub(crate) use toys::{initial, short_name};
