//! What follows from percepts: knowledge, proofs and odds. Only `survey` sees the true cave.

mod diagram;
mod knowledge;
mod models;
mod odds;
mod proof;
mod survey;

#[cfg(feature = "app")]
pub(crate) use diagram::deciding_order;
pub(crate) use diagram::{Diagram, TooTangled};
#[cfg(feature = "app")]
pub(crate) use knowledge::Shot;
pub use knowledge::Status;
pub(crate) use knowledge::{Inference, Knowledge};
pub use odds::Beliefs;
pub use proof::Explanation;
pub(crate) use proof::{Claim, Evidence, ProofStep, explain};
pub(crate) use survey::{NotVisitable, survey};
