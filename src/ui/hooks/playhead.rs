//! Following the playhead. Most components follow its [`Cue`], and so are redrawn once a step.
//! Only what moves between steps follows its [`Position`].

use gloo::render::request_animation_frame;
use yew::prelude::*;

use super::dispatch::use_dispatch;
use super::surroundings::use_in_sight;
use crate::host::dom;
use crate::state::playhead::{Command, Cue, Playhead, Track};

/// After a stall, playback carries on from where the picture was rather than leap.
const LONGEST_FRAME_MS: f64 = 100.0;
const USUAL_FRAME_MS: f64 = 1000.0 / 60.0;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Position(pub f64);

#[hook]
pub(crate) fn use_cue() -> Cue {
    use_context().unwrap_or_else(|| Playhead::default().cue())
}

/// Where to draw the playhead in a run of `steps`.
#[hook]
pub(crate) fn use_position(steps: usize) -> f64 {
    let position = use_context().map_or(0.0, |Position(position)| position).min(steps as f64);
    let is_between_steps = position.fract() > 0.0;
    if is_between_steps && dom::matches("(prefers-reduced-motion: reduce)") {
        return position.ceil();
    }
    position
}

/// How far through `step`, counted from 1, the playhead is. Step 0 is always over.
#[hook]
pub(crate) fn use_progress(step: usize) -> f64 {
    (use_position(step) + 1.0 - step as f64).clamp(0.0, 1.0)
}

/// Moves the playhead along `track` on each frame. A page at rest asks for no frames.
#[hook]
pub(crate) fn use_clock(track: Option<Track>) {
    let dispatch = use_dispatch();
    let cue = use_cue();
    let in_sight = use_in_sight();
    let last_frame = use_state(|| None);
    let running = track.filter(|_| cue.is_moving && in_sight);
    // After every render, since two frames can have the same time and the second must be followed.
    use_effect(move || {
        let previous = *last_frame;
        if running.is_none() && previous.is_some() {
            last_frame.set(None);
        }
        let frame = running.map(|track| {
            request_animation_frame(move |time| {
                let elapsed = previous.map_or(USUAL_FRAME_MS, |previous: f64| time - previous);
                dispatch
                    .send(Command::Tick { seconds: elapsed.min(LONGEST_FRAME_MS) / 1000.0, track });
                last_frame.set(Some(time));
            })
        });
        move || drop(frame)
    });
}
