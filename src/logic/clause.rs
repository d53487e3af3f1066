//! Literals and clauses.

use std::ops::Not;

use super::sentence::{Sentence, Symbol};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Literal {
    pub symbol: Symbol,
    pub is_positive: bool,
}

impl Literal {
    pub(crate) fn positive(symbol: Symbol) -> Self {
        Self { symbol, is_positive: true }
    }

    /// If that is all that `sentence` is.
    pub(crate) fn of(sentence: &Sentence) -> Option<Self> {
        match sentence {
            &Sentence::Symbol(symbol) => Some(Self::positive(symbol)),
            Sentence::Not(inner) => Self::of(inner).map(Not::not),
            _ => None,
        }
    }

    pub(crate) fn sentence(self) -> Sentence {
        let symbol = Sentence::Symbol(self.symbol);
        if self.is_positive { symbol } else { !symbol }
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self { is_positive: !self.is_positive, ..self }
    }
}

/// A set of literals, of which at least one is true. The empty clause is a contradiction.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Clause(Vec<Literal>);

impl Clause {
    pub(crate) fn new(mut literals: Vec<Literal>) -> Self {
        literals.sort_unstable();
        literals.dedup();
        Self(literals)
    }

    /// If `sentence` is just literals joined by ∨.
    pub(crate) fn of(sentence: &Sentence) -> Option<Self> {
        let literals = match sentence {
            Sentence::Or(parts) => {
                let clauses: Vec<Self> = parts.iter().map(Self::of).collect::<Option<_>>()?;
                clauses.into_iter().flat_map(|clause| clause.0).collect()
            }
            _ => vec![Literal::of(sentence)?],
        };
        Some(Self::new(literals))
    }

    pub(crate) fn literals(&self) -> &[Literal] {
        &self.0
    }

    pub(crate) fn has(&self, literal: Literal) -> bool {
        self.0.binary_search(&literal).is_ok()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// It has a symbol and its negation, and so says nothing.
    pub(crate) fn is_tautology(&self) -> bool {
        self.0.windows(2).any(|pair| pair[0].symbol == pair[1].symbol)
    }

    pub(crate) fn sentence(&self) -> Sentence {
        Sentence::any(self.0.iter().map(|literal| literal.sentence()))
    }

    /// Its literals whose negations are in `other`.
    pub(crate) fn complements(&self, other: &Self) -> Vec<Literal> {
        self.0.iter().copied().filter(|&literal| other.has(!literal)).collect()
    }

    /// The resolution rule: `pivot` leaves this clause, its negation leaves `other`, and the rest
    /// are joined.
    pub(crate) fn resolve(&self, other: &Self, pivot: Literal) -> Self {
        let ours = self.0.iter().filter(|&&literal| literal != pivot);
        Self::new(
            ours.chain(other.0.iter().filter(|&&literal| literal != !pivot)).copied().collect(),
        )
    }
}
