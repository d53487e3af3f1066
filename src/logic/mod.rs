//! Propositional logic, after chapter 7 of Russell and Norvig. Nothing here knows of caves.
//!
//! - A **model** gives each symbol a truth value.
//! - A knowledge base **entails** a sentence when the sentence holds in every model of it.
//! - A **literal** is a symbol or its negation, and a **clause** is a disjunction of literals.
//! - A **refutation** shows that a sentence is entailed, by deriving the empty clause from the
//!   knowledge base and the sentence's negation.
//!
//! `cnf`, `table`, `dpll`, `chaining` and `backward` are the book's algorithms, and keep every step
//! so that it can be shown. `solver`, `count` and `bdd` are the quick ones.

pub(crate) mod backward;
pub(crate) mod bdd;
pub(crate) mod chaining;
pub(crate) mod clash;
mod clause;
pub(crate) mod cnf;
pub(crate) mod count;
pub(crate) mod definitions;
pub(crate) mod dpll;
pub(crate) mod models;
mod names;
pub(crate) mod parse;
pub(crate) mod resolution;
mod sentence;
pub(crate) mod solver;
pub(crate) mod table;

#[cfg(test)]
pub(crate) mod tests;

pub(crate) use clause::{Clause, Literal};
pub(crate) use names::Names;
pub(crate) use sentence::{Sentence, Symbol};

/// The result would be too large to make, or take too long to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PastBudget;
