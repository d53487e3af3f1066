//! How many ways take each total time.
//!
//! Whole times give a short run of totals, which add fastest as a plain array. Decimals and huge
//! times give few totals far apart, which are listed.

/// Counts saturate, so `u128::MAX` means too many.
#[derive(Clone)]
pub(super) struct Tally {
    totals: Totals,
    counts: Vec<u128>,
}

#[derive(Clone)]
enum Totals {
    From(u64),
    Listed(Vec<u64>),
}

const LONGEST_RUN: u64 = 4096;

impl Tally {
    /// One way, taking no time.
    pub(super) fn arrived() -> Self {
        Self { totals: Totals::From(0), counts: vec![1] }
    }

    /// No ways yet, with room for totals from `least` to `most`, of which about `expected` will
    /// come.
    pub(super) fn spanning(least: u64, most: u64, expected: usize) -> Self {
        if most - least < LONGEST_RUN.min(16 * expected as u64) {
            Self { totals: Totals::From(least), counts: vec![0; (most - least + 1) as usize] }
        } else {
            Self { totals: Totals::Listed(Vec::new()), counts: Vec::new() }
        }
    }

    pub(super) fn len(&self) -> usize {
        self.counts.len()
    }

    pub(super) fn bytes(&self) -> usize {
        64 + self.len() * if matches!(self.totals, Totals::From(_)) { 16 } else { 24 }
    }

    pub(super) fn total(&self, index: usize) -> u64 {
        match &self.totals {
            Totals::From(least) => least + index as u64,
            Totals::Listed(totals) => totals[index],
        }
    }

    /// How many entries have a total of at most `most`.
    pub(super) fn len_up_to(&self, most: u64) -> usize {
        match &self.totals {
            Totals::From(least) => most
                .checked_sub(*least)
                .map_or(0, |span| span.min(self.len() as u64 - 1) as usize + 1),
            Totals::Listed(totals) => totals.partition_point(|&total| total <= most),
        }
    }

    pub(super) fn ways(&self, total: u64) -> u128 {
        match self.len_up_to(total).checked_sub(1) {
            Some(index) if self.total(index) == total => self.counts[index],
            _ => 0,
        }
    }

    /// Each total that has a way, ascending.
    pub(super) fn entries(&self) -> impl Iterator<Item = (u64, u128)> {
        (0..self.len())
            .map(|index| (self.total(index), self.counts[index]))
            .filter(|&(_, ways)| ways > 0)
    }

    /// Adds the first `len` entries of `other`, each made longer by `delay`. Returns the steps
    /// spent.
    pub(super) fn add(&mut self, other: &Self, len: usize, delay: u64) -> usize {
        match (&self.totals, &other.totals) {
            (Totals::From(least), Totals::From(first)) => {
                let sums = &mut self.counts[(first + delay - least) as usize..];
                for (sum, &ways) in sums.iter_mut().zip(&other.counts[..len]) {
                    *sum = sum.saturating_add(ways);
                }
                len
            }
            (Totals::From(least), Totals::Listed(totals)) => {
                for (total, &ways) in totals.iter().zip(&other.counts[..len]) {
                    let sum = &mut self.counts[(total + delay - least) as usize];
                    *sum = sum.saturating_add(ways);
                }
                2 * len
            }
            (Totals::Listed(_), _) => {
                *self = self.merged(other, len, delay);
                8 * (self.len() + len)
            }
        }
    }

    fn merged(&self, other: &Self, len: usize, delay: u64) -> Self {
        let mut totals = Vec::new();
        let mut counts = Vec::new();
        let mut mine = 0;
        let mut theirs = 0;
        while mine < self.len() || theirs < len {
            let my_total = if mine < self.len() { self.total(mine) } else { u64::MAX };
            let their_total = if theirs < len { other.total(theirs) + delay } else { u64::MAX };
            let mut ways: u128 = 0;
            if my_total <= their_total {
                ways = self.counts[mine];
                mine += 1;
            }
            if their_total <= my_total {
                ways = ways.saturating_add(other.counts[theirs]);
                theirs += 1;
            }
            if ways > 0 {
                totals.push(my_total.min(their_total));
                counts.push(ways);
            }
        }
        totals.shrink_to_fit();
        counts.shrink_to_fit();
        Self { totals: Totals::Listed(totals), counts }
    }
}
