//! From things on squares to a cave, whether they were drawn or listed.

use strum::IntoStaticStr;

use crate::error::{Result, invalid, refuse};
use crate::formats::input::is_one_of;
use crate::formats::reading::ledger::Ledger;
use crate::text::words::{counted, listed};
use crate::wumpus::world::Setting;
use crate::wumpus::{Cave, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Thing {
    Wumpus,
    Gold,
    Start,
    Pit,
    Breeze,
    Stench,
    /// The letter `S`, which stands for either.
    #[strum(serialize = "S")]
    StartOrStench,
}

impl Thing {
    pub(super) fn lettered(letter: char) -> Option<Self> {
        Some(match letter.to_ascii_uppercase() {
            'W' => Self::Wumpus,
            'G' => Self::Gold,
            'A' => Self::Start,
            'P' => Self::Pit,
            'B' => Self::Breeze,
            'S' => Self::StartOrStench,
            _ => return None,
        })
    }

    pub(super) fn called(word: &str) -> Option<Self> {
        let words = [
            (Self::Wumpus, "wumpus wumpuses wumpi monster"),
            (Self::Gold, "gold golds treasure"),
            (Self::Start, "start agent player hunter robot explorer entrance"),
            (Self::Pit, "pit pits hole holes"),
            (Self::Breeze, "breeze breezes breezy"),
            (Self::Stench, "stench stenches smell smelly"),
        ];
        words.into_iter().find(|(_, known)| is_one_of(word, known)).map(|(thing, _)| thing)
    }

    pub(super) fn is_percept(self) -> bool {
        matches!(self, Self::Breeze | Self::Stench | Self::StartOrStench)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Placed {
    pub line: usize,
    pub thing: Thing,
    pub square: Square,
}

fn all(placed: &[Placed], thing: Thing) -> impl Iterator<Item = &Placed> {
    placed.iter().filter(move |placed| placed.thing == thing)
}

/// Decides what each `S` is. With no other start, it is the one that the wumpus does not explain.
pub(super) fn settle_letter_s(placed: &mut [Placed]) -> Option<usize> {
    let letters: Vec<Placed> = all(placed, Thing::StartOrStench).copied().collect();
    let is_unexplained = |letter: &&Placed| {
        all(placed, Thing::Wumpus).all(|wumpus| wumpus.square.distance(letter.square) > 1)
    };
    let start = match letters[..] {
        _ if all(placed, Thing::Start).next().is_some() => None,
        // A wumpus has at least two neighbours, so its stench never comes alone.
        [only] => Some(only),
        _ => {
            let nearness_to_corner = |letter: &&Placed| (letter.square.col, !letter.square.row);
            letters.iter().filter(is_unexplained).min_by_key(nearness_to_corner).copied()
        }
    };
    for letter in placed.iter_mut().filter(|placed| placed.thing == Thing::StartOrStench) {
        let is_start = start.is_some_and(|start| start.square == letter.square);
        letter.thing = if is_start { Thing::Start } else { Thing::Stench };
    }
    start.map(|start| start.line)
}

pub(super) fn start(placed: &[Placed]) -> Option<Square> {
    all(placed, Thing::Start).next().map(|start| start.square)
}

/// A start among the things replaces the setting's.
pub(super) fn assemble(
    mut setting: Setting,
    placed: &[Placed],
    ledger: &mut Ledger,
) -> Result<Cave> {
    let single = |thing: Thing, several: &str| {
        let first = all(placed, thing).next().map(|first| first.square);
        match all(placed, thing).find(|other| Some(other.square) != first) {
            Some(other) => Err(invalid!("line {}: there is a second {several}", other.line)),
            None => Ok(first),
        }
    };
    let gold = single(
        Thing::Gold,
        "heap of gold; some courses use several heaps of gold, but these rules have exactly one",
    );
    let wumpus = single(
        Thing::Wumpus,
        match gold {
            Ok(_) => "wumpus; some courses use several wumpuses, but these rules have exactly one",
            Err(_) => {
                "wumpus, and a second heap of gold. If these are two caves, open one at a time; \
                 a cave with several wumpuses is not in these rules"
            }
        },
    )?;
    let gold = gold?;
    if let Some(start) = single(Thing::Start, "start")? {
        setting = setting.with_start(start)?;
    }
    for (thing, name) in [(Thing::Pit, "a pit"), (Thing::Wumpus, "the wumpus")] {
        if let Some(hazard) = all(placed, thing).find(|hazard| hazard.square == setting.start()) {
            refuse!("line {}: {name} is on the start, which must hold no hazard", hazard.line);
        }
    }
    let last_line = placed.last().map_or(1, |last| last.line);
    let missing = |what: &str| {
        invalid!("line {last_line}: the cave ends with no {what}; it needs exactly one")
    };
    let cave = Cave::new(
        setting,
        wumpus.ok_or_else(|| missing("wumpus"))?,
        gold.ok_or_else(|| missing("gold"))?,
        all(placed, Thing::Pit).map(|pit| pit.square),
    )?;
    check_percepts(&cave, placed, ledger);
    Ok(cave)
}

/// The hazards decide, and the notes say where the given percepts differ.
fn check_percepts(cave: &Cave, placed: &[Placed], ledger: &mut Ledger) {
    for (thing, noun, cause) in
        [(Thing::Breeze, "breeze", "pit"), (Thing::Stench, "stench", "wumpus")]
    {
        let is_felt = |square: Square| match thing {
            Thing::Breeze => cave.has_breeze(square),
            _ => square.distance(cave.wumpus()) <= 1,
        };
        let given: Vec<&Placed> = all(placed, thing).collect();
        if given.is_empty() {
            continue;
        }
        let mut lines: Vec<usize> =
            given.iter().filter(|given| !is_felt(given.square)).map(|given| given.line).collect();
        lines.dedup();
        let is_unmarked =
            |&square: &Square| is_felt(square) && placed.iter().all(|other| other.square != square);
        let unmarked = cave.setting().size().squares().filter(is_unmarked).count();
        let marks = counted(given.len(), &format!("{noun} mark"));
        let verdict = match lines.len() {
            0 => "each has its cause".into(),
            _ => format!("no {cause} explains the one on line {}", listed(lines, "or")),
        };
        let missing = match unmarked {
            0 => String::new(),
            _ => format!(", and it is missing from {}", counted(unmarked, "square")),
        };
        ledger.note(format!("Checked {marks} against the hazards: {verdict}{missing}."));
    }
}
