//! The instructor's desk: making a worksheet, handing it out, marking it and printing it.

mod afterwards;
mod collecting;
mod entries;
mod fields;
mod gradebook;
mod handout;
mod intake;
mod leaderboard;
mod likeness;
mod marks;
mod model;
mod others;
mod page;
mod paper;
mod printed;
mod programming;
mod props;
mod register;
mod review;
mod steps;
mod texts;

pub(super) use collecting::CollectingBar;
pub(super) use intake::take_files;
pub(super) use page::page;
