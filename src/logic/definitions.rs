//! Clauses that grow only in step with their sentence, because each part gets a symbol of its own.
//! This is Tseitin's encoding. It settles questions whose CNF is too large, but makes a poor proof
//! to read.

use super::{Clause, Literal, Sentence, Symbol};

pub(crate) struct Definitions {
    unused: Symbol,
    clauses: Vec<Clause>,
}

impl Definitions {
    /// Symbols from `unused` up are its own to define.
    pub(crate) fn new(unused: Symbol) -> Self {
        Self { unused, clauses: Vec::new() }
    }

    /// The clauses that have been made since the last call.
    pub(crate) fn take(&mut self) -> Vec<Clause> {
        std::mem::take(&mut self.clauses)
    }

    pub(crate) fn assert(&mut self, sentence: &Sentence) {
        let literal = self.define(sentence);
        self.add(&[literal]);
    }

    /// The same, with no symbols defined for whatever is in CNF already.
    pub(crate) fn assert_plainly(&mut self, sentence: &Sentence) {
        match (sentence, Clause::of(sentence)) {
            (_, Some(clause)) => self.clauses.push(clause),
            (Sentence::And(parts), _) => parts.iter().for_each(|part| self.assert_plainly(part)),
            _ => self.assert(sentence),
        }
    }

    /// The first symbol that is neither the caller's nor defined.
    pub(super) fn unused(&self) -> Symbol {
        self.unused
    }

    /// A literal that is true exactly when `sentence` is.
    pub(crate) fn define(&mut self, sentence: &Sentence) -> Literal {
        let parts: Vec<Literal> = sentence.parts().iter().map(|part| self.define(part)).collect();
        match sentence {
            &Sentence::Symbol(symbol) => Literal::positive(symbol),
            Sentence::Not(_) => !parts[0],
            Sentence::Or(_) => self.any(parts),
            Sentence::And(_) => !self.any(parts.into_iter().map(|part| !part).collect()),
            Sentence::Implies(_) => self.any(vec![!parts[0], parts[1]]),
            Sentence::Iff(_) => {
                let same = self.fresh();
                let left = parts[0];
                let right = parts[1];
                self.add(&[!same, !left, right]);
                self.add(&[!same, left, !right]);
                self.add(&[same, left, right]);
                self.add(&[same, !left, !right]);
                same
            }
        }
    }

    /// Without a clause for every pair: each symbol excludes "one of those before me".
    pub(crate) fn at_most_one(&mut self, symbols: &[Symbol]) {
        let mut earlier = self.fresh();
        for literal in symbols.iter().copied().map(Literal::positive) {
            let so_far = self.fresh();
            self.add(&[!earlier, !literal]);
            self.add(&[!earlier, so_far]);
            self.add(&[!literal, so_far]);
            earlier = so_far;
        }
    }

    fn any(&mut self, mut parts: Vec<Literal>) -> Literal {
        let whole = self.fresh();
        for &part in &parts {
            self.add(&[!part, whole]);
        }
        parts.push(!whole);
        self.add(&parts);
        whole
    }

    fn fresh(&mut self) -> Literal {
        self.unused.0 += 1;
        Literal::positive(Symbol(self.unused.0 - 1))
    }

    fn add(&mut self, literals: &[Literal]) {
        self.clauses.push(Clause::new(literals.to_vec()));
    }
}
