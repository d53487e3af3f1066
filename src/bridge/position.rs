//! The state graph of a small puzzle, with sets of toys as bit masks.

use super::puzzle::Bridge;
use super::rules::{Side, State};
use super::time::Time;

/// Who is on the left bank, and where the torch is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub left: u32,
    pub torch: Side,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Move {
    pub group: u32,
    pub time: Time,
    pub to: Position,
}

impl Position {
    pub(crate) const GOAL: Self = Self { left: 0, torch: Side::Right };

    pub(crate) fn start(bridge: &Bridge) -> Self {
        Self { left: everyone(bridge), torch: Side::Left }
    }

    pub(crate) fn of(state: &State) -> Self {
        Self { left: state.on(Side::Left).map(|toy| 1 << toy).sum(), torch: state.torch() }
    }

    /// How many positions there are; each has an [`index`](Self::index) below this.
    pub(crate) fn count(bridge: &Bridge) -> usize {
        2 << bridge.toys().len()
    }

    pub(crate) fn index(self) -> usize {
        self.left as usize * 2 + usize::from(self.torch == Side::Right)
    }

    pub(crate) fn at(index: usize) -> Self {
        Self { left: (index / 2) as u32, torch: Side::after(index) }
    }

    /// Every standard move raises this, so it orders the graph from start to goal.
    pub(crate) fn stage(self, bridge: &Bridge) -> usize {
        let across = bridge.toys().len() - self.left.count_ones() as usize;
        if self.torch == Side::Left { 2 * across } else { (2 * across).saturating_sub(3).max(1) }
    }

    /// Whether a standard schedule can pass through here.
    pub(crate) fn is_standard(self, bridge: &Bridge) -> bool {
        self.torch_side(bridge).count_ones() as usize >= bridge.toys().len().min(2)
    }

    pub(crate) fn standard_moves(self, bridge: &Bridge) -> Vec<Move> {
        match self.torch {
            Side::Left => self.moves(bridge, bridge.toys().len().min(2), bridge.capacity()),
            Side::Right if self == Self::GOAL => Vec::new(),
            Side::Right => self.moves(bridge, 1, 1),
        }
    }

    pub(crate) fn legal_moves(self, bridge: &Bridge) -> Vec<Move> {
        self.moves(bridge, 1, bridge.capacity())
    }

    fn torch_side(self, bridge: &Bridge) -> u32 {
        if self.torch == Side::Left { self.left } else { everyone(bridge) & !self.left }
    }

    /// The moves of `least` to `most` toys, in dictionary order of their groups.
    fn moves(self, bridge: &Bridge, least: usize, most: usize) -> Vec<Move> {
        fn extend(
            bridge: &Bridge,
            base: Move,
            mut pool: u32,
            least: usize,
            most: usize,
            found: &mut Vec<Move>,
        ) {
            while pool != 0 {
                let toy = pool.trailing_zeros();
                pool &= pool - 1;
                let time = base.time.max(bridge.time_of(toy as usize));
                let to = Position { left: base.to.left ^ (1 << toy), ..base.to };
                let larger = Move { group: base.group | (1 << toy), time, to };
                if least <= 1 {
                    found.push(larger);
                }
                if most > 1 {
                    extend(bridge, larger, pool, least.saturating_sub(1), most - 1, found);
                }
            }
        }
        let torch_alone =
            Move { group: 0, time: Time::ZERO, to: Self { torch: self.torch.other(), ..self } };
        let mut found = Vec::with_capacity(32);
        extend(bridge, torch_alone, self.torch_side(bridge), least, most, &mut found);
        found
    }
}

fn everyone(bridge: &Bridge) -> u32 {
    (1 << bridge.toys().len()) - 1
}

pub(crate) fn members(set: u32) -> Vec<usize> {
    (0..32).filter(|toy| set >> toy & 1 == 1).collect()
}
