//! What the cave's logic and a person's own sentences have in common, so that one set of views and
//! tasks serves both.

mod basis;
mod free;
mod notation;
pub(crate) mod practice;

#[cfg(test)]
mod tests;

pub(crate) use basis::Basis;
pub(crate) use free::{FreeBase, Tally, Validity};
pub(crate) use notation::{Misnomer, Notation, Typo};
