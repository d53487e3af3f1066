//! Where playback is, counted in steps. 2.5 is halfway through the third step.
//!
//! Only a view knows how long its run is, and tells the playhead as it draws; hence the cells.

use std::cell::{Cell, RefCell};

use crate::order::Within;
pub(in crate::ui) const SPEEDS: [(f64, &str); 6] =
    [(0.5, "½×"), (1.0, "1×"), (2.0, "2×"), (4.0, "4×"), (16.0, "16×"), (256.0, "256×")];
/// A single step or a player's move is shown this much faster than playback.
const BRISK: f64 = 2.2;

pub(in crate::ui) struct Track {
    pub steps: usize,
    /// How long a step lasts at normal speed.
    pub seconds: Box<dyn Fn(usize) -> f64>,
}

pub(in crate::ui) struct Playhead {
    position: Cell<f64>,
    /// Where it is gliding to.
    goal: Cell<f64>,
    playing: Cell<bool>,
    pub speed: Cell<f64>,
    track: RefCell<Option<Track>>,
}

impl Default for Playhead {
    fn default() -> Self {
        Self {
            position: Cell::default(),
            goal: Cell::default(),
            playing: Cell::default(),
            speed: Cell::new(1.0),
            track: RefCell::default(),
        }
    }
}

impl Playhead {
    pub(in crate::ui) fn position(&self) -> f64 {
        self.position.get()
    }

    /// The step under way or just finished, from 1; 0 before the first.
    pub(in crate::ui) fn step(&self) -> usize {
        (self.position().ceil() as usize).min(crate::formats::view::MAX_STEP)
    }

    pub(in crate::ui) fn is_playing(&self) -> bool {
        self.playing.get()
    }

    pub(in crate::ui) fn is_moving(&self) -> bool {
        self.end().is_some() && self.goal.get() != self.position()
    }

    /// Fits the playhead to the run on show. If it rested at the end, it stays at the end.
    pub(in crate::ui) fn follow(&self, track: Track) {
        let end = track.steps as f64;
        let rested_at_end =
            !self.is_moving() && self.position() > 0.0 && self.end() == Some(self.position());
        self.position.set(if rested_at_end { end } else { self.position().min(end) });
        self.goal.set(if rested_at_end || self.is_playing() {
            end
        } else {
            self.goal.get().min(end)
        });
        self.track.replace(Some(track));
        self.playing.set(self.is_playing() && self.is_moving());
    }

    /// For a run that is not known yet.
    pub(super) fn restart_at(&self, position: f64) {
        self.track.take();
        self.seek(position);
    }

    pub(super) fn seek(&self, position: f64) {
        self.position.set(position.within(0.0, self.end().unwrap_or(f64::MAX)));
        self.pause();
    }

    pub(super) fn play(&self) {
        if self.end() == Some(self.position()) {
            self.position.set(0.0);
        }
        self.goal.set(self.end().unwrap_or(f64::MAX));
        self.playing.set(true);
    }

    pub(super) fn pause(&self) {
        self.goal.set(self.position());
        self.playing.set(false);
    }

    pub(super) fn toggle(&self) {
        if self.is_playing() { self.pause() } else { self.play() }
    }

    /// Pressing again mid-glide finishes the glide at once, so each press is one step.
    pub(super) fn step_by(&self, forward: bool) {
        let from = if self.is_playing() { self.position() } else { self.goal.get() };
        self.seek(if forward { from.ceil() } else { from.ceil() - 1.0 });
        self.goal
            .set((self.position() + f64::from(u8::from(forward))).min(self.end().unwrap_or(0.0)));
        self.nudge();
    }

    /// Shows the moves that a player has just added after the first `made`.
    pub(super) fn show_moves_after(&self, made: usize) {
        self.restart_at(made as f64);
        self.goal.set(f64::MAX);
        self.nudge();
    }

    /// Starts the glide now, so that the step changes with the press and not a frame later.
    fn nudge(&self) {
        self.position.set((self.position() + 0.001).min(self.goal.get()));
    }

    pub(in crate::ui) fn advance(&self, seconds: f64) {
        let Some(track) = &*self.track.borrow() else { return };
        let mut left = seconds * self.speed.get() * if self.is_playing() { 1.0 } else { BRISK };
        while left > 0.0 && self.position() < self.goal.get() {
            let (position, index) = (self.position(), self.position().floor());
            let length = (track.seconds)(index as usize);
            self.position.set((position + left / length).min(index + 1.0).min(self.goal.get()));
            left -= (index + 1.0 - position) * length;
        }
        self.playing.set(self.is_playing() && self.is_moving());
    }

    fn end(&self) -> Option<f64> {
        self.track.borrow().as_ref().map(|track| track.steps as f64)
    }
}
