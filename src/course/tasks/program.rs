//! `program`: marked by the share of a test's puzzles that it passes.

use std::rc::Rc;

use crate::course::engine::Engine;
use crate::course::exercise::Exercise;
use crate::course::mark::Mark;
use crate::course::merit::{self, Demand};
use crate::course::trial::{Series, USUAL_COUNT};
use crate::course::{puzzles, results};
use crate::error::{Result, refuse};
use crate::formats::Scenario;
use crate::formats::json::Json;
use crate::formats::program::{Language, Program};
use crate::formats::worksheet::ProgramTask;
use crate::text::marks;
use crate::work::Work;

pub(crate) struct Assignment {
    like: Rc<Scenario>,
    pub exercise: Exercise,
    pub count: usize,
    seed: u32,
    pub starter: Program,
}

pub(crate) fn read(answer: Json) -> Result<Program> {
    Program::read(&answer.object()?)
}

/// What is in the editor before the student has written anything.
pub(crate) fn starter(scenario: &Scenario, task: &ProgramTask) -> Program {
    let exercise = Exercise::nearest(scenario, task.language);
    let source = task.starter.clone().unwrap_or_else(|| exercise.starter().into());
    Program { language: exercise.language(), source }
}

impl Assignment {
    pub(super) fn of(scenario: &Rc<Scenario>, task: &ProgramTask) -> Result<Self> {
        Ok(Self {
            like: scenario.clone(),
            exercise: Exercise::of(scenario, task.language)?,
            count: task.count.unwrap_or(USUAL_COUNT),
            seed: task.seed,
            starter: starter(scenario, task),
        })
    }

    /// From whether each puzzle was passed, as far as they were run.
    pub(in crate::course) async fn share(&self, passes: &[bool], work: &Work) -> Result<f64> {
        let mut results = Vec::new();
        for index in 0..self.count {
            let puzzle = puzzles::draw(&self.like, self.seed.into(), index, work).await?;
            results.push((Demand::of(&puzzle, work).await, passes.get(index) == Some(&true)));
        }
        Ok(merit::share(&results))
    }

    /// Each program gets an engine of its own, so that none can affect another's mark.
    pub(super) async fn mark<E: Engine>(
        &self,
        program: &Program,
        engine: fn(Language) -> E,
        work: &Work,
    ) -> Result<Mark> {
        if program.language != self.exercise.language() {
            return Ok(Mark::wrong(marks::wrong_language()));
        }
        let engine = &mut engine(program.language);
        let report = Series::new(engine, program, work)
            .tally(&self.like, self.count, self.seed.into())
            .await?;
        if report.was_cut_short {
            refuse!("{}", marks::CUT_SHORT);
        }
        if report.has_own_toys || report.has_own_terms {
            return Ok(Mark::wrong(marks::own_puzzle()));
        }
        let mut words = vec![marks::passed(report.passed, report.total)];
        let Some(commonest) = report.failures.first() else {
            return Ok(Mark::right(words.concat()));
        };
        words.extend((report.passed > 0).then(|| marks::BEYOND_NOTHING.into()));
        words
            .extend(commonest.smallest.verdict.iter().map(|verdict| verdict.check.message.clone()));
        words.extend(results::notes(&report));
        let share = self.share(&report.passes, work).await?;
        Ok(Mark::partial(share, (commonest.mistake, words.join(" "))))
    }
}
