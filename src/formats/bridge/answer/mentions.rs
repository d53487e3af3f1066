//! The toys that an answer names, in order, and how far apart it sets them.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;

use super::tokens::{Lexeme, Token};
use super::vocabulary::UNITS;
use super::words::{has, is_motion};
use crate::bridge::rules::Side;
use crate::bridge::{Bridge, Time};
use crate::work::Work;

/// Brackets that lie deeper than this all count alike.
const DEEPEST: usize = 6;

/// What stands between two mentions, from the least to the most dividing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    Joined,
    Comma,
    Figure,
    Words,
    /// An arrow, a divider, or words with a comma.
    Clause,
    /// They close as far as this depth.
    Brackets(Reverse<usize>),
    Sentence,
    Line,
    Paragraph,
}

pub(super) struct Mention {
    /// Which token it is.
    pub at: usize,
    /// None for empty brackets.
    pub toy: Option<usize>,
    /// Since the mention before.
    pub gap: Gap,
}

/// Mentions that follow one another. It is never empty.
pub(super) type Group<'a> = &'a [Mention];

pub(super) fn groups(mentions: &[Mention], cut: Gap) -> impl DoubleEndedIterator<Item = Group<'_>> {
    mentions.chunk_by(move |_, next| next.gap < cut)
}

pub(super) fn widest_gap(group: Group) -> Gap {
    group[1..].iter().map(|mention| mention.gap).max().unwrap_or(Gap::Joined)
}

/// An answer, under one naming of the toys.
pub(super) struct Answer<'a> {
    pub bridge: &'a Bridge,
    pub tokens: &'a [Token<'a>],
    pub mentions: Vec<Mention>,
    /// The toys that take each time, if that is what they are called by.
    timed: HashMap<Time, Vec<usize>>,
}

impl<'a> Answer<'a> {
    pub(super) async fn new(
        bridge: &'a Bridge,
        tokens: &'a [Token<'a>],
        by_times: bool,
        work: &Work,
    ) -> Self {
        let mut mentions: Vec<Mention> = Vec::new();
        for (at, token) in tokens.iter().enumerate().filter(|(_, token)| token.is_mention()) {
            work.spend(300).await;
            let toy = if let Lexeme::Toy(toy) = token.kind { Some(toy) } else { None };
            let gap = mentions.last().map_or(Gap::Joined, |last| gap(&tokens[last.at..=at]));
            mentions.push(Mention { at, toy, gap });
        }
        let mut timed: HashMap<Time, Vec<usize>> = HashMap::new();
        for (index, toy) in bridge.toys().iter().enumerate().filter(|_| by_times) {
            timed.entry(toy.time()).or_default().push(index);
        }
        Self { bridge, tokens, mentions, timed }
    }

    pub(super) fn count(&self) -> usize {
        self.bridge.toys().len()
    }

    pub(super) fn is_by_times(&self) -> bool {
        !self.timed.is_empty()
    }

    /// The toys in `group`. Of several that go by one time, it takes the first that `is_meant`.
    pub(super) fn toys(&self, group: Group, is_meant: impl Fn(usize) -> bool) -> Vec<usize> {
        let mut untaken = HashMap::new();
        let mut twin = |toy: usize| {
            let twins = self.timed.get(&self.bridge.toys()[toy].time())?;
            untaken.entry(toy).or_insert(twins.iter().copied()).find(|&twin| is_meant(twin))
        };
        group.iter().filter_map(|mention| mention.toy).map(|toy| twin(toy).unwrap_or(toy)).collect()
    }

    pub(super) fn is_everyone(&self, group: Group) -> bool {
        let mut toys = self.toys(group, |_| true);
        toys.sort_unstable();
        toys.into_iter().eq(0..self.count())
    }

    pub(super) fn between(&self, first: Group, second: Group) -> &'a [Token<'a>] {
        &self.tokens[first[first.len() - 1].at..second[0].at]
    }

    /// Where the answer falls into parts, if its `first` and `second` moves are `cut` apart.
    pub(super) fn parts(&self, cut: Gap, first: Group, second: Option<Group>) -> Parts<'a> {
        let between = second.map_or(&[][..], |second| self.between(first, second));
        let depth = between.iter().map(|token| token.depth).min();
        Parts { tokens: self.tokens, cut, depth: depth.unwrap_or(0) }
    }
}

/// Between the mentions at each end of `tokens`.
fn gap(tokens: &[Token]) -> Gap {
    let [first, between @ .., last] = tokens else { return Gap::Joined };
    if is_company(between) {
        return Gap::Joined;
    }
    let floor = tokens.iter().map(|token| token.depth).min().unwrap_or(0);
    let has_figure = between.iter().any(|token| token.number().is_some());
    let width = |token: &Token| match token.kind {
        Lexeme::Break if last.line.number > first.line.number + 1 => Gap::Paragraph,
        Lexeme::Break => Gap::Line,
        Lexeme::Stop => Gap::Sentence,
        _ if floor < first.depth.max(last.depth) => Gap::Brackets(Reverse(floor.min(DEEPEST))),
        Lexeme::Arrow(_) | Lexeme::Divider => Gap::Clause,
        Lexeme::Number(_) => Gap::Figure,
        _ if has_figure && (token.kind == Lexeme::Colon || token.is_word(UNITS)) => Gap::Figure,
        Lexeme::Word | Lexeme::Unknown | Lexeme::Colon => Gap::Words,
        Lexeme::Comma => Gap::Comma,
        _ => Gap::Joined,
    };
    match between.iter().map(width).max() {
        Some(Gap::Words) if has(between, Lexeme::Comma) => Gap::Clause,
        widest => widest.unwrap_or(Gap::Joined),
    }
}

/// As in `Buzz goes back with Woody`, and in `Buzz (and Woody)`.
fn is_company(between: &[Token]) -> bool {
    let [verb @ .., joint] = between else { return false };
    let is_bracketed = verb.last().is_some_and(|last| last.kind == Lexeme::Open);
    let is_verb = verb.iter().all(|token| is_motion(token) || token.kind == Lexeme::Open);
    is_verb && joint.kind == Lexeme::Joint && (is_bracketed || joint.text == "with")
}

/// The lines, sentences or elements of a list that an answer's moves stand in.
#[derive(Clone, Copy)]
pub(super) struct Parts<'a> {
    pub tokens: &'a [Token<'a>],
    pub cut: Gap,
    pub depth: usize,
}

impl Parts<'_> {
    fn divides(&self, token: &Token) -> bool {
        match token.kind {
            Lexeme::Break => true,
            Lexeme::Stop => self.cut <= Gap::Sentence && token.depth <= self.depth,
            Lexeme::Comma | Lexeme::Divider => {
                self.cut < Gap::Sentence && token.depth <= self.depth
            }
            Lexeme::Open | Lexeme::Close => token.depth < self.depth,
            _ => false,
        }
    }

    /// The tokens that surely belong with `group`. What lies undivided between it and another toy
    /// could belong with either.
    pub(super) fn around(&self, group: Group) -> Range<usize> {
        let (start, end) = (group[0].at, group[group.len() - 1].at + 1);
        start - self.reach(self.tokens[..start].iter().rev())
            ..end + self.reach(self.tokens[end..].iter())
    }

    fn reach<'t>(&self, outwards: impl Iterator<Item = &'t Token<'t>>) -> usize {
        let mut own = outwards.take_while(|token| !self.divides(token));
        own.try_fold(0, |count, token| (!token.is_mention()).then_some(count + 1)).unwrap_or(0)
    }

    /// The parts that name no toy, and say something.
    pub(super) fn asides(&self) -> impl Iterator<Item = Range<usize>> {
        let parts = self.tokens.split(|token| self.divides(token)).scan(0, |start, part| {
            let range = *start..*start + part.len();
            *start = range.end + 1;
            Some((range, part))
        });
        let says = |token: &Token| {
            token.text.contains(char::is_alphanumeric)
                || matches!(token.kind, Lexeme::Unknown | Lexeme::Arrow(Side::Right))
        };
        parts
            .filter(move |(_, part)| part.iter().any(says) && !part.iter().any(Token::is_mention))
            .map(|(range, _)| range)
    }
}
