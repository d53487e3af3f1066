//! `program`: marked by the puzzles that it passes, or by its mean score.

use std::rc::Rc;

use crate::course::battery::Battery;
use crate::course::engine::Engine;
use crate::course::exercise::Exercise;
use crate::course::mark::{Key, Mark};
use crate::course::trial::{Report, Series};
use crate::course::verdict::is_unfit;
use crate::course::{merit, results};
use crate::error::{Result, refuse};
use crate::formats::Scenario;
use crate::formats::json::{Json, Raw};
use crate::formats::program::{Language, Program};
use crate::formats::worksheet::ProgramTask;
use crate::mistake::Mistake;
use crate::search::Algorithm;
use crate::text::search::Instance;
use crate::text::{marks, mistakes, questions};
use crate::work::{Work, finish};
use crate::wumpus::{Rules, Run};

pub(crate) struct Assignment {
    pub exercise: Exercise,
    pub battery: Battery,
    pub starter: Program,
    pub task: ProgramTask,
}

pub(crate) fn read(answer: Json) -> Result<Program> {
    Program::read(&answer.object()?)
}

/// What is in the editor before the student has written anything.
pub(crate) fn starter(scenario: &Scenario, task: &ProgramTask) -> Program {
    let exercise = Exercise::nearest(scenario, task.language);
    let source = task.starter.clone().unwrap_or_else(|| exercise.starter().into());
    Program::new(exercise.language(), source)
}

/// Refuses a puzzle that a program for `like` could not be tried on.
pub(crate) fn admit(puzzle: &Scenario, like: &Scenario) -> Result<()> {
    if kind(puzzle) != kind(like) {
        refuse!("this is {}, and the step is for {}", kind(puzzle), kind(like));
    }
    if is_unfit(puzzle) {
        refuse!("search/2 is told only N, so it needs a square cave that starts on (0,0)");
    }
    Ok(())
}

fn kind(puzzle: &Scenario) -> &'static str {
    match puzzle {
        Scenario::Bridge(_) => "a bridge",
        Scenario::Cave(cave) if cave.rules() == Rules::Exercise => "a cave with exercise rules",
        Scenario::Cave(_) => "a cave with textbook rules",
        Scenario::Graph(_) => "a graph",
        Scenario::Sentences(_) => "some sentences",
    }
}

/// Refuses a graph on which a right program for `algorithm` could fail.
fn admit_estimates(puzzle: &Scenario, algorithm: Algorithm) -> Result<()> {
    let Scenario::Graph(graph) = puzzle else { return Ok(()) };
    let instance = finish(async |work| Instance::on_graph(graph, work).await);
    let is_held_to_them = matches!(algorithm, Algorithm::AStar | Algorithm::IdaStar);
    if is_held_to_them && instance.judgement().is_some_and(|it| it.overestimated.is_some()) {
        refuse!("its estimates are not admissible, so a right A* could fail on it");
    }
    Ok(())
}

impl Assignment {
    pub(crate) fn of(scenario: &Rc<Scenario>, task: &ProgramTask) -> Result<Self> {
        let exercise = Exercise::of(scenario, task.language)?;
        for (field, puzzles) in [("puzzles", &task.puzzles), ("secret", &task.secret)] {
            for (number, puzzle) in (1..).zip(puzzles.iter()) {
                admit(puzzle, scenario)
                    .and_then(|()| admit_estimates(puzzle, task.algorithm))
                    .map_err(|why| why.at(&format!("{field}: puzzle {number}")))?;
            }
        }
        let battery = Battery::of(scenario.clone(), task);
        if battery.len() + task.withheld == 0 {
            refuse!("count: with no puzzles of your own, at least one must be drawn");
        }
        match task.scores {
            Some(_) if exercise.rules() != Some(Rules::Textbook) => {
                refuse!("scores: only a cave with textbook rules keeps a score")
            }
            Some([low, high]) if low >= high => {
                refuse!("scores: the score for full marks must be above the one for none")
            }
            _ => {
                Ok(Self { exercise, battery, starter: starter(scenario, task), task: task.clone() })
            }
        }
    }

    pub(super) fn prompt(&self) -> String {
        let Battery { given, count, secret, .. } = &self.battery;
        let secret = secret.len() + self.task.withheld;
        self.with_promise(questions::program(given.len(), *count, secret, self.task.scores))
    }

    /// `prompt`, and for a graph what the program is held to.
    pub(super) fn with_promise(&self, prompt: String) -> String {
        match *self.battery.like {
            Scenario::Graph(_) => format!("{prompt} {}", questions::promise(self.task.algorithm)),
            _ => prompt,
        }
    }

    pub(super) fn key(&self) -> Key {
        let model = self.task.model.as_ref();
        let working = questions::program_key(model.map(Program::listing));
        Key { answer: model.map(Raw::of), working }
    }

    /// From whether each puzzle was passed, as far as they were run.
    pub(in crate::course) async fn share(&self, passes: &[bool], work: &Work) -> Result<f64> {
        let mut results = Vec::new();
        for index in 0..self.battery.len() {
            results
                .push((self.battery.demand(index, work).await?, passes.get(index) == Some(&true)));
        }
        Ok(merit::share(&results))
    }

    /// Each program gets an engine of its own, so that none can affect another's mark.
    pub(crate) async fn mark<E: Engine>(
        &self,
        program: &Program,
        engine: impl Copy + Fn(Language) -> E,
        work: &Work,
    ) -> Result<Mark> {
        if program.language != self.exercise.language() {
            return Ok(Mark::wrong(marks::wrong_language()));
        }
        if self.battery.len() == 0 {
            refuse!("{}", marks::ALL_SECRET);
        }
        let report =
            Series::new(&mut engine(program.language), program, work).tally(&self.battery).await?;
        if report.was_cut_short {
            refuse!("{}", marks::CUT_SHORT);
        }
        if report.caveat.is_some() {
            return Ok(Mark::wrong(marks::own_puzzle()));
        }
        let mean = report.mean_score();
        let (share, mut words) = match self.task.scores.zip(mean) {
            Some(([low, high], score)) => {
                let share = ((score.mean - low) / (high - low)).clamp(0.0, 1.0);
                (share, vec![marks::mean_score(score.mean, report.total, [low, high])])
            }
            None if report.failures.is_empty() => {
                (1.0, vec![marks::passed(report.total, report.total)])
            }
            None => {
                let mut words = vec![marks::passed(report.passed(), report.total)];
                words.extend((report.passed() > 0).then(|| marks::BEYOND_NOTHING.into()));
                (self.share(&report.passes, work).await?, words)
            }
        };
        let fault = self.fault(&report).filter(|_| share < 1.0);
        words.extend(fault.iter().map(|(_, words)| words.clone()));
        words.extend(results::notes(&report, self.task.scores.is_some()));
        words.extend((self.task.withheld > 0).then(|| marks::secrets_count(self.task.withheld)));
        let mistake =
            (share < 1.0).then(|| fault.map_or(Mistake::LowScore, |(mistake, _)| mistake));
        Ok(Mark { share, mistake, message: words.join(" "), mean })
    }

    /// The commonest that costs marks. By score, a risk that goes wrong is no fault.
    fn fault(&self, report: &Report) -> Option<(Mistake, String)> {
        let is_broken = |run: &Run| run.outcome().is_none();
        let group = (report.failures.iter()).find(|group| {
            self.task.scores.is_none() || group.smallest.run().is_some_and(is_broken)
        })?;
        // A program could write a secret puzzle into its own error.
        let words = match group.is_secret {
            true => marks::on_a_secret(mistakes::name(group.mistake)),
            false => group.smallest.verdict.as_ref()?.check.message.clone(),
        };
        Some((group.mistake, words))
    }
}
