//! UC Irvine's CS 171 worlds: columns and rows, the wumpus, the gold, the number of pits, each pit.

use super::convention::Convention;
use super::listing::{Listing, integer};
use super::placing::Thing;
use super::wsu::textbook_only;
use crate::error::{Result, invalid, refuse};
use crate::formats::input::{Line, starts_like_number};
use crate::formats::reading::ledger::{Evidence, Ledger};
use crate::formats::reading::source::Source;
use crate::wumpus::Cave;

/// Room for every square to be a pit, several times over.
const MOST_WORDS: usize = 30_000;

pub(in crate::formats) async fn read(source: &Source<'_>, ledger: &mut Ledger<'_>) -> Result<Cave> {
    let mut words = Vec::new();
    let (mut lines, mut widths) = (Vec::new(), Vec::new());
    for line in source.lines.iter().copied().map(Line::uncommented) {
        source.work.spend(5 * line.cost()).await;
        let numbers = line.words().filter(|word| starts_like_number(word)).count();
        let width = line.words().count();
        let is_title = words.is_empty()
            && numbers < width
            && (width != 2 || numbers == 0 || !line.words().take(1).all(starts_like_number));
        if width > 0 && !is_title && words.len() < MOST_WORDS {
            words.extend(line.words().map(|word| (line.number, word)));
            widths.push((numbers > 0).then_some(width));
            ledger.mark_used(line.number);
            lines.push(line.number);
        }
    }
    let cave = listing(words).and_then(|listing| listing.into_cave(ledger));
    let fits_layout =
        |(index, width): &(usize, &Option<usize>)| **width == Some(if *index == 3 { 1 } else { 2 });
    let fitting = widths.iter().enumerate().filter(fits_layout).count();
    let pairs = widths.iter().filter(|&&width| width == Some(2)).count();
    let is_numbers = |line: &Line| line.words().all(starts_like_number);
    let has_only_numbers = source
        .lines
        .iter()
        .rev()
        .take(3)
        .map(|line| line.uncommented())
        .all(|line| is_numbers(&line));
    if has_only_numbers && pairs > 1 && pairs < widths.len() && fitting + 2 >= widths.len() {
        lines.into_iter().for_each(|line| ledger.weigh(Evidence::Good, line));
    } else if cave.is_ok() {
        lines.into_iter().for_each(|line| ledger.weigh(Evidence::Faint, line));
    }
    cave
}

fn listing(words: Vec<(usize, &str)>) -> Result<Listing> {
    let mut words = words.into_iter();
    let mut line = 1;
    let mut next = |what: &str| {
        let (at, word) =
            words.next().ok_or_else(|| invalid!("line {line}: the file ends before {what}"))?;
        line = at;
        integer(word).map(|number| (at, number)).map_err(|error| error.on_line(at))
    };
    let mut listing = Listing::new(Convention::XyFromZero);
    // That course's own loader drops them.
    listing.drops_stray_pits = true;
    listing.is_customary = true;
    let (at, cols) = next("the size")?;
    let (_, rows) = next("the size")?;
    listing.set_size(&[cols, rows]).map_err(|error| error.on_line(at))?;
    for (thing, what) in [(Thing::Wumpus, "the wumpus"), (Thing::Gold, "the gold")] {
        let (at, x) = next(what)?;
        let (_, y) = next(what)?;
        listing.add(at, thing, &[x, y])?;
    }
    let (count_line, pits) = next("the number of pits")?;
    if pits < 0 {
        refuse!("line {count_line}: the number of pits is negative");
    }
    let promised = format!("all {pits} pits that line {count_line} announces");
    for _ in 0..pits {
        let (at, x) = next(&promised)?;
        let (_, y) = next(&promised)?;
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
