//! A schedule on show, complete or not, with the bridge that it is for.

use std::rc::Rc;

use yew::prelude::*;

use crate::bridge::{Bridge, Schedule, Time, Toy, fastest};
use crate::state::playhead::Track;
use crate::ui::hooks::{Task, use_task};

#[derive(Clone, PartialEq)]
pub(super) struct Crossing {
    pub bridge: Rc<Bridge>,
    pub schedule: Rc<Schedule>,
    pub track: Track,
}

impl Crossing {
    pub(super) fn new(bridge: &Rc<Bridge>, schedule: Schedule) -> Self {
        // Slow groups take longer to play, but none is too quick to see.
        let slowest = bridge.toys().iter().map(Toy::time).max().unwrap_or_default();
        let seconds = |group: &Vec<usize>| 1.0 + 2.4 * share(bridge.pace(group), slowest);
        let track = schedule.groups().iter().map(seconds).collect();
        Self { bridge: bridge.clone(), schedule: Rc::new(schedule), track }
    }

    /// Everyone waiting.
    pub(super) fn unstarted(bridge: &Rc<Bridge>) -> Self {
        Self::new(bridge, Schedule::new(bridge, &[]))
    }

    pub(super) fn steps(&self) -> usize {
        self.schedule.groups().len()
    }

    /// The clock at a position of the playhead.
    pub(super) fn clock(&self, position: f64) -> Time {
        let [before, after] = [0, 1].map(|more| self.schedule.time_after(position as usize + more));
        before
            + Time::from_thousandths(
                (after.past(before).thousandths() as f64 * position.fract()) as u64,
            )
    }
}

/// `part` as a share of `whole`, which may be no time at all.
pub(super) fn share(part: Time, whole: Time) -> f64 {
    part.thousandths() as f64 / whole.thousandths().max(1) as f64
}

#[hook]
pub(super) fn use_fastest(bridge: Rc<Bridge>) -> Task<Crossing> {
    use_task(bridge, async |bridge, work| {
        Crossing::new(&bridge, fastest::find(&bridge, work).await)
    })
}
