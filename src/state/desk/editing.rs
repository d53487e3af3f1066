//! Changes to one step.

use std::collections::BTreeSet;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::course::tasks::program;
use crate::decimal;
use crate::error::{Result, refuse};
use crate::formats::Scenario;
use crate::formats::program::{Language, Program, within_limit};
use crate::formats::worksheet::{
    ChoiceTask, MAX_COUNT, MAX_PUZZLES, ProgramTask, Step, Task, TaskKind, own, read_points,
};
use crate::search::{Algorithm, Strategy, TieRule, Ties};
use crate::text::words::quoted;
use crate::wumpus::Square;

/// From a little above leaving at once, to about what logic earns in the textbook's caves.
const USUAL_SCORES: [f64; 2] = [0.0, 300.0];

/// The fields that can hold what a step cannot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Checked {
    Points,
    Count,
    Starter,
    Model,
    /// The mean scores that earn nothing and everything.
    LowScore,
    HighScore,
    Key,
    Within,
}

/// Which of a program task's lists of puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Shelf {
    Open,
    Secret,
}

impl Shelf {
    pub(crate) fn of(self, task: &ProgramTask) -> &Rc<[Rc<Scenario>]> {
        if self == Self::Open { &task.puzzles } else { &task.secret }
    }

    fn change(self, task: &mut ProgramTask, change: impl FnOnce(&mut Vec<Rc<Scenario>>)) {
        let mut puzzles = self.of(task).to_vec();
        change(&mut puzzles);
        *if self == Self::Open { &mut task.puzzles } else { &mut task.secret } = puzzles.into();
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Edit {
    Text(Rc<str>),
    Then(Rc<str>),
    Sentence(Rc<str>),
    Heuristic(Rc<str>),
    Beat(Rc<str>),
    /// A line each.
    Choices(Rc<str>),
    /// Makes a choice right, or takes that back.
    Tick(usize),
    Checked(Checked, Rc<str>),
    Task(Option<TaskKind>),
    /// Marks a square as visited, or takes that back.
    Visit(Square),
    Strategy(Strategy),
    /// With none, students may break them as they like.
    Ties(Option<Ties>),
    Algorithm(Algorithm),
    Language(Language),
    AddPuzzles(Shelf, Vec<Rc<Scenario>>),
    /// With no index, all of them.
    RemovePuzzle(Shelf, Option<usize>),
    MarkByScore(bool),
    Model(Option<Program>),
    Vary(bool),
    Editable(bool),
}

impl Edit {
    pub(super) fn is_typed(&self) -> bool {
        use Edit::*;
        matches!(self, Text(_) | Then(_) | Sentence(_) | Heuristic(_) | Beat(_) | Checked(..))
            || matches!(self, Choices(_))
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
            (Self::Model, Some(Task::Program(task))) => {
                task.model.as_ref().map(|model| model.source.clone()).unwrap_or_default()
            }
            (Self::LowScore | Self::HighScore, Some(Task::Program(task))) => {
                task.scores.unwrap_or(USUAL_SCORES)[usize::from(self == Self::HighScore)]
                    .to_string()
                    .into()
            }
            (Self::Count, Some(Task::Program(task))) => counted(task.count).into(),
            (Self::Count, Some(Task::Expansions(task))) => counted(task.count).into(),
            (Self::Key, Some(Task::Number(task))) => {
                task.key.map(|key| key.to_string()).unwrap_or_default().into()
            }
            (Self::Within, Some(Task::Number(task))) => task.within.to_string().into(),
            _ => Rc::default(),
        }
    }

    pub(super) fn set(self, step: &mut Step, text: &str) -> Result<()> {
        let count = |least| match text.trim() {
            "" => Ok(None),
            text => decimal::count(text, least, MAX_COUNT).map(Some),
        };
        match (self, &mut step.task) {
            (Self::Points, _) => step.points = read_points(text.trim())?,
            (Self::Starter, Some(Task::Program(task))) => {
                within_limit(text.len())?;
                task.starter = Some(text.into());
            }
            (Self::Model, Some(Task::Program(task))) => {
                let blank = Program::new(task.language, "");
                let model =
                    Program { source: text.into(), ..task.model.clone().unwrap_or(blank.clone()) };
                model.is_sound()?;
                task.model = Some(model).filter(|model| *model != blank);
            }
            (Self::LowScore | Self::HighScore, Some(Task::Program(task))) => {
                let score =
                    text.trim().replace('−', "-").parse().ok().filter(|it: &f64| it.is_finite());
                let Some(score) = score else { refuse!("{} is not a number", quoted(text)) };
                task.scores.get_or_insert(USUAL_SCORES)[usize::from(self == Self::HighScore)] =
                    score;
            }
            (Self::Count, Some(Task::Program(task))) => task.count = count(0)?,
            (Self::Count, Some(Task::Expansions(task))) => task.count = count(1)?,
            (Self::Key, Some(Task::Number(task))) => task.key = Some(own::read_number(text)?),
            (Self::Within, Some(Task::Number(task))) => task.within = own::read_margin(text)?,
            _ => {}
        }
        Ok(())
    }
}

/// `spare` has the tasks that were suggested for the step or that it has had, the latest last.
pub(super) fn apply(edit: Edit, step: &mut Step, spare: &mut Vec<Task>) -> Result<()> {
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
        (Edit::Sentence(text), Some(Task::Formalise(key))) => *key = Some(text),
        (Edit::Sentence(text), Some(task)) => {
            if let Some(sentence) = task.sentence_mut() {
                *sentence = text;
            }
        }
        (Edit::Choices(text), Some(Task::Choice(task))) => retype_choices(task, &text),
        (Edit::Tick(position), Some(Task::Choice(task))) => {
            let key = task.key.take().unwrap_or_default();
            let is_right = |other: &usize| key.contains(other) != (*other == position);
            task.key = Some((0..task.choices.len()).filter(is_right).collect());
        }
        (Edit::Heuristic(text), Some(Task::Expansions(task))) => task.heuristic = text,
        (Edit::Strategy(strategy), Some(Task::Expansions(task))) => task.strategy = strategy,
        (Edit::Strategy(changed), Some(Task::Path(strategy))) => *strategy = changed,
        (Edit::Ties(ties), Some(Task::Path(strategy))) => strategy.ties = ties.unwrap_or_default(),
        (Edit::Ties(ties), Some(Task::Expansions(task))) => {
            task.strategy.ties = ties.unwrap_or_default();
            task.rule = ties.map_or(TieRule::Free, |_| TieRule::Strict);
        }
        (Edit::Algorithm(algorithm), Some(Task::Program(task))) => task.algorithm = algorithm,
        (Edit::Beat(text), Some(Task::Heuristic(task))) => task.beat = text,
        (Edit::Language(language), Some(Task::Program(task))) => {
            spare.push(Task::Program(task.clone()));
            let ProgramTask { starter, model, .. } = written_in(spare, language);
            *task = ProgramTask { language, starter, model, ..task.clone() };
        }
        (Edit::AddPuzzles(shelf, added), Some(Task::Program(task))) => {
            added.iter().try_for_each(|puzzle| program::admit(puzzle, &step.scenario))?;
            let is_new = |puzzle: &&Rc<Scenario>| {
                !task.puzzles.contains(puzzle) && !task.secret.contains(puzzle)
            };
            let added = Vec::from_iter(added.iter().filter(is_new).cloned());
            if added.is_empty() {
                refuse!("the step has that already, as a test puzzle or a secret one");
            }
            if shelf.of(task).len() + added.len() > MAX_PUZZLES {
                refuse!("a step may have at most 1,000 test puzzles, and as many secret ones");
            }
            shelf.change(task, |puzzles| puzzles.extend(added));
        }
        (Edit::RemovePuzzle(shelf, index), Some(Task::Program(task))) => {
            shelf.change(task, |puzzles| match index {
                Some(index) if index < puzzles.len() => _ = puzzles.remove(index),
                Some(_) => {}
                None => puzzles.clear(),
            })
        }
        (Edit::MarkByScore(is_on), Some(Task::Program(task))) => {
            task.scores = is_on.then_some(USUAL_SCORES)
        }
        (Edit::Model(model), Some(Task::Program(task))) => task.model = model,
        _ => {}
    }
    Ok(())
}

/// A task of this kind, with all that it can use from the `spare` ones.
fn task_like(spare: &[Task], kind: TaskKind, scenario: &Scenario) -> Task {
    let latest = || spare.iter().rev();
    let mut task = latest().find(|task| task.kind() == kind).cloned().unwrap_or(Task::blank(kind));
    if let (Some(visited), Scenario::Cave(cave)) = (task.visited_mut(), scenario) {
        *visited = latest().find_map(Task::visited).map_or(vec![cave.start()], Vec::from);
    }
    if let Some((sentence, earlier)) = task.sentence_mut().zip(latest().find_map(Task::sentence)) {
        *sentence = earlier.clone();
    }
    task
}

/// A right choice stays right when lines are put in around it, and while it is itself retyped.
fn retype_choices(task: &mut ChoiceTask, text: &str) {
    let choices = Vec::from_iter(text.split('\n').map(Rc::<str>::from));
    let moved = |&position: &usize| {
        let is_same = |&other: &usize| choices[other] == task.choices[position];
        let twin = (0..choices.len()).filter(is_same).min_by_key(|other| other.abs_diff(position));
        twin.or((choices.len() == task.choices.len()).then_some(position))
    };
    let key = BTreeSet::from_iter(task.key.iter().flatten().filter_map(moved));
    *task = ChoiceTask { choices, key: Some(key.into_iter().collect()) };
}

fn written_in(spare: &[Task], language: Language) -> ProgramTask {
    let latest = spare.iter().rev().find_map(|task| match task {
        Task::Program(task) if task.language == language => Some(task.clone()),
        _ => None,
    });
    latest.unwrap_or_default()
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
    if let (Some(visited), Scenario::Sentences(_)) =
        (task.as_mut().and_then(Task::visited_mut), &*new.scenario)
    {
        visited.clear();
    }
    let step = Step { scenario: new.scenario.clone(), view: new.view.clone(), task, ..old.clone() };
    Step { vary: step.vary && (step.can_vary() || !old.can_vary()), ..step }
}
