//! Changes to one step.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::course::tasks::program;
use crate::decimal;
use crate::error::Result;
use crate::formats::Scenario;
use crate::formats::program::{Language, within_limit};
use crate::formats::worksheet::{MAX_COUNT, ProgramTask, Step, Task, TaskKind, read_points};
use crate::search::Strategy;
use crate::wumpus::Square;

/// The fields that can hold what a step cannot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Checked {
    Points,
    Count,
    Starter,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Edit {
    Text(Rc<str>),
    Then(Rc<str>),
    Sentence(Rc<str>),
    Heuristic(Rc<str>),
    Beat(Rc<str>),
    Checked(Checked, Rc<str>),
    Task(Option<TaskKind>),
    /// Marks a square as visited, or takes that back.
    Visit(Square),
    Strategy(Strategy),
    Language(Language),
    Vary(bool),
    Editable(bool),
}

impl Edit {
    pub(super) fn is_typed(&self) -> bool {
        use Edit::*;
        matches!(self, Text(_) | Then(_) | Sentence(_) | Heuristic(_) | Beat(_) | Checked(..))
    }
}

/// What was on the page when it was made a step.
#[derive(Debug, PartialEq)]
pub(crate) struct Collected {
    pub step: Step,
    /// Other tasks that could be set on it.
    pub suggested: Vec<Task>,
}

impl Checked {
    pub(super) fn text(self, step: &Step) -> Rc<str> {
        let counted =
            |count: Option<usize>| count.map(|count| count.to_string()).unwrap_or_default();
        match (self, &step.task) {
            (Self::Points, _) => step.points.to_string().into(),
            (Self::Starter, Some(Task::Program(task))) => {
                program::starter(&step.scenario, task).source
            }
            (Self::Count, Some(Task::Program(task))) => counted(task.count).into(),
            (Self::Count, Some(Task::Expansions(task))) => counted(task.count).into(),
            _ => Rc::default(),
        }
    }

    pub(super) fn set(self, step: &mut Step, text: &str) -> Result<()> {
        let count = || match text.trim() {
            "" => Ok(None),
            text => decimal::count(text, 1, MAX_COUNT).map(Some),
        };
        match (self, &mut step.task) {
            (Self::Points, _) => step.points = read_points(text.trim())?,
            (Self::Starter, Some(Task::Program(task))) => {
                within_limit(text)?;
                task.starter = Some(text.into());
            }
            (Self::Count, Some(Task::Program(task))) => task.count = count()?,
            (Self::Count, Some(Task::Expansions(task))) => task.count = count()?,
            _ => {}
        }
        Ok(())
    }
}

/// `spare` has the tasks that were suggested for the step or that it has had, the latest last.
pub(super) fn apply(edit: Edit, step: &mut Step, spare: &mut Vec<Task>) {
    match (edit, &mut step.task) {
        (Edit::Text(text), _) => step.text = text,
        (Edit::Then(text), _) => step.then = text,
        (Edit::Vary(vary), _) => step.vary = vary,
        (Edit::Editable(editable), _) => step.editable = editable,
        // What the step cannot take stays as typed, and the desk says why.
        (Edit::Checked(field, text), _) => _ = field.set(step, &text),
        (Edit::Task(kind), task) => {
            spare.extend(task.take());
            *task = kind.map(|kind| task_like(spare, kind, &step.scenario));
            step.vary &= step.can_vary();
        }
        (Edit::Visit(square), Some(task)) => {
            if let Some(visited) = task.visited_mut() {
                toggle_visit(&step.scenario, visited, square);
            }
        }
        (Edit::Sentence(text), Some(task)) => {
            if let Some(task) = task.about_sentence_mut() {
                task.sentence = text;
            }
        }
        (Edit::Heuristic(text), Some(Task::Expansions(task))) => task.heuristic = text,
        (Edit::Strategy(strategy), Some(Task::Expansions(task))) => task.strategy = strategy,
        (Edit::Beat(text), Some(Task::Heuristic(task))) => task.beat = text,
        (Edit::Language(language), Some(Task::Program(task))) => {
            spare.push(Task::Program(task.clone()));
            *task = ProgramTask { language, starter: starter_in(spare, language), ..*task };
        }
        _ => {}
    }
}

/// A task of this kind, with all that it can use from the `spare` ones.
fn task_like(spare: &[Task], kind: TaskKind, scenario: &Scenario) -> Task {
    let latest = || spare.iter().rev();
    let mut task = latest().find(|task| task.kind() == kind).cloned().unwrap_or(Task::blank(kind));
    if let (Some(visited), Scenario::Cave(cave)) = (task.visited_mut(), scenario) {
        *visited = latest().find_map(Task::visited).map_or(vec![cave.start()], Vec::from);
    }
    if let Some((task, earlier)) =
        task.about_sentence_mut().zip(latest().find_map(Task::about_sentence))
    {
        task.sentence = earlier.sentence.clone();
    }
    task
}

fn starter_in(spare: &[Task], language: Language) -> Option<Rc<str>> {
    spare.iter().rev().find_map(|task| match task {
        Task::Program(task) if task.language == language => Some(task.starter.clone()),
        _ => None,
    })?
}

/// The start is always visited, and a hazard never.
fn toggle_visit(scenario: &Scenario, visited: &mut Vec<Square>, square: Square) {
    let Scenario::Cave(cave) = scenario else { return };
    if visited.contains(&square) {
        visited.retain(|&other| other != square || other == cave.start());
    } else if cave.hazard_on(square).is_none() {
        visited.push(square);
        visited.sort_unstable();
    }
}

/// `old`, with the puzzle and view of `new`. Its visited squares stay, unless `new` shows a walk.
pub(super) fn set_up_as(old: &Step, Collected { step: new, suggested }: &Collected) -> Step {
    let mut task = old.task.clone().filter(|task| task.kind().suits(new.scenario.puzzle()));
    if let (Some(visited), Scenario::Cave(cave)) =
        (task.as_mut().and_then(Task::visited_mut), &*new.scenario)
    {
        let shown = suggested.iter().find_map(Task::visited).unwrap_or_default();
        let still_fits = |&square: &Square| {
            cave.setting().size().contains(square) && cave.hazard_on(square).is_none()
        };
        let is_kept =
            matches!(shown, [start] if visited.contains(start)) && visited.iter().all(still_fits);
        if !is_kept {
            *visited = shown.into();
        }
    }
    Step { scenario: new.scenario.clone(), view: new.view.clone(), task, ..old.clone() }
}
