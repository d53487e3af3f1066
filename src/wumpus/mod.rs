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
//! Imports run one way: `world` holds the cave and its rules, `reasoning` builds knowledge from
//! percepts alone, and `agents`, `judge` and `working` use both.

pub(crate) mod agents;
pub(crate) mod judge;
pub(crate) mod reasoning;
pub(crate) mod working;
pub(crate) mod world;

pub use agents::{Agent, Kind, Verdict};
pub use reasoning::{Beliefs, Explanation, Status};
pub use world::{Action, Cave, Outcome, Rules, Run, Setting, Square};

use crate::error::Result;
use crate::work::finish;

/// Lets `agent` explore `cave`.
///
/// # Errors
/// [`Error::OverBudget`](crate::Error::OverBudget) if the gambler needs odds that take too much
/// work.
///
/// ```
/// use torch_and_arrow::wumpus::{self, Agent, Cave, Outcome};
///
/// let run = wumpus::solve(&Cave::default(), Agent::Logic)?;
/// assert_eq!((run.outcome(), run.actions().len()), (Some(Outcome::Gold), 5));
/// # Ok::<(), torch_and_arrow::Error>(())
/// ```
pub fn solve(cave: &Cave, agent: Agent) -> Result<Run> {
    Ok(finish(async |work| agents::play(cave, agent, work).await)?.run)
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
    let knowledge = reasoning::survey(cave, visited)?;
    finish(async |work| Beliefs::of(&knowledge, work).await)
}

/// Why `square` is safe, deadly or unknown, given the percepts of `visited`.
///
/// # Errors
/// `visited` must hold the start and no hazard, and `square` must be inside the cave.
///
/// ```
/// use torch_and_arrow::wumpus::{self, Cave, Square, Status};
///
/// let cave = Cave::default();
/// let why = wumpus::explain(&cave, &[cave.start()], Square::new(0, 1))?;
/// assert_eq!(why.status(), Status::Safe);
/// assert_eq!(why.sentences()[0], "(0,0) has no breeze, so there is no pit on (0,1).");
/// # Ok::<(), torch_and_arrow::Error>(())
/// ```
pub fn explain(cave: &Cave, visited: &[Square], square: Square) -> Result<Explanation> {
    let knowledge = reasoning::survey(cave, visited)?;
    Ok(reasoning::explain(&knowledge, cave.setting().inside("square", square)?))
}

impl Setting {
    /// A cave of this `kind`. The same seed gives the same cave.
    ///
    /// # Errors
    /// [`Error::OverBudget`](crate::Error::OverBudget) if none is found, as when none exists at
    /// this size.
    ///
    /// ```
    /// use torch_and_arrow::wumpus::{self, Kind, Rules, Setting, Verdict};
    ///
    /// let cave = Setting::new(Rules::Textbook, 5, 6)?.generate(Kind::Arrow, 7)?;
    /// assert_eq!(wumpus::verdict(&cave), Verdict::Arrow);
    /// # Ok::<(), torch_and_arrow::Error>(())
    /// ```
    pub fn generate(self, kind: Kind, seed: u64) -> Result<Cave> {
        finish(async |work| agents::generate(self, kind, seed, work).await)
    }
}

/// [`Setting::generate`], with the setting of the cave `like`.
///
/// # Errors
/// As for [`Setting::generate`].
pub fn generate(like: &Cave, kind: Kind, seed: u64) -> Result<Cave> {
    like.setting().generate(kind, seed)
}

#[cfg(test)]
mod tests;
