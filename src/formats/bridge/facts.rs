//! Prolog facts that pair names with times, under any predicate.

use std::collections::HashMap;

use super::found::{Found, no_toys};
use super::settings::Setting;
use crate::bridge::Time;
use crate::bridge::puzzle::{MAX_TOYS, folded};
use crate::error::{Result, refuse};
use crate::formats::input::{is_one_of, label_words};
use crate::formats::prolog::{Fact, Facts, Token, TokenKind};
use crate::formats::reading::ledger::{Evidence, Ledger};
use crate::formats::reading::source::Source;

const USUAL: &str = "toy_time";
const TIME_WORDS: &str = "time times takes cross crossing minutes duration speed cost";

pub(in crate::formats) async fn read(
    source: &Source<'_>,
    ledger: &mut Ledger<'_>,
) -> Result<Found> {
    let mut all = Facts::of(source);
    let mut facts = Vec::new();
    while let Some(fact) = all.next().await {
        if facts.len() == 3 * MAX_TOYS {
            break;
        }
        facts.push(fact);
    }
    let predicates = predicates(&facts);
    let Some(&(likeliest, _)) = predicates.first() else { return Err(no_toys()) };
    for fact in facts.iter().filter(|fact| fact.name == likeliest) {
        toys(fact).iter().flatten().for_each(|(name, _)| ledger.weigh(Evidence::Strong, name.line));
    }
    if likeliest == USUAL {
        ledger.weigh(Evidence::Declared, 1);
    }
    let options: Vec<_> = predicates.iter().map(|(name, _)| format!("the {name} facts")).collect();
    let predicate = predicates[ledger.choose("the toys", &options)].0;

    let spellings: HashMap<String, String> = (facts.iter())
        .filter(|fact| fact.name == "display_name")
        .filter_map(|fact| match fact.values()[..] {
            [toy, spelling] => Some((folded(&toy.text()), spelling.text())),
            _ => None,
        })
        .collect();
    let mut found = Found::default();
    for fact in &facts {
        source.work.spend(400).await;
        let is_used = read_fact(fact, predicate, &spellings, &mut found);
        if is_used.map_err(|error| error.on_line(fact.line))? {
            fact.mark_used(ledger);
        }
    }
    Ok(found)
}

/// Each predicate that could hold the toys, with how many it would give. The likeliest is first.
fn predicates<'a>(facts: &'a [Fact]) -> Vec<(&'a str, usize)> {
    let mut counts: HashMap<&str, usize> = HashMap::new();
    for fact in facts {
        let toys = toys(fact).map_or(0, |toys| toys.len());
        if toys > 0 || fact.name == USUAL {
            *counts.entry(&fact.name).or_default() += toys;
        }
    }
    let mut predicates: Vec<_> = counts.into_iter().collect();
    predicates.sort_by_cached_key(|&(name, count)| {
        let words = label_words(name);
        let rank = TIME_WORDS.split(' ').position(|known| words.contains(&known));
        (name != USUAL, rank.unwrap_or(usize::MAX), std::cmp::Reverse(count), name)
    });
    predicates
}

/// The names and times in `time(buzz, 5)`, `time(5, buzz)` or `toys([buzz-5, woody-10])`.
fn toys<'a>(fact: &Fact<'a>) -> Option<Vec<(Token<'a>, &'a str)>> {
    let is_list = fact.inside.first().is_some_and(|token| token.is("["));
    // In a list, a functor or an operator may hold each pair together.
    let values: Vec<Token> = (fact
        .inside
        .iter()
        .zip(fact.inside.iter().skip(1).map(Some).chain([None])))
    .filter(|(token, next)| token.kind != TokenKind::Mark && !next.is_some_and(|next| next.is("(")))
    .map(|(&token, _)| token)
    .collect();
    let (pairs, []) = values.as_chunks() else { return None };
    let is_name = |token: Token| {
        let is_variable = token.kind == TokenKind::Word && token.raw.starts_with('_');
        token.kind != TokenKind::Number && !is_variable
    };
    let toy = |&[first, second]: &[Token<'a>; 2]| match (first.kind, second.kind) {
        (_, TokenKind::Number) if is_name(first) || fact.name == USUAL => {
            Some((first, if is_list { second.raw.trim_start_matches('-') } else { second.raw }))
        }
        (TokenKind::Number, _) if is_name(second) => Some((second, first.raw)),
        _ => None,
    };
    (is_list || pairs.len() == 1).then(|| pairs.iter().map(toy).collect())?
}

/// Says whether the fact was of use.
fn read_fact(
    fact: &Fact,
    predicate: &str,
    spellings: &HashMap<String, String>,
    found: &mut Found,
) -> Result<bool> {
    let setting = match fact.values()[..] {
        [value] if value.kind == TokenKind::Number || is_one_of(value.raw, "none") => {
            Setting::labelled(&fact.name).map(|setting| (setting, value.raw))
        }
        _ => None,
    };
    if fact.name != predicate && setting.is_none() {
        return Ok(fact.name == "display_name");
    }
    fact.fault.clone().map_or(Ok(()), Err)?;
    if let Some((setting, value)) = setting {
        return setting.apply(value, found).map(|()| true);
    }
    let Some(toys) = toys(fact) else {
        refuse!("{predicate} takes a name and a time, such as {predicate}(buzz, 5)");
    };
    for (name, time) in toys {
        let name = spellings.get(&folded(&name.text())).cloned().unwrap_or_else(|| name.text());
        found.add(fact.line, &name, Time::read(time, Time::MAX_CROSSING)?)?;
    }
    Ok(true)
}
