//! Finding models of any sentences, and so whether one entails another.

use std::collections::BTreeSet;

use super::definitions::Definitions;
use super::solver::Solver;
use super::{Literal, PastBudget, Sentence, Symbol};
use crate::work::Work;

/// The symbols that are true. All others are false.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Model(pub BTreeSet<Symbol>);

impl Model {
    pub(crate) fn value(&self, symbol: Symbol) -> bool {
        self.0.contains(&symbol)
    }

    pub(crate) fn satisfies(&self, sentence: &Sentence) -> bool {
        sentence.holds(&|symbol| self.value(symbol))
    }

    pub(crate) fn literal(&self, symbol: Symbol) -> Literal {
        Literal { symbol, is_positive: self.value(symbol) }
    }
}

fn unused(sentences: &[&Sentence]) -> Symbol {
    let last = sentences.iter().flat_map(|sentence| sentence.symbols()).max();
    Symbol(last.map_or(0, |Symbol(last)| last + 1))
}

/// One in which all of `sentences` hold.
pub(crate) async fn find(
    sentences: &[&Sentence],
    work: &Work,
) -> Result<Option<Model>, PastBudget> {
    let unused = unused(sentences);
    let mut definitions = Definitions::new(unused);
    for sentence in sentences {
        work.spend(300).await;
        definitions.assert_plainly(sentence);
    }
    let found = Solver::new(definitions.take(), work).await.patient().model(work).await?;
    let is_kept = |literal: &Literal| literal.is_positive && literal.symbol < unused;
    Ok(found.map(|all| Model(all.into_iter().filter(is_kept).map(|it| it.symbol).collect())))
}

pub(crate) async fn entails(
    premise: &Sentence,
    conclusion: &Sentence,
    work: &Work,
) -> Result<bool, PastBudget> {
    Ok(find(&[premise, &conclusion.opposite()], work).await?.is_none())
}

/// Up to `most` that differ on `symbols`, in the order of a truth table's rows.
pub(crate) async fn list(
    sentences: &[&Sentence],
    symbols: &[Symbol],
    most: usize,
    work: &Work,
) -> Result<Vec<Model>, PastBudget> {
    let (mut found, mut not_again) = (Vec::new(), Vec::new());
    while found.len() < most {
        let all = Vec::from_iter(sentences.iter().copied().chain(&not_again));
        let Some(model) = find(&all, work).await? else { break };
        not_again.push(Sentence::any(symbols.iter().map(|&one| (!model.literal(one)).sentence())));
        found.push(model);
    }
    found.sort_by_cached_key(|model| Vec::from_iter(symbols.iter().map(|&one| model.value(one))));
    Ok(found)
}

/// A model of `sentence` in which as few symbols are true as can be.
pub(crate) async fn sparsest(
    sentence: &Sentence,
    work: &Work,
) -> Result<Option<Model>, PastBudget> {
    const MOST_TRIED: usize = 200;
    let mut best: Option<Model> = None;
    let mut not_again = Vec::new();
    // Each model rules out all that hold it, so only those that could be smaller are met.
    while not_again.len() < MOST_TRIED {
        let all = Vec::from_iter([sentence].into_iter().chain(&not_again));
        let Some(mut model) = find(&all, work).await? else { break };
        for symbol in model.0.clone() {
            model.0.remove(&symbol);
            if !model.satisfies(sentence) {
                model.0.insert(symbol);
            }
        }
        not_again.push(Sentence::any(model.0.iter().map(|&one| !Sentence::Symbol(one))));
        best = best.into_iter().chain([model]).min_by_key(|model| model.0.len());
    }
    Ok(best)
}

/// The literals that hold in every model of `sentences`, which have one.
pub(crate) async fn certain(
    sentences: &[&Sentence],
    work: &Work,
) -> Result<Vec<Literal>, PastBudget> {
    let first = find(sentences, work).await?.unwrap_or_default();
    let mut open = Vec::from_iter((0..unused(sentences).0).map(|one| first.literal(Symbol(one))));
    loop {
        let one_fails = Sentence::any(open.iter().map(|&literal| (!literal).sentence()));
        let Some(model) = find(&[sentences, &[&one_fails]].concat(), work).await? else {
            return Ok(open);
        };
        open.retain(|&literal| model.literal(literal.symbol) == literal);
    }
}
