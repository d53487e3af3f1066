//! The instructor's desk: making a worksheet, handing it out, marking it and printing it.

mod afterwards;
mod collecting;
mod fields;
mod gradebook;
mod handout;
mod intake;
mod marks;
mod others;
mod page;
mod paper;
mod printed;
mod props;
mod register;
mod review;
mod steps;

pub(super) use collecting::CollectingBar;
pub(super) use intake::take_files;
pub(super) use page::page;
