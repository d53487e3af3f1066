//! Where playback is, counted in steps. 2.5 is halfway through the third step.
//!
//! The run on show is derived from the state, so the playhead does not know how long it is.
//! A command that needs to know is told.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::formats::view::MAX_STEP;

/// The end of whichever run is on show, even after an edit has made it longer.
pub(crate) const END: f64 = MAX_STEP as f64;

/// A single step or a player's move is shown this much faster than playback.
const BRISK: f64 = 2.2;
/// Enough for a step to count as under way, so that it changes with the press and not a frame
/// later.
const JUST_BEGUN: f64 = 0.001;

/// How many seconds each step of a run lasts at normal speed.
pub(crate) type Track = Rc<[f64]>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    Play,
    Pause,
    Seek(f64),
    StepForward { steps: usize },
    StepBack { steps: usize },
    SetSpeed(f64),
    Tick { seconds: f64, track: Track },
}

impl Command {
    /// Goes to `position` in a run of this many `steps`.
    pub(crate) fn seek(position: f64, steps: usize) -> Self {
        Self::Seek(if steps > 0 && position >= steps as f64 { END } else { position })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Motion {
    #[default]
    Still,
    /// It will play, and from the beginning if it turns out to be at the end.
    Starting,
    Playing,
    GlidingTo(f64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Playhead {
    pub(super) position: f64,
    pub(super) motion: Motion,
    pub(super) speed: f64,
}

impl Default for Playhead {
    fn default() -> Self {
        Self { position: 0.0, motion: Motion::Still, speed: 1.0 }
    }
}

/// The playhead as most of the page sees it: it changes once a step, not once a frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cue {
    step: usize,
    pub is_playing: bool,
    pub is_moving: bool,
    /// It is showing the moves that a player has just made.
    pub is_catching_up: bool,
    pub speed: f64,
}

impl Cue {
    /// The step under way or just finished, from 1, in a run of `steps`. It is 0 before the first.
    pub(crate) fn step_in(self, steps: usize) -> usize {
        self.step.min(steps)
    }
}

impl Playhead {
    pub(crate) fn resting_at(step: usize) -> Self {
        Self { position: step as f64, ..Self::default() }
    }

    pub(crate) fn position(&self) -> f64 {
        self.position
    }

    pub(crate) fn cue(&self) -> Cue {
        Cue {
            step: self.position.ceil() as usize,
            is_playing: matches!(self.motion, Motion::Starting | Motion::Playing),
            is_moving: self.motion != Motion::Still,
            is_catching_up: self.motion == Motion::GlidingTo(END),
            speed: self.speed,
        }
    }

    pub(super) fn reduce(&mut self, command: Command) {
        match command {
            Command::Play => self.motion = Motion::Starting,
            Command::Pause => self.motion = Motion::Still,
            Command::Seek(position) => self.seek(position),
            Command::StepForward { steps } => {
                let from = self.resting_step(steps);
                if from < steps as f64 {
                    self.glide(from, from + 1.0);
                }
            }
            Command::StepBack { steps } => self.seek(self.resting_step(steps) - 1.0),
            Command::SetSpeed(speed) => self.speed = speed,
            Command::Tick { seconds, track } => self.advance(seconds, &track),
        }
    }

    pub(super) fn seek(&mut self, position: f64) {
        self.position = position.clamp(0.0, END);
        self.motion = Motion::Still;
    }

    pub(super) fn glide(&mut self, from: f64, to: f64) {
        self.position = from + JUST_BEGUN;
        self.motion = Motion::GlidingTo(to);
    }

    /// A press in the middle of a glide finishes the glide at once, so each press is one step.
    fn resting_step(&self, steps: usize) -> f64 {
        let position = if let Motion::GlidingTo(goal) = self.motion { goal } else { self.position };
        position.ceil().min(steps as f64)
    }

    fn advance(&mut self, seconds: f64, track: &[f64]) {
        let end = track.len() as f64;
        if self.motion == Motion::Starting {
            self.position = if self.position >= end { 0.0 } else { self.position };
            self.motion = Motion::Playing;
        }
        let (goal, pace) = match self.motion {
            Motion::Still => return,
            Motion::GlidingTo(goal) => (goal.min(end), self.speed * BRISK),
            Motion::Starting | Motion::Playing => (end, self.speed),
        };
        let mut left = seconds * pace;
        while left > 0.0 && self.position < goal {
            let step_end = self.position.floor() + 1.0;
            let length = track[self.position as usize];
            let needed = (step_end - self.position) * length;
            self.position = (self.position + left / length).min(step_end);
            left -= needed;
        }
        if self.position >= goal {
            self.reduce(Command::seek(goal, track.len()));
        }
    }
}
