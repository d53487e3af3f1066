//! The bridge's files and answers.

pub(crate) mod answer;
mod bare;
mod cells;
pub(super) mod contest;
pub(super) mod csv;
pub(super) mod facts;
mod found;
mod header;
pub(crate) mod notation;
mod numbers;
pub(super) mod pairs;
pub(super) mod program;
mod settings;
pub(super) mod table;

pub(super) use found::Found;
