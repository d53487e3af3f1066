//! `expansions`: which search, and how many of its states.

use std::rc::Rc;

use serde_json::{Value, json};

use super::count::read_count;
use crate::bridge::problem::heuristic::USUAL;
use crate::error::Result;
use crate::formats::json::Object;
use crate::formats::search::{read_heuristic, read_strategy, written_strategy};
use crate::search::{Strategy, TieRule};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ExpansionsTask {
    pub strategy: Strategy,
    /// It is strict where the step gives `ties`.
    pub rule: TieRule,
    pub heuristic: Rc<str>,
    pub count: Option<usize>,
}

impl Default for ExpansionsTask {
    fn default() -> Self {
        Self {
            strategy: Strategy::default(),
            rule: TieRule::Free,
            heuristic: USUAL.into(),
            count: None,
        }
    }
}

impl ExpansionsTask {
    pub(super) fn read(step: &Object) -> Result<Self> {
        Ok(Self {
            strategy: read_strategy(step)?,
            rule: step.get("ties")?.map_or(TieRule::Free, |_| TieRule::Strict),
            heuristic: read_heuristic(step)?.into(),
            count: read_count(step)?,
        })
    }

    pub(super) fn written(&self) -> Value {
        // An uninformed search has no use for it, but the instructor may yet change their mind.
        let has_heuristic = self.strategy.algorithm.is_informed() || &*self.heuristic != USUAL;
        let mut fields = written_strategy(self.strategy);
        fields["ties"] = json!((self.rule == TieRule::Strict).then_some(self.strategy.ties));
        fields["heuristic"] = json!(has_heuristic.then_some(&self.heuristic));
        fields["count"] = json!(self.count);
        fields
    }
}
