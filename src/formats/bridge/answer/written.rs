//! The moves of an answer as they are read, and where they leave the toys.

use super::items::Item;
use super::words::Way;
use crate::bridge::Time;
use crate::bridge::judge::Claim;
use crate::bridge::rules::Side;
use crate::error::{Result, invalid};

const MOST_MOVES: usize = 100_000;

pub(super) struct Move<'a> {
    pub item: Item<'a>,
    pub claim: Result<Claim>,
    /// The numbers beside it that are not toys.
    pub figures: Vec<Time>,
}

pub(super) struct Written<'a> {
    pub moves: Vec<Move<'a>>,
    /// Each time that is given for the whole schedule, with its line.
    pub totals: Vec<(usize, Time)>,
    /// The lines that were used.
    pub lines: Vec<usize>,
    /// Where each toy is, if every move so far was legal.
    pub sides: Vec<Side>,
    /// How many toys have yet to cross.
    pub waiting: usize,
    /// A bank that is named alone is the one that the move reaches. The first such move decides.
    names_destinations: Option<bool>,
}

impl<'a> Written<'a> {
    pub(super) fn new(toys: usize) -> Self {
        Self {
            moves: Vec::new(),
            totals: Vec::new(),
            lines: Vec::new(),
            sides: vec![Side::Left; toys],
            waiting: toys,
            names_destinations: None,
        }
    }

    pub(super) fn torch(&self) -> Side {
        Side::after(self.moves.len())
    }

    pub(super) fn push(
        &mut self,
        item: Item<'a>,
        mut group: Result<Vec<usize>>,
        way: Option<Way>,
        figures: Vec<Time>,
    ) {
        let torch = self.torch();
        let from = way.map(|way| match way {
            Way::From(side) => side,
            Way::Bank(side) if *self.names_destinations.get_or_insert(side != torch) => {
                side.other()
            }
            Way::Bank(side) => side,
        });
        for &toy in group.iter().flatten() {
            self.sides[toy] = torch.other();
            self.waiting = match torch {
                Side::Left => self.waiting.saturating_sub(1),
                Side::Right => self.waiting + 1,
            };
        }
        if self.moves.len() == MOST_MOVES {
            group = Err(invalid!("a schedule is checked up to 100,000 moves"));
        }
        let claim = group.map(|group| Claim { from, group, slip: None });
        let claim = claim.map_err(|error| error.on_line(item.line()));
        self.moves.push(Move { item, claim, figures });
    }
}
