//! Answers that give who is on each bank, so that a move is the difference between two states.

use super::items::Item;
use super::tokens::{Lexeme, Token};
use super::words;

/// The tokens of each bank: the innermost brackets, or else the sides of a bar or of a label.
pub(super) fn banks<'a>(item: Item<'a>, by_times: bool) -> Vec<Item<'a>> {
    let is_member = |token: &Token| token.toy().is_some() || (by_times && token.number().is_some());
    let is_bank = |inside: &Item| {
        inside.0.iter().any(is_member) || inside.0.iter().all(|token| token.kind == Lexeme::Break)
    };
    let mut banks = Vec::new();
    let mut opened = Vec::new();
    let mut last_end = 0;
    for (index, token) in item.0.iter().enumerate() {
        if token.kind == Lexeme::Open {
            opened.push(index);
        } else if token.kind == Lexeme::Close
            && let Some(start) = opened.pop().filter(|&start| start >= last_end)
        {
            let inside = Item(&item.0[start + 1..index]);
            if is_bank(&inside) && !is_toy_and_time(inside) {
                banks.push(inside);
                last_end = index;
            }
        }
    }
    if !banks.is_empty() {
        return banks;
    }
    let is_label = |token: &Token| token.kind == Lexeme::Word && words::bank(token.text).is_some();
    let parts = |is_divider: &dyn Fn(&Token) -> bool| item.0.split(is_divider).map(Item).collect();
    match item.0.iter().filter(|token| is_label(token)).count() {
        2.. if item.has(Lexeme::Colon) => {
            let labelled: Vec<Item> = parts(&is_label);
            labelled.into_iter().skip(1).take(2).collect()
        }
        _ if item.has(Lexeme::Bar) => {
            let mut sides: Vec<Item> = parts(&|token| token.kind == Lexeme::Bar);
            // The bridge itself may be drawn between two bars.
            sides.drain(1..sides.len() - 1);
            sides
        }
        _ => Vec::new(),
    }
}

/// `[buzz, 5]`, which is one toy and not a bank.
fn is_toy_and_time(inside: Item) -> bool {
    inside.0.len() == 3
        && inside.toys().count() == 1
        && inside.0.iter().any(|t| t.number().is_some())
}

/// Whether `toys` names each of `count` toys once.
pub(super) fn is_everyone(toys: &[usize], count: usize) -> bool {
    let mut is_named = vec![false; if toys.len() == count { count } else { return false }];
    toys.iter().all(|&toy| !std::mem::replace(&mut is_named[toy], true))
}

/// The tokens of the move, in an item that also gives the state after it or before it.
pub(super) fn without_state(item: Item, count: usize) -> Item {
    let is_divider =
        |two: &[Token]| matches!((two[0].kind, two[1].kind), (Lexeme::Arrow(_), Lexeme::Bar));
    if let Some(arrow) =
        item.0.windows(2).position(is_divider).filter(|_| item.0[0].kind != Lexeme::Bar)
    {
        return Item(&item.0[..=arrow]);
    }
    let places: Vec<usize> = (0..item.0.len()).filter(|&at| item.0[at].toy().is_some()).collect();
    let Some(moving @ 1..) = places.len().checked_sub(count) else { return item };
    let toys: Vec<usize> = item.toys().collect();
    let is_gap_before = |toy: usize| {
        let between = &item.0[places[toy - 1] + 1..places[toy]];
        between.iter().any(|token| token.kind != Lexeme::Joint && !token.is_word("and"))
    };
    if is_everyone(&toys[moving..], count) && is_gap_before(moving) {
        Item(&item.0[..=places[moving - 1]])
    } else if is_everyone(&toys[..count], count) && is_gap_before(count) {
        Item(&item.0[places[count]..=places[places.len() - 1]])
    } else {
        item
    }
}
