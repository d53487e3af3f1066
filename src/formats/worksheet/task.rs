//! The kinds of task, and the fields that each has in a step.

use std::rc::Rc;

use serde::Serialize;
use serde_json::{Map, Value, json};
use strum::{IntoStaticStr, VariantArray};

use super::read_switch;
use crate::bridge::problem::heuristic::USUAL;
use crate::error::Result;
use crate::formats::json::{Json, Object, pair};
use crate::formats::program::{Language, within_limit};
use crate::formats::scenario::PuzzleKind;
use crate::search::{Algorithm, Strategy};
use crate::wumpus::Square;

/// Each task has a lower limit of its own.
pub(crate) const MAX_COUNT: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Task {
    Schedule,
    Explore,
    SafeSquares,
    Entails,
    Resolution,
    Chance,
    Expansions,
    Heuristic,
    Program,
}

impl Task {
    pub(crate) fn suits(self, puzzle: PuzzleKind) -> bool {
        let is_for_bridge = matches!(self, Self::Schedule | Self::Expansions | Self::Heuristic);
        self == Self::Program || is_for_bridge == (puzzle == PuzzleKind::Bridge)
    }

    pub(crate) fn has_position(self) -> bool {
        self == Self::SafeSquares || self.has_sentence()
    }

    pub(crate) fn has_sentence(self) -> bool {
        matches!(self, Self::Entails | Self::Resolution | Self::Chance)
    }
}

/// The fields of every task. A step's own task uses some of them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fields {
    pub visited: Vec<Square>,
    pub sentence: Rc<str>,
    pub strategy: Strategy,
    pub heuristic: Rc<str>,
    pub beat: Rc<str>,
    /// Of states to list, or of puzzles to test on.
    pub count: Option<usize>,
    pub language: Language,
    pub starter: Option<Rc<str>>,
    pub seed: u32,
}

impl Default for Fields {
    fn default() -> Self {
        Self {
            visited: Vec::new(),
            sentence: Rc::default(),
            strategy: Strategy { algorithm: Algorithm::AStar, is_graph: true, prunes: false },
            heuristic: USUAL.into(),
            beat: "max(left)".into(),
            count: None,
            language: Language::Prolog,
            starter: None,
            seed: 0,
        }
    }
}

impl Fields {
    pub(super) fn read(task: Task, json: &Object) -> Result<Self> {
        let mut fields = Self::default();
        let count = || json.optional("count", |count| count.count(1, MAX_COUNT));
        if task.has_position() {
            fields.visited = json.required("visited", Json::squares)?;
        }
        if task.has_sentence() {
            fields.sentence = json.required("sentence", Json::text)?.into();
        }
        match task {
            Task::Expansions => {
                fields.strategy = Strategy {
                    algorithm: json.optional("algorithm", Json::choice)?.unwrap_or_default(),
                    is_graph: json.optional("graph", read_switch)?.unwrap_or(true),
                    prunes: json.optional("prune", read_switch)?.unwrap_or(false),
                };
                let heuristic = json.optional("heuristic", Json::text)?;
                fields.heuristic = heuristic.map_or(fields.heuristic, Rc::from);
                fields.count = count()?;
            }
            Task::Heuristic => fields.beat = json.required("beat", Json::text)?.into(),
            Task::Program => {
                let source =
                    |json: Json| json.text().and_then(|text| within_limit(&text).map(|()| text));
                fields.language = json.optional("language", Json::choice)?.unwrap_or_default();
                fields.starter = json.optional("starter", source)?.map(Rc::from);
                fields.count = count()?;
                fields.seed =
                    json.optional("seed", |seed| seed.large(u32::MAX.into()))?.unwrap_or(0) as u32;
            }
            _ => {}
        }
        Ok(fields)
    }

    pub(super) fn written(&self, task: Option<Task>) -> Map<String, Value> {
        let Fields { visited, sentence, strategy, heuristic, beat, count, language, starter, seed } =
            self;
        let visited: Vec<_> = visited.iter().copied().map(pair).collect();
        let fields = match task {
            None | Some(Task::Schedule | Task::Explore) => Value::Null,
            Some(Task::SafeSquares) => json!({"visited": visited}),
            Some(Task::Entails | Task::Resolution | Task::Chance) => {
                json!({"visited": visited, "sentence": sentence})
            }
            Some(Task::Expansions) => json!({
                "algorithm": strategy.algorithm,
                "heuristic": strategy.algorithm.is_informed().then_some(heuristic),
                "graph": (!strategy.is_graph).then_some(false),
                "prune": strategy.prunes.then_some(true),
                "count": count,
            }),
            Some(Task::Heuristic) => json!({"beat": beat}),
            Some(Task::Program) => json!({
                "language": language,
                "starter": starter,
                "count": count,
                "seed": (*seed > 0).then_some(seed),
            }),
        };
        let Value::Object(mut fields) = fields else { return Map::new() };
        fields.retain(|_, value| !value.is_null());
        fields
    }
}
