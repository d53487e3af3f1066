//! The cave's files and answers.

pub(crate) mod answer;
mod convention;
pub(super) mod facts;
pub(super) mod grid;
mod labels;
pub(super) mod list;
mod listing;
pub(super) mod map;
pub(crate) mod module;
mod placing;
#[cfg(feature = "app")]
pub(crate) mod results;
#[cfg(feature = "app")]
pub(crate) mod transcript;
pub(super) mod uci;
pub(super) mod wsu;

#[cfg(feature = "app")]
pub(crate) use answer::actions;
