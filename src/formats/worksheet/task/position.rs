//! The tasks about what has been sensed on some squares of a cave.

use std::rc::Rc;

use serde_json::{Value, json};

use crate::error::Result;
use crate::formats::json::{Json, Object, pair};
use crate::formats::scenario::PuzzleKind;
use crate::wumpus::Square;

/// `safe-squares`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SquaresTask {
    pub visited: Vec<Square>,
}

/// `entails`, `resolution` and `chance`. With no cave, nothing is visited.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SentenceTask {
    pub visited: Vec<Square>,
    pub sentence: Rc<str>,
}

impl SquaresTask {
    pub(super) fn read(step: &Object) -> Result<Self> {
        Ok(Self { visited: step.required("visited", Json::squares)? })
    }

    pub(super) fn written(&self) -> Value {
        json!({"visited": Vec::from_iter(self.visited.iter().copied().map(pair))})
    }
}

impl SentenceTask {
    pub(super) fn read(step: &Object, puzzle: PuzzleKind) -> Result<Self> {
        let visited = match puzzle {
            PuzzleKind::Sentences => Vec::new(),
            _ => step.required("visited", Json::squares)?,
        };
        Ok(Self { visited, sentence: step.required("sentence", Json::text)?.into() })
    }

    pub(super) fn written(&self) -> Value {
        let visited = Vec::from_iter(self.visited.iter().copied().map(pair));
        json!({"visited": visited, "sentence": self.sentence})
    }
}
