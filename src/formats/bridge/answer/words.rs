//! The words around the toys: which give a direction, which are only prose, and which must have
//! been meant as a name.

use super::tokens::{Lexeme, Token};
use super::vocabulary::{BACK, EXPLAINING, MOVING, OVER, THINGS, THROWING, TOTALS, bank};
use crate::bridge::rules::Side;
use crate::formats::input::{is_one_of, label_words};

/// Which way a move is said to go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    From(Side),
    /// A bank with no "from" or "to". Some programs name the one left, and some the one reached.
    Bank(Side),
}

pub(super) fn has(part: &[Token], kind: Lexeme) -> bool {
    part.iter().any(|token| token.kind == kind)
}

pub(super) fn is_motion(token: &Token) -> bool {
    matches!(token.kind, Lexeme::Arrow(_))
        || [MOVING, BACK, OVER].iter().any(|verbs| token.is_word(verbs))
}

/// The way that a move goes, if all its words are understood. Arrows count only in an answer that
/// `has_both_arrows`: in any other they may mean "and then".
pub(super) fn way(part: &[Token], has_both_arrows: bool) -> Option<Way> {
    let mut words = Vec::new();
    let mut arrow = None;
    for (index, token) in part.iter().enumerate() {
        // Not the `R` of `R = …`, nor the `left` of `50 minutes left`.
        let is_label = part.get(index + 1).is_some_and(|next| next.kind == Lexeme::Colon);
        let is_remainder = index > 0 && part[index - 1].is_word("min mins minutes time");
        match token.kind {
            Lexeme::Unknown => return None,
            Lexeme::Word if !is_label && !is_remainder => words.extend(label_words(token.text)),
            Lexeme::Arrow(from) => arrow = arrow.or(Some(from)),
            _ => {}
        }
    }
    let mut banks = words.iter().enumerate().filter_map(|(at, word)| Some((at, bank(word)?)));
    let follows = |at: usize, known| words[..at].iter().rev().take(2).any(|w| is_one_of(w, known));
    let says = |known| words.iter().any(|word| is_one_of(word, known));
    Some(match (banks.next(), banks.next()) {
        (Some((at, side)), _) if follows(at, "to") => Way::From(side.other()),
        (Some((at, side)), _) if follows(at, "from") => Way::From(side),
        (Some((_, side)), Some((_, other))) if side != other => {
            Way::From(if arrow == Some(Side::Right) { other } else { side })
        }
        // A toy that has returned may well "go back over".
        _ if says(BACK) && !says("over across again") => Way::From(Side::Right),
        _ if says(OVER) => Way::From(Side::Left),
        (Some((_, side)), _) => Way::Bank(side),
        _ => Way::From(arrow.filter(|_| has_both_arrows)?),
    })
}

/// Whether `part` names toys to say where they are or what they are like, rather than to move them.
pub(super) fn is_remark(part: &[Token]) -> bool {
    let lead = part.split(Token::is_mention).next().unwrap_or_default();
    let reports = |token: &Token| {
        let is_report =
            |word| bank(word).is_some() || is_one_of(word, "state total time remaining");
        token.kind == Lexeme::Word && label_words(token.text).into_iter().any(is_report)
    };
    let is_labelled = has(lead, Lexeme::Colon) && lead.iter().any(reports);
    (is_labelled || has(part, Lexeme::Unknown)) && !part.iter().any(is_motion)
}

/// Whether `part` may be giving a reason, rather than a move.
pub(super) fn explains(part: &[Token]) -> bool {
    part.iter().any(|token| token.is_word(EXPLAINING))
}

/// Whether `part` has its toys stay behind, or go with no torch.
pub(super) fn denies(part: &[Token]) -> bool {
    let is_denial = |(at, token): (usize, &Token)| {
        let mut next = part[at + 1..].iter().take(2);
        token.is_word(THROWING)
            || (token.is_word("not never") && next.next().is_some_and(is_motion))
            || (token.is_word("without") && next.any(|next| next.is_word(THINGS)))
    };
    part.iter().enumerate().any(is_denial)
}

/// Whether a toy goes with someone who is not named, as in `Rex and the pig`.
pub(super) fn has_unnamed_partner(part: &[Token]) -> bool {
    let is_partnered = |words: &[Token]| {
        words[0].is_mention() && words[1].kind == Lexeme::Joint && words[3].kind == Lexeme::Unknown
    };
    part.windows(4).any(|words| words[2].is_word("the a his her their") && is_partnered(words))
}

/// What stands where a toy's name would, and is none.
pub(super) fn stranger<'a>(part: &'a [Token<'a>], by_times: bool) -> Option<&'a Token<'a>> {
    use Lexeme::*;
    let is_bare = part.iter().all(|token| matches!(token.kind, Toy(_) | Number(_) | Joint | Comma));
    let numbers_are_toys =
        is_bare && (by_times || (part.len() > 1 && !part.iter().any(Token::is_mention)));
    let stands_as_name = |&(index, token): &(usize, &Token)| {
        let (before, after) = (part[..index].last(), part.get(index + 1));
        let is_verb = before.is_some_and(|toy| {
            toy.is_mention()
                && token.text.starts_with(char::is_lowercase)
                && (toy.text.starts_with(char::is_uppercase) || token.text.ends_with('s'))
        });
        let is_prose = |token: &Token| matches!(token.kind, Word | Unknown);
        match token.kind {
            Number(_) => numbers_are_toys,
            Unknown => {
                !is_verb
                    && !before.is_some_and(is_prose)
                    && after.is_none_or(|after| !is_prose(after) || is_motion(after))
            }
            _ => false,
        }
    };
    part.iter().enumerate().find(stands_as_name).map(|(_, token)| token)
}

/// Whether a part with no toy in it gives its number as a time.
pub(super) fn gives_time(part: &[Token]) -> bool {
    let words = || part.iter().filter(|token| matches!(token.kind, Lexeme::Word | Lexeme::Unknown));
    let is_about_machine =
        words().any(|word| word.is_word("cpu run running execution seconds ms s"));
    let is_time =
        |token: &Token| label_words(token.text).iter().any(|word| is_one_of(word, TOTALS));
    words().next().is_none() || (words().any(is_time) && !is_about_machine)
}

/// Whether the whole answer is `false.`, `No solution` or the like.
pub(super) fn says_none(tokens: &[Token]) -> bool {
    let fits = |token: &Token| {
        matches!(token.kind, Lexeme::Break | Lexeme::Stop)
            || token.is_word(
                "false no none impossible there is solution solutions schedule found exists",
            )
    };
    tokens.iter().all(fits) && tokens.iter().any(|token| token.is_word("false no none impossible"))
}
