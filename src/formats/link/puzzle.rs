//! A bridge or a cave as bytes, which is the same in every version of a link.
//!
//! - Bridge: 0; capacity; 0, or 1 and the limit; the number of toys; each name and time. A time is
//!   twice itself if it is whole, or else twice its thousandths plus one.
//! - Cave: 1; rules (0 exercise, 1 textbook); rows; columns; the start, wumpus and gold, each as
//!   `row * columns + column`; the pit chance's digits after `0.`, as a text; and a bit a square
//!   for pits, lowest first.

use super::bytes::{ByteReader, ByteWriter};
use crate::bridge::puzzle::MAX_TOYS;
use crate::bridge::{Bridge, Time, Toy};
use crate::formats::scenario::Scenario;
use crate::wumpus::world::{Cave, Chance, Rules, Setting};

const BRIDGE: usize = 0;
const CAVE: usize = 1;

/// Other puzzles have no form in bytes.
pub(super) fn write(scenario: &Scenario) -> Option<Vec<u8>> {
    let mut out = ByteWriter::default();
    match scenario {
        Scenario::Bridge(bridge) => write_bridge(&mut out, bridge),
        Scenario::Cave(cave) => write_cave(&mut out, cave),
        _ => return None,
    }
    Some(out.0)
}

pub(super) fn read(bytes: &mut ByteReader) -> Option<Scenario> {
    match bytes.count()? {
        BRIDGE => read_bridge(bytes).map(Scenario::Bridge),
        CAVE => read_cave(bytes).map(Scenario::Cave),
        _ => None,
    }
}

/// The lowest bit says whether the rest counts thousandths or whole units.
fn write_time(out: &mut ByteWriter, time: Time) {
    let thousandths = time.thousandths();
    out.number(if time.is_whole() { thousandths / 1000 * 2 } else { thousandths * 2 + 1 });
}

fn read_time(bytes: &mut ByteReader) -> Option<Time> {
    let number = u64::try_from(bytes.number()?).ok()?;
    let unit = if number.is_multiple_of(2) { 1000 } else { 1 };
    (number / 2).checked_mul(unit).map(Time::from_thousandths)
}

fn write_bridge(out: &mut ByteWriter, bridge: &Bridge) {
    out.count(BRIDGE);
    out.count(bridge.capacity());
    out.count(bridge.limit().is_some().into());
    if let Some(limit) = bridge.limit() {
        write_time(out, limit);
    }
    out.count(bridge.toys().len());
    for toy in bridge.toys() {
        out.chunk(toy.name().as_bytes());
        write_time(out, toy.time());
    }
}

fn read_bridge(bytes: &mut ByteReader) -> Option<Bridge> {
    let capacity = bytes.count()?;
    let has_limit = bytes.one_of(&[false, true])?;
    let limit = if has_limit { Some(read_time(bytes)?) } else { None };
    let count = bytes.count().filter(|&count| count <= MAX_TOYS)?;
    let toys = (0..count).map(|_| Toy::new(bytes.text()?, read_time(bytes)?).ok());
    Bridge::new(toys.collect::<Option<_>>()?, capacity, limit).ok()
}

fn write_cave(out: &mut ByteWriter, cave: &Cave) {
    let size = cave.setting().size();
    out.count(CAVE);
    out.count((cave.rules() == Rules::Textbook).into());
    out.count(size.rows);
    out.count(size.cols);
    for square in [cave.start(), cave.wumpus(), cave.gold()] {
        out.count(size.index(square));
    }
    out.chunk(&cave.setting().pit_chance().to_string().as_bytes()["0.".len()..]);
    let mut bitmap = vec![0; size.area().div_ceil(8)];
    for index in cave.pit_set().iter().map(|pit| size.index(pit)) {
        bitmap[index / 8] |= 1 << (index % 8);
    }
    out.0.extend(bitmap);
}

fn read_cave(bytes: &mut ByteReader) -> Option<Cave> {
    let rules = bytes.one_of(&[Rules::Exercise, Rules::Textbook])?;
    let setting = Setting::new(rules, bytes.count()?, bytes.count()?).ok()?;
    let size = setting.size();
    let mut square = || bytes.count().map(|index| size.square(index));
    let start = square()?;
    let wumpus = square()?;
    let gold = square()?;
    let pit_chance = Chance::read(&format!("0.{}", bytes.text()?)).ok()?;
    let setting = setting.with_exact_pit_chance(pit_chance).with_start(start).ok()?;
    let bitmap = bytes.bytes(size.area().div_ceil(8))?;
    let pits = (0..size.area()).filter(|index| bitmap[index / 8] >> (index % 8) & 1 == 1);
    Cave::new(setting, wumpus, gold, pits.map(|index| size.square(index))).ok()
}
