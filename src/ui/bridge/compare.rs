//! Compare: three strategies on one time axis.

use std::rc::Rc;

use super::timeline::{Axis, TOP, arrow};
use super::{Show, against_limit, fastest, initial, moves, scene, setup, waiting};
use crate::bridge::rules::{Side, State};
use crate::bridge::{Bridge, Schedule, strategy};
use crate::formats::view::Flag;
use crate::ui::element::{Child, El, all, el};
use crate::ui::model::{BridgeMsg, Choice};
use crate::ui::screen::{Layout, Screen};
use crate::ui::widgets::{Tone, answer, fixed, section, text};

const PITCH: f64 = 32.0;
const NAMES: [(&str, &str); 3] = [
    ("Fastest", "The fastest schedule"),
    ("Escort", "The fastest toy escorts everyone"),
    ("Yours", "Your own, from Play"),
];

pub(super) fn switch(ui: &Screen) -> El {
    ui.segments(
        "What to compare",
        Choice::Comparison,
        &["Strategies", "Searches"],
        ui.model.view.has(Flag::Search).into(),
    )
}

pub(super) fn layout(ui: &Screen) -> Layout {
    let bridge = &ui.model.doc.bridge;
    let panel = |list: Option<El>, steps: Option<El>| {
        el("div parts").with(switch(ui)).with(list).with(setup(ui)).with(steps)
    };
    let best = match fastest(ui) {
        Ok(best) => (*best).clone(),
        Err(percent) => {
            let (stage, controls, answer) = waiting(ui, percent);
            return Layout { stage, controls: Some(controls), answer, panel: panel(None, None) };
        }
    };
    let escorting = ui.jobs.remember("escort", bridge, || {
        (Rc::new(strategy::escort(bridge)), strategy::lesson(bridge, &best))
    });
    let schedules = [best.clone(), escorting.0.clone(), Rc::new(ui.model.doc.schedule())];
    let chosen = ui.model.view.schedule.min(2) as usize;
    let show = Show::new(ui, schedules[chosen].clone());
    show.follow(ui);

    let is_finished = State::after(bridge, &ui.model.doc.crossings).is_done();
    let result = |index: usize| match schedules[index].total() {
        _ if schedules[index].groups().is_empty() => "not played yet".into(),
        total if index == 2 && !is_finished => format!("{total} so far"),
        total => against_limit(bridge, total),
    };
    let choices = all(&mut (0..3).map(|index| {
        ui.button(fixed("span", NAMES[index].1), BridgeMsg::Select(index as u128).into())
            .with(text("b", result(index)))
            .state("aria-pressed", index == chosen)
    }));
    let axis = Axis::new(
        ui,
        schedules.iter().map(|schedule| schedule.total()).max().unwrap_or_default(),
        TOP + 3.0 * PITCH,
    );
    let lanes = all(&mut (0..3).map(|index| {
        lane(bridge, &schedules[index], axis, NAMES[index].0, index == chosen).placed(
            0.0,
            TOP + PITCH * (index as f64 + 0.5),
            1.0,
        )
    }));
    let words = (0..3)
        .map(|index| format!("{}: {}.", NAMES[index].1, result(index)))
        .collect::<Vec<_>>()
        .join(" ");
    let loss = escorting.0.total().past(best.total());
    let headline = if loss.0 == 0 {
        "Here escorting is as fast as anything.".into()
    } else {
        format!("Escorting loses {loss}.")
    };
    Layout {
        stage: el("div stack").with(scene::scene(ui, &show, false)).with(axis.figure(
            ui,
            &show,
            lanes.html(),
            0.0,
            words,
        )),
        controls: Some(show.controls(ui)),
        answer: answer(Tone::Plain, headline, escorting.1.clone()),
        panel: panel(
            Some(section("Which to play").with(el("div choices").with(choices))),
            (show.steps() > 0).then(|| moves::list(ui, &show, "Steps", None)),
        ),
    }
}

fn lane(
    bridge: &Bridge,
    schedule: &Schedule,
    axis: Axis,
    name: &'static str,
    is_chosen: bool,
) -> El {
    let [mut over, mut back] = [const { String::new() }; 2];
    let mut labels = Vec::new();
    // Thousands of moves would be thinner than a pixel each.
    let stride = schedule.groups().len() / 200 * 2 + 1;
    for (index, group) in schedule.groups().iter().enumerate().step_by(stride) {
        let [from, to] = [index, index + stride].map(|moves| axis.x(schedule.time_after(moves)));
        let goes_over = Side::after(index) == Side::Left || stride > 1;
        *(if goes_over { &mut over } else { &mut back }) += &arrow(from, to, 11.0, goes_over);
        if stride == 1 && to - from > 6.0 + 12.0 * group.len() as f64 {
            let initials: Vec<String> = group.iter().map(|&toy| initial(bridge, toy)).collect();
            labels.push(
                text(if goes_over { "text inside" } else { "text middle" }, initials.join(" "))
                    .at((from + to) / 2.0, 4.0),
            );
        }
    }
    el(if is_chosen { "g chosen" } else { "g crowd" })
        .with(fixed("text end label", name).at(axis.left - 8.0, 4.0))
        .with(el("path over").set("d", over))
        .with(el("path back").set("d", back))
        .with(labels)
}
