//! What can be undone, and undoing it.

use std::rc::Rc;

use super::{Field, Mark};
use crate::bridge::{Bridge, Schedule};
use crate::formats::Scenario;
use crate::formats::scenario::Puzzle;
use crate::wumpus::{Action, Cave, Run, Square};

/// Both puzzles, and the student's game in each. Copies share what has not changed.
#[derive(Clone, Default, PartialEq, Eq)]
pub(in crate::ui) struct Doc {
    pub puzzle: Puzzle,
    pub bridge: Rc<Bridge>,
    pub crossings: Rc<Vec<Vec<usize>>>,
    pub cave: Rc<Cave>,
    pub actions: Rc<Vec<Action>>,
    pub marks: Rc<Vec<(Square, Mark)>>,
}

impl Doc {
    pub(in crate::ui) fn scenario(&self) -> Scenario {
        match self.puzzle {
            Puzzle::Bridge => Scenario::Bridge((*self.bridge).clone()),
            Puzzle::Wumpus => Scenario::Cave((*self.cave).clone()),
        }
    }

    /// The student's crossing so far.
    pub(in crate::ui) fn schedule(&self) -> Schedule {
        Schedule::new(&self.bridge, &self.crossings)
    }

    /// The student's exploration so far.
    pub(in crate::ui) fn run(&self) -> Run {
        Run::replay(&self.cave, &self.actions)
    }

    pub(super) fn open(&mut self, scenario: Scenario) {
        self.puzzle = scenario.puzzle();
        self.forget_game();
        match scenario {
            Scenario::Bridge(bridge) => self.bridge = Rc::new(bridge),
            Scenario::Cave(cave) => self.cave = Rc::new(cave),
        }
    }

    /// The student's moves stay for as long as they are still legal.
    pub(super) fn set_bridge(&mut self, bridge: Bridge) {
        if bridge.toys().len() != self.bridge.toys().len()
            || self.crossings.iter().any(|group| group.len() > bridge.capacity())
        {
            self.crossings = Rc::default();
        }
        self.bridge = Rc::new(bridge);
    }

    pub(super) fn set_cave(&mut self, cave: Cave) {
        let same_hazards = Cave {
            setting: crate::wumpus::cave::Setting {
                pit_chance: self.cave.setting.pit_chance,
                ..cave.setting
            },
            ..cave.clone()
        } == *self.cave;
        if !same_hazards {
            (self.actions, self.marks) = Default::default();
        }
        self.cave = Rc::new(cave);
    }

    pub(super) fn forget_game(&mut self) {
        match self.puzzle {
            Puzzle::Bridge => self.crossings = Rc::default(),
            Puzzle::Wumpus => (self.actions, self.marks) = Default::default(),
        }
    }
}

/// Something the user does in many small changes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Gesture {
    Typing(Field),
    Stroke,
}

/// Old states are forgotten past this many, or sooner when they are large.
const MAX_STATES: usize = 500;
const MAX_ITEMS: usize = 600_000;

#[derive(Default)]
pub(in crate::ui) struct History {
    past: Vec<Doc>,
    future: Vec<Doc>,
    gesture: Option<Gesture>,
}

impl History {
    pub(in crate::ui) fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(in crate::ui) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub(super) fn record(&mut self, before: Doc, gesture: Option<Gesture>) {
        if gesture.is_none() || gesture != self.gesture {
            self.past.push(before);
        }
        self.gesture = gesture;
        self.future.clear();
        while self.past.len() > MAX_STATES
            || self
                .past
                .iter()
                .map(|doc| doc.bridge.toys().len() + doc.actions.len())
                .sum::<usize>()
                > MAX_ITEMS
        {
            self.past.remove(0);
        }
    }

    pub(super) fn end_gesture(&mut self) {
        self.gesture = None;
    }

    pub(super) fn travel(&mut self, doc: &mut Doc, back: bool) {
        let (from, to) = if back {
            (&mut self.past, &mut self.future)
        } else {
            (&mut self.future, &mut self.past)
        };
        to.extend(from.pop().map(|other| std::mem::replace(doc, other)));
        self.gesture = None;
    }
}
