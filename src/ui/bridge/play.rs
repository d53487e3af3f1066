//! Play: move the toys yourself, with a coach.

use std::rc::Rc;

use super::{Show, against_limit, colour, initial, moves, scene, setup, timeline};
use crate::bridge::coach::{self, Coach};
use crate::bridge::rules::{Side, State};
use crate::ui::coaching;
use crate::ui::element::{El, all, el};
use crate::ui::model::{BridgeMsg, MAX_PLAYED_TOYS};
use crate::ui::playback::announce;
use crate::ui::screen::{Layout, Screen};
use crate::ui::widgets::{Tone, answer, progress, text};

pub(super) fn layout(ui: &Screen) -> Layout {
    let model = ui.model;
    let show = Show::new(ui, Rc::new(model.doc.schedule()));
    show.follow(ui);
    let bridge = &show.bridge;
    let state = State::after(bridge, &model.doc.crossings);
    let is_playable = bridge.toys().len() <= MAX_PLAYED_TOYS;
    let (advice, flagged) = advice(ui, &show, &state);
    let headline = match (state.is_done(), bridge.fits(state.time)) {
        _ if !is_playable => answer(
            Tone::Warning,
            format!("Play takes up to {MAX_PLAYED_TOYS} toys."),
            "Remove some, or paste a schedule into Check.",
        ),
        (true, true) => answer(
            Tone::Good,
            "Everyone is across!".into(),
            format!("You took {}.", against_limit(bridge, state.time)),
        ),
        (true, false) => answer(
            Tone::Bad,
            "Across, but too late.".into(),
            format!("You took {}.", against_limit(bridge, state.time)),
        ),
        (false, true) => answer(
            Tone::Plain,
            if state.torch == Side::Left { "Who crosses?" } else { "Who brings the torch back?" }
                .into(),
            format!("Pick up to {}, then send them.", bridge.capacity()),
        ),
        (false, false) => answer(
            Tone::Bad,
            "The battery is flat.".into(),
            format!(
                "The clock reads {}. Undo, or finish in the dark.",
                against_limit(bridge, state.time)
            ),
        ),
    };
    let controls =
        if state.is_done() || !is_playable { show.controls(ui) } else { picker(ui, &show, &state) };
    Layout {
        stage: el("div stack")
            .with(scene::scene(ui, &show, is_playable && !state.is_done()))
            .with(timeline::timeline(ui, &show)),
        controls: Some(controls),
        answer: headline,
        panel: el("div parts")
            .with(advice)
            .with((show.steps() > 0).then(|| moves::list(ui, &show, "Your moves", flagged)))
            .with(setup(ui)),
    }
}

fn picker(ui: &Screen, show: &Show, state: &State) -> El {
    let picked = &ui.model.bridge.picked;
    let chips = all(&mut state.on(state.torch).into_iter().map(|toy| {
        let token = text("span token", initial(&show.bridge, toy)).set("aria-hidden", "true");
        let label = format!(
            "{} {}",
            super::short_name(&show.bridge, toy, 12),
            show.bridge.toys()[toy].time()
        );
        ui.button(token, BridgeMsg::Pick(toy).into())
            .with(label)
            .set("class", colour(toy))
            .state("aria-pressed", picked.contains(&toy))
            .key(toy)
    }));
    let send = ui.primary(
        if state.torch == Side::Left { "Send over" } else { "Send back" },
        BridgeMsg::Send.into(),
    );
    let last = show
        .steps()
        .checked_sub(1)
        .map(|index| format!("{} The clock reads {}.", moves::words(show, index), state.time));
    el("div pad")
        .with(el("div chips").set("role", "group").label("Toys beside the torch").with(chips))
        .with(send)
        .with(announce(last.unwrap_or_default()))
}

/// The coach's box, and the move to flag in the list.
fn advice(ui: &Screen, show: &Show, state: &State) -> (El, Option<(usize, String)>) {
    let bridge = show.bridge.clone();
    let boxed = |verdict, hints: &[String]| {
        coaching::panel(ui, verdict, hints, show.steps() > 0, state.is_done())
    };
    if ui.model.coach_off {
        return (boxed(el("p"), &[]), None);
    }
    let coach =
        match ui.jobs.ask("coach", &show.bridge, async move |work| Coach::new(&bridge, work).await)
        {
            Ok(coach) => coach,
            Err(percent) => return (boxed(el("p").with(progress("Thinking", percent)), &[]), None),
        };
    let Some(coach) = &*coach else {
        return (
            boxed(text("p", format!("The coach follows up to {} toys.", coach::MAX_TOYS)), &[]),
            None,
        );
    };
    let (review, target) = (coach.review(&ui.model.doc.crossings), coach.target());
    let aim = match show.bridge.limit() {
        Some(limit) if limit == target => format!("limit of {limit}"),
        _ => format!("best possible total of {target}"),
    };
    let least = coach.review(&[]).best;
    let verdict = match review.lost {
        Some((step, by)) if state.is_done() => text(
            "p lapse",
            format!("Move {step} lost the {aim}, by {by}. Undo back to it, or start again."),
        ),
        Some((step, by)) => text(
            "p lapse",
            format!(
                "The {aim} is out of reach: move {step} lost it, by {by}. The best you can do now is {}.",
                review.best
            ),
        ),
        None if state.is_done() && state.time == least => {
            text("p", "Nobody could have done it faster.".into())
        }
        None if state.is_done() => {
            text("p", format!("That will do, though it can be done in {least}."))
        }
        None if show.bridge.fits(target) => text("p", format!("The {aim} can still be met.")),
        None => text("p", format!("No schedule meets the limit, but the {aim} can still be met.")),
    };
    let hints = if state.is_done() {
        Vec::new()
    } else {
        vec![
            coach.nudge(state).into(),
            format!("Send {}.", show.bridge.names(&coach.best_move(state))),
        ]
    };
    (
        boxed(verdict, &hints),
        review.lost.map(|(step, by)| (step, format!("This move lost it, by {by}."))),
    )
}
