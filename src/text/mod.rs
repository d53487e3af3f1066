//! Sentences for people, made from the typed facts of the two puzzles.
//!
//! The puzzles never import this layer. Where their public functions return an [`Error`], they
//! convert a typed flaw with a `From` that is written here.
//!
//! [`Error`]: crate::Error

pub(crate) mod bridge;
pub(crate) mod cave;
mod numbers;
pub(crate) mod words;

#[cfg(feature = "app")]
pub(crate) mod logic;
#[cfg(feature = "app")]
pub(crate) mod marks;
#[cfg(feature = "app")]
pub(crate) mod mistakes;
#[cfg(feature = "app")]
pub(crate) mod paper;
#[cfg(feature = "app")]
pub(crate) mod questions;
#[cfg(feature = "app")]
pub(crate) mod search;
#[cfg(feature = "app")]
pub(crate) mod sheet;
#[cfg(feature = "app")]
pub(crate) mod tasks;
