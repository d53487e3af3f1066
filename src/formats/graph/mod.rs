//! Graphs as JSON, edge lists, Prolog facts and DOT, and paths as people write them.

mod columns;
pub(super) mod facts;
mod found;
pub(super) mod json;
pub(crate) mod list;
pub(crate) mod path;
mod quoting;
pub(crate) mod writing;

pub(crate) use found::amount;
