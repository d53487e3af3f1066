//! A schedule's steps, in words and in Prolog.

use std::ops::Range;

use yew::prelude::*;

use super::crossing::Crossing;
use crate::bridge::rules::Side;
use crate::formats::bridge::notation::{move_term, state_term};
use crate::text::bridge::schedule;
use crate::ui::controls::StepList;

#[derive(Clone, Properties, PartialEq)]
pub(super) struct MovesProps {
    pub title: AttrValue,
    pub crossing: Crossing,
    /// A step to mark, from 1, with what to say of it.
    #[prop_or_default]
    pub flag: Option<(usize, AttrValue)>,
    /// The marked step as it was written, if it could not be made.
    #[prop_or_default]
    pub refused: Option<AttrValue>,
    #[prop_or(true)]
    pub has_prolog: bool,
}

#[component]
pub(super) fn Moves(props: &MovesProps) -> Html {
    let rows = use_callback(props.clone(), rows);
    let steps = props.crossing.steps();
    html! {
        if steps > 0 || props.refused.is_some() {
            <StepList title={&props.title} {steps} {rows}>
                if let (Some(written), Some((step, fault))) = (&props.refused, &props.flag) {
                    <div class="step refused">
                        <span class="index">{ step }</span>
                        <span class="lines">
                            <code>{ written }</code>
                            <span class="flag">{ fault }</span>
                        </span>
                    </div>
                }
            </StepList>
        }
    }
}

fn rows(
    shown: Range<usize>,
    MovesProps { crossing, flag, has_prolog, .. }: &MovesProps,
) -> Vec<Html> {
    let bridge = &crossing.bridge;
    let mut state = crossing.schedule.state_after(bridge, shown.start);
    let row = |index: usize| {
        let group = &crossing.schedule.groups()[index];
        state.cross(bridge, group);
        html! {
            <>
                <span>{ schedule::step(bridge, &crossing.schedule, index) }</span>
                if let Some((_, words)) = flag.as_ref().filter(|(step, _)| *step == index + 1) {
                    <span class="flag">{ words }</span>
                }
                if *has_prolog {
                    <code>{ move_term(bridge, Side::after(index), group) }</code>
                    <code>{ state_term(bridge, &state) }</code>
                }
            </>
        }
    };
    shown.map(row).collect()
}
