//! The Washington State simulator's worlds: `size 4`, `wumpus 1 3`, `gold 2 3`, `pit 3 1`.

use super::listing::{Convention, Listing, Thing, integer, textbook_only};
use crate::Result;
use crate::error::refuse;
use crate::formats::input::{self, Line, is_one_of, starts_like_number};
use crate::named::Named;
use crate::text::words::quoted;
use crate::wumpus::Cave;

const KEYWORDS: &str = "size wumpus gold pit";
const SHOT_COST: &str = "The Washington State simulator charges 10 for a shot in all, and this \
    page 11, so a run that shoots scores 1 more there.";

fn is_entry(line: &Line) -> bool {
    let mut words = line.words();
    words.next().is_some_and(|word| is_one_of(word, KEYWORDS))
        && words.next().is_some_and(starts_like_number)
}

/// One entry could be a title, such as `Wumpus 2`.
pub(super) fn recognises(text: &str) -> bool {
    let mut lines = input::content(text).take(8).peekable();
    let first_is_entry = lines.next().is_some_and(|line| is_entry(&line));
    (first_is_entry && lines.peek().is_none()) || lines.any(|line| is_entry(&line))
}

pub(super) fn read(text: &str, notes: &mut Vec<String>) -> Result<Listing> {
    let mut listing = Listing::new(Convention::XyFromOne);
    let mut in_title = true;
    for line in input::content(text) {
        // `pitt 3 1` and `pit x 1` are faulty entries, not titles.
        let shape: Vec<&str> = line.words().take(4).collect();
        let is_faulty_entry = match shape[..] {
            [first, x, y] => {
                starts_like_number(y) && (starts_like_number(x) || is_one_of(first, "pit gold"))
            }
            _ => false,
        };
        in_title &= !is_entry(&line) && !is_faulty_entry;
        if in_title {
            notes.push(line.skipped("a title"));
        } else {
            read_entry(line, &mut listing).map_err(|error| error.on_line(line.number))?;
        }
    }
    notes.push(SHOT_COST.into());
    Ok(listing)
}

fn read_entry(line: Line, listing: &mut Listing) -> Result<()> {
    let mut words = line.words();
    let keyword = words.next().unwrap_or_default();
    if !is_one_of(keyword, KEYWORDS) {
        refuse!("{} is not size, wumpus, gold or pit", quoted(keyword));
    }
    let numbers = words.map(integer).collect::<Result<Vec<_>>>()?;
    match Thing::named(&keyword.to_ascii_lowercase()) {
        Some(thing) => listing.add(line.number, thing, &numbers),
        None => listing.set_size(&numbers),
    }
}

pub(in crate::formats) fn write(cave: &Cave, notes: &mut Vec<String>) -> Result<String> {
    textbook_only(cave, "wsu", notes)?;
    let (rows, cols) = cave.size();
    if rows != cols {
        refuse!(
            "the wsu format has one size, so it holds only a square cave, and this one has {rows} \
             rows and {cols} columns"
        );
    }
    notes.push(SHOT_COST.into());
    if cave.gold() == cave.start() {
        notes.push(
            "That simulator refuses gold on [1,1], so move the gold before you use it.".into(),
        );
    }
    let mut text = format!("size {rows}\n");
    for (name, square) in [("wumpus", cave.wumpus()), ("gold", cave.gold())]
        .into_iter()
        .chain(cave.pit_set().iter().map(|pit| ("pit", pit)))
    {
        let [x, y] = cave.setting().coordinates(square);
        text += &format!("{name} {x} {y}\n");
    }
    Ok(text)
}
