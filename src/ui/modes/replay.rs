//! Looking back at an earlier move of one's own game.

use yew::prelude::*;

use crate::state::Action;
use crate::state::playhead::{Command, END};
use crate::ui::controls::{Button, Headline, Tone};
use crate::ui::hooks::use_cue;

/// The move on show, if it is not the latest of a game of this many `steps`.
#[hook]
pub(crate) fn use_replayed_step(steps: usize) -> Option<usize> {
    let cue = use_cue();
    Some(cue.step_in(steps)).filter(|&step| step < steps && !cue.is_catching_up)
}

pub(crate) fn replay_headline(step: usize, steps: usize) -> Html {
    let title = match step {
        0 => "Replay: before the first move.".into(),
        _ => format!("Replay: after move {step} of {steps}."),
    };
    html! {
        <Headline tone={Tone::Warning} {title}>
            <Button class="primary" action={Action::from(Command::Seek(END))}>
                { "Back to the game" }
            </Button>
        </Headline>
    }
}
