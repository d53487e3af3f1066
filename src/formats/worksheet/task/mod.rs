//! The kinds of task. Each has a file for the fields that it adds to a step.

mod count;
mod expansions;
mod heuristic;
pub(crate) mod own;
mod position;
mod program;

use std::rc::Rc;

use serde::Serialize;
use serde_json::{Map, Value, json};
use strum::{EnumDiscriminants, IntoStaticStr, VariantArray};

pub(crate) use self::count::MAX_COUNT;
pub(crate) use self::expansions::ExpansionsTask;
pub(crate) use self::heuristic::HeuristicTask;
pub(crate) use self::own::{ChoiceTask, NumberTask};
pub(crate) use self::position::{SentenceTask, SquaresTask};
pub(crate) use self::program::{MAX_PUZZLES, ProgramTask};
use crate::error::Result;
use crate::formats::json::{Json, Object};
use crate::formats::scenario::PuzzleKind;
use crate::formats::search::{read_strategy, written_strategy};
use crate::search::Strategy;
use crate::wumpus::Square;

#[derive(Clone, Debug, PartialEq, EnumDiscriminants)]
#[strum_discriminants(
    name(TaskKind),
    vis(pub(crate)),
    derive(Serialize, IntoStaticStr, VariantArray),
    serde(rename_all = "kebab-case"),
    strum(serialize_all = "kebab-case")
)]
pub(crate) enum Task {
    Schedule,
    Explore,
    SafeSquares(SquaresTask),
    Entails(SentenceTask),
    Resolution(SentenceTask),
    Chance(SentenceTask),
    Validity(Rc<str>),
    Models,
    Cnf(Rc<str>),
    /// With its key, unless that is withheld.
    Formalise(Option<Rc<str>>),
    Expansions(ExpansionsTask),
    Heuristic(HeuristicTask),
    Path(Strategy),
    Estimates,
    Program(ProgramTask),
    Choice(ChoiceTask),
    Number(NumberTask),
    Text,
}

impl TaskKind {
    pub(crate) fn suits(self, puzzle: PuzzleKind) -> bool {
        use PuzzleKind::*;
        let suited: &[PuzzleKind] = match self {
            Self::Schedule | Self::Heuristic => &[Bridge],
            Self::Explore | Self::SafeSquares | Self::Chance => &[Wumpus],
            Self::Entails | Self::Resolution | Self::Cnf | Self::Formalise => &[Wumpus, Sentences],
            Self::Validity | Self::Models => &[Sentences],
            Self::Choice | Self::Number | Self::Text => return true,
            Self::Expansions => &[Bridge, Graph],
            Self::Path | Self::Estimates => &[Graph],
            Self::Program => &[Bridge, Wumpus, Graph],
        };
        suited.contains(&puzzle)
    }

    /// It is the instructor's own question, and needs no puzzle.
    pub(crate) fn is_own(self) -> bool {
        matches!(self, Self::Choice | Self::Number | Self::Text)
    }
}

impl Task {
    pub(crate) fn kind(&self) -> TaskKind {
        self.into()
    }

    /// The squares whose percepts it asks about.
    pub(crate) fn visited(&self) -> Option<&[Square]> {
        match self {
            Self::SafeSquares(task) => Some(&task.visited),
            _ => Some(&self.about_sentence()?.visited),
        }
    }

    pub(crate) fn visited_mut(&mut self) -> Option<&mut Vec<Square>> {
        match self {
            Self::SafeSquares(task) => Some(&mut task.visited),
            _ => Some(&mut self.about_sentence_mut()?.visited),
        }
    }

    pub(crate) fn about_sentence(&self) -> Option<&SentenceTask> {
        match self {
            Self::Entails(task) | Self::Resolution(task) | Self::Chance(task) => Some(task),
            _ => None,
        }
    }

    pub(crate) fn about_sentence_mut(&mut self) -> Option<&mut SentenceTask> {
        match self {
            Self::Entails(task) | Self::Resolution(task) | Self::Chance(task) => Some(task),
            _ => None,
        }
    }

    /// The sentence that it asks about, which a key is not.
    pub(crate) fn sentence(&self) -> Option<&Rc<str>> {
        match self {
            Self::Validity(sentence) | Self::Cnf(sentence) => Some(sentence),
            _ => Some(&self.about_sentence()?.sentence),
        }
    }

    pub(crate) fn sentence_mut(&mut self) -> Option<&mut Rc<str>> {
        match self {
            Self::Validity(sentence) | Self::Cnf(sentence) => Some(sentence),
            _ => Some(&mut self.about_sentence_mut()?.sentence),
        }
    }

    pub(super) fn without_key(&self) -> Self {
        match self {
            Self::Formalise(_) => Self::Formalise(None),
            Self::Choice(task) => Self::Choice(ChoiceTask { key: None, ..task.clone() }),
            Self::Number(task) => Self::Number(NumberTask { key: None, ..task.clone() }),
            _ => self.clone(),
        }
    }

    /// Whether its mark depends on something that has been kept from this copy.
    pub(crate) fn lacks_secrets(&self) -> bool {
        match self {
            Self::Program(task) => task.withheld > 0,
            Self::Formalise(key) => key.is_none(),
            Self::Choice(task) => task.key.is_none(),
            Self::Number(task) => task.key.is_none(),
            _ => false,
        }
    }

    pub(crate) fn strategy(&self) -> Option<Strategy> {
        match self {
            Self::Expansions(ExpansionsTask { strategy, .. }) | Self::Path(strategy) => {
                Some(*strategy)
            }
            _ => None,
        }
    }

    /// One for the instructor to fill in.
    pub(crate) fn blank(kind: TaskKind) -> Self {
        match kind {
            TaskKind::Schedule => Self::Schedule,
            TaskKind::Explore => Self::Explore,
            TaskKind::SafeSquares => Self::SafeSquares(SquaresTask::default()),
            TaskKind::Entails => Self::Entails(SentenceTask::default()),
            TaskKind::Resolution => Self::Resolution(SentenceTask::default()),
            TaskKind::Chance => Self::Chance(SentenceTask::default()),
            TaskKind::Expansions => Self::Expansions(ExpansionsTask::default()),
            TaskKind::Heuristic => Self::Heuristic(HeuristicTask::default()),
            TaskKind::Path => Self::Path(Strategy::default()),
            TaskKind::Estimates => Self::Estimates,
            TaskKind::Program => Self::Program(ProgramTask::default()),
            TaskKind::Validity => Self::Validity(Rc::default()),
            TaskKind::Models => Self::Models,
            TaskKind::Cnf => Self::Cnf(Rc::default()),
            TaskKind::Formalise => Self::Formalise(Some(Rc::default())),
            TaskKind::Choice => {
                Self::Choice(ChoiceTask { choices: Vec::new(), key: Some(Vec::new()) })
            }
            TaskKind::Number => Self::Number(NumberTask { key: Some(0.0), within: 0.0 }),
            TaskKind::Text => Self::Text,
        }
    }

    pub(super) fn read(kind: TaskKind, step: &Object, puzzle: PuzzleKind) -> Result<Self> {
        Ok(match kind {
            TaskKind::Schedule => Self::Schedule,
            TaskKind::Explore => Self::Explore,
            TaskKind::SafeSquares => Self::SafeSquares(SquaresTask::read(step)?),
            TaskKind::Entails => Self::Entails(SentenceTask::read(step, puzzle)?),
            TaskKind::Resolution => Self::Resolution(SentenceTask::read(step, puzzle)?),
            TaskKind::Chance => Self::Chance(SentenceTask::read(step, puzzle)?),
            TaskKind::Expansions => Self::Expansions(ExpansionsTask::read(step)?),
            TaskKind::Heuristic => Self::Heuristic(HeuristicTask::read(step)?),
            TaskKind::Path => Self::Path(read_strategy(step)?),
            TaskKind::Estimates => Self::Estimates,
            TaskKind::Program => Self::Program(ProgramTask::read(step)?),
            TaskKind::Validity => Self::Validity(step.required("sentence", Json::text)?.into()),
            TaskKind::Models => Self::Models,
            TaskKind::Cnf => Self::Cnf(step.required("sentence", Json::text)?.into()),
            TaskKind::Formalise => Self::Formalise(step.optional("key", Json::text)?.map(Rc::from)),
            TaskKind::Choice => Self::Choice(ChoiceTask::read(step)?),
            TaskKind::Number => Self::Number(NumberTask::read(step)?),
            TaskKind::Text => Self::Text,
        })
    }

    /// The fields that it adds to a step, without those that are null.
    pub(crate) fn written(&self) -> Map<String, Value> {
        let fields = match self {
            Self::Schedule | Self::Explore | Self::Estimates | Self::Models | Self::Text => {
                Value::Null
            }
            Self::Validity(sentence) | Self::Cnf(sentence) => json!({"sentence": sentence}),
            Self::Formalise(key) => json!({"key": key}),
            Self::Choice(task) => task.written(),
            Self::Number(task) => task.written(),
            Self::Path(strategy) => written_strategy(*strategy),
            Self::SafeSquares(task) => task.written(),
            Self::Entails(task) | Self::Resolution(task) | Self::Chance(task) => task.written(),
            Self::Expansions(task) => task.written(),
            Self::Heuristic(task) => task.written(),
            Self::Program(task) => task.written(),
        };
        let Value::Object(mut fields) = fields else { return Map::new() };
        fields.retain(|_, value| !value.is_null());
        fields
    }
}
