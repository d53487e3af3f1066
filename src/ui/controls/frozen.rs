//! Holds a picture at one step of its own run, while the page's playhead counts something else.

use yew::prelude::*;

use crate::state::playhead::{Cue, Playhead};
use crate::ui::hooks::Position;

#[derive(Properties, PartialEq)]
pub(crate) struct FrozenProps {
    /// With none, the children follow the page's own playhead.
    pub step: Option<usize>,
    pub children: Html,
}

#[component]
pub(crate) fn Frozen(FrozenProps { step, children }: &FrozenProps) -> Html {
    let Some(playhead) = step.map(Playhead::resting_at) else { return children.clone() };
    html! {
        <ContextProvider<Cue> context={playhead.cue()}>
            <ContextProvider<Position> context={Position(playhead.position())}>
                { children.clone() }
            </ContextProvider<Position>>
        </ContextProvider<Cue>>
    }
}
