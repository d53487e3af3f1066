//! The kinds of task. Each has a file for the fields that it adds to a step.

mod count;
mod expansions;
mod heuristic;
mod position;
mod program;

use serde::Serialize;
use serde_json::{Map, Value};
use strum::{EnumDiscriminants, IntoStaticStr, VariantArray};

pub(crate) use self::count::MAX_COUNT;
pub(crate) use self::expansions::ExpansionsTask;
pub(crate) use self::heuristic::HeuristicTask;
pub(crate) use self::position::{SentenceTask, SquaresTask};
pub(crate) use self::program::{MAX_PUZZLES, ProgramTask};
use crate::error::Result;
use crate::formats::json::Object;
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
    Expansions(ExpansionsTask),
    Heuristic(HeuristicTask),
    Path(Strategy),
    Estimates,
    Program(ProgramTask),
}

impl TaskKind {
    pub(crate) fn suits(self, puzzle: PuzzleKind) -> bool {
        use PuzzleKind::*;
        let suited: &[PuzzleKind] = match self {
            Self::Schedule | Self::Heuristic => &[Bridge],
            Self::Explore | Self::SafeSquares | Self::Chance => &[Wumpus],
            Self::Entails | Self::Resolution => &[Wumpus],
            Self::Expansions => &[Bridge, Graph],
            Self::Path | Self::Estimates => &[Graph],
            Self::Program => &[Bridge, Wumpus, Graph],
        };
        suited.contains(&puzzle)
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
        }
    }

    pub(super) fn read(kind: TaskKind, step: &Object) -> Result<Self> {
        Ok(match kind {
            TaskKind::Schedule => Self::Schedule,
            TaskKind::Explore => Self::Explore,
            TaskKind::SafeSquares => Self::SafeSquares(SquaresTask::read(step)?),
            TaskKind::Entails => Self::Entails(SentenceTask::read(step)?),
            TaskKind::Resolution => Self::Resolution(SentenceTask::read(step)?),
            TaskKind::Chance => Self::Chance(SentenceTask::read(step)?),
            TaskKind::Expansions => Self::Expansions(ExpansionsTask::read(step)?),
            TaskKind::Heuristic => Self::Heuristic(HeuristicTask::read(step)?),
            TaskKind::Path => Self::Path(read_strategy(step)?),
            TaskKind::Estimates => Self::Estimates,
            TaskKind::Program => Self::Program(ProgramTask::read(step)?),
        })
    }

    /// The fields that it adds to a step, without those that are null.
    pub(crate) fn written(&self) -> Map<String, Value> {
        let fields = match self {
            Self::Schedule | Self::Explore | Self::Estimates => Value::Null,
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
