//! The cave's four modes.

mod board;
mod check;
mod compare;
mod grid;
mod play;
mod robot;
mod setup;
mod tournament;
mod watch;
mod why;

use std::rc::Rc;

use super::element::El;
use super::jobs::Pending;
use super::playback;
use super::screen::{Layout, Screen};
use crate::Result;
use crate::formats::view::{Flag, Mode};
use crate::words::Named;
use crate::wumpus::knowledge::Knowledge;
use crate::wumpus::{Action, Agent, Beliefs, Cave, Rules, Run, agent, narrate};

const AGENTS: [&str; 3] = ["Local", "Logic", "Gambler"];

pub(super) fn rules(rules: Rules) -> &'static str {
    match rules {
        Rules::Textbook => {
            "Walk to the gold, grab it and climb out at the start, for 1000 points; a pit or the wumpus costs 1000, each action 1 and the arrow 10 more. You feel a breeze beside a pit, and a stench beside the wumpus or on it. Your one arrow flies straight ahead, and a scream tells you that it hit."
        }
        _ => {
            "Find the gold by querying squares; a pit or the live wumpus ends the run. A square beside a pit has a breeze, and one beside the wumpus has a stench. Your one arrow can be shot at any square, and kills the wumpus if it is there."
        }
    }
}

pub(super) fn layout(ui: &Screen) -> Layout {
    match ui.model.view.mode {
        Mode::Watch => watch::layout(ui),
        Mode::Play => play::layout(ui),
        Mode::Compare if ui.model.view.has(Flag::Tournament) => tournament::layout(ui),
        Mode::Compare => compare::layout(ui),
        Mode::Check => check::layout(ui),
    }
}

/// A run on show, at one step.
#[derive(Clone)]
struct Show {
    cave: Rc<Cave>,
    run: Rc<Run>,
    step: usize,
    /// What is known after that step.
    knowledge: Rc<Knowledge>,
}

impl Show {
    fn at(cave: &Rc<Cave>, run: Rc<Run>, step: usize) -> Self {
        let step = step.min(run.steps.len());
        Self { cave: cave.clone(), knowledge: Rc::new(run.knowledge(cave, step)), run, step }
    }

    /// Fits the playhead to `run`, and shows the step that it is on.
    fn following(ui: &Screen, run: Rc<Run>) -> Self {
        let timed = run.clone();
        let step = playback::follow(
            ui,
            run.steps.len(),
            Box::new(move |index| seconds(timed.steps[index].action)),
        );
        Self::at(&ui.model.doc.cave, run, step)
    }

    /// The start, while a run is worked out. The playhead is left where it is.
    fn waiting(ui: &Screen) -> Self {
        Self::at(&ui.model.doc.cave, Rc::new(Run::replay(&ui.model.doc.cave, &[])), 0)
    }

    fn controls(&self, ui: &Screen) -> El {
        playback::controls(ui, self.run.steps.len(), &|index| {
            narrate::step(&self.cave.setting, &self.run.steps[index])
        })
    }

    /// The exact chances now, if anything on the page needs them.
    fn odds(&self, ui: &Screen) -> Option<Pending<Result<Beliefs>>> {
        let known = self.knowledge.clone();
        let inputs = (
            &self.knowledge.setting,
            &self.knowledge.visited,
            &self.knowledge.breezy,
            &self.knowledge.lairs,
            self.knowledge.shot.is_some(),
        );
        let suspects = self.knowledge.suspects(crate::wumpus::knowledge::Inference::Complete);
        (ui.model.view.has(Flag::Odds) || ui.model.cave.selected.is_some()).then(|| {
            ui.jobs
                .ask("odds", (inputs, &suspects), async move |work| Beliefs::of(&known, work).await)
        })
    }
}

fn seconds(action: Action) -> f64 {
    match action {
        Action::Left | Action::Right => 0.4,
        Action::Forward | Action::Grab | Action::Climb => 0.6,
        Action::Shoot | Action::ShootAt(_) => 1.3,
        _ => 0.9,
    }
}

fn run_of(ui: &Screen, agent: Agent) -> Pending<Result<Rc<Run>>> {
    let cave = ui.model.doc.cave.clone();
    ui.jobs.ask(agent.name(), &ui.model.doc.cave, async move |work| {
        agent::play(&cave, agent, work).await.map(Rc::new)
    })
}

/// A cave before anything has happened in it.
pub(super) fn portrait(cave: &Cave) -> El {
    let knowledge = Run::replay(cave, &[]).knowledge(cave, 0);
    let (rows, cols) = cave.size();
    let words = format!(
        "A cave of {rows} rows and {cols} columns, with the wumpus on {} and the gold on {}",
        cave.setting.label(cave.wumpus),
        cave.setting.label(cave.gold)
    );
    board::Board::plain(cave, &knowledge).draw("svg board", true).set("role", "img").label(words)
}
