//! What a course needs: tests of programs, and a worksheet's tasks, variants and marks. The engine
//! that runs a program is the host's to supply.
//!
//! A program is handed percepts, never the cave, and is judged by the same judges as Check.

mod arena;
pub(crate) mod battery;
pub(crate) mod dialogue;
mod duplicates;
pub(crate) mod engine;
pub(crate) mod execution;
pub(crate) mod exercise;
mod findings;
pub(crate) mod gathering;
pub(crate) mod intake;
pub(crate) mod leaderboard;
pub(crate) mod lessons;
pub(crate) mod likeness;
pub(crate) mod mark;
pub(crate) mod marking;
mod merit;
pub(crate) mod overrides;
mod plain;
mod puzzles;
pub(crate) mod register;
pub(crate) mod results;
pub(crate) mod returning;
pub(crate) mod review;
pub(crate) mod searching;
pub(crate) mod secrecy;
pub(crate) mod shelving;
mod shrink;
mod simulator;
pub(crate) mod tasks;
pub(crate) mod trace;
pub(crate) mod trial;
pub(crate) mod variants;
pub(crate) mod verdict;

#[cfg(test)]
mod tests;
