//! Searches and heuristics in words.

pub(crate) mod algorithms;
pub(crate) mod heuristic;
mod instance;
pub(crate) mod steps;

pub(crate) use instance::{Instance, cost};
