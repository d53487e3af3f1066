//! A session as text, so that it outlives a reload and Back.

use super::{parse, tab1, tab2, version_of};
use crate::error::Result;
use crate::formats::json::compact;
use crate::state::session::Session;

impl Session {
    pub(crate) fn save(&self) -> String {
        compact(&tab2::StoredTab::of(self))
    }

    pub(crate) fn from_saved(text: &str) -> Result<Self> {
        match version_of(text, tab2::VERSION)? {
            1 => tab1::read(text),
            _ => parse(text).map(tab2::StoredTab::session),
        }
    }

    /// Has the front door offer the puzzles of the tab that was `saved`.
    pub(crate) fn offer(&mut self, saved: &str) {
        self.last_board = Self::from_saved(saved).ok().map(|last| last.own_board.into());
    }
}
