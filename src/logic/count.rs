//! Counting models without listing them.
//!
//! It splits on a symbol as DPLL does, but adds up both sides. Clauses that share no symbol are
//! counted apart and multiplied, and each such part is counted only once.

use std::collections::{BTreeMap, HashMap};

use num_bigint::BigUint;

use super::definitions::Definitions;
use super::{Clause, Literal, PastBudget, Sentence, Symbol};
use crate::work::Work;

/// In looks at a clause.
const MAX_EFFORT: usize = 30_000_000;
/// In clauses.
const MOST_REMEMBERED: usize = 500_000;
const MAX_DEPTH: usize = 300;

/// How many models `sentences` have, over the first so many `symbols`.
pub(crate) async fn models(
    sentences: &[&Sentence],
    symbols: usize,
    work: &Work,
) -> Result<BigUint, PastBudget> {
    // A defined symbol has just one value in each model, so it does not change the count.
    let mut definitions = Definitions::new(Symbol(symbols));
    sentences.iter().for_each(|sentence| definitions.assert_plainly(sentence));
    let mut clauses = definitions.take();
    clauses.retain(|clause| !clause.is_tautology());
    let symbols = definitions.unused().0;
    let mut counter = Counter { known: HashMap::new(), remembered: 0, effort: 0, symbols, work };
    counter.count(clauses, symbols, 0).await
}

struct Counter<'a> {
    known: HashMap<Vec<Clause>, BigUint>,
    remembered: usize,
    effort: usize,
    symbols: usize,
    work: &'a Work,
}

impl Counter<'_> {
    /// Over as many symbols as are `open`, which include those of the clauses.
    async fn count(
        &mut self,
        mut clauses: Vec<Clause>,
        mut open: usize,
        depth: usize,
    ) -> Result<BigUint, PastBudget> {
        loop {
            self.effort += clauses.len();
            self.work.report(self.effort, MAX_EFFORT);
            self.work.spend(30 * clauses.len()).await;
            if self.effort > MAX_EFFORT || depth > MAX_DEPTH {
                return Err(PastBudget);
            }
            match clauses.iter().map(Clause::literals).min_by_key(|literals| literals.len()) {
                Some([]) => return Ok(BigUint::ZERO),
                Some(&[unit]) => (clauses, open) = (given(clauses, unit), open - 1),
                _ => break,
            }
        }
        let mut count = BigUint::from(1_u8);
        for part in parts(clauses, self.symbols) {
            let uses = uses(&part);
            open -= uses.len();
            count *= self.count_part(part, uses, depth).await?;
        }
        Ok(count << open)
    }

    async fn count_part(
        &mut self,
        part: Vec<Clause>,
        uses: BTreeMap<Symbol, usize>,
        depth: usize,
    ) -> Result<BigUint, PastBudget> {
        if let Some(known) = self.known.get(&part) {
            return Ok(known.clone());
        }
        let busiest = uses.iter().max_by_key(|&(_, uses)| uses).map(|(&symbol, _)| symbol);
        let mut count = BigUint::ZERO;
        for literal in busiest.map(Literal::positive).into_iter().flat_map(|it| [it, !it]) {
            count += Box::pin(self.count(given(part.clone(), literal), uses.len() - 1, depth + 1))
                .await?;
        }
        if self.remembered < MOST_REMEMBERED {
            self.remembered += part.len();
            self.known.insert(part, count.clone());
        }
        Ok(count)
    }
}

/// What is left of `clauses` once `literal` is true.
fn given(mut clauses: Vec<Clause>, literal: Literal) -> Vec<Clause> {
    clauses.retain(|clause| !clause.has(literal));
    for clause in clauses.iter_mut().filter(|clause| clause.has(!literal)) {
        *clause = clause.resolve(&Clause::new(vec![literal]), !literal);
    }
    clauses
}

/// How much each symbol bears on `clauses`. A short clause counts for more, being nearly a unit.
fn uses(clauses: &[Clause]) -> BTreeMap<Symbol, usize> {
    let mut uses = BTreeMap::new();
    for literals in clauses.iter().map(Clause::literals) {
        for literal in literals {
            *uses.entry(literal.symbol).or_default() += if literals.len() == 2 { 3 } else { 1 };
        }
    }
    uses
}

/// Groups of `clauses` that share no symbol. None of the clauses is empty.
fn parts(clauses: Vec<Clause>, symbols: usize) -> impl Iterator<Item = Vec<Clause>> {
    fn leader(leaders: &mut [usize], Symbol(mut at): Symbol) -> usize {
        while leaders[at] != at {
            leaders[at] = leaders[leaders[at]];
            at = leaders[at];
        }
        at
    }
    let mut leaders = Vec::from_iter(0..symbols);
    for pair in clauses.iter().flat_map(|clause| clause.literals().windows(2)) {
        let [first, second] = [pair[0], pair[1]].map(|it| leader(&mut leaders, it.symbol));
        leaders[first] = second;
    }
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    for clause in clauses {
        parts.entry(leader(&mut leaders, clause.literals()[0].symbol)).or_default().push(clause);
    }
    parts.into_values()
}
