//! `expansions`: which search, and how many of its states.

use std::rc::Rc;

use serde_json::{Value, json};

use super::count::read_count;
use crate::bridge::problem::heuristic::USUAL;
use crate::error::Result;
use crate::formats::json::Object;
use crate::formats::search::{read_heuristic, read_strategy};
use crate::search::Strategy;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ExpansionsTask {
    pub strategy: Strategy,
    pub heuristic: Rc<str>,
    pub count: Option<usize>,
}

impl Default for ExpansionsTask {
    fn default() -> Self {
        Self { strategy: Strategy::default(), heuristic: USUAL.into(), count: None }
    }
}

impl ExpansionsTask {
    pub(super) fn read(step: &Object) -> Result<Self> {
        Ok(Self {
            strategy: read_strategy(step)?,
            heuristic: read_heuristic(step)?.into(),
            count: read_count(step)?,
        })
    }

    pub(super) fn written(&self) -> Value {
        let Strategy { algorithm, is_graph, prunes } = self.strategy;
        // An uninformed search has no use for it, but the instructor may yet change their mind.
        let has_heuristic = algorithm.is_informed() || &*self.heuristic != USUAL;
        json!({
            "algorithm": algorithm,
            "heuristic": has_heuristic.then_some(&self.heuristic),
            "graph": (!is_graph).then_some(false),
            "prune": prunes.then_some(true),
            "count": self.count,
        })
    }
}
