//! A cave given as a list of coordinates, and what those coordinates mean.

use strum::{IntoStaticStr, VariantArray};

use crate::Result;
use crate::decimal::Decimal;
use crate::error::{invalid, refuse};
use crate::named::Named;
use crate::text::words::{counted, quoted};
use crate::wumpus::world::Chance;
use crate::wumpus::world::Setting;
use crate::wumpus::world::{MAX_SIDE, MIN_SIDE, Size};
use crate::wumpus::{Cave, Rules, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub(crate) enum Convention {
    #[strum(serialize = "x and y, from 1, from the bottom left")]
    XyFromOne,
    #[strum(serialize = "x and y, from 0, from the bottom left")]
    XyFromZero,
    #[strum(serialize = "row and column, from 0, from the top left")]
    RowsFromZero,
    #[strum(serialize = "row and column, from 1, from the top left")]
    RowsFromOne,
}

impl Convention {
    fn is_xy(self) -> bool {
        matches!(self, Self::XyFromOne | Self::XyFromZero)
    }

    fn first(self) -> i64 {
        matches!(self, Self::XyFromOne | Self::RowsFromOne).into()
    }

    fn square(self, pair: [i64; 2], size: Size) -> Option<Square> {
        let [a, b] = pair.map(|number| usize::try_from(number - self.first()).ok());
        let square = if self.is_xy() {
            Square::new(size.rows.checked_sub(b?.checked_add(1)?)?, a?)
        } else {
            Square::new(a?, b?)
        };
        size.contains(square).then_some(square)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Thing {
    Wumpus,
    Gold,
    Start,
    Pit,
}

pub(super) struct Listing {
    /// What the format usually means.
    pub convention: Convention,
    /// The extent of each coordinate.
    size: Option<[i64; 2]>,
    /// Each thing, with its line.
    pub things: Vec<(usize, Thing, [i64; 2])>,
    pub rules: Option<Rules>,
    pub pit_chance: Option<Chance>,
    pub drops_stray_pits: bool,
}

impl Listing {
    pub(super) fn new(convention: Convention) -> Self {
        Self {
            convention,
            size: None,
            things: Vec::new(),
            rules: None,
            pit_chance: None,
            drops_stray_pits: false,
        }
    }

    /// `numbers` are one side, or two.
    pub(super) fn set_size(&mut self, numbers: &[i64]) -> Result<()> {
        let (&[a @ b] | &[a, b]) = numbers else { refuse!("size takes one number or two") };
        if let Some(side) =
            [a, b].into_iter().find(|side| !(MIN_SIDE as i64..=MAX_SIDE as i64).contains(side))
        {
            refuse!("a side of the cave must be {MIN_SIDE} to {MAX_SIDE}, not {side}");
        }
        if self.size.replace([a, b]).is_some_and(|earlier| earlier != [a, b]) {
            refuse!("a different size was already given");
        }
        Ok(())
    }

    pub(super) fn add(&mut self, line: usize, thing: Thing, numbers: &[i64]) -> Result<()> {
        let &[a, b] = numbers else {
            refuse!("{} takes two numbers, not {}", thing.name(), numbers.len())
        };
        self.things.push((line, thing, [a, b]));
        Ok(())
    }

    pub(super) fn into_cave(
        self,
        correction: Option<Convention>,
        notes: &mut Vec<String>,
    ) -> Result<Cave> {
        let convention = correction.unwrap_or(self.convention);
        let reach = self
            .things
            .iter()
            .flat_map(|(.., pair)| pair)
            .map(|number| number - convention.first() + 1)
            .max();
        let [a, b] = self
            .size
            .unwrap_or([reach.unwrap_or(0).clamp(4, MAX_SIDE as i64); 2])
            .map(|side| side as usize);
        let size =
            if convention.is_xy() { Size { rows: b, cols: a } } else { Size { rows: a, cols: b } };
        let implied = if convention.is_xy() { Rules::Textbook } else { Rules::Exercise };
        let setting = Setting::new(implied, size.rows, size.cols)?
            .with_rules(self.rules.unwrap_or(implied))
            .with_exact_pit_chance(self.pit_chance.unwrap_or(Chance::USUAL));
        notes.push(format!(
            "Coordinates were read as {}, with {} rules.",
            convention.name(),
            setting.rules().name()
        ));
        notes.extend(
            self.size.is_none().then(|| format!("No size is given, so the cave is {a} by {b}.")),
        );

        let mut placed = Vec::new();
        let mut strays = Vec::new();
        for &(line, thing, pair @ [x, y]) in &self.things {
            match convention.square(pair, size) {
                Some(square) => placed.push((line, thing, square)),
                None if thing == Thing::Pit && self.drops_stray_pits => strays.push(line),
                None => refuse!(
                    "line {line}: the {} at {x} {y} is outside the {a} by {b} cave, read as {}",
                    thing.name(),
                    convention.name()
                ),
            }
        }
        notes.extend(strays.first().map(|line| {
            format!(
                "Dropped {} off the board (first on line {line}), as that course's loader does.",
                counted(strays.len(), "pit")
            )
        }));
        assemble(setting, &placed, notes)
    }
}

/// Builds a cave from things and the lines they stand on. A start among them replaces the
/// setting's.
pub(super) fn assemble(
    mut setting: Setting,
    placed: &[(usize, Thing, Square)],
    notes: &mut Vec<String>,
) -> Result<Cave> {
    let all = |wanted: Thing| {
        placed
            .iter()
            .filter(move |&&(_, thing, _)| thing == wanted)
            .map(|&(line, _, square)| (line, square))
    };
    let single = |thing: Thing, several: &str| {
        let first = all(thing).next().map(|(_, square)| square);
        match all(thing).find(|&(_, square)| Some(square) != first) {
            Some((line, _)) => Err(invalid!("line {line}: {several}")),
            None => Ok(first),
        }
    };
    let wumpus = single(
        Thing::Wumpus,
        "there is a second wumpus; some courses use several wumpuses, but these rules have \
         exactly one",
    )?;
    let gold = single(
        Thing::Gold,
        "there is a second heap of gold; some courses use several, but these rules have exactly \
         one",
    )?;
    if let Some(start) = single(Thing::Start, "there is a second start")? {
        setting = setting.with_start(start)?;
    }
    for (thing, name) in [(Thing::Pit, "a pit"), (Thing::Wumpus, "the wumpus")] {
        if let Some((line, _)) = all(thing).find(|&(_, square)| square == setting.start()) {
            refuse!("line {line}: {name} is on the start, which must hold no hazard");
        }
    }
    let last_line = placed.last().map_or(1, |&(line, ..)| line);
    let missing = |what: &str| {
        invalid!("line {last_line}: the cave ends with no {what}; it needs exactly one")
    };
    let pits: Vec<Square> = all(Thing::Pit).map(|(_, square)| square).collect();
    let cave = Cave::new(
        setting,
        wumpus.ok_or_else(|| missing("wumpus"))?,
        gold.ok_or_else(|| missing("gold"))?,
        pits.iter().copied(),
    )?;
    notes.extend(
        (cave.pit_set().len() < pits.len())
            .then(|| "A pit that is listed twice counts once.".into()),
    );
    Ok(cave)
}

pub(super) fn integer(word: &str) -> Result<i64> {
    let number = Decimal::parse(word)?;
    match number.scaled(0).map(|value| value.min(1 << 40) as i64) {
        Some(value) => Ok(if number.negative { -value } else { value }),
        None => refuse!("{} is not a whole number", quoted(word)),
    }
}

/// Refuses a cave that a format with the textbook's fixed start and rules cannot hold.
pub(super) fn textbook_only(cave: &Cave, format: &str, notes: &mut Vec<String>) -> Result<()> {
    let setting = cave.setting();
    if setting.start() != setting.with_rules(Rules::Textbook).usual_start() {
        refuse!(
            "the {format} format always has the start in the bottom left corner, and this cave's \
             start is elsewhere"
        );
    }
    if setting.rules() != Rules::Textbook {
        refuse!(
            "the {format} format always means textbook rules, and this cave has exercise rules"
        );
    }
    notes
        .extend((setting.pit_chance() != Chance::USUAL).then(|| {
            format!("This format leaves out the pit chance of {}.", setting.pit_chance())
        }));
    Ok(())
}
