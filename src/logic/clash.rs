//! The fewest sentences that cannot all be true.
//!
//! Any model fails some sentence of every clash. So a set that has a model can become a clash only
//! by taking in a sentence that the model fails, and the search branches on just those.

use super::models::find;
use super::{PastBudget, Sentence};
use crate::work::Work;

const MOST_MODELS: usize = 400;
const MOST_SETS: usize = 200_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clash {
    /// By their places. None can be spared.
    pub sentences: Vec<usize>,
    /// Otherwise the search for a smaller one was past its budget.
    pub is_smallest: bool,
}

/// For `sentences` that have no model.
pub(crate) async fn smallest(sentences: &[&Sentence], work: &Work) -> Result<Clash, PastBudget> {
    let mut hunt = Hunt { sentences, failures: Vec::new(), sets: 0, work };
    let mut thinned = Vec::from_iter(0..sentences.len());
    for spare in (0..sentences.len()).rev() {
        work.report_item(sentences.len() - spare, sentences.len() + 1);
        let others = Vec::from_iter(thinned.iter().copied().filter(|&other| other != spare));
        if hunt.failure(&others).await?.is_none() {
            thinned = others;
        }
    }
    for size in 1..thinned.len() {
        match hunt.of_size(size).await {
            Ok(None) => {}
            Ok(Some(sentences)) => return Ok(Clash { sentences, is_smallest: true }),
            Err(PastBudget) => return Ok(Clash { sentences: thinned, is_smallest: false }),
        }
    }
    Ok(Clash { sentences: thinned, is_smallest: true })
}

struct Hunt<'a> {
    sentences: &'a [&'a Sentence],
    /// For each model that has been met, the sentences that it fails. The shortest come first.
    failures: Vec<Vec<usize>>,
    sets: usize,
    work: &'a Work,
}

impl Hunt<'_> {
    async fn of_size(&mut self, size: usize) -> Result<Option<Vec<usize>>, PastBudget> {
        let mut waiting = vec![Vec::new()];
        while let Some(mut chosen) = waiting.pop() {
            self.sets += 1;
            if self.sets > MOST_SETS || self.failures.len() > MOST_MODELS {
                return Err(PastBudget);
            }
            let Some(failed) = self.failure(&chosen).await? else {
                chosen.sort_unstable();
                return Ok(Some(chosen));
            };
            if chosen.len() < size {
                waiting.extend(failed.iter().rev().map(|&next| [&chosen[..], &[next]].concat()));
            }
        }
        Ok(None)
    }

    /// The sentences that some model of the `chosen` ones fails, if they have a model.
    async fn failure(&mut self, chosen: &[usize]) -> Result<Option<Vec<usize>>, PastBudget> {
        self.work.spend(20 + 10 * self.failures.len()).await;
        let is_missed = |failed: &&Vec<usize>| failed.iter().all(|one| !chosen.contains(one));
        if let Some(known) = self.failures.iter().find(is_missed) {
            return Ok(Some(known.clone()));
        }
        let wanted = Vec::from_iter(chosen.iter().map(|&index| self.sentences[index]));
        let Some(model) = find(&wanted, self.work).await? else { return Ok(None) };
        let all = 0..self.sentences.len();
        let failed = Vec::from_iter(all.filter(|&index| !model.satisfies(self.sentences[index])));
        let place = self.failures.partition_point(|other| other.len() <= failed.len());
        self.failures.insert(place, failed.clone());
        Ok(Some(failed))
    }
}
