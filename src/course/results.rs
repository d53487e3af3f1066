//! A run and a test, as the script API gives them.

use serde::Serialize;
use serde_json::{Value, json};

use super::engine::Diagnostic;
use super::execution::Execution;
use super::trial::Report;
use super::verdict::breakdown;
use crate::formats::program::Language;
use crate::formats::scenario::Written;
use crate::text::mistakes::{caveat, not_run};

pub(crate) fn run(execution: &Execution, language: Language) -> Value {
    let cause = execution.ending.cause;
    let mut diagnostics = execution.ending.diagnostics.clone();
    let status = match cause {
        _ if cause.is_normal() => "ok",
        _ if cause.is_over_budget() => "budget",
        _ => "error",
    };
    let unplaced = |severity: &str, message| Diagnostic {
        severity: severity.into(),
        line: None,
        column: None,
        message,
    };
    if !cause.is_normal() && diagnostics.iter().all(|known| known.severity != "error") {
        diagnostics.push(unplaced("error", breakdown(&execution.ending, language).1));
    }
    let check = execution.verdict.as_ref().map(|verdict| {
        let check = &verdict.check;
        json!({"ok": check.ok, "step": check.step, "message": message(execution)})
    });
    json!({
        "status": status,
        "answers": execution.answers,
        "output": execution.output(),
        "diagnostics": diagnostics,
        "check": check,
    })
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
    }
    let counterexample = (report.counterexample.as_ref()).map(|execution| Counterexample {
        scenario: execution.scenario.written(),
        message: message(execution),
    });
    Tested {
        passed: report.passed,
        total: report.total,
        counterexample,
        mean: report.mean_score.map(|score| score.mean),
        margin: report.mean_score.map(|score| score.margin),
        notes: notes(report),
    }
}

pub(crate) fn notes(report: &Report) -> Vec<String> {
    let not_run = not_run(report.not_run, report.was_cut_short);
    let caveat = caveat(report.has_own_toys, report.has_own_terms).map(String::from);
    caveat.into_iter().chain((report.not_run > 0).then_some(not_run)).collect()
}

fn message(execution: &Execution) -> String {
    let message = execution.verdict.as_ref().map_or("", |verdict| &verdict.check.message);
    execution.caveat().map_or(message.into(), |caveat| format!("{message} {caveat}"))
}
