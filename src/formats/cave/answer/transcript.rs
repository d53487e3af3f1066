//! The lines that the Prolog exercise prints, with the toplevel's answer after them.

use std::iter::Peekable;

use super::written::{Written, is_shell_prompt};
use crate::error::{Error, Result, invalid, refuse};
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

/// What a program prints for itself is none of the run. Only the last word on the matter ends it.
pub(super) async fn read(text: &str, work: &Work) -> Written {
    let mut written = Written::default();
    let mut words = words(text).peekable();
    let mut ending = None;
    while let Some(Word { text, line }) = words.next().filter(|_| !written.has_failed()) {
        work.spend(1_000).await;
        let ends_line = |words: &mut Peekable<Words>| words.peek().is_none_or(|w| w.line > line);
        match entry(text, &mut words) {
            Ok(Some(entry)) => {
                ending = None;
                written.push(line, Ok(entry));
                // A terminal may wrap the percepts onto a line of their own.
                written.lines.extend((line..words.peek().map_or(0, |next| next.line)).take(2));
            }
            Err(error) => written.push(line, Err(error)),
            Ok(None) if text == "=" => {
                let Ok(place) = square(&mut words) else { continue };
                // What follows a semicolon is a further solution.
                let is_final = skip(&mut words, ";");
                if is_final || ends_line(&mut words) {
                    ending = Some((line, AnswerLine::Place(place)));
                }
                if is_final {
                    break;
                }
            }
            Ok(None) if is_one_of(text, "false no") && ends_line(&mut words) => {
                ending.get_or_insert((line, AnswerLine::Act(Action::GiveUp, None)));
            }
            Ok(None) if is_one_of(text, "true yes") => written.lines.push(line),
            Ok(None) => {}
        }
    }
    match (ending, self::words(text).next()) {
        (Some((line, ending)), _) if !written.has_failed() => written.push(line, Ok(ending)),
        (_, Some(first)) if written.entries.is_empty() => written.push(first.line, Err(no_entry())),
        _ => {}
    }
    written.lines.sort_unstable();
    written
}

/// A run of letters, a whole number, or one of `[ ] = ;`.
#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    line: usize,
}

#[derive(Clone)]
struct Words<'a> {
    /// What is left of the current line.
    text: &'a str,
    line: usize,
    lines: input::Lines<'a>,
}

fn words(text: &str) -> Words<'_> {
    Words { text: "", line: 0, lines: input::lines(text) }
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
                return Some(Word { text, line: self.line });
            }
        }
    }
}

fn skip(words: &mut Peekable<Words>, known: &str) -> bool {
    words.next_if(|word| is_one_of(word.text, known)).is_some()
}

/// The query or the shot that `word` begins, if it begins one.
fn entry(word: &str, words: &mut Peekable<Words>) -> Result<Option<AnswerLine>> {
    let is_shot = is_one_of(word, "pang") || (is_one_of(word, "you") && skip(words, "shot"));
    while is_shot && skip(words, "you shot at") {}
    let has_square = words.peek().is_some_and(|next| input::starts_like_number(next.text));
    Ok(Some(match word.to_ascii_lowercase().as_str() {
        _ if is_shot => AnswerLine::Act(Action::ShootAt(square(words)?), None),
        "investigating" if has_square => {
            AnswerLine::Act(Action::Query(square(words)?), percepts(words)?)
        }
        // The percepts of a query whose beginning is spoilt.
        _ if input::starts_like_number(word) && skip(words, "found") && skip(words, "[") => {
            return Err(no_entry());
        }
        _ => return Ok(None),
    }))
}

fn no_entry() -> Error {
    invalid!("this is not an entry such as \"Investigating 0.1, found: []\"")
}

fn square(words: &mut Peekable<Words>) -> Result<Square> {
    let mut number = || match words.next_if(|word| input::starts_like_number(word.text)) {
        Some(word) => word
            .text
            .parse()
            .map_err(|_| invalid!("{} is not a row or column of the cave", quoted(word.text))),
        None => refuse!("the entry has no row and column"),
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
