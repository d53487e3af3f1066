//! A truth table: every model of the symbols, as the book's TT-Entails? goes through them.

use super::{PastBudget, Sentence, Symbol};
use crate::work::Work;

pub(crate) const MAX_SYMBOLS: usize = 16;

pub(crate) struct Table {
    pub symbols: Vec<Symbol>,
    pub premises: Vec<Sentence>,
    pub question: Option<Sentence>,
    /// The rows in which every premise holds.
    pub models: Vec<usize>,
}

impl Table {
    pub(crate) async fn new(
        premises: Vec<Sentence>,
        question: Option<Sentence>,
        work: &Work,
    ) -> Result<Self, PastBudget> {
        let mut symbols: Vec<Symbol> =
            premises.iter().chain(&question).flat_map(Sentence::symbols).collect();
        let size = symbols.len();
        symbols.sort_unstable();
        symbols.dedup();
        if symbols.len() > MAX_SYMBOLS {
            return Err(PastBudget);
        }
        let mut table = Self { symbols, premises, question, models: Vec::new() };
        for row in 0..table.rows() {
            work.spend(5 * size).await;
            if table.premises.iter().all(|premise| table.holds(premise, row)) {
                table.models.push(row);
            }
        }
        Ok(table)
    }

    pub(crate) fn rows(&self) -> usize {
        1 << self.symbols.len()
    }

    /// The rows count in binary, from all false to all true.
    pub(crate) fn value(&self, symbol: Symbol, row: usize) -> bool {
        let column = self.symbols.binary_search(&symbol);
        column.is_ok_and(|column| row >> (self.symbols.len() - 1 - column) & 1 == 1)
    }

    pub(crate) fn holds(&self, sentence: &Sentence, row: usize) -> bool {
        sentence.holds(&|symbol| self.value(symbol, row))
    }
}
