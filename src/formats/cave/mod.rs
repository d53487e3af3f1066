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
pub(crate) mod results;
pub(crate) mod transcript;
pub(super) mod uci;
pub(super) mod wsu;

pub(crate) use answer::actions;
