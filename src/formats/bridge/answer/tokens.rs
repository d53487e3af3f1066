//! An answer as toys, numbers, words and punctuation.

use std::collections::HashMap;

use super::vocabulary::is_known;
use crate::bridge::puzzle::folded;
use crate::bridge::rules::Side;
use crate::bridge::{Bridge, Time};
use crate::error::{Result, refuse};
use crate::formats::input::{self, Line, is_one_of};
use crate::formats::prolog;
use crate::work::Work;

/// Several times what the schedule for 10,000 toys takes in full sentences.
const MOST_TOKENS: usize = 600_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lexeme {
    Toy(usize),
    /// Empty brackets.
    Nobody,
    Number(Time),
    /// A word of the vocabulary, a functor or a label.
    Word,
    Unknown,
    Open,
    Close,
    /// It leaves this bank.
    Arrow(Side),
    /// `and`, `+` and the like.
    Joint,
    Comma,
    /// `|`, `then`, or a slash or dash that stands apart.
    Divider,
    /// `:` or `=`.
    Colon,
    Ellipsis,
    /// The end of a sentence.
    Stop,
    /// The end of a line.
    Break,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub kind: Lexeme,
    pub text: &'a str,
    pub line: Line<'a>,
    /// Where in its line it begins.
    pub column: usize,
    /// How many brackets are around it. A bracket is outside itself.
    pub depth: usize,
}

impl Token<'_> {
    pub(super) fn is_mention(&self) -> bool {
        matches!(self.kind, Lexeme::Toy(_) | Lexeme::Nobody)
    }

    pub(super) fn number(&self) -> Option<Time> {
        if let Lexeme::Number(number) = self.kind { Some(number) } else { None }
    }

    pub(super) fn is_word(&self, known: &str) -> bool {
        matches!(self.kind, Lexeme::Word | Lexeme::Unknown) && is_one_of(self.text, known)
    }
}

/// `tokens` as they were written, up to the end of their first line.
pub(super) fn as_written<'a>(tokens: &[Token<'a>]) -> &'a str {
    let Some(first) = tokens.first() else { return "" };
    let last = tokens.iter().take_while(|token| token.line.number == first.line.number).last();
    let end = last.map_or(first.column, |last| last.column + last.text.len());
    input::head(&first.line.text[first.column..end], 200)
}

pub(super) async fn read<'a>(
    bridge: &Bridge,
    text: &'a str,
    work: &Work,
) -> Result<Vec<Token<'a>>> {
    let roster = Roster::of(bridge);
    let mut tokens: Vec<Token> = Vec::new();
    let mut open = 0_usize;
    for line in input::lines(text) {
        work.spend(line.cost()).await;
        let mut rest = without_lead(line.text, &roster);
        while !rest.is_empty() {
            work.spend(600).await;
            let (kind, length) = match roster.leading(rest) {
                Some((toy, length)) => (Some(Lexeme::Toy(toy)), length),
                None if rest.starts_with(['#', '%']) => break,
                None => other(rest, open > 0),
            };
            let (text, column) = (&rest[..length], line.text.len() - rest.len());
            rest = rest[length..].trim_start();
            let Some(kind) = kind else { continue };
            open = open.saturating_sub(usize::from(kind == Lexeme::Close));
            if kind == Lexeme::Close {
                tokens.pop_if(|last| last.kind == Lexeme::Break);
            }
            let depth = open + usize::from(kind == Lexeme::Nobody);
            tokens.push(Token { kind, text, line, column, depth });
            open += usize::from(kind == Lexeme::Open);
            if tokens.len() > MOST_TOKENS {
                refuse!("line {}: this is far longer than any schedule needs to be", line.number);
            }
        }
        // A list may be wrapped after any bracket or comma.
        let goes_on = |last: &Token| {
            last.kind == Lexeme::Break
                || (open > 0 && matches!(last.kind, Lexeme::Open | Lexeme::Comma))
        };
        if !tokens.last().is_none_or(goes_on) {
            let column = line.text.len();
            tokens.push(Token { kind: Lexeme::Break, text: "", line, column, depth: open });
        }
    }
    tokens.truncate(second_solution(&tokens).unwrap_or(tokens.len()));
    Ok(tokens)
}

/// Where a toplevel's `;` leads to its next binding.
fn second_solution(tokens: &[Token]) -> Option<usize> {
    (0..tokens.len()).find(|&at| {
        let mut after = tokens[at + 1..].iter().filter(|token| token.kind != Lexeme::Break);
        tokens[at].text == ";"
            && after.next().is_some_and(|name| name.text.starts_with(char::is_uppercase))
            && after.next().is_some_and(|equals| equals.text == "=")
            && after.next().is_some_and(|value| value.number().is_none())
    })
}

/// A line without its number. A Prolog query holds no answer.
fn without_lead<'a>(line: &'a str, roster: &Roster) -> &'a str {
    let line = line.trim_start();
    if line.trim_start_matches(|c: char| c.is_ascii_digit() || " |".contains(c)).starts_with("?-") {
        return line.split_once(". ").map_or("", |(_, answer)| answer.trim_start());
    }
    let (word, after) = line.split_at(line.find(|c: char| !c.is_alphabetic()).unwrap_or(0));
    let is_counted =
        is_one_of(word, "step move trip round crossing") && roster.find(word).is_none();
    let number = if is_counted { after.trim_start_matches([' ', '#']) } else { line };
    let rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_about_a_number = |text: &str| {
        input::starts_like_number(text)
            && roster.leading(text).is_some()
            && text.contains(char::is_alphabetic)
    };
    match rest.strip_prefix(['.', ')']) {
        _ if rest.len() == number.len() => line,
        Some(rest) if rest.starts_with(' ') && !rest.trim().is_empty() => rest.trim_start(),
        // Where toys are named by numbers, only the gap sets a sentence's own number apart.
        _ if rest.starts_with("  ") && is_about_a_number(rest.trim_start()) => rest.trim_start(),
        _ if is_counted => rest.trim_start_matches([':', '.', ')', ' ']),
        _ => line,
    }
}

/// What `rest` begins with, if not a toy's name, and its length. Decoration is of no kind.
fn other(rest: &str, is_in_brackets: bool) -> (Option<Lexeme>, usize) {
    let run = |is_part: fn(char) -> bool| rest.find(|c| !is_part(c)).unwrap_or(rest.len());
    let arrow = &rest[..run(|c| "<->=→←⇒⇐⟶⟵".contains(c))];
    let first = rest.chars().next().unwrap_or_default();
    let (kind, length) = match first {
        _ if arrow.contains(['>', '→', '⇒', '⟶']) => (Lexeme::Arrow(Side::Left), arrow.len()),
        _ if arrow.contains(['<', '←', '⇐', '⟵']) => {
            (Lexeme::Arrow(Side::Right), arrow.len())
        }
        _ if arrow.len() > 2 => return (None, arrow.len()),
        '0'..='9' => {
            let number = rest[..run(|c| c.is_ascii_digit() || c == '.')].trim_end_matches('.');
            (number.parse().map_or(Lexeme::Unknown, Lexeme::Number), number.len())
        }
        _ if is_in_word(first) => {
            let (word, after) = rest.split_at(run(is_in_word));
            let leads = after.starts_with('(') || after.trim_start().starts_with([':', '=']);
            let kind = match word {
                _ if is_one_of(word, "and with plus") => Lexeme::Joint,
                _ if is_one_of(word, "then") => Lexeme::Divider,
                _ if leads || is_known(word) => Lexeme::Word,
                _ => Lexeme::Unknown,
            };
            (kind, word.len())
        }
        '.' if rest.starts_with("..") => (Lexeme::Ellipsis, run(|c| c == '.')),
        '?' if rest.starts_with("??") => (Lexeme::Unknown, run(|c| c == '?')),
        '…' => (Lexeme::Ellipsis, first.len_utf8()),
        '[' | '(' | '{' if rest[1..].starts_with([']', ')', '}']) => (Lexeme::Nobody, 2),
        '[' | '(' | '{' => (Lexeme::Open, 1),
        ']' | ')' | '}' => (Lexeme::Close, 1),
        ',' => (Lexeme::Comma, 1),
        ';' if is_in_brackets => (Lexeme::Comma, 1),
        '.' | ';' | '?' | '!' => (Lexeme::Stop, 1),
        '-' | '/' if rest[1..].starts_with(' ') => (Lexeme::Divider, 1),
        '+' | '&' | '-' | '/' => (Lexeme::Joint, 1),
        '|' | '–' | '—' => (Lexeme::Divider, first.len_utf8()),
        ':' | '=' => (Lexeme::Colon, 1),
        _ => return (None, first.len_utf8()),
    };
    (Some(kind), length)
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The toys by folded name.
struct Roster {
    toys: HashMap<String, usize>,
    /// In characters.
    longest: usize,
}

impl Roster {
    fn of(bridge: &Bridge) -> Self {
        let names = || bridge.toys().iter().map(|toy| folded(toy.name())).zip(0..);
        // A program may well spell `Mr Potato Head` as `mr_potato_head`.
        let as_atoms = names().map(|(name, toy)| (name.replace(' ', "_"), toy));
        let longest = names().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
        Self { toys: as_atoms.chain(names()).collect(), longest }
    }

    fn find(&self, name: &str) -> Option<usize> {
        self.toys.get(&folded(name)).copied()
    }

    /// The toy whose name begins `text`, and the name's length. A name may hold spaces and commas,
    /// so the longest that fits is taken.
    fn leading(&self, text: &str) -> Option<(usize, usize)> {
        let atom = || prolog::tokens(input::head(text, 16 * self.longest + 2)).next();
        let quoted = text.starts_with(['\'', '"']).then(atom).flatten();
        let as_atom = quoted.and_then(|atom| Some((self.find(&atom.text())?, atom.raw.len())));
        let ends = text.char_indices().chain([(text.len(), ' ')]).take(self.longest + 1);
        let ends = ends.filter(|&(end, next)| end > 0 && !is_in_word(next));
        as_atom.or_else(|| ends.filter_map(|(end, _)| Some((self.find(&text[..end])?, end))).last())
    }
}
