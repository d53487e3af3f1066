//! A scenario and a view as a URL fragment. `docs/formats.md` gives the layout.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::scenario::{Puzzle, Scenario, known_version};
use super::view::{MAX_STEP, Mode, View, checked_note};
use super::{base32, text};
use crate::bridge::{Bridge, MAX_TOYS, Time, Toy};
use crate::error::invalid;
use crate::words::Named;
use crate::wumpus::cave::Setting;
use crate::wumpus::chance::Chance;
use crate::wumpus::grid::{MAX_SIDE, Size};
use crate::wumpus::{Agent, Cave};
use crate::{Error, Result};

const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

pub(crate) fn write(scenario: &Scenario, view: &View) -> String {
    let mut out = Writer(Vec::new());
    out.count(scenario.puzzle().position());
    match scenario {
        Scenario::Bridge(bridge) => out.bridge(bridge),
        Scenario::Cave(cave) => out.cave(cave),
    }
    out.view(view);
    seal(out.0)
}

pub(super) fn seal(mut bytes: Vec<u8>) -> String {
    bytes.extend(CHECKSUM.checksum(&bytes).to_le_bytes());
    format!("#v1-{}", base32::encode(&bytes))
}

pub(crate) fn read(fragment: &str) -> Result<(Scenario, View)> {
    text::within_limit(fragment.len())?;
    // Mail wraps long lines, and a sentence's full stop is often taken along.
    let joined = ["%20", "%0A", "%0D", " ", "\n", "\r"]
        .iter()
        .fold(fragment.to_owned(), |text, gap| text.replace(gap, ""));
    let trimmed =
        joined.trim_start_matches('#').trim_end_matches(['.', ',', ';', '!', '?', ')', ']', '>']);
    let (version, body) = trimmed
        .strip_prefix(['v', 'V'])
        .and_then(|rest| rest.split_once('-'))
        .ok_or_else(damaged)?;
    if version != "1" {
        known_version(version).map_err(|error| {
            if version.parse::<u32>().is_ok_and(|number| number > 1) {
                error.at("this link")
            } else {
                damaged()
            }
        })?;
    }
    let bytes = base32::decode(body).ok_or_else(damaged)?;
    let (payload, _) = bytes
        .split_last_chunk()
        .filter(|(payload, sum)| CHECKSUM.checksum(payload).to_le_bytes() == **sum)
        .ok_or_else(damaged)?;
    Reader(payload).link().ok_or_else(damaged)
}

fn damaged() -> Error {
    invalid!("this link is cut off or damaged")
}

struct Writer(Vec<u8>);

impl Writer {
    /// Seven bits a byte, lowest first; the top bit says that more follow.
    fn number(&mut self, mut number: u128) {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    fn count(&mut self, count: usize) {
        self.number(count as u128);
    }

    fn text(&mut self, text: &str) {
        self.count(text.len());
        self.0.extend(text.as_bytes());
    }

    fn time(&mut self, Time(thousandths): Time) {
        self.number(
            if thousandths.is_multiple_of(1000) {
                thousandths / 1000 * 2
            } else {
                thousandths * 2 + 1
            }
            .into(),
        );
    }

    fn bridge(&mut self, bridge: &Bridge) {
        self.count(bridge.capacity());
        self.count(bridge.limit().is_some().into());
        bridge.limit().into_iter().for_each(|limit| self.time(limit));
        self.count(bridge.toys().len());
        for toy in bridge.toys() {
            self.text(toy.name());
            self.time(toy.time());
        }
    }

    fn cave(&mut self, cave: &Cave) {
        let Setting { rules, size, start, pit_chance } = cave.setting;
        for count in [
            rules.position(),
            size.rows,
            size.cols,
            size.index(start),
            size.index(cave.wumpus),
            size.index(cave.gold),
        ] {
            self.count(count);
        }
        self.text(&pit_chance.to_string()[2..]);
        let mut bitmap = vec![0; size.area().div_ceil(8)];
        cave.pits
            .iter()
            .map(|pit| size.index(pit))
            .for_each(|index| bitmap[index / 8] |= 1 << (index % 8));
        self.0.extend(bitmap);
    }

    /// Each setting that is not the default, after its tag.
    fn view(&mut self, view: &View) {
        let defaults = settings(&View::default());
        for (tag, value) in
            settings(view).into_iter().enumerate().filter(|&(tag, value)| value != defaults[tag])
        {
            self.count(tag);
            self.number(value);
        }
        if !view.note.is_empty() {
            self.count(NOTE_TAG);
            self.text(&view.note);
        }
    }
}

const NOTE_TAG: usize = 8;

/// By tag.
fn settings(view: &View) -> [u128; NOTE_TAG] {
    let agent = view.agent.map_or(0, |agent| agent.position() + 1);
    let [mode, agent, step, theme, algorithm] =
        [view.mode.position(), agent, view.step, view.theme.position(), view.algorithm.position()]
            .map(|count| count as u128);
    [mode, agent, view.schedule, step, view.flags.into(), view.withheld.into(), theme, algorithm]
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn link(mut self) -> Option<(Scenario, View)> {
        let scenario = match self.choice()? {
            Puzzle::Bridge => Scenario::Bridge(self.bridge()?),
            Puzzle::Wumpus => Scenario::Cave(self.cave()?),
        };
        Some((scenario, self.view()?))
    }

    fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    fn number(&mut self) -> Option<u128> {
        let mut number = 0;
        for shift in (0..128).step_by(7) {
            let byte = self.bytes(1)?[0];
            number |= u128::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(number);
            }
        }
        None
    }

    fn count(&mut self, most: usize) -> Option<usize> {
        self.number()?.try_into().ok().filter(|&count| count <= most)
    }

    fn choice<T: Named>(&mut self) -> Option<T> {
        Some(T::ALL[self.count(T::ALL.len() - 1)?])
    }

    fn text(&mut self) -> Option<&'a str> {
        let length = self.count(usize::MAX)?;
        std::str::from_utf8(self.bytes(length)?).ok()
    }

    fn time(&mut self) -> Option<Time> {
        let number = u64::try_from(self.number()?).ok()?;
        (number / 2).checked_mul(if number % 2 == 0 { 1000 } else { 1 }).map(Time)
    }

    fn bridge(&mut self) -> Option<Bridge> {
        let capacity = self.count(MAX_TOYS)?;
        let limit = if self.count(1)? == 1 { Some(self.time()?) } else { None };
        let mut toys = Vec::new();
        for _ in 0..self.count(MAX_TOYS)? {
            toys.push(Toy::new(self.text()?, self.time()?).ok()?);
        }
        Bridge::new(toys, capacity, limit).ok()
    }

    fn cave(&mut self) -> Option<Cave> {
        let rules = self.choice()?;
        let size = Size { rows: self.count(MAX_SIDE)?, cols: self.count(MAX_SIDE)? };
        let mut square = || Some(size.square(self.count(size.area().checked_sub(1)?)?));
        let (start, wumpus, gold) = (square()?, square()?, square()?);
        let pit_chance = Chance::read(&format!("0.{}", self.text()?)).ok()?;
        let bitmap = self.bytes(size.area().div_ceil(8))?;
        let pits: Vec<_> = (0..size.area())
            .filter(|index| bitmap[index / 8] >> (index % 8) & 1 == 1)
            .map(|index| size.square(index))
            .collect();
        Cave::new(Setting { rules, size, start, pit_chance }, wumpus, gold, &pits).ok()
    }

    fn view(&mut self) -> Option<View> {
        let mut view = View::default();
        while !self.0.is_empty() {
            match self.count(NOTE_TAG)? {
                0 => view.mode = self.choice()?,
                1 => {
                    view.agent = self
                        .count(Agent::ALL.len())?
                        .checked_sub(1)
                        .map(|position| Agent::ALL[position])
                }
                2 => view.schedule = self.number()?,
                3 => view.step = self.count(MAX_STEP)?,
                4 => view.flags = self.count(255)? as u8,
                5 => view.withheld = self.count((1 << Mode::ALL.len()) - 2)? as u8,
                6 => view.theme = self.choice()?,
                7 => view.algorithm = self.choice()?,
                _ => view.note = checked_note(self.text()?.into()).ok()?,
            }
        }
        view.offers(view.mode).then_some(view)
    }
}

#[cfg(test)]
mod tests;
