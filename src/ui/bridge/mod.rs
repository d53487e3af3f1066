//! The bridge's four modes.

mod check;
mod compare;
mod graph;
mod moves;
mod play;
mod scene;
mod search;
mod setup;
mod timeline;
mod watch;

use std::rc::Rc;

pub(super) use setup::setup;

use super::element::{El, el};
use super::jobs::Pending;
use super::playback;
use super::screen::{Layout, Screen};
use super::widgets::{Tone, answer, progress};
use crate::bridge::{Bridge, Schedule, Time};
use crate::formats::view::{Flag, Mode};

pub(super) const RULES: &str = "Everyone must cross the bridge before the torch's battery runs out. The bridge holds only a few at once, and nobody crosses without the torch, so someone has to bring it back. A group walks at the pace of its slowest member.";

pub(super) fn layout(ui: &Screen) -> Layout {
    match ui.model.view.mode {
        Mode::Watch => watch::layout(ui),
        Mode::Play => play::layout(ui),
        Mode::Compare if ui.model.view.has(Flag::Search) => search::layout(ui),
        Mode::Compare => compare::layout(ui),
        Mode::Check => check::layout(ui),
    }
}

/// A schedule on show, complete or not.
#[derive(Clone)]
struct Show {
    bridge: Rc<Bridge>,
    schedule: Rc<Schedule>,
}

impl Show {
    fn new(ui: &Screen, schedule: Rc<Schedule>) -> Self {
        Self { bridge: ui.model.doc.bridge.clone(), schedule }
    }

    fn steps(&self) -> usize {
        self.schedule.groups().len()
    }

    /// Fits the playhead to this schedule. Slow groups take longer, but none is too quick to see.
    fn follow(&self, ui: &Screen) {
        let slowest =
            self.bridge.toys().iter().map(|toy| toy.time().0).max().unwrap_or(0).max(1) as f64;
        let schedule = self.schedule.clone();
        playback::follow(
            ui,
            self.steps(),
            Box::new(move |index| {
                1.0 + 2.4 * schedule.time_after(index + 1).past(schedule.time_after(index)).0 as f64
                    / slowest
            }),
        );
    }

    fn controls(&self, ui: &Screen) -> El {
        playback::controls(ui, self.steps(), &|index| moves::words(self, index))
    }

    /// The clock at a position of the playhead, in thousandths.
    fn clock(&self, position: f64) -> f64 {
        let Some((index, progress)) = playback::under_way(position, self.steps()) else {
            return 0.0;
        };
        let [before, after] =
            [index, index + 1].map(|moves| self.schedule.time_after(moves).0 as f64);
        before + (after - before) * progress
    }

    /// The scene above its timeline.
    fn stage(&self, ui: &Screen) -> El {
        el("div stack").with(scene::scene(ui, self, false)).with(timeline::timeline(ui, self))
    }
}

fn fastest(ui: &Screen) -> Pending<Rc<Schedule>> {
    let bridge = ui.model.doc.bridge.clone();
    ui.jobs.ask("fastest", &ui.model.doc.bridge, async move |work| {
        Rc::new(crate::bridge::fastest::find(&bridge, work).await)
    })
}

/// Everyone waiting, while the fastest schedule is worked out. The playhead is left where it is.
fn waiting(ui: &Screen, percent: usize) -> (El, El, El) {
    let show = Show::new(ui, Rc::new(Schedule::new(&ui.model.doc.bridge, &[])));
    (
        show.stage(ui),
        show.controls(ui),
        answer(Tone::Plain, String::new(), progress("Finding the fastest schedule", percent)),
    )
}

/// `60, in time` or `65, over the limit by 5`.
fn against_limit(bridge: &Bridge, total: Time) -> String {
    match bridge.limit() {
        None => total.to_string(),
        Some(_) if bridge.fits(total) => format!("{total}, in time"),
        Some(_) => format!("{total}, over the limit by {}", bridge.overrun(total)),
    }
}

/// The class that gives a toy its colour.
fn colour(toy: usize) -> &'static str {
    ["toy0", "toy1", "toy2", "toy3", "toy4", "toy5", "toy6", "toy7"][toy % 8]
}

/// A toy's first letter, or its number if it has one, as in `Toy 12`.
fn initial(bridge: &Bridge, toy: usize) -> String {
    let name = bridge.toys()[toy].name().trim();
    let number = &name[name.trim_end_matches(|c: char| c.is_ascii_digit()).len()..];
    if (1..=2).contains(&number.len()) {
        number.into()
    } else {
        name.chars().take(1).collect::<String>().to_ascii_uppercase()
    }
}

/// At most `most` characters of a toy's name.
fn short_name(bridge: &Bridge, toy: usize, most: usize) -> String {
    let name = bridge.toys()[toy].name();
    if name.chars().count() > most {
        name.chars().take(most - 1).chain(['…']).collect()
    } else {
        name.into()
    }
}
