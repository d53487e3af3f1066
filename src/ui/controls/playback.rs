//! The one playback control.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::button::IconButton;
use super::choice::{Select, choices};
use crate::state::Action;
use crate::state::playhead::{Command, END, Track};
use crate::ui::hooks::{use_clicker, use_clock, use_cue, use_dispatch};

const SPEEDS: [(f64, &str); 6] =
    [(0.5, "½×"), (1.0, "1×"), (2.0, "2×"), (4.0, "4×"), (16.0, "16×"), (256.0, "256×")];

#[derive(Properties, PartialEq)]
pub(crate) struct ClockProps {
    /// There is none while the run is being worked out, and then the playhead waits.
    pub track: Option<Track>,
}

/// Draws nothing. It is a component of its own so that nothing else is redrawn on each frame.
#[component]
pub(crate) fn Clock(ClockProps { track }: &ClockProps) -> Html {
    use_clock(track.clone());
    use_clicker(track.as_ref().map_or(0, |track| track.len()));
    html! {}
}

#[derive(Properties, PartialEq)]
pub(crate) struct NarrationProps {
    pub words: AttrValue,
}

/// The line that says what just happened.
#[component]
pub(crate) fn Narration(NarrationProps { words }: &NarrationProps) -> Html {
    html! { <p class="narration" aria-live="polite" aria-atomic="true">{ words }</p> }
}

#[derive(Properties, PartialEq)]
pub(crate) struct PlaybackProps {
    pub track: Option<Track>,
    /// The step on show, in words.
    pub words: AttrValue,
}

#[component]
pub(crate) fn Playback(PlaybackProps { track, words }: &PlaybackProps) -> Html {
    let cue = use_cue();
    let steps = track.as_ref().map_or(0, |track| track.len());
    let step = cue.step_in(steps);
    let said = match step {
        0 => AttrValue::from("At the start."),
        _ => format!("Step {step} of {steps}: {words}").into(),
    };
    let back = |command: Command| (step > 0).then(|| Action::from(command));
    let ahead = |command: Command| (step < steps || cue.is_moving).then(|| Action::from(command));
    let (icon, label, toggle) = match cue.is_playing {
        true => ("i-pause", "Pause", Command::Pause),
        false => ("i-play", "Play the steps", Command::Play),
    };
    let step_back = back(Command::StepBack { steps });
    let speed = SPEEDS.into_iter().find(|&(speed, _)| speed == cue.speed).unwrap_or(SPEEDS[1]);
    let speeds = choices(&SPEEDS, speed, |(_, label)| label, |(speed, _)| Command::SetSpeed(speed));
    html! {
        <div class="playback" role="group" aria-label="Playback">
            <Narration words={&said} />
            <IconButton
                icon="i-first"
                label="Go to the start"
                class="quiet end"
                action={back(Command::Seek(0.0))}
            />
            <IconButton icon="i-left" label="Step back" action={step_back} />
            <IconButton
                {icon}
                {label}
                class="primary play"
                action={(steps > 0).then(|| Action::from(toggle))}
            />
            <IconButton
                icon="i-right"
                label="Step forward"
                action={ahead(Command::StepForward { steps })}
            />
            <IconButton
                icon="i-last"
                label="Go to the end"
                class="quiet end"
                action={ahead(Command::Seek(END))}
            />
            <Slider {step} {steps} words={&said} />
            <span class="counter" aria-hidden="true">{ format!("{step}/{steps}") }</span>
            <Select label="Speed" choices={speeds} is_bare=true />
            <Clock track={track.clone()} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct SliderProps {
    step: usize,
    steps: usize,
    words: AttrValue,
}

#[component]
fn Slider(&SliderProps { step, steps, ref words }: &SliderProps) -> Html {
    let slider = use_node_ref();
    // Yew would set the value before the maximum, and the browser would cut it down to the old one.
    use_effect_with((slider.clone(), step, steps), |(slider, step, _)| {
        if let Some(slider) = slider.cast::<HtmlInputElement>() {
            slider.set_value_as_number(*step as f64);
        }
    });
    let oninput = use_dispatch().reading(move |event: InputEvent| {
        Some(Command::seek(event.target_dyn_into::<HtmlInputElement>()?.value_as_number(), steps))
    });
    // The first click of the two may have been on a button that stood here.
    let onmousedown = |event: MouseEvent| {
        if event.detail() > 1 {
            event.prevent_default();
        }
    };
    html! {
        <input
            ref={slider}
            type="range"
            min="0"
            max={steps.to_string()}
            aria-label="Step"
            aria-valuetext={words}
            {onmousedown}
            {oninput}
        />
    }
}
