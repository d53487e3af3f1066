//! What an answer may call the toys.

use std::collections::HashMap;

use super::tokens::{Lexeme, Token};
use super::vocabulary::THINGS;
use crate::bridge::{Bridge, Time};
use crate::text::bridge::marks;
use crate::work::Work;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Naming {
    Names,
    /// `B` for Buzz, as in Search, and `BW` for two.
    Marks,
    SmallMarks,
    Times,
}

impl Naming {
    /// The likeliest comes first.
    pub(super) const ALL: [Self; 4] = [Self::Names, Self::Marks, Self::SmallMarks, Self::Times];

    /// `tokens` with the toys that this naming finds in them, unless it has nothing to add.
    pub(super) async fn apply<'a>(
        self,
        bridge: &Bridge,
        tokens: &[Token<'a>],
        work: &Work,
    ) -> Option<Vec<Token<'a>>> {
        let toys = |tokens: &[Token]| tokens.iter().filter(|token| is_toy(token)).count();
        let aliases: HashMap<String, usize> = match self {
            Self::Names => HashMap::new(),
            Self::Marks => marks(bridge).into_iter().zip(0..).collect(),
            Self::SmallMarks => marks(bridge).iter().map(|m| m.to_lowercase()).zip(0..).collect(),
            Self::Times if toys(tokens) > 0 => return None,
            Self::Times => {
                bridge.toys().iter().map(|toy| toy.time().to_string()).zip(0..).collect()
            }
        };
        let mut named = Vec::with_capacity(tokens.len());
        for token in tokens {
            work.spend(100).await;
            let alias = |text: &str| aliases.get(text).map(|&toy| Lexeme::Toy(toy));
            let kinds: Option<Vec<Lexeme>> = match token.kind {
                Lexeme::Number(number) => alias(&number.to_string()).map(|toy| vec![toy]),
                Lexeme::Word | Lexeme::Unknown => (alias(token.text).map(|toy| vec![toy]))
                    .or_else(|| token.text.split_inclusive(|_| true).map(alias).collect())
                    .filter(|toys| toys.len() <= bridge.toys().len()),
                _ => None,
            };
            match kinds {
                Some(kinds) => named.extend(kinds.into_iter().map(|kind| Token { kind, ..*token })),
                None => named.push(*token),
            }
        }
        let has_news = self == Self::Names || toys(&named) > toys(tokens);
        unname(&mut named);
        has_news.then_some(named)
    }
}

fn is_toy(token: &Token) -> bool {
    matches!(token.kind, Lexeme::Toy(_))
}

/// Takes back what only looks like a toy: the `a` of `a torch`, and the time in `1 2 → 2` or in
/// `state(2, ['1', '2'])`.
fn unname(tokens: &mut [Token]) {
    let quotes_names = tokens.iter().any(|token| is_toy(token) && token.text.starts_with('\''));
    for at in 0..tokens.len() {
        let (before, [token, next, ..]) = tokens.split_at_mut(at) else { break };
        let follows_a_move = matches!(before, [.., last, Token { kind: Lexeme::Arrow(_), .. }]
            if is_toy(last) || last.kind == Lexeme::Close);
        let is_last = matches!(next.kind, Lexeme::Comma | Lexeme::Stop | Lexeme::Break);
        if token.text.eq_ignore_ascii_case("a") && next.is_word(THINGS) {
            token.kind = Lexeme::Word;
        } else if is_toy(token)
            && (quotes_names || (follows_a_move && is_last))
            && let Ok(time) = token.text.parse::<Time>()
        {
            token.kind = Lexeme::Number(time);
        }
    }
}
