//! The words around the toys: which give a direction, which are only prose, and which must have
//! been meant as a name.

use super::items::Item;
use super::tokens::{Lexeme, Token};
use crate::bridge::rules::Side;
use crate::formats::input::{is_one_of, label_words};

const OVER: &str = "forward forwards fwd lr ltr";
const BACK: &str = "back backward backwards return returns returned returning rl rtl";
const MOVING: &str = "cross crosses crossed crossing go goes went going walk walks walked move \
    moves moved come comes came travel travels run runs send sends sent bring brings brought \
    carry carries take takes took taking over across head heads escort escorts";
const JOINING: &str = "and with plus";
const PROSE: &str = "the a an to from of in on at for it is are was by then next first finally now \
    again last both together alone they he she his her their bridge torch flashlight light lamp \
    lantern side bank other time times total clock elapsed cost so far min mins minute minutes m s \
    sec seconds hours t toy toys person people start end done state step trip which that after \
    remaining remain has have nil none true false yes no battery";
const TOTALS: &str = "answer result t total time cost minutes min mins takes took elapsed";

/// Which way a move is said to go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    From(Side),
    /// A bank with no "from" or "to". Some programs name the one left, and some the one reached.
    Bank(Side),
}

pub(super) fn bank(word: &str) -> Option<Side> {
    let left = is_one_of(word, "left l west").then_some(Side::Left);
    left.or(is_one_of(word, "right r east").then_some(Side::Right))
}

pub(super) fn way(item: Item) -> Option<Way> {
    let mut words = Vec::new();
    let mut arrow = None;
    for (index, token) in item.0.iter().enumerate() {
        // Not the `R` of `R = …`, nor the `left` of `50 minutes left`.
        let is_label = item.0.get(index + 1).is_some_and(|next| next.kind == Lexeme::Colon);
        let is_remainder = index > 0 && item.0[index - 1].is_word("min mins minutes time");
        match token.kind {
            Lexeme::Word if !is_label && !is_remainder => words.extend(label_words(token.text)),
            Lexeme::Arrow(from) => arrow = arrow.or(Some(from)),
            _ => {}
        }
    }
    let mut banks = words.iter().enumerate().filter_map(|(at, word)| Some((at, bank(word)?)));
    let follows = |at: usize, known| words[..at].iter().rev().take(2).any(|w| is_one_of(w, known));
    let has = |known| words.iter().any(|word| is_one_of(word, known));
    Some(match (banks.next(), banks.next()) {
        (Some((at, side)), _) if follows(at, "to") => Way::From(side.other()),
        (Some((at, side)), _) if follows(at, "from") => Way::From(side),
        (Some((_, side)), Some((_, other))) if side != other => {
            Way::From(if arrow == Some(Side::Right) { other } else { side })
        }
        _ if has(BACK) => Way::From(Side::Right),
        _ if has(OVER) => Way::From(Side::Left),
        (Some((_, side)), _) => Way::Bank(side),
        _ => Way::From(arrow?),
    })
}

fn is_known(token: &Token) -> bool {
    let is_known = |word: &str| {
        bank(word).is_some()
            || [OVER, BACK, MOVING, JOINING, PROSE].iter().any(|known| is_one_of(word, known))
    };
    !token.text.contains(|c: char| c.is_ascii_digit())
        && label_words(token.text).into_iter().all(is_known)
        || is_one_of(token.text, "l2r r2l")
}

fn is_motion(token: &Token) -> bool {
    matches!(token.kind, Lexeme::Arrow(_))
        || [MOVING, BACK, OVER].iter().any(|verbs| token.is_word(verbs))
}

/// The words that are neither known, nor a functor, nor a label, with their places.
fn unknown<'a>(item: Item<'a>) -> impl Iterator<Item = (usize, &'a Token<'a>)> {
    item.0.iter().enumerate().filter(move |&(index, token)| {
        let leads = |next: &Token| {
            next.kind == Lexeme::Colon
                || (next.kind == Lexeme::Open && next.column == token.column + token.text.len())
        };
        token.kind == Lexeme::Word && !is_known(token) && !item.0.get(index + 1).is_some_and(leads)
    })
}

/// An unknown word that stands where a toy's name would, in a move.
pub(super) fn stranger<'a>(item: Item<'a>) -> Option<&'a str> {
    let is_sentence = item.0.iter().filter(|token| token.kind == Lexeme::Word).count() > 2;
    let is_joint = |token: &Token| token.kind == Lexeme::Joint || token.is_word(JOINING);
    let stands_as_name = |&(index, token): &(usize, &Token)| {
        let before = item.0[..index].last();
        let after = item.0.get(index + 1);
        let is_capitalised = index > 0 && token.text.starts_with(char::is_uppercase);
        let is_joined = before.is_some_and(|before| before.is_word(JOINING))
            || after.is_some_and(|after| after.is_word(JOINING) || is_motion(after))
            || (before.is_none_or(|before| is_joint(before) || before.kind == Lexeme::Open)
                && after.is_none_or(|after| is_joint(after) || after.kind == Lexeme::Close));
        let is_verb = before.is_some_and(|before| before.toy().is_some());
        !is_sentence || is_capitalised || (is_joined && !is_verb)
    };
    unknown(item).find(stands_as_name).map(|(_, token)| token.text)
}

/// For an item with no toy in it: the name that it gets wrong, if it is meant as a move at all.
pub(super) fn misspelt_move<'a>(item: Item<'a>, capacity: usize) -> Option<&'a str> {
    let (index, first) = unknown(item).next()?;
    let is_name = |token: &Token| token.kind == Lexeme::Word && !is_known(token);
    let is_only_names = unknown(item).count() <= capacity
        && item.0.iter().all(|t| is_name(t) || t.kind == Lexeme::Joint || t.is_word(JOINING))
        && !first.line.text.contains(['$', '@', '!']);
    let is_subject = index == 0 && item.0.iter().take(4).any(is_motion) && !item.has(Lexeme::Colon);
    let is_argument =
        item.has(Lexeme::Open) && (way(item).is_some() || item.0[0].kind == Lexeme::Open);
    (is_only_names || is_subject || is_argument).then_some(first.text)
}

/// Whether an item with one number gives it as a time.
pub(super) fn gives_time(item: Item) -> bool {
    let words = || item.0.iter().filter(|token| token.kind == Lexeme::Word);
    let is_about_machine =
        words().any(|word| word.is_word("cpu run running execution seconds ms s"));
    let is_time =
        |token: &Token| label_words(token.text).iter().any(|word| is_one_of(word, TOTALS));
    words().next().is_none() || (words().any(is_time) && !is_about_machine)
}

/// Whether the whole answer is `false.`, `No solution` or the like.
pub(super) fn says_none(tokens: &[Token]) -> bool {
    let fits = |token: &Token| {
        token.kind == Lexeme::Break
            || token.is_word(
                "false no none impossible there is solution solutions schedule found exists",
            )
    };
    tokens.iter().all(fits) && tokens.iter().any(|token| token.is_word("false no none impossible"))
}
