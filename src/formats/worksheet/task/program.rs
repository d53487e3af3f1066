//! `program`: its language and starter, the puzzles that it is tested on, and how it is marked.

use std::rc::Rc;

use serde_json::{Value, json};

use super::count::MAX_COUNT;
use crate::error::{Result, refuse};
use crate::formats::Scenario;
use crate::formats::json::{Json, Object};
use crate::formats::program::{Language, Program, within_limit};
use crate::search::Algorithm;

/// Of an instructor's own, in each list.
pub(crate) const MAX_PUZZLES: usize = 1_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ProgramTask {
    pub language: Language,
    /// What a search on a graph is held to.
    pub algorithm: Algorithm,
    pub starter: Option<Rc<str>>,
    /// How many puzzles are drawn.
    pub count: Option<usize>,
    pub seed: u32,
    pub puzzles: Rc<[Rc<Scenario>]>,
    pub secret: Rc<[Rc<Scenario>]>,
    /// In the students' copy, how many secret puzzles were left out.
    pub withheld: usize,
    /// The mean scores that earn nothing and everything.
    pub scores: Option<[f64; 2]>,
    pub model: Option<Program>,
}

impl ProgramTask {
    pub(super) fn read(step: &Object) -> Result<Self> {
        let source =
            |json: Json| json.text().and_then(|text| within_limit(text.len()).map(|()| text));
        let language = step.optional("language", Json::choice)?.unwrap_or_default();
        let model = |json: Json| match json.object() {
            Ok(fields) => Program::read(&fields),
            Err(_) => Ok(Program::new(language, source(json)?)),
        };
        Ok(Self {
            language,
            algorithm: step.optional("algorithm", Json::choice)?.unwrap_or_default(),
            starter: step.optional("starter", source)?.map(Rc::from),
            count: step.optional("count", |count| count.count(0, MAX_COUNT))?,
            seed: step.optional("seed", |seed| seed.large(u32::MAX.into()))?.unwrap_or(0) as u32,
            puzzles: step.optional("puzzles", read_puzzles)?.unwrap_or_default(),
            secret: step.optional("secret", read_puzzles)?.unwrap_or_default(),
            withheld: step.optional("withheld", |count| count.count(0, MAX_PUZZLES))?.unwrap_or(0),
            scores: step
                .optional("scores", |scores| scores.read("two numbers, such as [0, 300]"))?,
            model: step.optional("model", model)?,
        })
    }

    pub(super) fn written(&self) -> Value {
        let listed = |puzzles: &[Rc<Scenario>]| {
            let written = Vec::from_iter(puzzles.iter().map(|puzzle| puzzle.written()));
            (!written.is_empty()).then(|| json!(written))
        };
        json!({
            "language": self.language,
            "algorithm": (self.algorithm != Algorithm::default()).then_some(self.algorithm),
            "starter": self.starter,
            "count": self.count,
            "seed": (self.seed > 0).then_some(self.seed),
            "puzzles": listed(&self.puzzles),
            "secret": listed(&self.secret),
            "withheld": (self.withheld > 0).then_some(self.withheld),
            "scores": self.scores,
            "model": self.model,
        })
    }

    pub(in crate::formats::worksheet) fn for_students(&self) -> Self {
        let withheld = self.withheld + self.secret.len();
        Self { secret: Rc::default(), withheld, model: None, ..self.clone() }
    }
}

fn read_puzzles(json: Json) -> Result<Rc<[Rc<Scenario>]>> {
    let list = json.list()?;
    if list.len() > MAX_PUZZLES {
        refuse!("there are {}, and the limit is {MAX_PUZZLES}", list.len());
    }
    let read = |(number, json): (usize, Json)| {
        Scenario::read(json).map(Rc::new).map_err(|error| error.at(&format!("puzzle {number}")))
    };
    (1..).zip(list).map(read).collect()
}
