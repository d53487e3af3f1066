//! Cutting an answer into items: the elements of its list, or else its lines and sentences.

use super::tokens::{Lexeme, Token};
use crate::bridge::Bridge;
use crate::work::Work;

/// How deep in other terms the list of moves may lie.
const DEEPEST: usize = 4;
/// How much of a list is looked at to tell whether it is the list of moves.
const SAMPLE: usize = 2_000;

/// A move, a state or a remark.
#[derive(Clone, Copy)]
pub(super) struct Item<'a>(pub &'a [Token<'a>]);

pub(super) struct Items<'a> {
    pub all: Vec<Item<'a>>,
    /// No toy is named, so they are called by their times.
    pub by_times: bool,
    pub is_list: bool,
}

impl<'a> Item<'a> {
    pub(super) fn line(self) -> usize {
        self.0.first().map_or(1, |first| first.line.number)
    }

    /// As it was written, up to the end of its first line.
    pub(super) fn text(self) -> String {
        let Some(first) = self.0.first() else { return String::new() };
        let on_line = self.0.iter().take_while(|token| token.line.number == first.line.number);
        let end = on_line.last().map_or(first.column, |last| last.column + last.text.len());
        first.line.text[first.column..end].chars().take(200).collect()
    }

    pub(super) fn toys(self) -> impl Iterator<Item = usize> + use<'a> {
        self.0.iter().filter_map(Token::toy)
    }

    pub(super) fn has(self, kind: Lexeme) -> bool {
        self.0.iter().any(|token| token.kind == kind)
    }

    /// Each token with the number of brackets around it. A bracket is outside itself.
    pub(super) fn depths(self) -> impl Iterator<Item = (usize, &'a Token<'a>)> {
        self.0.iter().scan(0_usize, |depth, token| {
            *depth = depth.saturating_sub(usize::from(token.kind == Lexeme::Close));
            let outside = *depth;
            *depth += usize::from(token.kind == Lexeme::Open);
            Some((outside, token))
        })
    }

    /// The stretches that end at each token, outside all brackets, for which `ends` holds.
    fn split_after(self, ends: impl Fn(&Token) -> bool) -> Vec<Self> {
        let mut parts = Vec::new();
        let mut start = 0;
        let cuts =
            self.depths().enumerate().filter(|(_, (depth, token))| *depth == 0 && ends(token));
        for end in cuts.map(|(index, _)| index + 1).chain([self.0.len()]) {
            parts.push(Self(&self.0[start..end]).trimmed());
            start = end;
        }
        parts.retain(|part| !part.0.is_empty());
        parts
    }

    fn trimmed(mut self) -> Self {
        let is_idle = |token: &Token| matches!(token.kind, Lexeme::Break | Lexeme::Joint);
        while self.0.first().is_some_and(is_idle) {
            self.0 = &self.0[1..];
        }
        while self.0.last().is_some_and(is_idle) {
            self.0 = &self.0[..self.0.len() - 1];
        }
        self
    }

    fn elements(self) -> Vec<Self> {
        let mut elements = self.split_after(|token| token.text == ",");
        // The tail of `[a, b|...]` is an element of its own.
        let is_cut_short =
            |last: &mut Self| last.0.last().is_some_and(|t| t.kind == Lexeme::Ellipsis);
        if let Some(last) = elements.pop_if(is_cut_short) {
            elements.extend(last.split_after(|token| token.kind == Lexeme::Bar));
        }
        elements
    }
}

pub(super) async fn cut<'a>(tokens: &'a [Token<'a>], bridge: &Bridge, work: &Work) -> Items<'a> {
    let whole = first_solution(tokens);
    let by_times = whole.toys().next().is_none();
    let cutter = Cutter { by_times, capacity: bridge.capacity() };
    if let Some(list) = cutter.find_list(whole, work).await {
        let mut all = list.elements();
        // Another binding may give the total.
        let is_binding = |three: &&[Token]| {
            three[0].is_word("t time total cost")
                && three[1].kind == Lexeme::Colon
                && three[2].number().is_some()
        };
        let is_outside = |three: &&[Token]| !list.0.as_ptr_range().contains(&three.as_ptr());
        all.extend(whole.0.windows(3).filter(is_binding).filter(is_outside).map(Item));
        return Items { all, by_times, is_list: true };
    }
    work.spend(10 * tokens.len()).await;
    let mut all = whole.split_after(|token| token.kind == Lexeme::Break);
    let mut with_toys = (0..all.len()).filter(|&index| cutter.mentions(all[index]).count() > 1);
    if let (Some(only), None) = (with_toys.next(), with_toys.next()) {
        work.spend(10 * tokens.len()).await;
        let moves = cutter.run_on_moves(all[only]);
        all.splice(only..=only, moves);
    }
    Items { all, by_times, is_list: false }
}

/// What comes before a toplevel's `;` and its next binding.
fn first_solution<'a>(tokens: &'a [Token<'a>]) -> Item<'a> {
    let is_next_binding = |&index: &usize| {
        let mut after = tokens[index + 1..].iter().filter(|token| token.kind != Lexeme::Break);
        tokens[index].text == ";"
            && after.next().is_some_and(|name| name.text.starts_with(char::is_uppercase))
            && after.next().is_some_and(|equals| equals.text == "=")
    };
    Item(&tokens[..(0..tokens.len()).find(is_next_binding).unwrap_or(tokens.len())])
}

struct Cutter {
    by_times: bool,
    capacity: usize,
}

impl Cutter {
    /// A key for each toy that is mentioned.
    fn mentions<'a>(&self, item: Item<'a>) -> impl Iterator<Item = u64> + use<'a> {
        let by_times = self.by_times;
        item.0.iter().filter_map(move |token| match token.kind {
            Lexeme::Toy(toy) => Some(toy as u64),
            Lexeme::Number(time) if by_times => Some(time.thousandths()),
            _ => None,
        })
    }

    /// The most of `parts` that any one toy is mentioned in.
    fn most_shared(&self, parts: &[Item]) -> usize {
        let mut mentions = Vec::new();
        for (index, &part) in parts.iter().enumerate() {
            mentions.extend(self.mentions(part).map(|toy| (toy, index)));
        }
        mentions.sort_unstable();
        mentions.dedup();
        mentions.chunk_by(|one, next| one.0 == next.0).map(<[_]>::len).max().unwrap_or(0)
    }

    /// The inside of the brackets that hold the moves. In a schedule that is at all long, some toy
    /// crosses three times; a shorter one must be the only list there is.
    async fn find_list<'a>(&self, whole: Item<'a>, work: &Work) -> Option<Item<'a>> {
        let mut only_list = None;
        let mentions = self.mentions(whole).count();
        for (index, (depth, token)) in whole.depths().enumerate() {
            if token.kind != Lexeme::Open || depth >= DEEPEST {
                continue;
            }
            let after = Item(&whole.0[index..]).depths().skip(1);
            let inside = Item(&whole.0[index + 1..][..after.take_while(|(at, _)| *at > 0).count()]);
            work.spend(100 + 50 * inside.0.len()).await;
            let elements = Item(&inside.0[..inside.0.len().min(SAMPLE)]).elements();
            if elements.iter().all(|element| element.0.len() == 1) {
                continue;
            }
            if self.most_shared(&elements) > 2 {
                return Some(inside);
            }
            let is_only = token.text == "["
                && inside.has(Lexeme::Open)
                && self.mentions(inside).count() == mentions;
            only_list = only_list.or(is_only.then_some(inside));
        }
        only_list
    }

    /// The moves in a line that holds them all, which shows by its naming a toy again.
    fn run_on_moves<'a>(&self, line: Item<'a>) -> Vec<Item<'a>> {
        let is_arrow = |token: &Token| matches!(token.kind, Lexeme::Arrow(_));
        let ways: [&dyn Fn(&Token) -> bool; 4] = [
            &|token| token.kind == Lexeme::Close,
            &is_arrow,
            &|token| token.kind == Lexeme::Bar || token.text == "/" || token.is_word("then"),
            &|token| token.text == ",",
        ];
        let is_moves = |parts: &Vec<Item>| {
            self.most_shared(parts) > 1 && parts.iter().any(|&part| self.mentions(part).count() > 1)
        };
        let parts = ways.into_iter().map(|ends| line.split_after(ends)).find(is_moves);
        parts.or_else(|| self.two_over_and_one_back(line)).unwrap_or_else(|| vec![line])
    }

    /// `[buzz, woody, buzz, rex, hamm, …]`, with nothing to show where a move ends.
    fn two_over_and_one_back<'a>(&self, line: Item<'a>) -> Option<Vec<Item<'a>>> {
        let is_toy = |&index: &usize| self.mentions(Item(&line.0[index..=index])).next().is_some();
        let toys: Vec<usize> = (0..line.0.len()).filter(is_toy).collect();
        let moves = toys.chunks(3).flat_map(|trip| trip.chunks(2));
        let moves: Vec<Item> = moves.map(|at| Item(&line.0[at[0]..=at[at.len() - 1]])).collect();
        (self.capacity == 2 && self.most_shared(&moves) > 2).then_some(moves)
    }
}
