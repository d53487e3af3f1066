//! The scene at one step: who stands where, and who is crossing.

use std::rc::Rc;

use yew::prelude::*;

use super::crossing::Crossing;
use super::ground::{Backdrop, CROWD, Ground, LEVEL};
use super::walkers::{Actor, Walkers};
use crate::bridge::rules::{Side, State};
use crate::state::bridge::{BridgeAction, MAX_PLAYED_TOYS};
use crate::text::bridge::schedule;
use crate::text::words::grouped;
use crate::ui::hooks::{use_cue, use_dispatch, use_stage_width};
use crate::ui::svg::number;

#[derive(Properties, PartialEq)]
pub(super) struct SceneProps {
    pub crossing: Crossing,
    /// The toys chosen to cross, where pressing one picks it.
    #[prop_or_default]
    pub picked: Option<Vec<usize>>,
}

#[component]
pub(super) fn Scene(SceneProps { crossing, picked }: &SceneProps) -> Html {
    let dispatch = use_dispatch();
    let toys = crossing.bridge.toys().len();
    let ground = Ground::new(use_stage_width(), toys);
    let step = use_cue().step_in(crossing.steps());
    let state = crossing.schedule.state_after(&crossing.bridge, step);
    let group = step.checked_sub(1).map_or(&[][..], |index| &crossing.schedule.groups()[index]);
    let is_crowd = toys > MAX_PLAYED_TOYS;
    let cast = cast(&state, group, is_crowd);
    let target = |actor: &Actor| {
        let (x, y) = ground.place(actor.place, actor.side);
        let height = 52.0 * ground.scale();
        html! {
            <rect
                class="target"
                x={number(x - ground.spacing / 2.0)}
                y={number(y - height)}
                width={number(ground.spacing)}
                height={number(height + 12.0)}
                onclick={dispatch.always(BridgeAction::Pick(actor.toy))}
            />
        }
    };
    let head_count = |side, words, x| {
        let caption = format!("{} {words}", grouped(state.on(side).count()));
        html! { <text class="caption" x={number(x)} y={number(LEVEL + 36.0)}>{ caption }</text> }
    };
    html! {
        <div class="night">
            <Backdrop {ground} />
            <svg
                class="scene"
                viewBox={ground.view_box()}
                role="img"
                aria-label={schedule::banks(&state)}
            >
                if is_crowd {
                    { head_count(Side::Left, "waiting", ground.bank / 2.0) }
                    { head_count(Side::Right, "across", ground.width - ground.bank / 2.0) }
                }
                <Walkers
                    crossing={crossing.clone()}
                    {ground}
                    {step}
                    cast={cast.clone()}
                    picked={picked.clone().unwrap_or_default()}
                />
                if picked.is_some() { { for cast.iter().map(target) } }
            </svg>
        </div>
    }
}

/// The toys to draw once `group` has crossed. In a crowd only a few are, and they close up.
fn cast(state: &State, group: &[usize], is_crowd: bool) -> Rc<[Actor]> {
    let most = if is_crowd { CROWD } else { usize::MAX };
    let actor = |rank, toy, side, walker| Actor {
        toy,
        place: if is_crowd { rank } else { toy },
        side,
        walker,
    };
    let mut cast = Vec::new();
    for side in [Side::Left, Side::Right] {
        let still = state.on(side).filter(|toy| group.binary_search(toy).is_err());
        cast.extend(still.take(most).enumerate().map(|(rank, toy)| actor(rank, toy, side, None)));
    }
    let walkers = group.iter().take(most).enumerate();
    cast.extend(walkers.map(|(rank, &toy)| actor(rank, toy, state.torch(), Some(rank))));
    cast.into()
}
