//! The worksheet format. Reading checks its shape; whether a task has an answer is for `course`.

mod frozen;
mod step;
mod task;

use std::rc::Rc;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use strum::{IntoStaticStr, VariantArray};

pub(crate) use self::frozen::{Dealing, id_from_title};
pub(crate) use self::step::{MAX_STEPS, Step, read_points};
pub(crate) use self::task::{
    ChoiceTask, ExpansionsTask, MAX_COUNT, MAX_PUZZLES, NumberTask, ProgramTask, SentenceTask,
    Task, TaskKind, own,
};
use super::id::{Id, Ids};
use super::input;
use super::json::{Json, Object, Raw, compact};
use super::program::Language;
use super::scenario::known_version;
use super::student::Student;
use crate::error::{Result, refuse};
use crate::text::words::quoted;

const VERSION: u128 = 2;
pub(crate) const MAX_TITLE: usize = 200;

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

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Worksheet {
    /// Work, variants and marks hang on this and on the steps' IDs.
    pub id: Id,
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
        match json.object()?.optional("forStudents", Json::switch)? {
            Some(true) => worksheet.taken_from_students(),
            _ => Ok(worksheet),
        }
    }

    /// Anyone may copy a lesson.
    pub(crate) fn taken_from_students(self) -> Result<Self> {
        if !self.is_lesson() || self.lacks_secrets() {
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
        let version = read_version(&fields, VERSION)?;
        let title = fields.required("worksheet", read_title)?;
        let list = fields.required("steps", Json::list)?;
        if list.len() > MAX_STEPS {
            refuse!("steps: there are {}, and the limit is {MAX_STEPS}", list.len());
        }
        let step =
            |(index, json): (usize, &Json)| Step::read(*json, version).map_err(in_step(index));
        let mut steps: Vec<_> = list.iter().enumerate().map(step).collect::<Result<_>>()?;
        let id = if version == 1 {
            frozen::name_steps(&mut steps);
            id_from_title(&title)
        } else {
            read_step_ids(&mut steps, &list)?;
            fields.required("id", Id::read)?
        };
        let is_varied = steps.iter().any(|step| step.vary);
        let usual = if is_varied { Feedback::InMarking } else { Feedback::Lesson };
        let feedback = fields.optional("feedback", Json::choice)?.unwrap_or(usual);
        Ok(Self { id, title, feedback, steps: steps.into_iter().map(Rc::new).collect() }.settled())
    }

    /// With no step left varied that its dealing does not vary.
    fn settled(mut self) -> Self {
        let is_old = self.dealing() == Dealing::Version1;
        let is_varied =
            |step: &Step| step.can_vary() || (is_old && step.kind() == Some(TaskKind::Heuristic));
        for step in self.steps.iter_mut().filter(|step| step.vary && !is_varied(step)) {
            Rc::make_mut(step).vary = false;
        }
        self
    }

    /// Another worksheet, with variants and work of its own.
    pub(crate) fn copy(&self, ids: &mut Ids) -> Self {
        const ENDING: &str = " (copy)";
        let kept: String = self.title.chars().take(MAX_TITLE - ENDING.len()).collect();
        Self { id: ids.fresh(), title: (kept + ENDING).into(), ..self.clone() }.settled()
    }

    pub(crate) fn dealing(&self) -> Dealing {
        frozen::dealing(&self.id)
    }

    /// For the variant of `step` that `student` gets.
    pub(crate) fn seed(&self, step: &Step, student: &Student) -> u64 {
        frozen::seed(&self.id, &step.id, student)
    }

    pub(crate) fn step(&self, id: &Id) -> Option<&Rc<Step>> {
        self.steps.iter().find(|step| step.id == *id)
    }

    pub(crate) fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }

    /// Without its secret puzzles and its model programs, nor its keys if it is marked later.
    pub(crate) fn for_students(&self) -> Self {
        let given = |step: &Rc<Step>| {
            let task = match &step.task {
                Some(Task::Program(task)) => Some(Task::Program(task.for_students())),
                Some(task) if self.feedback == Feedback::InMarking => Some(task.without_key()),
                task => task.clone(),
            };
            if task == step.task { step.clone() } else { Step { task, ..(**step).clone() }.into() }
        };
        Self { steps: self.steps.iter().map(given).collect(), ..self.clone() }
    }

    /// Whether a mark depends on puzzles or a key that this copy lacks.
    pub(crate) fn lacks_secrets(&self) -> bool {
        self.steps.iter().filter_map(|step| step.task.as_ref()).any(Task::lacks_secrets)
    }

    /// Whether this copy can give a whole score with no help from its instructor.
    pub(crate) fn marks_itself(&self) -> bool {
        let is_by_hand = |step: &Rc<Step>| step.kind() == Some(TaskKind::Text) && step.points > 0.0;
        !self.lacks_secrets() && !self.steps.iter().any(is_by_hand)
    }

    pub(crate) fn to_students_json(&self) -> String {
        #[derive(Serialize)]
        #[serde(rename_all = "camelCase")]
        struct Handout<'a> {
            #[serde(flatten)]
            worksheet: &'a Worksheet,
            for_students: bool,
        }
        compact(&Handout { worksheet: &self.for_students(), for_students: true })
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

fn read_step_ids(steps: &mut [Step], written: &[Json]) -> Result<()> {
    for (index, json) in written.iter().enumerate() {
        let id = json.object()?.required("id", Id::read).map_err(in_step(index))?;
        if let Some(twin) = steps[..index].iter().position(|step| step.id == id) {
            refuse!("step {}: id: step {} is {} too", index + 1, twin + 1, quoted(id.as_str()));
        }
        steps[index].id = id;
    }
    Ok(())
}

/// A file that does not say is of version 1.
pub(super) fn read_version(fields: &Object, newest: u128) -> Result<u128> {
    Ok(fields.optional("version", |version| known_version(version.number()?, newest))?.unwrap_or(1))
}

pub(super) fn read_title(json: Json) -> Result<Rc<str>> {
    let title = json.text()?;
    if title.chars().nth(MAX_TITLE).is_some() {
        refuse!("the title is longer than the limit of {MAX_TITLE} characters");
    }
    Ok(title.into())
}

impl Serialize for Worksheet {
    fn serialize<S: Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct WrittenWorksheet<'a> {
            version: u128,
            id: &'a Id,
            worksheet: &'a str,
            feedback: Feedback,
            steps: &'a [Rc<Step>],
        }
        let Self { id, title, feedback, steps } = self;
        WrittenWorksheet { version: VERSION, id, worksheet: title, feedback: *feedback, steps }
            .serialize(out)
    }
}

/// Saved state holds drafts, so this takes a worksheet that is not yet whole.
impl<'de> Deserialize<'de> for Worksheet {
    fn deserialize<D: Deserializer<'de>>(input: D) -> std::result::Result<Self, D::Error> {
        Self::read_draft(Raw::deserialize(input)?.json()).map_err(D::Error::custom)
    }
}
