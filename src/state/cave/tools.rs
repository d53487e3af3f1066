//! What pressing or dragging over a square does.

use crate::error::Result;
use crate::wumpus::world::{Cave, Square, Squares};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Why,
    Pit,
    Wumpus,
    Gold,
    Start,
    Go,
    Shoot,
    Mark,
    /// Adds the square's symbol to the question in Logic.
    Symbol,
    /// Sets what is sensed there, on Logic's own board.
    Percept,
}

impl Tool {
    /// Such a tool does its work as the pointer goes down and moves, not when it is lifted.
    pub(crate) fn paints(self) -> bool {
        matches!(self, Self::Pit | Self::Wumpus | Self::Gold | Self::Start)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Brush {
    Dig,
    Fill,
    MovePit,
    MoveWumpus,
    MoveGold,
    MoveStart,
}

/// An edit that goes on for as long as the pointer is down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stroke {
    brush: Brush,
    at: Square,
}

impl Stroke {
    /// What a press with `tool` begins. With Why, a piece is picked up if there is one.
    pub(super) fn begin(cave: &Cave, tool: Tool, at: Square) -> Option<Self> {
        let has_pit = cave.pit_set().has(at);
        let brush = match tool {
            Tool::Pit if has_pit => Brush::Fill,
            Tool::Pit => Brush::Dig,
            Tool::Wumpus => Brush::MoveWumpus,
            Tool::Gold => Brush::MoveGold,
            Tool::Start => Brush::MoveStart,
            Tool::Why if at == cave.gold() => Brush::MoveGold,
            Tool::Why if at == cave.wumpus() => Brush::MoveWumpus,
            Tool::Why if at == cave.start() => Brush::MoveStart,
            Tool::Why if has_pit => Brush::MovePit,
            _ => return None,
        };
        Some(Self { brush, at })
    }

    pub(crate) fn at(self) -> Square {
        self.at
    }

    /// The cave and the stroke, once it has been drawn as far as `to`.
    pub(super) fn extend(self, cave: &Cave, to: Square) -> Result<(Cave, Self)> {
        let pits = *cave.pit_set();
        let cave = match self.brush {
            // A stroke passes over the start, but a press on it is refused with the reason.
            Brush::Dig if self.at == to => cave.with_pits(pits | Squares::only(to))?,
            Brush::Dig => {
                cave.with_pits((pits | line(self.at, to)) - Squares::only(cave.start()))?
            }
            Brush::Fill => cave.with_pits(pits - line(self.at, to))?,
            // A carried pit waits where it is rather than swallow another.
            Brush::MovePit if pits.has(to) => return Ok((cave.clone(), self)),
            Brush::MovePit => {
                cave.with_pits((pits - Squares::only(self.at)) | Squares::only(to))?
            }
            Brush::MoveWumpus => cave.with_wumpus(to)?,
            Brush::MoveGold => cave.with_gold(to)?,
            Brush::MoveStart => cave.with_setting(cave.setting().with_start(to)?)?,
        };
        Ok((cave, Self { at: to, ..self }))
    }
}

/// A quick pointer skips squares, so a stroke covers those between its positions.
fn line(from: Square, to: Square) -> Squares {
    let nearer = |from: usize, to: usize| from + usize::from(to > from) - usize::from(to < from);
    let next = |&at: &Square| {
        (at != to).then(|| Square::new(nearer(at.row, to.row), nearer(at.col, to.col)))
    };
    std::iter::successors(Some(from), next).collect()
}
