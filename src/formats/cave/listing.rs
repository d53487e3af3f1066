//! A cave given as a list of coordinates, and the choice of what they mean.

use std::collections::HashSet;

use strum::VariantArray;

use super::convention::Convention;
use super::labels::Label;
use super::placing::{self, Placed, Thing};
use crate::decimal::Decimal;
use crate::error::{Result, refuse};
use crate::formats::reading::ledger::Ledger;
use crate::named::Named;
use crate::text::words::{counted, quoted};
use crate::wumpus::world::{Chance, MAX_SIDE, MIN_SIDE, Setting, Size};
use crate::wumpus::{Cave, Rules, Square};

/// A pit, a breeze and a stench on every square, and some to spare.
const MOST_THINGS: usize = 4 * MAX_SIDE * MAX_SIDE;

pub(super) struct Listing {
    /// What the form usually means.
    pub usual: Convention,
    /// The form has one accepted meaning, which is given up only if it does not fit.
    pub is_customary: bool,
    pub rules: Option<Rules>,
    pub drops_stray_pits: bool,
    /// The extent of each coordinate.
    extents: Option<[i64; 2]>,
    rows: Option<i64>,
    cols: Option<i64>,
    pit_chance: Option<Chance>,
    /// Each thing, with its line.
    things: Vec<(usize, Thing, [i64; 2])>,
    seen: HashSet<(Thing, [i64; 2])>,
    repeats: usize,
}

/// The things as one convention places them.
struct Layout {
    convention: Convention,
    size: Size,
    placed: Vec<Placed>,
    outside: Vec<(usize, Thing, [i64; 2])>,
}

impl Listing {
    pub(super) fn new(usual: Convention) -> Self {
        Self {
            usual,
            is_customary: false,
            rules: None,
            drops_stray_pits: false,
            extents: None,
            rows: None,
            cols: None,
            pit_chance: None,
            things: Vec::new(),
            seen: HashSet::new(),
            repeats: 0,
        }
    }

    /// Takes one entry, and says whether it was of use.
    pub(super) fn enter(&mut self, line: usize, label: Label, words: &[&str]) -> Result<bool> {
        let numbers = || words.iter().map(|word| integer(word)).collect::<Result<Vec<_>>>();
        match (label, words) {
            (_, []) | (Label::Aside, _) => return Ok(false),
            (Label::Thing(thing), _) => self.add(line, thing, &numbers()?)?,
            (Label::Size, _) | (Label::Place, [_, _]) => self.set_size(&numbers()?)?,
            (Label::Rows, [rows]) => self.rows = Some(side(integer(rows)?)?),
            (Label::Cols, [cols]) => self.cols = Some(side(integer(cols)?)?),
            (Label::PitChance, [chance]) => self.pit_chance = Some(Chance::read(chance)?),
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// `numbers` are one side, or two.
    pub(super) fn set_size(&mut self, numbers: &[i64]) -> Result<()> {
        let (&[a @ b] | &[a, b]) = numbers else { refuse!("size takes one number or two") };
        if self.extents.replace([side(a)?, side(b)?]).is_some_and(|earlier| earlier != [a, b]) {
            refuse!("a different size was already given");
        }
        Ok(())
    }

    /// `numbers` are the coordinates of one square or several.
    pub(super) fn add(&mut self, line: usize, thing: Thing, numbers: &[i64]) -> Result<()> {
        let (pairs, []) = numbers.as_chunks() else {
            refuse!("{} takes two numbers, not {}", <&str>::from(thing), numbers.len())
        };
        for &pair in pairs {
            if self.things.len() == MOST_THINGS {
                refuse!("there are more entries than the largest cave could hold");
            } else if self.seen.insert((thing, pair)) {
                self.things.push((line, thing, pair));
            } else {
                self.repeats += 1;
            }
        }
        Ok(())
    }

    pub(super) fn into_cave(self, ledger: &mut Ledger) -> Result<Cave> {
        let mut layouts = self.layouts();
        let options: Vec<_> =
            layouts.iter().map(|layout| layout.convention.name().into()).collect();
        let Layout { convention, size, placed, outside } =
            layouts.swap_remove(ledger.choose("the coordinates", &options));
        let Size { rows, cols } = size;
        if let Some((line, thing, [a, b])) = outside.iter().find(|(_, thing, _)| self.needs(*thing))
        {
            refuse!(
                "line {line}: the {} at {a} {b} is outside the {cols} by {rows} cave, read as {}",
                <&str>::from(thing),
                convention.name()
            );
        }
        let start = placing::start(&placed);
        let is_exercise = convention.is_from_top()
            && (self.is_customary || start.is_none_or(|start| start == Square::default()));
        let implied = if is_exercise { Rules::Exercise } else { Rules::Textbook };
        let setting = Setting::new(implied, rows, cols)?
            .with_rules(self.rules.unwrap_or(implied))
            .with_exact_pit_chance(self.pit_chance.unwrap_or(Chance::USUAL));
        if self.rules.is_none() {
            ledger.note(format!("No rules are named, so they are the {}'s.", implied.name()));
        }
        if start.is_none() {
            let corner = if is_exercise { "top" } else { "bottom" };
            ledger.note(format!("No start is given, so it is the {corner} left square."));
        }
        match (self.extents, self.rows, self.cols) {
            (Some(_), ..) | (_, Some(_), Some(_)) => {}
            (None, None, None) => {
                ledger.note(format!("No size is given, so the cave is {cols} by {rows}."))
            }
            _ => ledger.note(format!("One side is given, so the cave is {cols} by {rows}.")),
        }
        if let Some((line, thing, _)) = outside.first() {
            let dropped =
                counted(outside.len(), if *thing == Thing::Pit { "pit" } else { "percept" });
            ledger.note(format!("Dropped {dropped} off the board (first on line {line})."));
        }
        if self.repeats > 0 {
            ledger.note(format!(
                "What is listed twice counts once ({}).",
                counted(self.repeats, "repeat")
            ));
        }
        placing::assemble(setting, &placed, ledger)
    }

    /// Whether it is a fault for `thing` to lie outside the cave.
    fn needs(&self, thing: Thing) -> bool {
        !(thing.is_percept() || (thing == Thing::Pit && self.drops_stray_pits))
    }

    /// The conventions that fit, likeliest first; or if none does, the one that comes nearest.
    fn layouts(&self) -> Vec<Layout> {
        let mut layouts: Vec<Layout> =
            Convention::VARIANTS.iter().map(|&convention| self.layout(convention)).collect();
        let faults = |layout: &Layout| {
            layout.outside.iter().filter(|(_, thing, _)| self.needs(*thing)).count()
        };
        layouts.sort_by_key(|layout| {
            let is_unusual = layout.convention != self.usual;
            let is_in_corner = |start: Square| {
                let is_top = start.row == 0 && layout.convention.is_from_top();
                start.col == 0 && (is_top || start.row + 1 == layout.size.rows)
            };
            let starts_oddly = !placing::start(&layout.placed).is_none_or(is_in_corner);
            let has_other_order = layout.convention.is_row_first() != self.usual.is_row_first();
            let breaks_custom = self.is_customary && is_unusual;
            (
                faults(layout),
                breaks_custom,
                layout.outside.len(),
                starts_oddly,
                is_unusual,
                has_other_order,
            )
        });
        layouts.truncate(layouts.iter().filter(|layout| faults(layout) == 0).count().max(1));
        layouts
    }

    fn layout(&self, convention: Convention) -> Layout {
        let hazards = self.things.iter().filter(|(_, thing, _)| !thing.is_percept());
        let reach = hazards.flat_map(|(.., pair)| pair).map(|at| at - convention.first() + 1).max();
        let needed =
            self.rows.or(self.cols).unwrap_or(reach.unwrap_or(0).clamp(4, MAX_SIDE as i64));
        let [a, b] = self.extents.unwrap_or([needed; 2]);
        let (rows, cols) = if convention.is_row_first() { (a, b) } else { (b, a) };
        let [rows, cols] = [self.rows.unwrap_or(rows), self.cols.unwrap_or(cols)];
        let size = Size { rows: rows as usize, cols: cols as usize };
        let mut layout = Layout { convention, size, placed: Vec::new(), outside: Vec::new() };
        for &(line, thing, pair) in &self.things {
            match convention.square(pair, size) {
                Some(square) => layout.placed.push(Placed { line, thing, square }),
                None => layout.outside.push((line, thing, pair)),
            }
        }
        placing::settle_letter_s(&mut layout.placed);
        layout
    }
}

fn side(length: i64) -> Result<i64> {
    if !(MIN_SIDE as i64..=MAX_SIDE as i64).contains(&length) {
        refuse!("a side of the cave must be {MIN_SIDE} to {MAX_SIDE}, not {length}");
    }
    Ok(length)
}

pub(super) fn integer(word: &str) -> Result<i64> {
    let number = Decimal::parse(word)?;
    match number.scaled(0).map(|value| value.min(1 << 40) as i64) {
        Some(value) => Ok(if number.negative { -value } else { value }),
        None => refuse!("{} is not a whole number", quoted(word)),
    }
}
