//! The cave in words.

pub(crate) mod answer;
mod proof;
pub(crate) mod refusals;
pub(crate) mod remarks;
mod squares;

pub(crate) mod agents;
pub(crate) mod coach;
pub(crate) mod run;
pub(crate) mod sketch;
