//! `program`: its language and starter, and the puzzles that it is tested on.

use std::rc::Rc;

use serde_json::{Value, json};

use super::count::read_count;
use crate::error::Result;
use crate::formats::json::{Json, Object};
use crate::formats::program::{Language, within_limit};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ProgramTask {
    pub language: Language,
    pub starter: Option<Rc<str>>,
    pub count: Option<usize>,
    pub seed: u32,
}

impl ProgramTask {
    pub(super) fn read(step: &Object) -> Result<Self> {
        let source = |json: Json| json.text().and_then(|text| within_limit(&text).map(|()| text));
        Ok(Self {
            language: step.optional("language", Json::choice)?.unwrap_or_default(),
            starter: step.optional("starter", source)?.map(Rc::from),
            count: read_count(step)?,
            seed: step.optional("seed", |seed| seed.large(u32::MAX.into()))?.unwrap_or(0) as u32,
        })
    }

    pub(super) fn written(&self) -> Value {
        json!({
            "language": self.language,
            "starter": self.starter,
            "count": self.count,
            "seed": (self.seed > 0).then_some(self.seed),
        })
    }
}
