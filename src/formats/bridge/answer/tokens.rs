//! An answer as toys, numbers, words and punctuation.

use std::collections::HashMap;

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
    Number(Time),
    Word,
    Open,
    Close,
    /// It leaves this bank.
    Arrow(Side),
    /// A comma, or anything else that joins two toys.
    Joint,
    Bar,
    /// `:` or `=`.
    Colon,
    Ellipsis,
    /// The end of a line or sentence.
    Break,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub kind: Lexeme,
    pub text: &'a str,
    pub line: Line<'a>,
    /// Where in its line it begins.
    pub column: usize,
}

impl Token<'_> {
    pub(super) fn toy(&self) -> Option<usize> {
        if let Lexeme::Toy(toy) = self.kind { Some(toy) } else { None }
    }

    pub(super) fn number(&self) -> Option<Time> {
        if let Lexeme::Number(number) = self.kind { Some(number) } else { None }
    }

    pub(super) fn is_word(&self, known: &str) -> bool {
        self.kind == Lexeme::Word && is_one_of(self.text, known)
    }
}

pub(super) async fn read<'a>(
    bridge: &Bridge,
    text: &'a str,
    work: &Work,
) -> Result<Vec<Token<'a>>> {
    let roster = Roster::of(bridge);
    let mut tokens = Vec::new();
    for line in input::lines(text) {
        work.spend(line.cost()).await;
        let mut rest = without_lead(line.text, &roster);
        while let Some(first) = rest.chars().next() {
            work.spend(400).await;
            let (kinds, length) = match roster.leading(rest) {
                Some((toy, length)) => (vec![Lexeme::Toy(toy)], length),
                None if matches!(first, '#' | '%') => break,
                None => other(rest, &roster),
            };
            let text = &rest[..length];
            let column = line.text.len() - rest.len();
            tokens.extend(kinds.into_iter().map(|kind| Token { kind, text, line, column }));
            rest = rest[length..].trim_start();
            if tokens.len() > MOST_TOKENS {
                refuse!("line {}: this is far longer than any schedule needs to be", line.number);
            }
        }
        if tokens.last().is_some_and(|last| last.kind != Lexeme::Break) {
            tokens.push(Token { kind: Lexeme::Break, text: "", line, column: line.text.len() });
        }
    }
    if tokens.iter().all(|token| token.toy().is_none()) {
        read_initials(bridge, &mut tokens);
    }
    Ok(tokens)
}

/// Takes `B` for Buzz, as the picture does, in an answer that is written that way throughout.
fn read_initials(bridge: &Bridge, tokens: &mut [Token]) {
    let mut initials = HashMap::new();
    for (index, toy) in bridge.toys().iter().enumerate() {
        if initials.insert(folded(input::head(toy.name(), 1)), index).is_some() {
            return;
        }
    }
    let toy = |token: &Token| {
        let is_letter = token.kind == Lexeme::Word && token.text.chars().nth(1).is_none();
        is_letter.then(|| initials.get(&folded(token.text)).copied())?
    };
    let mut named = tokens.iter().filter_map(toy);
    if named.next().is_some_and(|first| named.any(|other| other != first)) {
        tokens.iter_mut().for_each(|token| token.kind = toy(token).map_or(token.kind, Lexeme::Toy));
    }
}

/// A line without its bullet or number. A Prolog query holds no answer.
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
    match rest.strip_prefix(['.', ')']) {
        _ if rest.len() == number.len() => line,
        Some(rest) if rest.starts_with(' ') && !rest.trim().is_empty() => rest.trim_start(),
        _ if is_counted => rest.trim_start_matches([':', '.', ')', ' ']),
        _ => line,
    }
}

/// What `rest` begins with, if not a toy's name, and its length.
fn other(rest: &str, roster: &Roster) -> (Vec<Lexeme>, usize) {
    let run = |is_part: fn(char) -> bool| rest.find(|c| !is_part(c)).unwrap_or(rest.len());
    let dashes = &rest[..run(|c| "<->=→←⇒⇐⟶⟵".contains(c))];
    let (kind, length) = match rest.chars().next().unwrap_or_default() {
        _ if dashes.contains(['>', '→', '⇒', '⟶']) => {
            (Lexeme::Arrow(Side::Left), dashes.len())
        }
        _ if dashes.contains(['<', '←', '⇐', '⟵']) => {
            (Lexeme::Arrow(Side::Right), dashes.len())
        }
        '0'..='9' => {
            let number = rest[..run(|c| c.is_ascii_digit() || c == '.')].trim_end_matches('.');
            (number.parse().map_or(Lexeme::Word, Lexeme::Number), number.len())
        }
        first if is_in_word(first) => {
            let word = &rest[..run(is_in_word)];
            return (roster.initials(word).unwrap_or_else(|| vec![Lexeme::Word]), word.len());
        }
        '.' if rest.starts_with("..") => (Lexeme::Ellipsis, run(|c| c == '.')),
        '…' => (Lexeme::Ellipsis, '…'.len_utf8()),
        '.' | ';' | '?' => (Lexeme::Break, 1),
        '[' | '(' | '{' => (Lexeme::Open, 1),
        ']' | ')' | '}' => (Lexeme::Close, 1),
        ',' | '+' | '&' | '-' | '/' => (Lexeme::Joint, 1),
        '|' => (Lexeme::Bar, 1),
        ':' | '=' => (Lexeme::Colon, 1),
        decoration => return (Vec::new(), decoration.len_utf8()),
    };
    (vec![kind], length)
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

    /// `AB`, where the toys are called A and B.
    fn initials(&self, word: &str) -> Option<Vec<Lexeme>> {
        let toy = |letter: &str| {
            let is_capital = letter.chars().all(char::is_uppercase);
            self.find(letter).filter(|_| is_capital && self.longest == 1).map(Lexeme::Toy)
        };
        word.split_inclusive(|_| true).map(toy).collect()
    }
}
