//! Changes to the chosen step.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Desk;
use crate::course::tasks::program;
use crate::decimal;
use crate::error::{Error, Result};
use crate::formats::Scenario;
use crate::formats::program::{Language, within_limit};
use crate::formats::worksheet::{Fields, MAX_COUNT, Step, Task, read_points};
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
    Task(Option<Task>),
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

impl Desk {
    /// What is in a field, and what is wrong with that.
    pub(crate) fn checked(&self, wanted: Checked) -> (Rc<str>, Option<Error>) {
        let Some(step) = self.step() else { return Default::default() };
        match (self.typed.iter().find(|(field, _)| *field == wanted), wanted) {
            (Some((_, text)), _) => {
                (text.clone(), set_checked(&mut (**step).clone(), wanted, text).err())
            }
            (None, Checked::Starter) => (program::starter(step).source, None),
            (None, Checked::Points) => (step.points.to_string().into(), None),
            (None, Checked::Count) => {
                (step.fields.count.map(|count| count.to_string()).unwrap_or_default().into(), None)
            }
        }
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        let Some(mut step) = self.step().map(|step| (**step).clone()) else { return };
        let fields = &mut step.fields;
        match edit {
            Edit::Text(text) => step.text = text,
            Edit::Then(text) => step.then = text,
            Edit::Sentence(text) => fields.sentence = text,
            Edit::Heuristic(text) => fields.heuristic = text,
            Edit::Beat(text) => fields.beat = text,
            Edit::Checked(edited, text) => {
                // What the step cannot take stays as typed, and `checked` says why.
                _ = set_checked(&mut step, edited, &text);
                self.typed.retain(|(field, _)| *field != edited);
                self.typed.push((edited, text));
            }
            Edit::Task(task) => {
                (step.task, fields.count, self.typed) = (task, None, Vec::new());
                if let (Scenario::Cave(cave), true) = (&*step.scenario, fields.visited.is_empty()) {
                    fields.visited.push(cave.start());
                }
            }
            Edit::Visit(square) => toggle_visit(&step.scenario, &mut fields.visited, square),
            Edit::Strategy(strategy) => fields.strategy = strategy,
            Edit::Language(language) => {
                (fields.language, fields.starter) = (language, None);
                self.typed.retain(|(field, _)| *field != Checked::Starter);
            }
            Edit::Vary(vary) => step.vary = vary,
            Edit::Editable(editable) => step.editable = editable,
        }
        let chosen = self.chosen();
        self.sheet().steps[chosen] = step.into();
    }
}

fn set_checked(step: &mut Step, field: Checked, text: &str) -> Result<()> {
    match (field, text.trim()) {
        (Checked::Starter, _) => {
            within_limit(text)?;
            step.fields.starter = Some(text.into());
        }
        (Checked::Points, text) => step.points = read_points(text)?,
        (Checked::Count, "") => step.fields.count = None,
        (Checked::Count, text) => step.fields.count = Some(decimal::count(text, 1, MAX_COUNT)?),
    }
    Ok(())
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
pub(super) fn set_up_as(old: &Step, new: &Step) -> Step {
    let (task, kept) =
        (old.task.filter(|task| task.suits(new.scenario.puzzle())), &old.fields.visited);
    let still_fits = |square: &Square| match &*new.scenario {
        Scenario::Cave(cave) => {
            cave.setting().size().contains(*square) && cave.hazard_on(*square).is_none()
        }
        Scenario::Bridge(_) => false,
    };
    let is_kept = new.fields.visited.len() == 1
        && kept.contains(&new.fields.visited[0])
        && kept.iter().all(still_fits);
    let visited = if is_kept { kept } else { &new.fields.visited }.clone();
    let fields = Fields { visited, ..old.fields.clone() };
    Step { scenario: new.scenario.clone(), view: new.view.clone(), task, fields, ..old.clone() }
}
