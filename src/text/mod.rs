//! Sentences for people, made from the typed facts of the two puzzles.
//!
//! The puzzles never import this layer. Where their public functions return an [`Error`], they
//! convert a typed flaw with a `From` that is written here.
//!
//! [`Error`]: crate::Error

pub(crate) mod bridge;
pub(crate) mod cave;
pub(crate) mod graph;
mod numbers;
pub(crate) mod wants;
pub(crate) mod words;

pub(crate) mod logic;
pub(crate) mod marks;
pub(crate) mod mistakes;
pub(crate) mod own;
pub(crate) mod paper;
pub(crate) mod questions;
pub(crate) mod search;
pub(crate) mod sheet;
pub(crate) mod tasks;
