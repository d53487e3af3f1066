//! The ways in which a worksheet comes to the desk.

use std::rc::Rc;

use crate::error::{Result, refuse};
use crate::formats::link::{self, Linked};
use crate::formats::worksheet::Worksheet;
use crate::state::library::Library;
use crate::state::record::{Address, Content, Found};

pub(super) fn blank(library: &mut Library) -> Rc<Worksheet> {
    Worksheet { id: library.ids.fresh(), ..Worksheet::default() }.into()
}

/// One that the library has with the same ID becomes an earlier version of it.
pub(super) fn import(worksheet: Rc<Worksheet>, library: &mut Library) -> Rc<Worksheet> {
    let known = library.record(&Address::worksheet(&worksheet.id)).map(|known| known.saved);
    let saved = known.unwrap_or_default().followed_at(library.now);
    library.take_in([Found::copy(Content::Worksheet(worksheet.clone()), saved)]);
    worksheet
}

/// A worksheet's JSON, or its link.
pub(super) fn read_pasted(text: &str) -> Result<Worksheet> {
    if text.trim_start_matches('\u{feff}').trim_start().starts_with('{') {
        return Worksheet::from_own_json(text);
    }
    match link::read(text.trim().rsplit('#').next().unwrap_or_default())? {
        Linked::Worksheet(worksheet) => worksheet.taken_from_students(),
        Linked::Replay(_) => refuse!("this link is to a student's work, and not to a worksheet"),
        Linked::Puzzle(..) => refuse!("this link is to a puzzle, and not to a worksheet"),
    }
}
