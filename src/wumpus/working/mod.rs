//! The cave in propositional logic: the working that a course marks.
//!
//! A [`Position`] becomes a knowledge [`Base`] of numbered sentences. A question about it gets a
//! `verdict` and a chance, a [`Gallery`] of models, and an [`Excerpt`] small enough to prove it
//! from.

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
