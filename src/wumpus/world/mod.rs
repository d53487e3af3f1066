//! The cave and the rules of both versions of the game. Nothing here reasons.

mod cave;
mod chance;
mod dice;
mod game;
mod grid;
mod run;
mod setting;
mod squares;
mod step;

mod edit;

pub use cave::Cave;
pub(crate) use cave::{Hazard, HazardOnStart, Promise};
pub(crate) use chance::Chance;
pub(crate) use dice::Dice;
pub(crate) use game::{ARROW_COST, Game, Illegal, STAKE};
pub use grid::Square;
pub(crate) use grid::{Heading, MAX_SIDE, MIN_SIDE, Pose, Size};
pub use run::Run;
pub(crate) use setting::Flaw;
pub use setting::{Rules, Setting};
pub(crate) use squares::Squares;
pub use step::{Action, Outcome};
pub(crate) use step::{Percepts, Robot, Transition, Waste};
