//! What came of an operation: in a line, and for a test, by kind of mistake.

use yew::prelude::*;

use super::lab::Lab;
use super::workbench::language_name;
use crate::course::execution::Execution;
use crate::course::results;
use crate::course::trial::Report;
use crate::formats::Scenario;
use crate::host::runner;
use crate::state::code::{CodeAction, Operation, Outcome};
use crate::state::{Access, Action};
use crate::text::mistakes;
use crate::text::words::{counted, listed, sentence};
use crate::ui::controls::{Button, Headline, Progress, Tone};
use crate::ui::hooks::Task;

const EDITED: &str = " You have edited the program since.";

pub(crate) fn headline(lab: &Lab) -> Html {
    let (tone, title, detail) = match &lab.outcome {
        None if lab.open.is_final => (
            Tone::Plain,
            "Press Run to play this program.".into(),
            "Test tries it on other puzzles.".into(),
        ),
        None => (
            Tone::Plain,
            "Write your program, and press Run.".into(),
            "Test tries it on 200 other puzzles.".into(),
        ),
        &Some(Task::Running { percent }) => return progress(lab, percent),
        Some(Task::Done(Err(error))) => {
            (Tone::Bad, "Programs cannot run here.".into(), sentence(error))
        }
        Some(Task::Done(Ok(Outcome::Tested(report)))) => match &report.counterexample {
            // No puzzle has anything to do with it.
            Some(execution) if execution.ending.cause.is_before_the_run() => ran(execution),
            _ => tested(report),
        },
        Some(Task::Done(Ok(Outcome::Ran(execution)))) => ran(execution),
        Some(Task::Done(Ok(Outcome::Stopped))) => {
            let kept = if lab.output.borrow().is_empty() { "" } else { "What it printed is kept." };
            (
                Tone::Plain,
                "Stopped.".into(),
                format!("You stopped it before it had finished. {kept}"),
            )
        }
    };
    html! {
        <Headline {tone} {title}>
            { detail }
            if lab.order.is_some() && !lab.is_current() { { EDITED } }
        </Headline>
    }
}

fn progress(lab: &Lab, percent: usize) -> Html {
    let language = lab.open.program.language;
    let fetched = runner::download_progress(lab.open.program.language);
    match lab.operation() {
        _ if fetched < 100 => html! {
            <Headline title={format!("Fetching {}, once only.", language_name(language))}>
                <Progress doing="Downloading" percent={fetched} />
            </Headline>
        },
        Some(Operation::Test) => html! {
            <Headline title="Testing your program.">
                <Progress doing="Running" {percent} />
            </Headline>
        },
        _ => html! { <Headline title="Running…">{ "Stop ends it at once." }</Headline> },
    }
}

fn tested(report: &Report) -> (Tone, String, String) {
    let mean = report.mean_score().map(mistakes::mean_score);
    let shown = report
        .counterexample
        .is_some()
        .then(|| "The picture shows a small one that it fails.".into());
    let detail: Vec<String> =
        results::notes(report, true).into_iter().chain(mean).chain(shown).collect();
    let tone = if report.passed() == report.total { Tone::Good } else { Tone::Bad };
    (
        tone,
        format!("It passes {} of {}.", report.passed(), counted(report.total, "puzzle")),
        detail.join(" "),
    )
}

fn ran(execution: &Execution) -> (Tone, String, String) {
    let caveat = execution.caveat().unwrap_or_default();
    match &execution.verdict {
        Some(verdict) if verdict.check.ok => (
            Tone::Good,
            "Right, on this puzzle.".into(),
            format!(
                "{} {caveat}",
                sentence(verdict.check.message.trim_start_matches("Right: ").trim_end_matches('.'))
            ),
        ),
        Some(verdict) => (
            Tone::Bad,
            format!("{}.", mistakes::name(verdict.mistake)),
            format!("{} {caveat}", verdict.check.message),
        ),
        None if execution.ending.cause.is_normal() => {
            let title = match execution.answers.len() {
                0 => "The query has no answer.".into(),
                count => format!("The query gave {}.", counted(count, "answer")),
            };
            (Tone::Plain, title, "Each query starts from the program as it loads.".into())
        }
        None => {
            let (mistake, message) = execution.breakdown();
            (Tone::Bad, format!("{}.", mistakes::name(mistake)), message)
        }
    }
}

/// The failures by kind, each of which can be put on show.
pub(crate) fn test_report(lab: &Lab, access: Access) -> Html {
    let (Some(report), Some(shown)) = (lab.report(), &lab.execution) else { return html! {} };
    let has_run = !shown.ending.cause.is_before_the_run();
    let Some(verdict) = shown.verdict.as_ref().filter(|_| has_run) else { return html! {} };
    let puzzle = match &*shown.scenario {
        Scenario::Cave(cave) => format!("In this {} by {} cave", cave.size().0, cave.size().1),
        Scenario::Sentences(_) => return html! {},
        Scenario::Graph(graph) => {
            format!("On this graph of {}", counted(graph.sketch().nodes.len(), "node"))
        }
        Scenario::Bridge(bridge) => {
            let limit =
                bridge.limit().map_or("no limit".into(), |limit| format!("a limit of {limit}"));
            let toys = bridge.toys().iter().map(|toy| format!("{} {}", toy.name(), toy.time()));
            format!("With {}", listed(toys.chain([limit]), "and"))
        }
    };
    html! {
        <section>
            <div class="heading">
                <h2>{ puzzle }</h2>
                if access.may_edit {
                    <Button class="link" action={Action::Open(shown.scenario.clone())}>
                        { "Make it the puzzle" }
                    </Button>
                }
            </div>
            <p class="flag">{ &verdict.check.message }</p>
            <div class="choices" role="group" aria-label="Failures by kind">
                for (index, group) in report.failures.iter().enumerate() {
                    <Button
                        is_pressed={group.mistake == verdict.mistake}
                        action={Action::from(CodeAction::ShowFailure(index))}
                    >
                        <span>{ mistakes::name(group.mistake) }</span>
                        <b>{ group.count }</b>
                    </Button>
                }
            </div>
        </section>
    }
}
