//! Tree and graph search, after chapter 3 of Russell and Norvig. Nothing here knows of bridges.
//!
//! - A **node** is one way of reaching a state. Its **g** is what that way costs, its **h** is a
//!   heuristic's estimate of what is left, and **f** is g + h.
//! - To **expand** a node is to **generate** a child for each of its moves.
//! - The **frontier** holds the nodes that wait to be expanded. A graph search also keeps the
//!   **reached** states, and drops a child whose state it has reached already.
//! - A heuristic is **admissible** if it never overestimates, and **consistent** if it is 0 at each
//!   goal and no move lowers it by more than that move costs.

mod algorithm;
mod dictation;
mod endless;
mod engine;
pub(crate) mod judge;
mod node;
mod space;
mod strategy;
mod trace;

#[cfg(test)]
mod tests;

pub(crate) use algorithm::Algorithm;
pub(crate) use dictation::{Dictation, Slip, TieRule};
pub(crate) use engine::{Outcome, PastBudget, Search};
pub(crate) use node::{Fate, Node, Reason};
pub(crate) use space::{Edge, Estimate, NO_WAY, Space, places};
pub(crate) use strategy::{GoalTest, Strategy, Ties};
pub(crate) use trace::{Event, Figures, Moment, Role, Trace};
