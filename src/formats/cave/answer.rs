//! A student's run: the exercise's transcript, or the textbook's action names.

use std::iter::Peekable;

use crate::Result;
use crate::error::{invalid, refuse};
use crate::formats::input::{self, is_one_of};
use crate::text::words::quoted;
use crate::wumpus::judge::{self, Entry, Judgement};
use crate::wumpus::world::Percepts;
use crate::wumpus::{Action, Cave, Rules, Square};

/// How far into an answer to look for what kind of text it is.
const OPENING_WORDS: usize = 40;

/// The cave that `answer` explores. `grid.pl` keeps the exercise's rules in any cave, so a
/// transcript is always held to those.
pub(crate) fn cave_explored(cave: &Cave, answer: &str) -> Cave {
    let is_transcript =
        words(answer).take(OPENING_WORDS).any(|word| is_one_of(word.text, "investigating pang"));
    let rules = if is_transcript { Rules::Exercise } else { cave.rules() };
    Cave::new(cave.setting().with_rules(rules), cave.wumpus(), cave.gold(), cave.pits())
        .unwrap_or_else(|_| cave.clone())
}

pub(crate) fn judge(cave: &Cave, answer: &str) -> Result<Judgement> {
    let answer = input::admit(answer)?;
    let (cave, mut words) = (&cave_explored(cave, answer), words(answer).peekable());
    let mut entries = Vec::new();
    while let Some(word) = words.next() {
        let entry = match cave.rules() {
            Rules::Exercise => transcript_entry(word, &mut words),
            Rules::Textbook => action(word, &mut words),
        };
        match entry {
            Ok(entry) => entries.extend(entry.map(Ok)),
            // A first line that begins with nothing we know, above more text, is a title.
            Err(_) if entries.is_empty() && word.is_first && is_title(word, &words) => {
                while words.next_if(|next| next.line == word.line).is_some() {}
            }
            Err(error) => {
                entries.push(Err(error.on_line(word.line)));
                break;
            }
        }
    }
    Ok(judge::check(cave, entries))
}

fn is_title(word: Word, words: &Peekable<Words>) -> bool {
    let mut rest = words.clone().take(OPENING_WORDS);
    let same_line: Vec<Word> = rest.by_ref().take_while(|next| next.line == word.line).collect();
    let is_known = |word: &Word| {
        is_one_of(word.text, "investigating found pang shot forward left right grab shoot climb")
    };
    !same_line.is_empty()
        && !is_known(&word)
        && !same_line.iter().any(is_known)
        && rest.next().is_some()
}

/// A run of letters, a whole number, or one of `[ ] = ;`.
#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    line: usize,
    /// It is the first on its line.
    is_first: bool,
}

#[derive(Clone)]
struct Words<'a> {
    /// What is left of the current line.
    text: &'a str,
    line: usize,
    lines: input::Lines<'a>,
    is_first: bool,
}

fn words(text: &str) -> Words<'_> {
    Words { text: "", line: 0, lines: input::lines(text), is_first: false }
}

impl<'a> Iterator for Words<'a> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        let is_letter =
            |c: char| c.is_ascii_alphabetic() || c == '_' || !(c.is_ascii() || c.is_whitespace());
        loop {
            let length = match self.text.as_bytes() {
                [] => {
                    let line = self.lines.next()?.uncommented();
                    let is_query = line
                        .text
                        .trim_start_matches(|c: char| c.is_ascii_digit() || " \t|".contains(c))
                        .starts_with("?-");
                    (self.text, self.line, self.is_first) =
                        (if is_query { "" } else { line.text }, line.number, true);
                    continue;
                }
                [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..] => {
                    1 + self.text.bytes().skip(1).take_while(u8::is_ascii_digit).count()
                }
                [b'[' | b']' | b'=' | b';', ..] => 1,
                _ => self.text.find(|c| !is_letter(c)).unwrap_or(self.text.len()),
            };
            let (text, rest) = self.text.split_at(if length > 0 {
                length
            } else {
                self.text.chars().next().map_or(0, char::len_utf8)
            });
            self.text = rest;
            if length > 0 {
                return Some(Word {
                    text,
                    line: self.line,
                    is_first: std::mem::take(&mut self.is_first),
                });
            }
        }
    }
}

fn skip(words: &mut Peekable<Words>, known: &str) -> bool {
    words.next_if(|word| is_one_of(word.text, known)).is_some()
}

fn transcript_entry(word: Word, words: &mut Peekable<Words>) -> Result<Option<Entry>> {
    Ok(Some(match word.text.to_ascii_lowercase().as_str() {
        "investigating" => Entry::Act(Action::Query(square(words)?), percepts(words)?),
        "pang" | "you" => {
            while skip(words, "you shot at") {}
            Entry::Act(Action::ShootAt(square(words)?), None)
        }
        "false" | "no" => Entry::Act(Action::GiveUp, None),
        "true" | "yes" => return Ok(None),
        _ if skip(words, "=") => {
            let place = square(words)?;
            // The student asked for more solutions, and there were none.
            if skip(words, ";") {
                skip(words, "false no");
            }
            Entry::Place(place)
        }
        _ => refuse!(
            "{} does not begin an entry such as \"Investigating 0.1, found: []\"",
            quoted(word.text)
        ),
    }))
}

fn square(words: &mut Peekable<Words>) -> Result<Square> {
    let mut number = || match words.next() {
        Some(word) => word
            .text
            .parse()
            .map_err(|_| invalid!("{} is not a row or column of the cave", quoted(word.text))),
        None => refuse!("the entry ends before its row and column"),
    };
    Ok(Square::new(number()?, number()?))
}

fn percepts(words: &mut Peekable<Words>) -> Result<Option<Percepts>> {
    if !(skip(words, "found") && skip(words, "[")) {
        return Ok(None);
    }
    let mut felt = Percepts::default();
    for word in words {
        match word.text.to_ascii_lowercase().as_str() {
            "]" => return Ok(Some(felt)),
            "stench" => felt.stench = true,
            "breeze" => felt.breeze = true,
            "glitter" => felt.glitter = true,
            "wumpus" => felt.wumpus = true,
            other
                if is_one_of(other, "no_stench no_breeze no_glitter")
                    || input::starts_like_number(other) => {}
            _ => refuse!("{} is not stench, breeze, glitter or wumpus", quoted(word.text)),
        }
    }
    refuse!("the list of percepts is not closed")
}

fn action(word: Word, words: &mut Peekable<Words>) -> Result<Option<Entry>> {
    let plain = word.text.to_ascii_lowercase().replace('_', "");
    let name =
        ["turn", "go", "move"].iter().find_map(|verb| plain.strip_prefix(verb)).unwrap_or(&plain);
    match Action::TEXTBOOK.into_iter().find(|action| action.name() == name) {
        Some(action) => Ok(Some(Entry::Act(action, None))),
        None if name.is_empty()
            || is_one_of(name, "[ ] ;")
            || (word.is_first && input::starts_like_number(name))
            || skip(words, "=") =>
        {
            Ok(None)
        }
        None => refuse!("{} is not forward, left, right, grab, shoot or climb", quoted(word.text)),
    }
}
