//! Searches and heuristics in words.

pub(crate) mod algorithms;
mod banks;
pub(crate) mod conventions;
pub(crate) mod heuristic;
mod instance;
pub(crate) mod steps;

pub(crate) use banks::Banks;
pub(crate) use instance::{Instance, cost};
