//! The rules of crossing, and schedules as data.

use super::{Bridge, Time};
use crate::Result;
use crate::error::refuse;
use crate::order::sorted;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

    pub(crate) fn name(self) -> &'static str {
        if self == Self::Left { "left" } else { "right" }
    }
}

/// Who is where, and when.
#[derive(Clone, Debug)]
pub(crate) struct State {
    pub sides: Vec<Side>,
    pub torch: Side,
    pub time: Time,
    waiting: usize,
}

impl State {
    pub(crate) fn start(bridge: &Bridge) -> Self {
        let waiting = bridge.toys().len();
        Self { sides: vec![Side::Left; waiting], torch: Side::Left, time: Time::default(), waiting }
    }

    /// The state after `moves`, which are legal.
    pub(crate) fn after(bridge: &Bridge, moves: &[Vec<usize>]) -> Self {
        let mut state = Self::start(bridge);
        moves.iter().for_each(|group| state.cross(bridge, group));
        state
    }

    pub(crate) fn on(&self, side: Side) -> Vec<usize> {
        self.first_on(side, usize::MAX)
    }

    pub(crate) fn first_on(&self, side: Side, most: usize) -> Vec<usize> {
        (0..self.sides.len()).filter(|&toy| self.sides[toy] == side).take(most).collect()
    }

    pub(crate) fn is_done(&self) -> bool {
        self.waiting == 0
    }

    /// Says why `group` may not cross now, if it may not.
    pub(crate) fn allows(&self, bridge: &Bridge, group: &[usize]) -> Result<()> {
        if self.is_done() {
            refuse!("everyone is already across");
        }
        if group.is_empty() {
            refuse!("somebody has to carry the torch");
        }
        if let Some(twice) = sorted(group).windows(2).find(|pair| pair[0] == pair[1]) {
            refuse!("{} is named twice", bridge.names(&twice[..1]));
        }
        if group.len() > bridge.capacity() {
            refuse!(
                "{} toys cross at once, but the bridge's capacity is {}",
                group.len(),
                bridge.capacity()
            );
        }
        if let Some(&absent) = group.iter().find(|&&toy| self.sides[toy] != self.torch) {
            refuse!(
                "{} is not on this side: the torch is on the {} bank",
                bridge.names(&[absent]),
                self.torch.name()
            );
        }
        Ok(())
    }

    pub(crate) fn cross(&mut self, bridge: &Bridge, group: &[usize]) {
        self.torch = self.torch.other();
        self.time = self.time + bridge.pace(group);
        self.waiting = if self.torch == Side::Right {
            self.waiting - group.len()
        } else {
            self.waiting + group.len()
        };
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
        let mut clock = vec![Time::default()];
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
}
