//! A class's agents and our own, all in the same caves.

use std::cell::Cell;
use std::rc::Rc;

use strum::VariantArray;

use super::battery::Battery;
use super::engine::Engine;
use super::execution::Execution;
use super::register::Register;
use super::tasks::program::Assignment;
use super::trial::Series;
use crate::error::{Result, refuse};
use crate::formats::Scenario;
use crate::formats::program::{Language, Program};
use crate::formats::worksheet::Step;
use crate::work::{Work, in_lanes};
use crate::wumpus::agents::play;
use crate::wumpus::agents::tournament::Estimate;
use crate::wumpus::{Agent, Cave, Rules, Run};

#[derive(Clone, PartialEq)]
pub(crate) enum Entrant {
    Ours(Agent),
    /// With its script's place in the register.
    Student(usize, Program),
}

pub(crate) struct Leaderboard {
    assignment: Assignment,
    /// The best first.
    pub rows: Vec<(Entrant, Estimate)>,
    /// How many students have no agent that plays.
    pub absent: usize,
}

pub(crate) struct Played {
    pub cave: Rc<Cave>,
    pub run: Run,
    pub score: i32,
}

pub(crate) fn is_offered(step: &Step) -> bool {
    step.program_task().is_some()
        && matches!(&*step.scenario, Scenario::Cave(cave) if cave.rules() == Rules::Textbook)
}

impl Leaderboard {
    /// For the step at `index`. If it is varied, the agents play again, in its own caves.
    pub(crate) async fn of<E: Engine>(
        register: &Register,
        index: usize,
        engine: fn(Language) -> E,
        work: &Work,
    ) -> Result<Self> {
        let step = &register.worksheet.steps[index];
        let Some(task) = step.program_task() else { refuse!("this step sets no program") };
        let assignment = Assignment::of(&step.scenario, task)?;
        let done = Cell::new(0);
        let row = async |(script, program): (usize, Option<Program>)| {
            let program = program?;
            let mean = match &register.scripts[script].found.0[index] {
                Some(mark) if !step.vary => mark.mean,
                _ => assignment.mark(&program, engine, work).await.ok()?.mean,
            };
            work.report_item(done.replace(done.get() + 1), register.scripts.len());
            Some((Entrant::Student(script, program), mean?))
        };
        work.report_item(0, 1);
        let programs = register.programs(index).into_iter().enumerate();
        let students = in_lanes(E::lanes(), programs.map(&row)).await;
        let absent = students.iter().filter(|row| row.is_none()).count();
        let ours = our_rows(&assignment.battery, work).await.into_iter();
        let ours = ours.map(|(agent, mean)| (Entrant::Ours(agent), mean));
        let mut rows = Vec::from_iter(students.into_iter().flatten().chain(ours));
        rows.sort_by(|(_, one), (_, other)| other.mean.total_cmp(&one.mean));
        Ok(Self { assignment, rows, absent })
    }

    pub(crate) fn caves(&self) -> usize {
        self.assignment.battery.len()
    }

    pub(crate) fn is_secret(&self, cave: usize) -> bool {
        self.assignment.battery.is_secret(cave)
    }

    /// Among the students, from 1. Those who tie share it.
    pub(crate) fn rank(&self, mean: f64) -> usize {
        let is_ahead = |(entrant, score): &&(Entrant, Estimate)| {
            matches!(entrant, Entrant::Student(..)) && score.mean > mean
        };
        1 + self.rows.iter().filter(is_ahead).count()
    }

    /// A program plays the same each time, so its games are played again rather than kept.
    pub(crate) async fn games<E: Engine>(
        &self,
        entrant: &Entrant,
        engine: fn(Language) -> E,
        work: &Work,
    ) -> Result<Vec<Played>> {
        let battery = &self.assignment.battery;
        match entrant {
            Entrant::Ours(agent) => our_games(battery, *agent, work).await,
            Entrant::Student(_, program) => {
                let mut games = Vec::new();
                let keep = |execution: &Execution| {
                    if let (Scenario::Cave(cave), Some(run), Some(score)) =
                        (&*execution.scenario, execution.run(), execution.standing())
                    {
                        games.push(Played { cave: cave.clone().into(), run: run.clone(), score });
                    }
                };
                Series::new(&mut engine(program.language), program, work)
                    .watch(battery, keep)
                    .await?;
                Ok(games)
            }
        }
    }
}

/// An agent is left out if a cave is too large for it to weigh.
pub(crate) async fn our_rows(battery: &Battery, work: &Work) -> Vec<(Agent, Estimate)> {
    let mut rows = Vec::new();
    for &agent in Agent::VARIANTS {
        let Ok(games) = our_games(battery, agent, work).await else { continue };
        rows.push((agent, Estimate::of(games.iter().map(|game| game.score.into()))));
    }
    rows
}

async fn our_games(battery: &Battery, agent: Agent, work: &Work) -> Result<Vec<Played>> {
    let mut games = Vec::new();
    for index in 0..battery.len() {
        work.report(index, battery.len());
        if let Scenario::Cave(cave) = &*battery.puzzle(index, work).await? {
            let run = play(cave, agent, work).await?.run;
            games.push(Played { cave: cave.clone().into(), score: run.score().unwrap_or(0), run });
        }
    }
    Ok(games)
}
