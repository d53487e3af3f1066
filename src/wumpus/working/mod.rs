//! The cave in propositional logic: the working that a course marks.
//!
//! A [`Position`] becomes a knowledge [`Base`] of numbered sentences. A question about it gets a
//! `verdict` and a chance, a [`Gallery`] of models, and an [`Excerpt`] small enough to prove it
//! from.
//!
//! - That the robot survived a square is stated only where no percept implies it, so the book's
//!   figure 7.2 gives its R1 to R5 after two squares.
//! - "At most one wumpus" is one sentence. A proof draws on just the pairs that it needs.
//! - Models cover the whole frontier if that makes at most 64, and otherwise the squares that
//!   breezes link to the question.
//! - Few of the clauses are definite, so forward chaining reaches little unless ¬X counts as a
//!   symbol of its own.

mod base;
pub(crate) mod conclusions;
mod excerpt;
pub(crate) mod gallery;
mod position;
pub(crate) mod verdict;
mod vocabulary;
mod worlds;

pub(crate) use base::{Base, Inquiry, Label, Premise};
pub(crate) use excerpt::{Excerpt, Given, bare, refutation};
pub(crate) use position::{Position, Visit};
pub(crate) use vocabulary::{BadSymbol, Letter, Vocabulary};
