//! One state: in a line, and as a small bridge.

use yew::prelude::*;

use crate::bridge::rules::Side;
use crate::text::search::Instance;

pub(super) fn in_line(instance: &Instance, state: usize) -> Html {
    let spoken = instance.spoken(state);
    let role = spoken.as_ref().map(|_| "img");
    html! { <span {role} aria-label={spoken}>{ instance.state(state) }</span> }
}

/// A graph is its own picture, and has none.
pub(super) fn small_bridge(instance: &Instance, state: usize) -> Option<Html> {
    let banks = instance.banks()?;
    let [left, right] = banks.problem.banks(state);
    let bank = |toys: Vec<usize>, side: Side| {
        let token = |toy: usize| {
            html! { <span class={format!("token toy{}", toy % 8)}>{ &banks.marks[toy] }</span> }
        };
        html! {
            <div class="bank">
                { for toys.into_iter().map(token) }
                if banks.problem.positions[state].torch == side { <span class="flame" /> }
            </div>
        }
    };
    Some(html! {
        <div class="small-bridge" role="img" aria-label={instance.spoken(state)}>
            { bank(left, Side::Left) }
            <div class="span" />
            { bank(right, Side::Right) }
        </div>
    })
}
