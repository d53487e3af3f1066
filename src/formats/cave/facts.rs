//! A cave as Prolog facts: `pit(3,1).`, `pit_at([3,1]).` or `at(pit, 3, 1).`

use std::collections::HashSet;

use super::convention::Convention;
use super::labels::Label;
use super::listing::Listing;
use super::placing::Thing;
use crate::error::{Result, refuse};
use crate::formats::input::label_words;
use crate::formats::prolog::{Fact, Facts, TokenKind};
use crate::formats::reading::ledger::{Evidence, Ledger};
use crate::formats::reading::source::Source;
use crate::text::words::choice;
use crate::wumpus::Cave;

pub(in crate::formats) async fn read(source: &Source<'_>, ledger: &mut Ledger<'_>) -> Result<Cave> {
    let mut listing = Listing::new(Convention::XyFromOne);
    listing.is_customary = true;
    let mut facts = Facts::of(source);
    let mut style = None;
    let mut outcome = Ok(());
    while let Some(fact) = facts.next().await {
        source.work.spend(600).await;
        let read = read_fact(&fact, &mut listing, &mut style, ledger);
        outcome = outcome.and(read.map_err(|error| error.on_line(fact.line)));
    }
    outcome?;
    listing.usual = style.unwrap_or(listing.usual);
    listing.into_cave(ledger)
}

fn read_fact(
    fact: &Fact,
    listing: &mut Listing,
    style: &mut Option<Convention>,
    ledger: &mut Ledger,
) -> Result<()> {
    let mut words = label_words(&fact.name);
    let mut arguments = Vec::new();
    for (index, token) in fact.inside.iter().enumerate() {
        // The `room` of `pit(room(3,1))`.
        let is_functor = fact.inside.get(index + 1).is_some_and(|next| next.is("("));
        match token.kind {
            TokenKind::Mark => {}
            TokenKind::Word if Thing::called(token.raw).is_some() => words.push(token.raw),
            TokenKind::Word if is_functor => {}
            _ => arguments.push(token),
        }
    }
    if let ("rules", [rules]) = (fact.name.as_str(), &arguments[..]) {
        listing.rules = choice(&rules.raw.to_ascii_lowercase()).ok();
        if listing.rules.is_some() {
            fact.mark_used(ledger);
        }
        return Ok(());
    }
    // A whole cave in one term is for the reader of lists.
    let is_whole =
        words.iter().filter_map(|word| Thing::called(word)).collect::<HashSet<_>>().len() > 1;
    let Some(label) = Label::of(&words).filter(|_| !is_whole) else { return Ok(()) };
    let is_hazard = matches!(label, Label::Thing(Thing::Pit | Thing::Wumpus | Thing::Gold));
    let is_plain = matches!(fact.name.as_str(), "pit" | "wumpus" | "gold");
    let is_ground = arguments.iter().all(|token| token.kind == TokenKind::Number);
    // Programs use these words for other things too, as in `wumpus_alive(true)`.
    let is_about_square = arguments.len() > 1 || !matches!(label, Label::Thing(_));
    if !(is_plain || (is_ground && is_about_square && fact.name.len() > 1)) {
        return Ok(());
    }
    ledger.weigh(
        if is_hazard && is_about_square { Evidence::Sure } else { Evidence::Fair },
        fact.line,
    );
    fact.fault.clone().map_or(Ok(()), Err)?;
    if is_hazard {
        if style.is_none() && is_about_square {
            ledger.weigh(Evidence::Declared, fact.line);
        }
        let is_exercise = fact.inside.first().is_some_and(|token| token.is("("));
        let this = if is_exercise { Convention::RowsFromZero } else { Convention::XyFromOne };
        if *style.get_or_insert(this) != this {
            refuse!(
                "this is ambiguous: pit((row,column)) and pit(x,y) count squares differently, \
                 and both styles are used"
            );
        }
    }
    let numbers: Vec<&str> = arguments.iter().map(|token| token.raw).collect();
    if listing.enter(fact.line, label, &numbers)? {
        fact.mark_used(ledger);
    }
    Ok(())
}
