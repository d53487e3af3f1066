//! Carries out what the student asked for, and says what there is to show.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Interval;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::course::battery::Battery;
use crate::course::dialogue::Request;
use crate::course::engine::{Diagnostic, Manner, Port};
use crate::course::execution::{self, Execution};
use crate::course::searching::Holding;
use crate::course::trial::{self, Report};
use crate::error::Result;
use crate::formats::Scenario;
use crate::formats::worksheet::Step;
use crate::host::dom;
use crate::host::runner::{self, Runner};
use crate::shared::Shared;
use crate::state::code::{
    CodeAction, CodeState, OpenProgram, Operation, Order, Outcome, ProgramJob,
};
use crate::state::playhead::{Command, END};
use crate::state::{Action, Puzzle};
use crate::ui::hooks::{Task, use_cue, use_dispatch, use_request};
use crate::ui::modes::ModeProps;
use crate::work::Work;

/// How often the output of a run is redrawn while it goes on.
const OUTPUT_INTERVAL_MS: u32 = 100;

#[derive(Properties, PartialEq)]
pub(crate) struct CodeProps<P: Puzzle> {
    pub mode: ModeProps<P>,
    pub program: OpenProgram,
}

pub(crate) struct Lab {
    pub(super) code: Rc<CodeState>,
    pub(super) open: OpenProgram,
    pub(super) order: Option<Order>,
    pub(super) outcome: Option<Task<Result<Outcome>>>,
    /// The run on show.
    pub execution: Option<Shared<Execution>>,
    /// What a run that has not ended has printed.
    pub(super) output: Rc<RefCell<String>>,
    /// The step of the playhead, which in a trace counts ports.
    step: usize,
}

impl Lab {
    pub(super) fn operation(&self) -> Option<&Operation> {
        self.order.as_ref().map(|order| &order.operation)
    }

    /// The trace on show, if there is one.
    pub(crate) fn trace(&self) -> Option<&[Port]> {
        let ports = &self.execution.as_ref()?.ending.ports;
        Some(&ports[..])
            .filter(|ports| self.operation() == Some(&Operation::Trace) && !ports.is_empty())
    }

    /// The trace up to the playhead.
    pub(crate) fn traced(&self) -> Option<&[Port]> {
        self.trace().map(|ports| &ports[..self.step.min(ports.len())])
    }

    /// Whether the text is still what was run, so that line numbers hold.
    pub(super) fn is_current(&self) -> bool {
        self.order.as_ref().is_some_and(|order| order.program == self.open.program)
    }

    /// Those for one file, which has no name if it is the main one.
    pub(super) fn diagnostics(&self, file: Option<&str>) -> Vec<Diagnostic> {
        let current = self.execution.iter().filter(|_| self.is_current());
        let all = current.flat_map(|execution| &execution.ending.diagnostics);
        all.filter(|diagnostic| diagnostic.file.as_deref() == file).cloned().collect()
    }

    pub(super) fn report(&self) -> Option<&Shared<Report>> {
        match self.outcome.as_ref()?.done()? {
            Ok(Outcome::Tested(report)) => Some(report),
            _ => None,
        }
    }
}

/// `reveal` is sent once a program's answer has been judged right.
#[hook]
pub(crate) fn use_lab(
    code: &Rc<CodeState>,
    open: &OpenProgram,
    scenario: &Scenario,
    reveal: Action,
) -> Lab {
    let dispatch = use_dispatch();
    // A run is for the puzzle that it was asked for. A test brings puzzles of its own.
    let still_applies = |job: &&ProgramJob| {
        job.order.operation == Operation::Test || *job.order.scenario == *scenario
    };
    let job = code.job(open.exercise).filter(still_applies);
    let order = job.map(|job| job.order.clone());
    let finished = job.and_then(|job| job.outcome.clone());
    let output = use_memo(order.clone(), |_| RefCell::new(String::new()));
    let running = use_request(order.clone().filter(|_| finished.is_none()), {
        let (dispatch, output) = (dispatch.clone(), output.clone());
        async move |order, work| {
            let outcome = carry_out(&order, &|text| output.borrow_mut().push_str(text), work).await;
            dispatch.send(CodeAction::Finish(order, outcome));
        }
    });
    use_redrawing(running.is_some().then(|| output.clone().into()));
    let outcome = match running {
        Some(Task::Running { percent }) => Some(Task::Running { percent }),
        Some(Task::Done(())) => Some(Task::Running { percent: 100 }),
        None => finished.map(Task::Done),
    };
    let execution = match (outcome.as_ref().and_then(Task::done), job.and_then(|job| job.failure)) {
        (Some(Ok(Outcome::Ran(execution))), _) => Some(execution.clone()),
        (Some(Ok(Outcome::Tested(report))), Some(picked)) => {
            report.failures.get(picked).map(|group| group.smallest.clone().into())
        }
        (Some(Ok(Outcome::Tested(report))), None) => {
            report.counterexample.clone().map(Shared::from)
        }
        _ => None,
    };
    let operation = order.as_ref().map(|order| order.operation.clone());
    // A worksheet scrolls, so the verdict may be out of sight of the button that asked for it.
    let has_verdict = matches!(operation, Some(Operation::Run | Operation::Test))
        && matches!(outcome, Some(Task::Done(_)));
    use_effect_with(has_verdict, |&has_verdict| {
        if has_verdict {
            dom::scroll_to_first(".briefed .status");
        }
    });
    use_effect_with(execution.clone(), move |execution| {
        let Some(execution) = execution else { return };
        match operation {
            Some(Operation::Trace) => dispatch.send(Command::Seek(1.0)),
            Some(Operation::Run | Operation::Query { .. }) if execution.is_right() => {
                [Command::Seek(0.0).into(), Command::Play.into(), reveal]
                    .into_iter()
                    .for_each(|action| dispatch.send(action))
            }
            // The run ends at the step that goes wrong.
            _ => dispatch.send(Command::Seek(END)),
        }
    });
    let step = use_cue().step_in(usize::MAX);
    Lab { code: code.clone(), open: open.clone(), order, outcome, execution, output, step }
}

/// Draws again whenever `output` has grown. A program may print thousands of lines a second.
#[hook]
fn use_redrawing(output: Option<Shared<RefCell<String>>>) {
    let length = use_state_eq(|| 0).setter();
    use_effect_with(output, move |output| {
        let look = |output: Shared<RefCell<String>>| move || length.set(output.borrow().len());
        let timer = output.clone().map(|output| Interval::new(OUTPUT_INTERVAL_MS, look(output)));
        move || drop(timer)
    });
}

async fn carry_out(order: &Order, watcher: &dyn Fn(&str), work: &Work) -> Result<Outcome> {
    let Order { operation, program, scenario, step, algorithm, .. } = order;
    let mut engine = Runner::new(program.language);
    let watched =
        Request { watcher: Some(watcher), holding: Holding::to(*algorithm), ..Request::default() };
    let request = match operation {
        Operation::Query { goal, solutions } => {
            Request { goal: Some(goal), solutions: *solutions, ..watched }
        }
        Operation::Trace => Request { manner: Manner::Traced, ..watched },
        Operation::Run | Operation::Test => watched,
    };
    let outcome = if *operation == Operation::Test {
        let task = step.as_deref().and_then(Step::program_task);
        let battery = Battery::for_test(scenario.clone(), task).held_to(*algorithm);
        Outcome::Tested(Shared::new(trial::test(&mut engine, program, &battery, work).await?))
    } else {
        Outcome::Ran(Shared::new(
            execution::run(&mut engine, program, scenario, request, work).await?,
        ))
    };
    drop(engine);
    spawn_local(runner::warm(program.language));
    Ok(outcome)
}
