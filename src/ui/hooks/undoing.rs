//! The keys for undo and redo, and a text box that answers them itself.

use std::rc::Rc;

use yew::prelude::*;

use super::dispatch::use_dispatch;
use crate::state::Action;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Travel {
    Undo,
    Redo,
}

pub(super) fn travel_key(event: &KeyboardEvent) -> Option<Travel> {
    match event.key().as_str() {
        _ if !(event.ctrl_key() || event.meta_key()) => None,
        "z" | "Z" if !event.shift_key() => Some(Travel::Undo),
        "z" | "Z" | "y" => Some(Travel::Redo),
        _ => None,
    }
}

/// Every text that a box has held, and which it holds now.
struct Trail {
    texts: Vec<Rc<str>>,
    place: usize,
}

/// A listener for the keys in a box whose text is no part of the page's history. The browser's own
/// undo will not do: it forgets a text that a button replaces, and runs on into other boxes.
#[hook]
pub(crate) fn use_own_undo(
    text: &Rc<str>,
    write: &Callback<Rc<str>, Action>,
) -> Callback<KeyboardEvent> {
    let trail = use_mut_ref(|| Trail { texts: vec![text.clone()], place: 0 });
    use_effect_with(text.clone(), {
        let trail = trail.clone();
        move |text| {
            let Trail { texts, place } = &mut *trail.borrow_mut();
            if texts[*place] != *text {
                *place += 1;
                texts.splice(*place.., [text.clone()]);
            }
        }
    });
    let write = write.clone();
    use_dispatch().reading(move |event: KeyboardEvent| {
        let travel = travel_key(&event)?;
        event.prevent_default();
        let Trail { texts, place } = &mut *trail.borrow_mut();
        *place = match travel {
            Travel::Undo => place.checked_sub(1)?,
            Travel::Redo => Some(*place + 1).filter(|&later| later < texts.len())?,
        };
        Some(write.emit(texts[*place].clone()))
    })
}
