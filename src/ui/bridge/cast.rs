//! The toys, their times and the rules, for where they cannot be changed.

use yew::prelude::*;

use crate::bridge::Bridge;
use crate::text::paper;

pub(crate) fn cast(bridge: &Bridge) -> Html {
    html! {
        <div class="cast">
            <ul>
                for toy in bridge.toys().iter().take(paper::MOST_TOYS) {
                    <li>{ toy.name() }<b>{ toy.time().to_string() }</b></li>
                }
            </ul>
            <p class="small">{ paper::bridge_rules(bridge) }</p>
        </div>
    }
}
