//! A cave as a list that pairs words or letters with coordinates: `pit 3 1`, `P31`, `(3, 1): pit`
//! or `"pits": [[3, 1], [3, 3]]`.

use super::convention::Convention;
use super::labels::Label;
use super::listing::Listing;
use super::placing::Thing;
use super::wsu::SHOT_COST;
use crate::error::{Result, refuse};
use crate::formats::input::{Line, is_one_of, label_words, starts_like_number};
use crate::formats::reading::ledger::{Evidence, Ledger};
use crate::formats::reading::source::Source;
use crate::text::words::{listed, quoted};
use crate::wumpus::Cave;

const AXES: &str = "x y row col column and by";
const MOST_NUMBERS: usize = 20_000;

/// Some words, and the numbers that follow them, on that line or on later ones.
#[derive(Default)]
struct Phrase<'a> {
    lines: Vec<usize>,
    words: Vec<&'a str>,
    numbers: Vec<&'a str>,
    /// The `y` of `y: 3, x: 1`.
    first_axis: Option<&'a str>,
    /// Another comes before it on its line, as in a sentence.
    is_mid_line: bool,
}

struct Reader<'a, 'b> {
    listing: Listing,
    ledger: &'a mut Ledger<'b>,
    entries: usize,
    /// The first fault. Reading goes on past it, to gather the evidence.
    outcome: Result<()>,
    /// Words and numbers that were of no use, with their lines.
    dropped: Vec<(usize, String)>,
    /// So far it is just as the Washington State simulator would have it.
    is_wsu: bool,
}

pub(in crate::formats) async fn read(source: &Source<'_>, ledger: &mut Ledger<'_>) -> Result<Cave> {
    let mut reader = Reader {
        listing: Listing::new(Convention::XyFromOne),
        ledger,
        entries: 0,
        outcome: Ok(()),
        dropped: Vec::new(),
        is_wsu: true,
    };
    let mut entry = Phrase::default();
    for line in &source.lines {
        source.work.spend(30 * line.cost()).await;
        let mut is_new_line = true;
        for piece in pieces(line.uncommented()) {
            if starts_like_number(piece) {
                entry.numbers.extend((entry.numbers.len() < MOST_NUMBERS).then_some(piece));
            } else if is_one_of(piece, AXES)
                && !(entry.words.is_empty() && entry.numbers.is_empty())
            {
                entry.first_axis = entry.first_axis.or(entry.numbers.is_empty().then_some(piece));
            } else {
                if is_new_line || !entry.numbers.is_empty() {
                    source.work.spend(600).await;
                    reader.take(std::mem::take(&mut entry));
                    entry.is_mid_line = !is_new_line;
                }
                entry.words.extend((entry.words.len() < 20).then_some(piece));
            }
            if entry.lines.last() != Some(&line.number) {
                entry.lines.push(line.number);
            }
            is_new_line = false;
        }
    }
    reader.take(entry);
    let Reader { listing, ledger, outcome, dropped, is_wsu, .. } = reader;
    outcome?;
    let dropped = dropped.iter().filter(|(line, _)| ledger.is_used(*line));
    let dropped = listed(dropped.map(|(_, text)| quoted(text)), "and");
    if !dropped.is_empty() {
        ledger.note(format!("Dropped {dropped}."));
    }
    let cave = listing.into_cave(ledger)?;
    if is_wsu {
        ledger.note(SHOT_COST);
    }
    Ok(cave)
}

/// The words and numbers of a line, with the words first.
fn pieces(line: Line<'_>) -> Vec<&str> {
    let mut pieces = Vec::new();
    if line.text.trim_start().starts_with(['~', '¬', '!']) {
        pieces.push("not");
    }
    let is_gap = |c: char| !c.is_alphanumeric() && !"._-".contains(c);
    for chunk in line.text.split(is_gap).map(|chunk| chunk.trim_end_matches(['.', '-'])) {
        let digits_at = chunk.find(|c: char| c.is_ascii_digit()).unwrap_or(chunk.len());
        let (letters, digits) = chunk.split_at(digits_at);
        match digits.split_once(['x', 'X']) {
            Some(sides) if letters.is_empty() => pieces.extend(<[&str; 2]>::from(sides)),
            _ if starts_like_number(chunk) => pieces.push(chunk),
            // `W24` is the wumpus on 2, 4.
            _ if letters.len() <= 2 && digits.len() == 2 && digits.is_ascii() => {
                pieces.extend([letters, &digits[..1], &digits[1..]])
            }
            // `pit2` only numbers its label.
            _ if letters.len() > 2 => pieces.extend(label_words(letters)),
            _ => pieces.extend([letters, digits]),
        }
    }
    pieces.retain(|piece| !piece.is_empty());
    let leading = pieces.iter().take_while(|piece| starts_like_number(piece)).count();
    match pieces[leading..].iter().filter(|piece| starts_like_number(piece)).count() {
        0 if leading == 2 => pieces.rotate_left(2),
        // The line's number in a list.
        2 if leading == 1 && !line.text.contains(['{', '}', '"']) => _ = pieces.remove(0),
        _ => {}
    }
    pieces
}

impl Reader<'_, '_> {
    fn take(&mut self, mut entry: Phrase) {
        let Some(&line) = entry.lines.first() else { return };
        match self.enter(line, &mut entry) {
            Ok(true) => {
                self.entries += 1;
                entry.lines.iter().for_each(|&line| self.ledger.mark_used(line));
            }
            Ok(false) if self.dropped.len() < 100 => {
                self.dropped.push((line, [entry.words, entry.numbers].concat().join(" ")));
            }
            Err(error) if self.outcome.is_ok() => self.outcome = Err(error.on_line(line)),
            _ => {}
        }
    }

    /// Says whether the entry was of use.
    fn enter(&mut self, line: usize, entry: &mut Phrase) -> Result<bool> {
        let Phrase { words, numbers, first_axis, is_mid_line, .. } = entry;
        if first_axis.is_some_and(|axis| is_one_of(axis, "row col column")) {
            self.listing.usual = Convention::RowsFromOne;
        }
        let is_small = |number: &&str| number.parse::<u8>().is_ok();
        let label = match (Label::of(words), &words[..]) {
            (Some(label), _) => label,
            (None, []) if numbers.len() <= 2 => Label::Size,
            // `pitt 3 1` is a faulty entry, not a title.
            (None, [word]) if numbers.len() == 2 && numbers.iter().all(is_small) => {
                refuse!("{} is not size, wumpus, gold, pit or start", quoted(word))
            }
            _ => return Ok(false),
        };
        if let Label::Thing(thing) = label {
            let is_plural = words.iter().any(|word| is_one_of(word, "pits holes golds wumpuses"));
            if is_plural
                && numbers.first().is_some_and(|count| count.parse() == Ok(numbers.len() / 2))
                && numbers.len() % 2 == 1
            {
                numbers.remove(0);
            }
            // Prose and programs use these words too, as in `2 pits` and `wumpus_alive = True`.
            let is_entry = !*is_mid_line
                && !is_plural
                && match numbers.len() {
                    0 => {
                        self.entries > 0
                            && matches!(words[..], [word] if is_one_of(word, "pit wumpus gold"))
                    }
                    _ => words.len() == 1 || thing == Thing::Pit,
                };
            match numbers.len() {
                0 if is_entry => refuse!("{} takes two numbers", words[0]),
                0 | 1 if !is_entry => return Ok(false),
                _ => {}
            }
            if numbers.len() > 1 {
                // Toys are often called A and B, but seldom P, W or G.
                let evidence = match thing {
                    Thing::Pit | Thing::Wumpus | Thing::Gold => Evidence::Sure,
                    _ if words.iter().any(|word| word.len() > 1) => Evidence::Strong,
                    _ => Evidence::Faint,
                };
                self.ledger.weigh(evidence, line);
            }
        }
        self.is_wsu &= matches!(words[..], [word] if is_one_of(word, "size wumpus gold pit"))
            && (self.entries > 0 || label == Label::Size);
        if first_axis.is_some_and(|axis| is_one_of(axis, "y col column")) {
            numbers.chunks_mut(2).for_each(<[&str]>::reverse);
        }
        self.listing.enter(line, label, numbers)
    }
}
