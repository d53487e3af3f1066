//! One step of a worksheet, as it is read and written.

use std::rc::Rc;

use serde::{Serialize, Serializer};
use serde_json::{Map, Value};

use super::task::{ProgramTask, Task, TaskKind};
use crate::error::{Result, refuse};
use crate::formats::Scenario;
use crate::formats::id::Id;
use crate::formats::json::{Json, OneLine, Raw};
use crate::formats::program::Language;
use crate::formats::scenario::{PuzzleKind, Written};
use crate::formats::view::View;
use crate::sentences::Sentences;
use crate::text::words::quoted;
use crate::wumpus::Square;

pub(crate) const MAX_STEPS: usize = 200;
const MAX_POINTS: f64 = 1000.0;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Step {
    pub id: Id,
    pub text: Rc<str>,
    /// What a lesson says once the task is done.
    pub then: Rc<str>,
    pub scenario: Rc<Scenario>,
    /// It is known to be a [`View`].
    pub view: Option<Raw>,
    pub task: Option<Task>,
    pub points: f64,
    pub vary: bool,
    /// In a lesson, a step with no task may have its set-up changed.
    pub editable: bool,
}

pub(crate) fn read_points(text: &str) -> Result<f64> {
    match text.parse() {
        Ok(points) if (0.0..=MAX_POINTS).contains(&points) => Ok(points),
        _ => refuse!("{} is not a number from 0 to {MAX_POINTS}", quoted(text)),
    }
}

/// Without its white space, so that a worksheet equals itself however it was written down.
fn read_view(json: Json, puzzle: PuzzleKind, version: u128) -> Result<Raw> {
    let view = View::read(json)?;
    if version == 1 {
        let meant = View::read_old(json, puzzle)?;
        if meant != view {
            return Ok(Raw::of(&meant.written()));
        }
    }
    Ok(Raw::of(&json.read::<Value>("an object")?))
}

/// What a step with no puzzle holds.
fn no_puzzle() -> Scenario {
    Scenario::Sentences(Sentences::default())
}

impl Step {
    pub(crate) fn blank_question() -> Self {
        Self {
            id: Id::default(),
            text: Rc::default(),
            then: Rc::default(),
            scenario: no_puzzle().into(),
            view: None,
            task: Some(Task::blank(TaskKind::Choice)),
            points: 1.0,
            vary: false,
            editable: false,
        }
    }

    pub(crate) fn has_puzzle(&self) -> bool {
        !self.kind().is_some_and(TaskKind::is_own) || *self.scenario != no_puzzle()
    }

    /// Its ID is for its worksheet to give.
    pub(super) fn read(json: Json, version: u128) -> Result<Self> {
        let fields = json.object()?;
        let text =
            |name| Ok::<_, crate::Error>(fields.optional(name, Json::text)?.unwrap_or_default());
        let kind = fields.optional("task", Json::choice)?;
        let scenario = match kind.is_some_and(TaskKind::is_own) {
            true => fields.optional("scenario", Scenario::read)?.unwrap_or_else(no_puzzle),
            false => fields.required("scenario", Scenario::read)?,
        };
        Ok(Self {
            id: Id::default(),
            text: text("text")?.into(),
            then: text("then")?.into(),
            view: fields.optional("view", |view| read_view(view, scenario.puzzle(), version))?,
            task: kind.map(|kind| Task::read(kind, &fields, scenario.puzzle())).transpose()?,
            scenario: scenario.into(),
            points: fields
                .optional("points", |points| read_points(points.number()?))?
                .unwrap_or(1.0),
            vary: fields.optional("vary", Json::switch)?.unwrap_or(false),
            editable: fields.optional("editable", Json::switch)?.unwrap_or(false),
        })
    }

    pub(crate) fn view(&self) -> View {
        self.view.as_ref().and_then(|view| View::read(view.json()).ok()).unwrap_or_default()
    }

    pub(crate) fn kind(&self) -> Option<TaskKind> {
        self.task.as_ref().map(Task::kind)
    }

    pub(crate) fn program_task(&self) -> Option<&ProgramTask> {
        if let Some(Task::Program(task)) = &self.task { Some(task) } else { None }
    }

    /// A heuristic that is right for one bridge is right for any, so only version 1 varied it.
    /// Nor can the page reword an instructor's question, or their rule about some squares.
    pub(crate) fn can_vary(&self) -> bool {
        match self.kind() {
            Some(TaskKind::Formalise) => self.scenario.puzzle() == PuzzleKind::Sentences,
            kind => !kind.is_some_and(|kind| kind == TaskKind::Heuristic || kind.is_own()),
        }
    }

    /// The squares whose percepts its task asks about.
    pub(crate) fn visited(&self) -> Option<&[Square]> {
        self.task.as_ref()?.visited()
    }

    pub(crate) fn out_of(&self) -> f64 {
        self.kind().map_or(0.0, |_| self.points)
    }

    pub(super) fn runs(&self, language: Language) -> bool {
        match &self.task {
            Some(task) => matches!(task, Task::Program(task) if task.language == language),
            None => {
                let view = self.view();
                view.needs_engine()
                    && view.program.map(|program| program.language).unwrap_or_default() == language
            }
        }
    }
}

#[derive(Serialize)]
struct WrittenStep<'a> {
    id: &'a Id,
    text: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    then: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    scenario: Option<Written<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    view: Option<&'a Raw>,
    #[serde(skip_serializing_if = "Option::is_none")]
    task: Option<TaskKind>,
    #[serde(flatten)]
    fields: Map<String, Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<f64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    vary: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    editable: bool,
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        let mut fields = self.task.as_ref().map(Task::written).unwrap_or_default();
        if self.scenario.puzzle() == PuzzleKind::Sentences {
            fields.remove("visited");
        }
        let written = WrittenStep {
            id: &self.id,
            text: &self.text,
            then: &self.then,
            scenario: self.has_puzzle().then(|| self.scenario.written()),
            view: self.view.as_ref(),
            task: self.kind(),
            fields,
            points: self.kind().map(|_| self.points),
            vary: self.vary,
            editable: self.editable,
        };
        OneLine(written).serialize(out)
    }
}
