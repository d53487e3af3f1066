//! The facts in a program. Rules cannot be run, so they are passed over.

use std::iter::Peekable;

use super::tokens::{Token, TokenKind, Tokens, tokens};
use crate::error::{Error, invalid};
use crate::formats::reading::ledger::Ledger;
use crate::formats::reading::source::Source;
use crate::work::Work;

/// Enough for a list of every pit in the largest cave.
const MOST_TOKENS: usize = 30_000;

/// `pit([3,1]).`, with everything between its outer brackets.
pub(in crate::formats) struct Fact<'a> {
    pub line: usize,
    /// In lower case.
    pub name: String,
    pub inside: Vec<Token<'a>>,
    /// What is wrong with its punctuation. It matters only if the fact is one that is wanted.
    pub fault: Option<Error>,
}

impl<'a> Fact<'a> {
    /// The arguments, without their punctuation.
    pub(in crate::formats) fn values(&self) -> Vec<Token<'a>> {
        let is_value =
            |token: &Token| token.kind != TokenKind::Mark || !"()[],".contains(token.raw);
        self.inside.iter().copied().filter(is_value).collect()
    }

    pub(in crate::formats) fn mark_used(&self, ledger: &mut Ledger) {
        ledger.mark_used(self.line);
        self.inside.iter().for_each(|token| ledger.mark_used(token.line));
    }
}

pub(in crate::formats) struct Facts<'a> {
    tokens: Peekable<Tokens<'a>>,
    previous: Option<Token<'a>>,
    work: &'a Work,
}

impl<'a> Facts<'a> {
    pub(in crate::formats) fn of(source: &Source<'a>) -> Self {
        let text = if source.text.contains('(') { source.text } else { "" };
        Self { tokens: tokens(text).peekable(), previous: None, work: source.work }
    }

    pub(in crate::formats) async fn next(&mut self) -> Option<Fact<'a>> {
        loop {
            let token = self.tokens.next()?;
            // A title has no full stop, so a new line starts a clause unless the last one ran on.
            let starts_clause = self.previous.replace(token).is_none_or(|before| {
                before.is(".") || (before.line < token.line && !before.runs_on())
            });
            let is_head = starts_clause
                && token.kind == TokenKind::Word
                && self.tokens.next_if(|next| next.is("(")).is_some();
            let fact = is_head.then(|| self.rest_of_fact(token)).flatten();
            let length = fact.as_ref().map_or(1, |fact| 4 + fact.inside.len());
            self.work.spend(40 * length).await;
            if fact.is_some() {
                return fact;
            }
        }
    }

    /// `None` if `head` begins a rule.
    fn rest_of_fact(&mut self, head: Token<'a>) -> Option<Fact<'a>> {
        let mut inside = Vec::new();
        let mut depth = 1;
        while let Some(next) = self.tokens.next_if(|next| !next.is(".")) {
            self.previous = Some(next);
            depth += i32::from(next.is("(")) - i32::from(next.is(")"));
            if depth == 0 || inside.len() == MOST_TOKENS {
                break;
            }
            inside.push(next);
        }
        let line = head.line;
        let name = head.raw;
        let fault = match self.tokens.peek() {
            _ if depth > 0 => Some(invalid!("the bracket after {name} is not closed")),
            Some(next) if next.is(":") || next.is("-") => return None,
            Some(next) if next.is(",") => Some(invalid!("a fact ends in a full stop, not a comma")),
            Some(next) if !next.is(".") && next.line == line => {
                Some(invalid!("a full stop is missing after {name}(…)"))
            }
            _ => None,
        };
        Some(Fact { line, name: name.to_ascii_lowercase(), inside, fault })
    }
}
