//! `heuristic`: the expression that a student's must be as good as.

use std::rc::Rc;

use serde_json::{Value, json};

use crate::error::Result;
use crate::formats::json::{Json, Object};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HeuristicTask {
    pub beat: Rc<str>,
}

impl Default for HeuristicTask {
    fn default() -> Self {
        Self { beat: "max(left)".into() }
    }
}

impl HeuristicTask {
    pub(super) fn read(step: &Object) -> Result<Self> {
        Ok(Self { beat: step.required("beat", Json::text)?.into() })
    }

    pub(super) fn written(&self) -> Value {
        json!({"beat": self.beat})
    }
}
