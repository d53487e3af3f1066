//! UC Irvine's CS 171 worlds: columns and rows, the wumpus, the gold, the number of pits, each pit.

use super::listing::{Convention, Listing, Thing, integer, textbook_only};
use crate::Result;
use crate::error::{invalid, refuse};
use crate::formats::input::{self, Line, starts_like_number};
use crate::wumpus::Cave;

fn is_numbers(line: &Line) -> bool {
    line.words().take(8).all(starts_like_number)
}

pub(super) fn recognises(text: &str) -> bool {
    input::content(text).take(4).any(|line| is_numbers(&line) && line.words().nth(1).is_some())
}

pub(super) fn read(text: &str, notes: &mut Vec<String>) -> Result<Listing> {
    let is_faulty_pair = |line: &Line| {
        line.words().count() == 2 && line.words().next().is_some_and(starts_like_number)
    };
    let is_title = |line: &Line| !is_numbers(line) && !is_faulty_pair(line);
    notes.extend(input::content(text).take_while(is_title).map(|line| line.skipped("a title")));
    let mut words = input::content(text)
        .skip_while(is_title)
        .flat_map(|line| line.words().map(move |word| (line.number, word)));
    let mut line = 1;
    let mut next = |what: &str| {
        let (at, word) =
            words.next().ok_or_else(|| invalid!("line {line}: the file ends before {what}"))?;
        line = at;
        integer(word).map(|number| (at, number)).map_err(|error| error.on_line(at))
    };
    let mut listing = Listing::new(Convention::XyFromZero);
    listing.drops_stray_pits = true;
    let ((at, cols), (_, rows)) = (next("the size")?, next("the size")?);
    listing.set_size(&[cols, rows]).map_err(|error| error.on_line(at))?;
    for (thing, what) in [(Thing::Wumpus, "the wumpus"), (Thing::Gold, "the gold")] {
        let ((at, x), (_, y)) = (next(what)?, next(what)?);
        listing.add(at, thing, &[x, y])?;
    }
    let (count_line, pits) = next("the number of pits")?;
    if pits < 0 {
        refuse!("line {count_line}: the number of pits is negative");
    }
    let promised = format!("all {pits} pits that line {count_line} announces");
    for _ in 0..pits {
        let ((at, x), (_, y)) = (next(&promised)?, next(&promised)?);
        listing.add(at, Thing::Pit, &[x, y])?;
    }
    match words.next() {
        Some((at, _)) => refuse!("line {at}: there is more after {promised}"),
        None => Ok(listing),
    }
}

pub(in crate::formats) fn write(cave: &Cave, notes: &mut Vec<String>) -> Result<String> {
    textbook_only(cave, "uci", notes)?;
    let line = |square| {
        let [x, y] = cave.setting().coordinates(square);
        format!("{}\t{}\n", x - 1, y - 1)
    };
    let (rows, cols) = cave.size();
    Ok(format!(
        "{cols}\t{rows}\n{}{}{}\n{}",
        line(cave.wumpus()),
        line(cave.gold()),
        cave.pit_set().len(),
        cave.pit_set().iter().map(line).collect::<String>()
    ))
}
