//! Sentences, and their truth in a model.

use std::ops::Not;
use std::slice;

/// What it stands for is the caller's business. Small numbers are cheaper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Symbol(pub usize);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Sentence {
    Symbol(Symbol),
    Not(Box<Self>),
    /// With no parts, it is true.
    And(Vec<Self>),
    /// With no parts, it is false.
    Or(Vec<Self>),
    Implies(Box<[Self; 2]>),
    Iff(Box<[Self; 2]>),
}

impl Sentence {
    pub(crate) fn all(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(parts.into_iter().collect(), Self::And)
    }

    pub(crate) fn any(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(parts.into_iter().collect(), Self::Or)
    }

    fn joined(parts: Vec<Self>, join: fn(Vec<Self>) -> Self) -> Self {
        <[Self; 1]>::try_from(parts).map_or_else(join, |[only]| only)
    }

    pub(crate) fn implies(self, conclusion: Self) -> Self {
        Self::Implies(Box::new([self, conclusion]))
    }

    pub(crate) fn iff(self, other: Self) -> Self {
        Self::Iff(Box::new([self, other]))
    }

    /// Its negation, without doubling a ¬.
    pub(crate) fn opposite(&self) -> Self {
        match self {
            Self::Not(inner) => (**inner).clone(),
            _ => !self.clone(),
        }
    }

    pub(crate) fn parts(&self) -> &[Self] {
        match self {
            Self::Symbol(_) => &[],
            Self::Not(inner) => slice::from_ref(inner),
            Self::And(parts) | Self::Or(parts) => parts,
            Self::Implies(sides) | Self::Iff(sides) => &sides[..],
        }
    }

    /// The same connective, over changed parts.
    pub(super) fn map(&self, change: impl Fn(&Self) -> Self) -> Self {
        match self {
            Self::Symbol(_) => self.clone(),
            Self::Not(inner) => !change(inner),
            Self::And(parts) => Self::And(parts.iter().map(change).collect()),
            Self::Or(parts) => Self::Or(parts.iter().map(change).collect()),
            Self::Implies(sides) => change(&sides[0]).implies(change(&sides[1])),
            Self::Iff(sides) => change(&sides[0]).iff(change(&sides[1])),
        }
    }

    /// The same form, with other symbols.
    pub(crate) fn renamed(&self, rename: &dyn Fn(Symbol) -> Symbol) -> Self {
        match self {
            Self::Symbol(symbol) => Self::Symbol(rename(*symbol)),
            _ => self.map(|part| part.renamed(rename)),
        }
    }

    /// With a literal in place of each symbol, and no ¬ doubled by that.
    pub(crate) fn substituted(&self, put: &dyn Fn(Symbol) -> Self) -> Self {
        match (self, self.parts()) {
            (&Self::Symbol(symbol), _) => put(symbol),
            (Self::Not(_), &[Self::Symbol(symbol)]) => put(symbol).opposite(),
            _ => self.map(|part| part.substituted(put)),
        }
    }

    /// What its outermost ∧ joins, however that is bracketed.
    pub(crate) fn conjuncts(&self) -> Vec<&Self> {
        match self {
            Self::And(parts) => parts.iter().flat_map(Self::conjuncts).collect(),
            _ => vec![self],
        }
    }

    /// The book's PL-True?.
    pub(crate) fn holds(&self, model: &dyn Fn(Symbol) -> bool) -> bool {
        match self {
            Self::Symbol(symbol) => model(*symbol),
            Self::Not(inner) => !inner.holds(model),
            Self::And(parts) => parts.iter().all(|part| part.holds(model)),
            Self::Or(parts) => parts.iter().any(|part| part.holds(model)),
            Self::Implies(sides) => !sides[0].holds(model) || sides[1].holds(model),
            Self::Iff(sides) => sides[0].holds(model) == sides[1].holds(model),
        }
    }

    /// From left to right, with any repeats.
    pub(crate) fn symbols(&self) -> Vec<Symbol> {
        let mut symbols = Vec::new();
        let mut waiting = vec![self];
        while let Some(sentence) = waiting.pop() {
            match sentence {
                Self::Symbol(symbol) => symbols.push(*symbol),
                _ => waiting.extend(sentence.parts().iter().rev()),
            }
        }
        symbols
    }
}

impl Not for Sentence {
    type Output = Self;

    fn not(self) -> Self {
        Self::Not(Box::new(self))
    }
}
