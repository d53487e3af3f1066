//! The calls that run a student's program.

use wasm_bindgen::JsValue;

use super::calls::Arguments;
use crate::course::battery::{Battery, USUAL_COUNT};
use crate::course::dialogue::Request;
use crate::course::searching::Holding;
use crate::course::{execution, results, trial};
use crate::error::Result;
use crate::formats::Scenario;
use crate::formats::json::{Json, Object};
use crate::formats::program::Program;
use crate::formats::worksheet::MAX_COUNT;
use crate::host::runner::Runner;
use crate::host::slices::Job;
use crate::host::values::{self, to_js};
use crate::search::Algorithm;

const MAX_SOLUTIONS: usize = 10_000;

fn algorithm(options: &Object) -> Result<Algorithm> {
    Ok(options.optional("algorithm", Json::choice)?.unwrap_or_default())
}

// The arguments are read at once, so that the caller may go on to change them.

pub(super) fn run([scenario, options, ..]: Arguments) -> impl Future<Output = Result<JsValue>> {
    let scenario = values::scenario(&scenario).and_then(Scenario::for_programs);
    let options = values::read(&options, "options", |json| {
        let fields = json.object()?;
        let solutions = fields.optional("solutions", |count| count.count(1, MAX_SOLUTIONS))?;
        let goal = fields.optional("goal", Json::text)?;
        Ok((Program::read(&fields)?, algorithm(&fields)?, goal, solutions.unwrap_or(1)))
    });
    Job::new(async move |work| {
        let scenario = scenario?;
        let (program, algorithm, goal, solutions) = options?;
        let runner = &mut Runner::new(program.language);
        let goal = goal.as_deref().filter(|goal| !goal.trim().is_empty());
        let request =
            Request { goal, solutions, holding: Holding::to(algorithm), ..Request::default() };
        let execution = execution::run(runner, &program, &scenario, request, work).await?;
        Ok(to_js(&results::run(&execution)))
    })
    .finish()
}

pub(super) fn test([scenario, options, ..]: Arguments) -> impl Future<Output = Result<JsValue>> {
    let scenario = values::scenario(&scenario).and_then(Scenario::for_programs);
    let options = values::read(&options, "options", |json| {
        let fields = json.object()?;
        let count = fields.optional("count", |count| count.count(1, MAX_COUNT))?;
        let seed = fields.optional("seed", |seed| seed.large(u64::MAX.into()))?;
        Ok((
            Program::read(&fields)?,
            algorithm(&fields)?,
            count.unwrap_or(USUAL_COUNT),
            seed.unwrap_or(0) as u64,
        ))
    });
    Job::new(async move |work| {
        let scenario = scenario?;
        let (program, algorithm, count, seed) = options?;
        let runner = &mut Runner::new(program.language);
        let battery = Battery::drawn(scenario.into(), count, seed).held_to(algorithm);
        let report = trial::test(runner, &program, &battery, work).await?;
        Ok(to_js(&results::test(&report)))
    })
    .finish()
}
