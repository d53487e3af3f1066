//! The worksheet format. Reading checks its shape; whether a task has an answer is for `course`.

use std::rc::Rc;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value, json};
use strum::{IntoStaticStr, VariantArray};

use super::json::{Json, Object, OneLine, Raw, compact, pair};
use super::program::{Language, within_limit};
use super::scenario::{PuzzleKind, Written, known_version};
use super::view::View;
use super::{Scenario, input};
use crate::bridge::problem::heuristic::USUAL;
use crate::error::{Result, refuse};
use crate::search::{Algorithm, Strategy};
use crate::text::words::quoted;
use crate::wumpus::Square;

const VERSION: u128 = 1;
pub(crate) const MAX_STEPS: usize = 200;
pub(crate) const MAX_TITLE: usize = 200;
const MAX_POINTS: f64 = 1000.0;
/// Each task has a lower limit of its own.
pub(crate) const MAX_COUNT: usize = 10_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Feedback {
    /// A lesson: a wrong answer gets the reason and another try.
    #[default]
    Lesson,
    /// Homework, with one try at each task and its mark straight after.
    AtOnce,
    /// Homework, with no word on an answer until it is marked.
    InMarking,
}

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

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Step {
    pub text: Rc<str>,
    /// What a lesson says once the task is done.
    pub then: Rc<str>,
    pub scenario: Rc<Scenario>,
    /// It is known to be a [`View`].
    pub view: Option<Raw>,
    pub task: Option<Task>,
    pub fields: Fields,
    pub points: f64,
    pub vary: bool,
    /// In a lesson, a step with no task may have its set-up changed.
    pub editable: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Worksheet {
    pub title: Rc<str>,
    pub feedback: Feedback,
    pub steps: Vec<Rc<Step>>,
}

impl Worksheet {
    pub(crate) fn from_json(text: &str) -> Result<Self> {
        Self::read(Json::parse(input::admit(text)?)?)
    }

    /// For the desk, which prints keys and so must not open what students are given.
    pub(crate) fn from_own_json(text: &str) -> Result<Self> {
        let json = Json::parse(input::admit(text)?)?;
        let worksheet = Self::read(json)?;
        match json.object()?.optional("forStudents", read_switch)? {
            Some(true) => worksheet.taken_from_students(),
            _ => Ok(worksheet),
        }
    }

    /// Anyone may copy a lesson.
    pub(crate) fn taken_from_students(self) -> Result<Self> {
        if !self.is_lesson() {
            refuse!(
                "this is the students' copy of some homework. To edit or mark it, open the file \
                 that \"Save your own copy\" gave its instructor"
            );
        }
        Ok(self)
    }

    /// Whether `text` is meant as a worksheet, even if it is damaged.
    pub(crate) fn is_meant(text: &str) -> bool {
        text.trim_start_matches('\u{feff}').trim_start().starts_with('{')
            && text.contains("\"worksheet\"")
            && text.contains("\"steps\"")
    }

    pub(crate) fn read(json: Json) -> Result<Self> {
        let worksheet = Self::read_draft(json)?;
        worksheet.is_whole()?;
        Ok(worksheet)
    }

    /// A draft may still lack these.
    pub(crate) fn is_whole(&self) -> Result<()> {
        if self.title.trim().is_empty() {
            refuse!("the worksheet needs a title");
        }
        if self.steps.is_empty() {
            refuse!("the worksheet needs at least one step");
        }
        Ok(())
    }

    fn read_draft(json: Json) -> Result<Self> {
        let fields = json.object().map_err(|error| error.at("worksheet"))?;
        fields.optional("version", |version| known_version(version.number()?, VERSION))?;
        let title = fields.required("worksheet", read_title)?;
        let list = fields.required("steps", Json::list)?;
        if list.len() > MAX_STEPS {
            refuse!("steps: there are {}, and the limit is {MAX_STEPS}", list.len());
        }
        let step = |(number, json)| Step::read(json).map(Rc::new).map_err(in_step(number));
        let steps: Vec<_> = list.into_iter().enumerate().map(step).collect::<Result<_>>()?;
        let is_varied = steps.iter().any(|step| step.vary);
        let usual = if is_varied { Feedback::InMarking } else { Feedback::Lesson };
        let feedback = fields.optional("feedback", Json::choice)?.unwrap_or(usual);
        Ok(Self { title, feedback, steps })
    }

    pub(crate) fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }

    pub(crate) fn to_students_json(&self) -> String {
        #[derive(Serialize)]
        #[serde(rename_all = "camelCase")]
        struct Handout<'a> {
            #[serde(flatten)]
            worksheet: &'a Worksheet,
            for_students: bool,
        }
        compact(&Handout { worksheet: self, for_students: true })
    }

    pub(crate) fn is_lesson(&self) -> bool {
        self.feedback == Feedback::Lesson
    }

    /// Whether a student must say who they are before they begin.
    pub(crate) fn needs_student(&self) -> bool {
        !self.is_lesson() || self.steps.iter().any(|step| step.vary)
    }

    /// The steps that have a task, each with its index.
    pub(crate) fn tasks(&self) -> impl Iterator<Item = (usize, &Rc<Step>)> {
        self.steps.iter().enumerate().filter(|(_, step)| step.task.is_some())
    }

    /// The languages that it runs programs in.
    pub(crate) fn languages(&self) -> Vec<Language> {
        let used = |language: &Language| self.steps.iter().any(|step| step.runs(*language));
        Language::VARIANTS.iter().copied().filter(used).collect()
    }
}

/// Says which step, by its index, a fault is in.
pub(crate) fn in_step(index: usize) -> impl Fn(crate::Error) -> crate::Error {
    move |error| error.at(&format!("step {}", index + 1))
}

pub(super) fn read_title(json: Json) -> Result<Rc<str>> {
    let title = json.text()?;
    if title.chars().nth(MAX_TITLE).is_some() {
        refuse!("the title is longer than the limit of {MAX_TITLE} characters");
    }
    Ok(title.into())
}

pub(crate) fn read_points(text: &str) -> Result<f64> {
    match text.parse() {
        Ok(points) if (0.0..=MAX_POINTS).contains(&points) => Ok(points),
        _ => refuse!("{} is not a number from 0 to {MAX_POINTS}", quoted(text)),
    }
}

fn read_switch(json: Json) -> Result<bool> {
    json.read("true or false")
}

/// Without its white space, so that a worksheet equals itself however it was written down.
fn read_view(json: Json) -> Result<Raw> {
    View::read(json)?;
    Ok(Raw::of(&json.read::<Value>("an object")?))
}

impl Step {
    fn read(json: Json) -> Result<Self> {
        let fields = json.object()?;
        let text =
            |name| Ok::<_, crate::Error>(fields.optional(name, Json::text)?.unwrap_or_default());
        let task = fields.optional("task", Json::choice)?;
        Ok(Self {
            text: text("text")?.into(),
            then: text("then")?.into(),
            scenario: fields.required("scenario", Scenario::read)?.into(),
            view: fields.optional("view", read_view)?,
            task,
            fields: task.map(|task| Fields::read(task, &fields)).transpose()?.unwrap_or_default(),
            points: fields
                .optional("points", |points| read_points(points.number()?))?
                .unwrap_or(1.0),
            vary: fields.optional("vary", read_switch)?.unwrap_or(false),
            editable: fields.optional("editable", read_switch)?.unwrap_or(false),
        })
    }

    pub(crate) fn view(&self) -> View {
        self.view.as_ref().and_then(|view| View::read(view.json()).ok()).unwrap_or_default()
    }

    pub(crate) fn out_of(&self) -> f64 {
        self.task.map_or(0.0, |_| self.points)
    }

    fn runs(&self, language: Language) -> bool {
        match self.task {
            Some(task) => task == Task::Program && self.fields.language == language,
            None => {
                let view = self.view();
                view.needs_engine()
                    && view.program.map(|program| program.language).unwrap_or_default() == language
            }
        }
    }

    /// The fields that its task uses.
    pub(crate) fn written_fields(&self) -> Map<String, Value> {
        let Fields { visited, sentence, strategy, heuristic, beat, count, language, starter, seed } =
            &self.fields;
        let visited: Vec<_> = visited.iter().copied().map(pair).collect();
        let fields = match self.task {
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

impl Fields {
    fn read(task: Task, json: &Object) -> Result<Self> {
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
}

#[derive(Serialize)]
struct WrittenStep<'a> {
    text: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    then: &'a str,
    scenario: Written<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    view: Option<&'a Raw>,
    #[serde(skip_serializing_if = "Option::is_none")]
    task: Option<Task>,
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
        let written = WrittenStep {
            text: &self.text,
            then: &self.then,
            scenario: self.scenario.written(),
            view: self.view.as_ref(),
            task: self.task,
            fields: self.written_fields(),
            points: self.task.map(|_| self.points),
            vary: self.vary,
            editable: self.editable,
        };
        OneLine(written).serialize(out)
    }
}

impl Serialize for Worksheet {
    fn serialize<S: Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct WrittenWorksheet<'a> {
            version: u128,
            worksheet: &'a str,
            feedback: Feedback,
            steps: &'a [Rc<Step>],
        }
        let Self { title, feedback, steps } = self;
        WrittenWorksheet { version: VERSION, worksheet: title, feedback: *feedback, steps }
            .serialize(out)
    }
}

/// Saved state holds drafts, so this takes a worksheet that is not yet whole.
impl<'de> Deserialize<'de> for Worksheet {
    fn deserialize<D: Deserializer<'de>>(input: D) -> std::result::Result<Self, D::Error> {
        Self::read_draft(Raw::deserialize(input)?.json()).map_err(D::Error::custom)
    }
}
