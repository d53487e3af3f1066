//! The key to the cave's signs.

use yew::prelude::*;

use super::picture::{Picture, is_detailed};
use crate::text::words::percent;
use crate::ui::controls::Emblem;

const BADGE: &str = "-48 -48 40 34";

/// Each drawing, the part of its square that it is in, and its meaning.
const KEYS: [(&str, &str, &str); 5] = [
    ("breeze", "-48 12 42 36", "breeze"),
    ("stench", "8 12 42 36", "stench"),
    ("is-safe", BADGE, "safe"),
    ("maybe-pit", BADGE, "maybe"),
    ("is-pit", BADGE, "certain"),
];

pub(super) fn legend(picture: &Picture) -> Html {
    if !is_detailed(picture.size()) {
        return html! {
            <ul class="legend">
                <li>{ "Too large for detail: select a square to read about it." }</li>
            </ul>
        };
    }
    let letters = match picture.odds.as_ref().zip(picture.unnumbered().first()) {
        Some((odds, far)) => {
            format!("In %. Unmarked: P {}, W {}", percent(odds.pit(far)), percent(odds.wumpus(far)))
        }
        None => "P pit, W wumpus".into(),
    };
    let keys = if picture.odds.is_some() { &KEYS[..3] } else { &KEYS[..] };
    html! {
        <ul class="legend">
            for &(name, area, meaning) in keys { <li><Emblem {name} {area} />{ meaning }</li> }
            <li>{ letters }</li>
        </ul>
    }
}
