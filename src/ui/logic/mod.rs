//! The working of propositional logic, for the cave and for a person's own sentences alike.

pub(super) mod ask;
mod base;
pub(super) mod chrome;
pub(super) mod formula;
pub(super) mod looking;
pub(super) mod panes;
mod practice;
mod problem;
mod proofs;
pub(super) mod questions;
mod refuting;
mod resolving;
mod subgoals;
pub(super) mod subject;
mod table;
mod tree;
