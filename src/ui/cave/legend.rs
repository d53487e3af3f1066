//! The key to the cave's signs: on the page, in the help, and in a saved picture.

use yew::prelude::*;

use super::geometry::{extent, margin};
use super::picture::{Belief, Picture, is_detailed};
use super::signs::{BREEZE, STENCH, Sign};
use crate::text::words::percent;
use crate::ui::svg::{number, place};

/// The width of an entry in a saved picture's key, and the height of a row of them.
const ENTRY: (f64, f64) = (400.0, 76.0);
const ENTRIES_ACROSS: usize = 3;

/// The signs that `picture` can show.
fn signs_in(picture: &Picture) -> Vec<Sign> {
    let beliefs = picture.beliefs.iter().map(|&(belief, _)| belief);
    let beliefs = beliefs.filter(|&belief| picture.odds.is_none() || belief == Belief::Safe);
    [BREEZE, STENCH].into_iter().chain(beliefs.map(Sign::from)).collect()
}

/// A sign on its own kind of floor, centred on the origin.
fn swatch(sign: Sign, is_detailed: bool) -> Html {
    let floor = if sign == BREEZE || sign == STENCH { "swatch-lit" } else { "swatch-dark" };
    html! {
        <>
            <rect class={floor} x="-50" y="-50" width="100" height="100" rx="18" />
            if is_detailed {
                { sign.drawn("scale(1.9)".into()) }
            } else {
                { sign.plain(format!("M0 0{}", sign.shape)) }
            }
        </>
    }
}

fn icon(sign: Sign, is_detailed: bool) -> Html {
    html! {
        <svg class="swatch" viewBox="-50 -50 100 100" aria-hidden="true">
            { swatch(sign, is_detailed) }
        </svg>
    }
}

/// How to read the odds, if they are on show.
fn odds_note(picture: &Picture) -> Option<String> {
    let odds = picture.odds.as_ref()?;
    if !is_detailed(picture.size()) {
        return Some("Redder is riskier. Why? gives the odds of a square.".into());
    }
    Some(picture.unnumbered().first().map_or("P pit, W wumpus".into(), |far| {
        format!("In %. Unmarked: P {}, W {}", percent(odds.pit(far)), percent(odds.wumpus(far)))
    }))
}

pub(super) fn legend(picture: &Picture) -> Html {
    html! {
        <Legend
            signs={signs_in(picture)}
            is_detailed={is_detailed(picture.size())}
            note={odds_note(picture)}
        />
    }
}

#[derive(Properties, PartialEq)]
struct LegendProps {
    signs: Vec<Sign>,
    is_detailed: bool,
    note: Option<AttrValue>,
}

#[component]
fn Legend(LegendProps { signs, is_detailed, note }: &LegendProps) -> Html {
    html! {
        <ul class="legend">
            for &sign in signs { <li>{ icon(sign, *is_detailed) }{ sign.brief() }</li> }
            if let Some(note) = note { <li>{ note }</li> }
        </ul>
    }
}

/// Every sign, with what it tells.
#[component]
pub(crate) fn SignGuide() -> Html {
    let guide = [
        (BREEZE, "A breeze: a pit is on a square beside this one."),
        (STENCH, "A stench: the wumpus is on a square beside this one."),
        (Belief::Safe.into(), "Proved safe, and not visited yet."),
        (Belief::MaybePit.into(), "This could be the pit behind a breeze."),
        (Belief::Pit.into(), "Proved to be a pit."),
        (Belief::MaybeWumpus.into(), "This could be the wumpus behind a stench."),
        (Belief::Wumpus.into(), "Proved to hold the wumpus."),
    ];
    html! {
        <ul class="guide">
            for (sign, meaning) in guide { <li>{ icon(sign, true) }{ meaning }</li> }
            <li>{ "In Play with Odds off, the chalk is your own, and may be wrong." }</li>
        </ul>
    }
}

/// The size of the saved key's units, in the picture's.
fn export_scale(picture: &Picture) -> f64 {
    (extent(picture.size()).0 + margin(picture.size())) / (ENTRY.0 * ENTRIES_ACROSS as f64)
}

pub(super) fn export_key_height(picture: &Picture) -> f64 {
    let rows =
        signs_in(picture).len().div_ceil(ENTRIES_ACROSS) + usize::from(picture.odds.is_some());
    (rows as f64 + 0.4) * ENTRY.1 * export_scale(picture)
}

/// It goes below the cave, and shows only in a saved picture.
pub(super) fn export_key(picture: &Picture) -> Html {
    let size = picture.size();
    let corner = (-margin(size) / 2.0, extent(size).1 + margin(size));
    html! {
        <g class="export-only key" transform={place(corner, export_scale(picture))}>
            <ExportKey
                signs={signs_in(picture)}
                is_detailed={is_detailed(size)}
                note={odds_note(picture)}
            />
        </g>
    }
}

#[component]
fn ExportKey(LegendProps { signs, is_detailed, note }: &LegendProps) -> Html {
    let at = |index: usize| {
        let row = index / ENTRIES_ACROSS;
        let column = index % ENTRIES_ACROSS;
        (30.0 + ENTRY.0 * column as f64, ENTRY.1 * (row as f64 + 0.7))
    };
    html! {
        <>
            for (index, &sign) in signs.iter().enumerate() {
                <g transform={place(at(index), 0.6)}>
                    { swatch(sign, *is_detailed) }
                    <text x="70" y="18">{ sign.meaning }</text>
                </g>
            }
            if let Some(note) = note {
                <text class="remark" y={number(at(signs.len() + ENTRIES_ACROSS - 1).1)}>
                    { note }
                </text>
            }
        </>
    }
}
