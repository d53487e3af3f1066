//! The working in words and symbols.

pub(crate) mod base;
pub(crate) mod free;
pub(crate) mod models;
mod notation;
pub(crate) mod practice;
pub(crate) mod proofs;
pub(crate) mod tasks;
pub(crate) mod verdict;

pub(crate) use notation::{Naming, Piece, subscripted};
