//! `run` and `test`.

use super::arguments::{Run, Test};
use super::confinement::Confinement;
use super::engine::Launcher;
use super::terminal::{self, Status, headline, inert, with_progress};
use super::{drawing, files, watch};
use crate::course::battery::Battery;
use crate::course::dialogue::Request;
use crate::course::execution::{self, Execution};
use crate::course::results;
use crate::course::searching::Holding;
use crate::course::trial::{self, Report};
use crate::error::Result;
use crate::formats::view::View;
use crate::formats::{Scenario, link};
use crate::text::mistakes;
use crate::text::words::counted;
use crate::work::finish;

/// Where `scripts/serve` serves it.
const LOCAL_PAGE: &str = "http://127.0.0.1:8080/";

/// The person has named these files themselves, so they are run even where they cannot be confined.
fn launcher() -> Launcher {
    Launcher::new(Confinement::sandbox().unwrap_or_else(|why| {
        terminal::note(format!("the program runs with all your rights, as {why}"));
        Confinement::None
    }))
}

pub(super) fn run(Run { on, files: paths, algorithm }: &Run) -> Result<Status> {
    let scenario = files::puzzle(&on.puzzle)?.for_programs()?;
    let program = files::program(paths, &scenario)?;
    let launcher = launcher();
    let engine = &mut launcher.engine(program.language);
    let request = Request { holding: Holding::to(*algorithm), ..Request::default() };
    let ran =
        finish(async |work| execution::run(engine, &program, &scenario, request, work).await)?;
    if on.json {
        terminal::print_json(&results::run(&ran))?;
    } else {
        warn_of(&ran);
        let output = inert(String::from_iter(ran.printed.iter().map(|(_, text)| &**text)));
        let gap = if output.is_empty() || output.ends_with('\n') { "" } else { "\n" };
        terminal::print(&(output + gap + &judged(&ran)))?;
    }
    Ok(Status::of(ran.is_right()))
}

pub(super) fn test(arguments: &Test) -> Result<Status> {
    let Run { on, files: paths, algorithm } = &arguments.run;
    let scenario = files::puzzle(&on.puzzle)?.for_programs()?;
    let battery =
        Battery::drawn(scenario.into(), arguments.count, arguments.seed).held_to(*algorithm);
    let launcher = launcher();
    let test_once = || {
        let program = files::program(paths, &battery.like)?;
        let engine = &mut launcher.engine(program.language);
        let test = async |work: &_| trial::test(engine, &program, &battery, work).await;
        let report = with_progress("Testing", test)?;
        if on.json {
            terminal::print_json(&results::test(&report))?;
        } else {
            report.counterexample.iter().for_each(|failing| warn_of(failing));
            terminal::print(&tested(&report, &page(arguments)))?;
        }
        Ok(Status::of(report.passed() == report.total))
    };
    if arguments.watch { watch::repeat(paths, test_once) } else { test_once() }
}

fn page(Test { run, page, .. }: &Test) -> String {
    let linked = run.on.puzzle.to_str().and_then(files::as_link).map(|(page, _)| page);
    let given = page.as_deref().or(linked).filter(|page| !page.is_empty());
    given.unwrap_or(LOCAL_PAGE).split('#').next().unwrap_or_default().into()
}

fn warn_of(execution: &Execution) {
    let warnings = execution.ending.diagnostics.iter().filter(|found| !found.is_error());
    warnings.for_each(|warning| terminal::warn(warning.in_words()));
}

/// The puzzle, the steps on it and the verdict.
fn judged(execution: &Execution) -> String {
    let Some(verdict) = &execution.verdict else { return String::new() };
    let mut parts = Vec::new();
    if !execution.ending.cause.is_before_the_run() {
        parts.push(drawing::puzzle(&execution.scenario));
        parts.push(drawing::run_until_wrong(&execution.scenario, verdict));
    }
    let caveat = execution.caveat().map(|caveat| inert(caveat) + "\n").unwrap_or_default();
    parts.push(headline(verdict.check.ok, &verdict.check.message) + &caveat);
    parts.retain(|part| !part.is_empty());
    parts.join("\n")
}

fn tested(report: &Report, page: &str) -> String {
    let passes = format!("It passes {} of {}.", report.passed(), counted(report.total, "puzzle"));
    let mut text = headline(report.passed() == report.total, passes);
    let mean = report.mean_score().map(mistakes::mean_score);
    text.extend(results::notes(report, true).into_iter().chain(mean).map(|note| note + "\n"));
    for group in &report.failures {
        text += &format!("{:>5}  {}\n", group.count, mistakes::name(group.mistake));
    }
    match &report.counterexample {
        Some(failing) if failing.ending.cause.is_before_the_run() => text + "\n" + &judged(failing),
        Some(failing) => format!(
            "{text}\nThe smallest that it fails:\n\n{}\nSee it solved: {}\n",
            judged(failing),
            address(page, &failing.scenario)
        ),
        None => text,
    }
}

fn address(page: &str, scenario: &Scenario) -> String {
    inert(page) + &link::write(scenario, &View::default())
}
