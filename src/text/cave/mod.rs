//! The cave in words.

pub(crate) mod answer;
mod proof;
pub(crate) mod refusals;
pub(crate) mod remarks;
mod squares;

#[cfg(feature = "app")]
pub(crate) mod agents;
#[cfg(feature = "app")]
pub(crate) mod coach;
#[cfg(feature = "app")]
pub(crate) mod run;
