//! The one playback control.

use crate::order::Within;
use yew::virtual_dom::ListenerKind;

use super::element::{El, el};
use super::model::{Choice, Msg, SPEEDS, Track};
use super::screen::Screen;
use super::widgets::{text, value_of};

/// Fits the playhead to `track`, and gives the step on show. Call it before drawing anything that moves.
pub(super) fn follow(ui: &Screen, steps: usize, seconds: Box<dyn Fn(usize) -> f64>) -> usize {
    ui.model.playback.follow(Track { steps, seconds });
    ui.model.playback.step()
}

/// Tells a screen reader of each step.
pub(super) fn announce(words: String) -> El {
    text("p unseen", words).set("aria-live", "polite").set("aria-atomic", "true")
}

/// `describe` puts the step on show in words.
pub(super) fn controls(ui: &Screen, steps: usize, describe: &dyn Fn(usize) -> String) -> El {
    let playback = &ui.model.playback;
    let step = playback.step().min(steps);
    let said = step.checked_sub(1).map_or("At the start.".into(), |index| {
        format!("Step {step} of {steps}: {}", describe(index))
    });
    let (mark, label) =
        if playback.is_playing() { ("i-pause", "Pause") } else { ("i-play", "Play the steps") };
    let slider = el("input")
        .set("type", "range")
        .label("Step")
        .set("min", "0")
        .set("max", steps.to_string())
        .set("aria-valuetext", said.clone());
    let slider = slider.property("valueAsNumber", step.into());
    let slider = ui.listen(
        slider,
        ListenerKind::oninput,
        Box::new(|event| value_of(event).parse::<u32>().ok().map(|step| Msg::Seek(step.into()))),
    );
    let speed = SPEEDS.iter().position(|&(speed, _)| speed == playback.speed.get()).unwrap_or(0);
    el("div playback")
        .set("role", "group")
        .label("Playback")
        .with(
            ui.available("i-first", "Go to the start", (step > 0).then_some(Msg::Seek(0.0)))
                .set("class", "quiet square end"),
        )
        .with(ui.available("i-left", "Step back", (step > 0).then_some(Msg::Step(false))))
        .with(
            ui.available(mark, label, (steps > 0).then_some(Msg::PlayOrPause))
                .set("class", "primary square play"),
        )
        .with(ui.available(
            "i-right",
            "Step forward",
            (playback.position() < steps as f64).then_some(Msg::Step(true)),
        ))
        .with(
            ui.available(
                "i-last",
                "Go to the end",
                (playback.position() < steps as f64).then_some(Msg::Seek(f64::MAX)),
            )
            .set("class", "quiet square end"),
        )
        .with(slider)
        .with(text("span counter", format!("{step}/{steps}")).set("aria-hidden", "true"))
        .with(ui.select("Speed", Choice::Speed, &SPEEDS.map(|(_, label)| label), speed))
        .with(announce(said))
}

/// From 0 to 1 as `progress` goes from `start` to `end`, easing in and out.
pub(super) fn ease(progress: f64, start: f64, end: f64) -> f64 {
    let share = ((progress - start) / (end - start)).within(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// The index of the step under way at `position`, and how far through it is. `None` before the first.
pub(super) fn under_way(position: f64, steps: usize) -> Option<(usize, f64)> {
    let position = position.min(steps as f64);
    let index = (position.ceil() as usize).checked_sub(1)?;
    Some((index, position - index as f64))
}
