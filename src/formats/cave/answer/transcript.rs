//! The lines that the Prolog exercise prints, with the toplevel's answer after them.

use std::iter::Peekable;

use super::written::{Written, is_shell_prompt};
use crate::error::{Result, invalid, refuse};
use crate::formats::input::{self, is_one_of};
use crate::text::words::quoted;
use crate::work::Work;
use crate::wumpus::judge::AnswerLine;
use crate::wumpus::world::Percepts;
use crate::wumpus::{Action, Square};

/// How far into an answer to look for what kind of text it is.
const OPENING_WORDS: usize = 200;

pub(super) fn is_one(text: &str) -> bool {
    words(text).take(OPENING_WORDS).any(|word| is_one_of(word.text, "investigating pang"))
}

pub(super) async fn read(text: &str, work: &Work) -> Written {
    let mut written = Written::default();
    let mut words = words(text).peekable();
    let has_entries = is_one(text);
    while let Some(word) = words.next().filter(|_| !written.has_failed()) {
        work.spend(1_000).await;
        let has_ended = matches!(
            written.entries.last(),
            Some(Ok(AnswerLine::Place(_) | AnswerLine::Act(Action::GiveUp, _)))
        );
        let is_title = has_entries
            && written.entries.is_empty()
            && word.is_first
            && !input::starts_like_number(word.text);
        match entry(word, &mut words) {
            // What a program says before its first entry or after its last is none of the run.
            Err(_) if (is_title || has_ended) && !is_one_of(word.text, "investigating pang") => {
                while words.next_if(|next| next.line == word.line).is_some() {
                    work.spend(50).await;
                }
            }
            Ok(None) => written.lines.push(word.line),
            Ok(Some(entry)) => {
                written.push(word.line, Ok(entry));
                // A terminal may wrap the percepts onto a line of their own.
                if let (AnswerLine::Act(Action::Query(_), _), Some(next)) = (entry, words.peek()) {
                    written.lines.extend((word.line..next.line).take(2));
                }
            }
            Err(error) => written.push(word.line, Err(error)),
        }
    }
    written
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
                    self.text = if is_query || is_shell_prompt(line.text) { "" } else { line.text };
                    self.line = line.number;
                    self.is_first = true;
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

fn entry(word: Word, words: &mut Peekable<Words>) -> Result<Option<AnswerLine>> {
    Ok(Some(match word.text.to_ascii_lowercase().as_str() {
        "investigating" => AnswerLine::Act(Action::Query(square(words)?), percepts(words)?),
        "pang" | "you" => {
            while skip(words, "you shot at") {}
            AnswerLine::Act(Action::ShootAt(square(words)?), None)
        }
        "false" | "no" => AnswerLine::Act(Action::GiveUp, None),
        "true" | "yes" => return Ok(None),
        _ if skip(words, "=") => {
            let place = square(words)?;
            // The student asked for more solutions, and there were none.
            if skip(words, ";") {
                skip(words, "false no");
            }
            AnswerLine::Place(place)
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
