//! The scene above its timeline, and the playback that moves both.

use yew::prelude::*;

use super::crossing::Crossing;
use super::scene::Scene;
use super::timeline::Timeline;
use crate::text::bridge::schedule;
use crate::ui::controls::{Headline, Playback, Progress};
use crate::ui::hooks::use_cue;

/// With `picked`, toys can be picked by pressing them.
pub(super) fn stage(crossing: &Crossing, picked: Option<Vec<usize>>) -> Html {
    html! {
        <div class="stack" data-moves={crossing.steps().to_string()}>
            <Scene crossing={crossing.clone()} {picked} />
            <Timeline crossing={crossing.clone()} />
        </div>
    }
}

pub(super) fn finding_fastest(percent: usize) -> Html {
    html! { <Headline><Progress doing="Finding the fastest schedule" {percent} /></Headline> }
}

#[derive(Properties, PartialEq)]
pub(super) struct CrossingPlaybackProps {
    /// There is none while it is being worked out.
    pub crossing: Option<Crossing>,
}

#[component]
pub(super) fn CrossingPlayback(CrossingPlaybackProps { crossing }: &CrossingPlaybackProps) -> Html {
    let cue = use_cue();
    let words = crossing.as_ref().and_then(|crossing| {
        let index = cue.step_in(crossing.steps()).checked_sub(1)?;
        Some(schedule::step(&crossing.bridge, &crossing.schedule, index))
    });
    let track = crossing.as_ref().map(|crossing| crossing.track.clone());
    html! { <Playback {track} words={words.unwrap_or_default()} /> }
}
