//! `estimates`: whether a graph's are admissible, and whether they are consistent.

use serde::{Deserialize, Serialize};

use crate::course::mark::{Key, Mark};
use crate::error::Result;
use crate::formats::json::{Json, Raw};
use crate::graph::Graph;
use crate::mistake::Mistake;
use crate::search::judge::Judgement;
use crate::text::search::{Instance, heuristic as words};
use crate::text::sheet::Sheet;
use crate::work::Work;

/// Either may be still to give.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Opinion {
    pub admissible: Option<bool>,
    pub consistent: Option<bool>,
}

impl Opinion {
    pub(crate) fn read(answer: Json) -> Result<Self> {
        answer.read("{admissible, consistent}, each true or false")
    }

    fn of(judgement: Judgement) -> Self {
        Self {
            admissible: Some(judgement.overestimated.is_none()),
            consistent: Some(judgement.inconsistency.is_none()),
        }
    }

    pub(super) fn is_unfinished(self) -> bool {
        self.admissible.is_none() || self.consistent.is_none()
    }
}

pub(crate) struct Appraisal {
    truth: Opinion,
    title: &'static str,
    /// For its admissibility, and its consistency.
    reasons: [String; 2],
}

impl Appraisal {
    pub(super) async fn of(graph: &Graph, work: &Work) -> Self {
        let instance = Instance::on_graph(graph, work).await;
        let judgement = instance.judgement().unwrap_or_default();
        let reasons =
            [words::admissibility, words::consistency].map(|why| why(&instance, judgement));
        Self { truth: Opinion::of(judgement), title: words::title(judgement), reasons }
    }

    /// Each of the two earns half.
    pub(super) fn mark(&self, answer: Json) -> Result<Mark> {
        let given = Opinion::read(answer)?;
        let is_right =
            [given.admissible == self.truth.admissible, given.consistent == self.truth.consistent];
        let wrong = self.reasons.iter().zip(is_right).filter(|(_, is_right)| !is_right);
        let reasons = Vec::from_iter(wrong.map(|(reason, _)| &**reason));
        Ok(match reasons.len() {
            0 => Mark::right(format!("Right: {}", self.title.to_lowercase())),
            count => {
                Mark::partial(1.0 - count as f64 / 2.0, (Mistake::Misjudges, reasons.join(" ")))
            }
        })
    }

    pub(super) fn key(&self) -> Key {
        let working =
            Sheet { title: self.title.into(), remarks: self.reasons.to_vec(), ..Sheet::default() };
        Key { answer: Some(Raw::of(&self.truth)), working }
    }
}
