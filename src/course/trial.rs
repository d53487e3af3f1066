//! A program on many puzzles: a test, or its games in a tournament.

use std::rc::Rc;

use super::engine::{Cause, Engine};
use super::execution::{self, Execution, Request};
use super::verdict::{Played, breakdown};
use super::{puzzles, shrink};
use crate::error::{Result, refuse};
use crate::formats::Scenario;
use crate::formats::program::Program;
use crate::mistake::Mistake;
use crate::work::Work;
use crate::wumpus::Run;
use crate::wumpus::agents::tournament::{Draw, Estimate, Record};

pub(crate) const USUAL_COUNT: usize = 200;
pub(crate) const MAX_COUNT: usize = 10_000;

// Every budget is a count, in units of effort, so a report is the same on any computer.
const EFFORT_A_PUZZLE: u32 = 2_500;
/// Once a program has looped, a puzzle gets this many times the effort of any that it finished.
const EFFORT_FACTOR: u32 = 4;
const LEAST_EFFORT: u32 = 15;
/// How much in all a test spends on runs that never finish, and how much before it stops shrinking.
const PATIENCE: u32 = 9_000;
const SHRINKING_PATIENCE: u32 = 12_000;
/// What it costs to start another engine.
const RESTART_EFFORT: u32 = 2_000;
/// What it costs to answer a loop of queries until it is seen to be one.
const STOPPING_EFFORT: u32 = 100;
/// The clock ends only what the count cannot see, such as one endless sum.
const SECONDS_A_PUZZLE: f64 = 30.0;

/// The puzzles that failed by one kind of mistake.
pub(crate) struct Failures {
    pub mistake: Mistake,
    pub count: usize,
    pub smallest: Rc<Execution>,
}

pub(crate) struct Report {
    pub passed: usize,
    pub total: usize,
    /// Left out, and so not passed, because too many others never finished.
    pub not_run: usize,
    /// Under textbook rules.
    pub mean_score: Option<Estimate>,
    /// The commonest first.
    pub failures: Vec<Failures>,
    pub counterexample: Option<Rc<Execution>>,
    /// The program has toys of its own, and was tested on those alone.
    pub has_own_toys: bool,
    /// It has a limit or capacity of its own, which every puzzle took.
    pub has_own_terms: bool,
    /// The clock ended a run, so another computer might have given another report.
    pub was_cut_short: bool,
    /// Whether each puzzle that was run was passed.
    pub(super) passes: Vec<bool>,
}

/// Runs one program again and again, and spends less time on it once it is seen to loop.
pub(super) struct Series<'a, E> {
    engine: &'a mut E,
    program: &'a Program,
    work: &'a Work,
    most_effort: u32,
    has_looped: bool,
    was_cut_short: bool,
    wasted: u32,
}

impl<'a, E: Engine> Series<'a, E> {
    pub(super) fn new(engine: &'a mut E, program: &'a Program, work: &'a Work) -> Self {
        Self {
            engine,
            program,
            work,
            most_effort: 0,
            has_looped: false,
            was_cut_short: false,
            wasted: 0,
        }
    }

    async fn run(&mut self, scenario: &Scenario) -> Result<Execution> {
        let shortened =
            self.most_effort.saturating_mul(EFFORT_FACTOR).clamp(LEAST_EFFORT, EFFORT_A_PUZZLE);
        let effort = if self.has_looped { shortened } else { EFFORT_A_PUZZLE };
        let request = Request { seconds: SECONDS_A_PUZZLE, effort, ..Request::default() };
        let execution =
            execution::run(self.engine, self.program, scenario, request, self.work).await?;
        let cause = execution.ending.cause;
        let spent = execution.ending.effort.min(effort);
        if cause.is_over_budget() || cause.ends_engine() {
            self.has_looped |= cause != Cause::Stopped;
            self.was_cut_short |= cause.is_by_the_clock();
            self.wasted += match cause {
                Cause::Stopped => spent + STOPPING_EFFORT,
                _ if cause.ends_engine() => RESTART_EFFORT,
                _ => spent,
            };
        } else {
            self.most_effort = self.most_effort.max(spent);
        }
        Ok(execution)
    }

    fn is_out_of(&self, patience: u32) -> bool {
        self.was_cut_short || self.wasted > patience
    }

    /// Runs it on `count` puzzles under the rules of `like`.
    pub(super) async fn tally(
        &mut self,
        like: &Scenario,
        count: usize,
        seed: u64,
    ) -> Result<Report> {
        let mut tally = Tally::default();
        let mut has_own_terms = false;
        for index in 0..count {
            self.work.report(index, count);
            let execution = self.run(&puzzles::draw(like, seed, index, self.work).await?).await?;
            has_own_terms |= execution.has_own_terms;
            if execution.has_own_toys {
                return Ok(own_toys(self.run(like).await?));
            }
            let never_runs = execution.ending.cause.is_before_the_run();
            tally.add(execution, if never_runs { count - index } else { 1 });
            if never_runs || self.is_out_of(PATIENCE) {
                break;
            }
        }
        Ok(Report { has_own_terms, was_cut_short: self.was_cut_short, ..tally.report(count) })
    }

    /// Takes smaller steps for as long as one of them fails too.
    async fn shrink(&mut self, mut failing: Rc<Execution>) -> Result<Rc<Execution>> {
        'smaller: loop {
            for candidate in shrink::smaller(&failing.scenario, self.work).await {
                // A run that takes its engine with it costs too much to be made again and again.
                if self.is_out_of(SHRINKING_PATIENCE) || failing.ending.cause.ends_engine() {
                    break;
                }
                let execution = self.run(&candidate).await?;
                if !execution.is_right() {
                    failing = execution.into();
                    continue 'smaller;
                }
            }
            return Ok(failing);
        }
    }
}

/// The test, with the smallest failure shrunk.
pub(crate) async fn test(
    engine: &mut impl Engine,
    program: &Program,
    like: &Scenario,
    count: usize,
    seed: u64,
    work: &Work,
) -> Result<Report> {
    let mut series = Series::new(engine, program, work);
    let mut report = series.tally(like, count, seed).await?;
    let smallest =
        report.failures.iter_mut().min_by_key(|group| shrink::size(&group.smallest.scenario));
    if let Some(group) = smallest.filter(|_| !report.has_own_toys) {
        let shrunk = series.shrink(group.smallest.clone()).await?;
        if shrunk.verdict.as_ref().is_some_and(|verdict| verdict.mistake == group.mistake) {
            group.smallest = shrunk.clone();
        }
        report.counterexample = Some(shrunk);
    }
    Ok(report)
}

fn own_toys(execution: Execution) -> Report {
    let mut tally = Tally::default();
    tally.add(execution, 1);
    let report = tally.report(1);
    let counterexample = report.failures.first().map(|group| group.smallest.clone());
    Report { has_own_toys: true, counterexample, ..report }
}

#[derive(Default)]
struct Tally {
    passes: Vec<bool>,
    failures: Vec<Failures>,
    scores: Vec<i32>,
}

impl Tally {
    /// `execution` stands for this many puzzles.
    fn add(&mut self, execution: Execution, times: usize) {
        self.scores.extend(run_of(&execution).and_then(Run::score));
        let wrong = execution.verdict.as_ref().filter(|verdict| !verdict.check.ok);
        self.passes.extend(std::iter::repeat_n(wrong.is_none(), times));
        let Some(verdict) = wrong else { return };
        let mistake = verdict.mistake;
        match self.failures.iter_mut().find(|group| group.mistake == mistake) {
            Some(group) => {
                group.count += times;
                if shrink::size(&execution.scenario) < shrink::size(&group.smallest.scenario) {
                    group.smallest = execution.into();
                }
            }
            None => {
                self.failures.push(Failures { mistake, count: times, smallest: execution.into() })
            }
        }
    }

    fn report(self, total: usize) -> Report {
        let Self { passes, mut failures, scores } = self;
        let passed = passes.iter().filter(|&&is_passed| is_passed).count();
        failures.sort_by_key(|group| std::cmp::Reverse(group.count));
        let not_run = total - passes.len();
        let mean_score =
            (!scores.is_empty()).then(|| Estimate::of(scores.iter().copied().map(f64::from)));
        Report {
            passed,
            total,
            not_run,
            mean_score,
            failures,
            counterexample: None,
            has_own_toys: false,
            has_own_terms: false,
            was_cut_short: false,
            passes,
        }
    }
}

pub(crate) fn run_of(execution: &Execution) -> Option<&Run> {
    match &execution.verdict.as_ref()?.played {
        Played::Cave(judgement) => Some(&judgement.run),
        Played::Bridge(..) => None,
    }
}

/// How the program does in each cave of a tournament.
pub(crate) async fn records(
    engine: &mut impl Engine,
    program: &Program,
    draw: Draw,
    work: &Work,
) -> Result<Vec<Record>> {
    let mut series = Series::new(engine, program, work);
    let mut records = Vec::new();
    for index in 0..draw.caves {
        work.report(index, draw.caves);
        let execution = series.run(&Scenario::Cave(draw.cave(index))).await?;
        let cause = execution.ending.cause;
        let unread =
            execution.verdict.as_ref().filter(|it| it.mistake == Mistake::UnreadableResult);
        let trouble = match unread {
            Some(verdict) => Some(verdict.check.message.clone()),
            None if cause.is_normal() || cause.is_over_budget() => None,
            None => Some(breakdown(&execution.ending, program.language).1),
        };
        if let Some(trouble) = trouble {
            let cave = index + 1;
            refuse!("your agent could not play cave {cave}. {}", trouble.trim_end_matches('.'));
        }
        if series.is_out_of(PATIENCE) {
            refuse!("your agent ran out of time in too many caves; test it in Code to see one");
        }
        records.extend(run_of(&execution).map(Record::of));
    }
    Ok(records)
}
