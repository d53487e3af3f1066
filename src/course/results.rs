//! A run and a test, as the script API gives them.

use serde::Serialize;
use serde_json::{Value, json};

use super::engine::{Cause, Diagnostic};
use super::execution::Execution;
use super::trial::Report;
use crate::formats::scenario::Written;
use crate::text::mistakes::{BROKEN_GAMES, name, not_run};

pub(crate) fn run(execution: &Execution) -> Value {
    let cause = execution.ending.cause;
    let mut diagnostics = execution.ending.diagnostics.clone();
    let status = match cause {
        _ if cause.is_normal() => "ok",
        _ if cause.is_over_budget() => "budget",
        _ => "error",
    };
    let unplaced = |severity: &str, message| Diagnostic {
        severity: severity.into(),
        file: None,
        line: None,
        column: None,
        message,
    };
    if !cause.is_normal() && !diagnostics.iter().any(Diagnostic::is_error) {
        diagnostics.push(unplaced("error", execution.breakdown().1));
    }
    let check = execution.verdict.as_ref().map(|verdict| {
        let check = &verdict.check;
        json!({"ok": check.ok, "step": check.step, "message": message(execution)})
    });
    let mut written = json!({
        "status": status,
        "answers": execution.answers,
        "output": execution.output(),
        "diagnostics": diagnostics,
        "check": check,
    });
    if let Some(score) = execution.score {
        written["score"] = score.into();
    }
    if let Some(searched) = execution.searched() {
        written["order"] = json!(searched.graph.names(&searched.expanded));
    }
    if cause == Cause::Missing {
        written["offers"] = json!(execution.ending.offers);
    }
    written
}

pub(crate) fn test(report: &Report) -> impl Serialize {
    #[derive(Serialize)]
    struct Tested<'a> {
        passed: usize,
        total: usize,
        counterexample: Option<Counterexample<'a>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        mean: Option<f64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        margin: Option<f64>,
        notes: Vec<String>,
    }
    #[derive(Serialize)]
    struct Counterexample<'a> {
        scenario: Written<'a>,
        message: String,
        /// The kind of mistake, in a few words.
        mistake: Option<&'static str>,
    }
    let counterexample = (report.counterexample.as_ref()).map(|execution| Counterexample {
        scenario: execution.scenario.written(),
        message: message(execution),
        mistake: execution.verdict.as_ref().map(|verdict| name(verdict.mistake)),
    });
    Tested {
        passed: report.passed(),
        total: report.total,
        counterexample,
        mean: report.mean_score().map(|score| score.mean),
        margin: report.mean_score().map(|score| score.margin),
        notes: notes(report, true),
    }
}

pub(crate) fn notes(report: &Report, is_mean_given: bool) -> Vec<String> {
    let left_out = report.not_run();
    let is_mean_lowered = report.has_broken_games || (left_out > 0 && !report.scores.is_empty());
    let notes = [
        report.caveat.map(String::from),
        (left_out > 0).then(|| not_run(left_out, report.was_cut_short)),
        (is_mean_given && is_mean_lowered).then(|| BROKEN_GAMES.into()),
    ];
    notes.into_iter().flatten().collect()
}

fn message(execution: &Execution) -> String {
    let message = execution.verdict.as_ref().map_or("", |verdict| &verdict.check.message);
    execution.caveat().map_or(message.into(), |caveat| format!("{message} {caveat}"))
}
