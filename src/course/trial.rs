//! A program on many puzzles: a test, or its games in a tournament.

use std::rc::Rc;

use super::battery::Battery;
use super::dialogue::{Dialogue, Request};
use super::engine::{Cause, Ending, Engine};
use super::execution::{self, Execution};
use super::searching::Holding;
use super::shrink;
use crate::error::{Result, refuse};
use crate::formats::Scenario;
use crate::formats::program::{Language, Program};
use crate::graph::habits::Suspects;
use crate::mistake::Mistake;
use crate::search::Algorithm;
use crate::text::mistakes;
use crate::work::Work;
use crate::wumpus::agents::tournament::{Draw, Estimate, Record};
use crate::wumpus::world::STAKE;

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
    /// All of them are secret.
    pub(super) is_secret: bool,
}

#[derive(Default)]
pub(crate) struct Report {
    /// Whether each puzzle that was run was passed.
    pub(super) passes: Vec<bool>,
    pub total: usize,
    /// Under textbook rules, what each game that was played counts for.
    pub scores: Vec<i32>,
    pub(super) has_broken_games: bool,
    /// The commonest first.
    pub failures: Vec<Failures>,
    pub counterexample: Option<Rc<Execution>>,
    /// The program has toys or terms of its own, and so did not solve the puzzles as they were set.
    pub caveat: Option<&'static str>,
    /// The clock ended a run, so another computer might have given another report.
    pub was_cut_short: bool,
}

impl Report {
    pub(crate) fn passed(&self) -> usize {
        self.passes.iter().filter(|&&is_passed| is_passed).count()
    }

    /// Left out, and so not passed, because too many others never finished.
    pub(crate) fn not_run(&self) -> usize {
        self.total - self.passes.len()
    }

    pub(crate) fn mean_score(&self) -> Option<Estimate> {
        let score = |index| f64::from(self.scores.get(index).copied().unwrap_or(-STAKE));
        (!self.scores.is_empty()).then(|| Estimate::of((0..self.total).map(score)))
    }

    /// `execution` stands for this many puzzles.
    fn add(&mut self, execution: Execution, times: usize, is_secret: bool) {
        if !execution.ending.cause.is_before_the_run() {
            self.scores.extend(execution.standing());
            self.has_broken_games |= execution.standing() != execution.score;
        }
        let wrong = execution.verdict.as_ref().filter(|verdict| !verdict.check.ok);
        self.passes.extend(std::iter::repeat_n(wrong.is_none(), times));
        let Some(mistake) = wrong.map(|verdict| verdict.mistake) else { return };
        let Some(group) = self.failures.iter_mut().find(|group| group.mistake == mistake) else {
            let smallest = execution.into();
            return self.failures.push(Failures { mistake, count: times, smallest, is_secret });
        };
        group.count += times;
        if !is_secret && shrink::size(&execution.scenario) < shrink::size(&group.smallest.scenario)
        {
            group.smallest = execution.into();
        }
    }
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
    holding: Holding,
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
            holding: Holding::to(Algorithm::default()),
        }
    }

    fn request(&self) -> Request<'static> {
        let shortened =
            self.most_effort.saturating_mul(EFFORT_FACTOR).clamp(LEAST_EFFORT, EFFORT_A_PUZZLE);
        let effort = if self.has_looped { shortened } else { EFFORT_A_PUZZLE };
        Request { seconds: SECONDS_A_PUZZLE, effort, holding: self.holding, ..Request::default() }
    }

    async fn run(&mut self, scenario: &Scenario) -> Result<Execution> {
        let request = self.request();
        let execution =
            execution::run(self.engine, self.program, scenario, request, self.work).await?;
        self.count(&execution.ending);
        Ok(execution)
    }

    fn count(&mut self, ending: &Ending) {
        let cause = ending.cause;
        let spent = ending.effort.min(self.request().effort);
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
    }

    fn is_out_of(&self, patience: u32) -> bool {
        self.was_cut_short || self.wasted > patience
    }

    pub(super) async fn tally(&mut self, battery: &Battery) -> Result<Report> {
        self.watch(battery, |_| {}).await
    }

    /// The same, showing each run to `watcher`.
    pub(super) async fn watch(
        &mut self,
        battery: &Battery,
        mut watcher: impl FnMut(&Execution),
    ) -> Result<Report> {
        let total = battery.len();
        let mut report = Report { total, ..Report::default() };
        let (program, work) = (self.program, self.work);
        self.holding = Holding::to(battery.algorithm);
        // A search's mistake is named from all of its runs, so those wait to be counted.
        let mut searches = Vec::new();
        let mut ordered = 0;
        for index in 0..total {
            work.report(index, total);
            // With its next job in hand, the engine goes on while the page judges.
            let looks_ahead = self.engine.keeps_secrets() && index > 0 && !self.has_looped;
            let request = self.request();
            while ordered < total.min(index + 1 + usize::from(looks_ahead)) {
                Dialogue::order(
                    self.engine,
                    program,
                    &*battery.puzzle(ordered, work).await?,
                    request,
                )
                .await?;
                ordered += 1;
            }
            let puzzle = battery.puzzle(index, work).await?;
            let dialogue = Dialogue::follow(self.engine, &puzzle, request, work).await;
            self.count(&dialogue.ending);
            let execution = execution::judge(dialogue, program, &puzzle, false, work).await;
            // Its own toys are no fault where they are the only ones that are set.
            let strays =
                execution.has_own_toys && (battery.count > 0 || execution.scenario != puzzle);
            let never_runs = execution.ending.cause.is_before_the_run();
            let stops = strays || never_runs || self.is_out_of(PATIENCE);
            if ordered > index + 1 && (stops || self.has_looped) {
                // The job in hand is not wanted, or has too large a budget.
                self.engine.end();
                ordered = index + 1;
            }
            watcher(&execution);
            if strays {
                return self.on_own_toys(&battery.like).await;
            }
            report.caveat =
                report.caveat.or(execution.has_own_terms.then_some(mistakes::OWN_TERMS));
            // A program that never began has met no secret to tell.
            let is_secret = battery.is_secret(index) && !(never_runs && index == 0);
            let times = if never_runs { total - index } else { 1 };
            match execution.searched() {
                Some(_) => searches.push((execution, times, is_secret)),
                None => report.add(execution, times, is_secret),
            }
            if stops {
                break;
            }
        }
        self.add_searches(searches, &mut report);
        // Only a run by itself is told on which line Prolog threw.
        let thrown = report.failures.iter_mut().find(|group| group.mistake == Mistake::Throws);
        if let Some(group) = thrown.filter(|_| program.language == Language::Prolog) {
            // This engine's files may hold what the program met in a secret puzzle.
            if !battery.secret.is_empty() {
                self.engine.end();
            }
            let again = self.run(&group.smallest.scenario).await?;
            if again.ending.cause == Cause::Error {
                group.smallest = again.into();
            }
        }
        report.failures.sort_by_key(|group| std::cmp::Reverse(group.count));
        Ok(Report { was_cut_short: self.was_cut_short, ..report })
    }

    fn add_searches(&mut self, searches: Vec<(Execution, usize, bool)>, report: &mut Report) {
        let runs = searches.iter().filter_map(|(execution, ..)| execution.searched());
        self.holding.suspects = runs.fold(Suspects::ALL, |left, run| left.and(run.suspects));
        for (mut execution, times, is_secret) in searches {
            let has_ended = execution.ending.cause.is_normal();
            let verdict = execution.verdict.as_mut().filter(|_| has_ended);
            verdict.into_iter().for_each(|verdict| verdict.reconsider(self.holding.suspects));
            report.add(execution, times, is_secret);
        }
    }

    async fn on_own_toys(&mut self, like: &Scenario) -> Result<Report> {
        let caveat = match self.program.language {
            Language::Prolog => mistakes::OWN_TOYS,
            Language::Python => mistakes::SCRIPT,
        };
        let mut report = Report { total: 1, caveat: Some(caveat), ..Report::default() };
        report.add(self.run(like).await?, 1, false);
        Ok(report)
    }

    /// Takes smaller steps for as long as one of them fails too.
    async fn shrink(&mut self, mut failing: Rc<Execution>) -> Result<Rc<Execution>> {
        'smaller: loop {
            for candidate in shrink::smaller(&failing.scenario, self.work).await {
                // A run that takes its engine with it costs too much to be made again and again.
                let is_costly = failing.ending.cause.ends_engine();
                if self.is_out_of(SHRINKING_PATIENCE) || is_costly || failing.has_own_toys {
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
    battery: &Battery,
    work: &Work,
) -> Result<Report> {
    let mut series = Series::new(engine, program, work);
    let mut report = series.tally(battery).await?;
    let smallest =
        report.failures.iter_mut().min_by_key(|group| shrink::size(&group.smallest.scenario));
    if let Some(group) = smallest {
        let shrunk = series.shrink(group.smallest.clone()).await?;
        if shrunk.verdict.as_ref().is_some_and(|verdict| verdict.mistake == group.mistake) {
            group.smallest = shrunk.clone();
        }
        report.counterexample = Some(shrunk);
    }
    Ok(report)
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
            None => Some(execution.breakdown().1),
        };
        if let Some(trouble) = trouble {
            let cave = index + 1;
            refuse!("your agent could not play cave {cave}. {}", trouble.trim_end_matches('.'));
        }
        if series.is_out_of(PATIENCE) {
            refuse!("your agent ran out of time in too many caves; test it in Code to see one");
        }
        let played = execution.run().zip(execution.standing());
        records.extend(played.map(|(run, measure)| Record { outcome: run.outcome(), measure }));
    }
    Ok(records)
}
