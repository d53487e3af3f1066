//! The wumpus cave.
//!
//! A grid holds pits, one wumpus and one heap of gold. A square beside a pit has a **breeze**, one
//! beside the wumpus a **stench**, and the gold's square **glitters**. These are **percepts**.
//!
//! - A **model** is a cave that fits every percept so far.
//! - A square is **safe** when no model has a pit or the live wumpus there, and **deadly** when
//!   every model has one or the other.
//! - A **suspect** is a square that may hold the live wumpus.
//! - The **frontier** is the squares that may hold a pit and lie beside a breeze.
//!
//! Only `Game` sees the [`Cave`]. Agents, proofs and odds are handed `Knowledge`, which is built
//! from percepts alone.

pub(crate) mod agent;
pub(crate) mod cave;
pub(crate) mod chance;
pub(crate) mod check;
pub(crate) mod coach;
mod diagram;
mod gambler;
pub(crate) mod game;
pub(crate) mod generate;
pub(crate) mod grid;
pub(crate) mod knowledge;
mod models;
pub(crate) mod narrate;
pub(crate) mod odds;
pub(crate) mod proof;
mod proof_text;
mod route;
pub(crate) mod run;
pub(crate) mod squares;
pub(crate) mod tournament;

pub use agent::Agent;
pub use cave::{Cave, Rules};
pub use game::{Action, Outcome};
pub use generate::Kind;
pub use grid::Square;
pub use odds::Beliefs;
pub use run::{Run, Verdict};

use crate::Result;
use crate::work::finish;

/// Lets `agent` explore `cave`.
///
/// # Errors
/// [`Error::OverBudget`](crate::Error::OverBudget) if the gambler needs odds that take too much work.
///
/// ```
/// use torch_and_arrow::wumpus::{self, Agent, Cave, Outcome};
///
/// let run = wumpus::solve(&Cave::default(), Agent::Logic)?;
/// assert_eq!((run.outcome(), run.actions().len()), (Some(Outcome::Gold), 5));
/// # Ok::<(), torch_and_arrow::Error>(())
/// ```
pub fn solve(cave: &Cave, agent: Agent) -> Result<Run> {
    finish(async |work| agent::play(cave, agent, work).await)
}

/// What it takes to get the gold in `cave`.
pub fn verdict(cave: &Cave) -> Verdict {
    finish(async |work| Verdict::of(cave, work).await)
}

/// The exact chances of a pit and of the wumpus, given the percepts of `visited`.
///
/// # Errors
/// `visited` must hold the start and no hazard. A contrived frontier may pass the work budget.
pub fn beliefs(cave: &Cave, visited: &[Square]) -> Result<Beliefs> {
    let knowledge = game::survey(cave, visited)?;
    finish(async |work| Beliefs::of(&knowledge, work).await)
}

/// A cave of this `kind` with the size, start, rules and pit chance of `like`. The same seed gives the same cave.
///
/// # Errors
/// [`Error::OverBudget`](crate::Error::OverBudget) if none is found, as when none exists at that size.
pub fn generate(like: &Cave, kind: Kind, seed: u64) -> Result<Cave> {
    finish(async |work| generate::generate(&like.setting, kind, seed, work).await)
}

#[cfg(test)]
mod tests;
