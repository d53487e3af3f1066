//! Running and testing students' programs. The engine itself is the host's to supply.
//!
//! A program is handed percepts, never the cave, and is judged by the same judges as Check.

mod arena;
pub(crate) mod attempt;
pub(crate) mod engine;
pub(crate) mod exercise;
mod puzzles;
pub(crate) mod results;
mod shrink;
pub(crate) mod trace;
pub(crate) mod trial;
pub(crate) mod verdict;

#[cfg(test)]
mod tests;
