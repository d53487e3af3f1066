//! Logic on sentences of one's own. With no cave, their models are the picture.

mod editor;
mod listing;
mod page;
mod picture;
mod study;

pub(super) use listing::listing;
pub(super) use page::SentencesPage;
