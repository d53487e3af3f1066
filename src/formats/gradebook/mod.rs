//! A platform's gradebook, and the file that puts one worksheet's marks into it.

mod filling;
mod layout;
mod matching;
mod table;
mod uploader;

#[cfg(test)]
mod tests;

pub(crate) use filling::{Change, FillOptions, Filled};
pub(crate) use matching::{Pairings, Total, Totals};
pub(crate) use table::Gradebook;
pub(crate) use uploader::Uploader;
