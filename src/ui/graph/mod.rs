//! A graph of one's own: drawing it, searching it and writing programs for it.

mod code;
mod editor;
mod finder;
mod inspector;
mod page;
mod questions;
mod search;

pub(super) use page::GraphPage;
