//! Searches and heuristics in words.

pub(crate) mod algorithms;
pub(crate) mod heuristic;
mod posed;
pub(crate) mod steps;

pub(crate) use posed::{Posed, cost};
