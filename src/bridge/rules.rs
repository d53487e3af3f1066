//! The rules of crossing, and schedules as data.

use strum::{IntoStaticStr, VariantArray};

use super::puzzle::Bridge;
use super::time::Time;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Side {
    Left,
    Right,
}

impl Side {
    pub(crate) fn other(self) -> Self {
        if self == Self::Left { Self::Right } else { Self::Left }
    }

    /// Where the torch is after this many moves.
    pub(crate) fn after(moves: usize) -> Self {
        if moves.is_multiple_of(2) { Self::Left } else { Self::Right }
    }
}

/// Why a group may not cross.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Illegal {
    AlreadyAcross,
    NobodyCarriesTheTorch,
    NamedTwice { toy: usize },
    TooMany { count: usize },
    AwayFromTheTorch { toy: usize, torch: Side },
}

/// Who is where, and when.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct State {
    sides: Vec<Side>,
    torch: Side,
    time: Time,
    waiting: usize,
}

impl State {
    pub(crate) fn start(bridge: &Bridge) -> Self {
        let waiting = bridge.toys().len();
        Self { sides: vec![Side::Left; waiting], torch: Side::Left, time: Time::ZERO, waiting }
    }

    pub(crate) fn torch(&self) -> Side {
        self.torch
    }

    pub(crate) fn time(&self) -> Time {
        self.time
    }

    pub(crate) fn side(&self, toy: usize) -> Side {
        self.sides[toy]
    }

    /// The toys on one bank.
    pub(crate) fn on(&self, side: Side) -> impl Iterator<Item = usize> {
        (0..self.sides.len()).filter(move |&toy| self.sides[toy] == side)
    }

    pub(crate) fn is_done(&self) -> bool {
        self.waiting == 0
    }

    pub(crate) fn allows(&self, bridge: &Bridge, group: &[usize]) -> Result<(), Illegal> {
        if self.is_done() {
            return Err(Illegal::AlreadyAcross);
        }
        if group.is_empty() {
            return Err(Illegal::NobodyCarriesTheTorch);
        }
        if let Some(twice) = sorted(group).windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(Illegal::NamedTwice { toy: twice[0] });
        }
        if group.len() > bridge.capacity() {
            return Err(Illegal::TooMany { count: group.len() });
        }
        match group.iter().find(|&&toy| self.sides.get(toy) != Some(&self.torch)) {
            Some(&toy) => Err(Illegal::AwayFromTheTorch { toy, torch: self.torch }),
            None => Ok(()),
        }
    }

    /// Makes a move that [`allows`](Self::allows) has passed, or that a [`Schedule`] holds.
    pub(crate) fn cross(&mut self, bridge: &Bridge, group: &[usize]) {
        self.torch = self.torch.other();
        self.time = self.time + bridge.pace(group);
        match self.torch {
            Side::Right => self.waiting -= group.len(),
            Side::Left => self.waiting += group.len(),
        }
        for &toy in group {
            self.sides[toy] = self.torch;
        }
    }
}

/// Groups that cross alternately over and back.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Schedule {
    groups: Vec<Vec<usize>>,
    /// The time before each move, and after the last.
    clock: Vec<Time>,
}

impl Schedule {
    pub(crate) fn new(bridge: &Bridge, groups: &[Vec<usize>]) -> Self {
        let mut clock = vec![Time::ZERO];
        for (index, group) in groups.iter().enumerate() {
            clock.push(clock[index] + bridge.pace(group));
        }
        Self { groups: groups.iter().map(|group| sorted(group)).collect(), clock }
    }

    /// Each group, as ascending indices into [`Bridge::toys`].
    pub fn groups(&self) -> &[Vec<usize>] {
        &self.groups
    }

    /// How long the whole schedule takes.
    pub fn total(&self) -> Time {
        self.time_after(self.groups.len())
    }

    pub(crate) fn time_after(&self, moves: usize) -> Time {
        self.clock[moves.min(self.groups.len())]
    }

    pub(crate) fn state_after(&self, bridge: &Bridge, moves: usize) -> State {
        let mut state = State::start(bridge);
        for group in self.groups.iter().take(moves) {
            state.cross(bridge, group);
        }
        state
    }

    pub(crate) fn last_state(&self, bridge: &Bridge) -> State {
        self.state_after(bridge, self.groups.len())
    }
}

fn sorted(group: &[usize]) -> Vec<usize> {
    let mut sorted = group.to_vec();
    sorted.sort_unstable();
    sorted
}
