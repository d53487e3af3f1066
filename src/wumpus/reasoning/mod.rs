//! What follows from percepts: knowledge, proofs and odds. Only `survey` sees the true cave.

mod diagram;
mod knowledge;
mod models;
mod odds;
mod proof;
mod survey;

pub(crate) use diagram::{Diagram, TooTangled, deciding_order};
pub use knowledge::Status;
pub(crate) use knowledge::{Discovery, Inference, Knowledge, Shot};
pub use odds::Beliefs;
pub use proof::Explanation;
pub(crate) use proof::{Claim, Evidence, ProofStep, explain};
pub(crate) use survey::{NotVisitable, survey};
