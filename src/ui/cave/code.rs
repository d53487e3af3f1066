//! Code: a program for the cave, with its run played beside it.

use std::rc::Rc;

use yew::prelude::*;

use super::moves::{RunPlayback, StudentMoves};
use super::replay::{Replay, Shown, use_replay};
use super::setup::Setup;
use crate::course::execution::Execution;
use crate::course::verdict::Played;
use crate::formats::view::Mode;
use crate::formats::{Scenario, input};
use crate::state::cave::CaveState;
use crate::state::{Action, Input};
use crate::ui::code::{self, CodeProps, TraceList, use_lab};
use crate::ui::controls::Frozen;
use crate::ui::modes::Layout;
use crate::wumpus::{Cave, Run};

/// How much of what was printed stands beside one step, in characters.
const MOST_PRINTED: usize = 400;

#[component]
pub(super) fn Code(CodeProps { mode: props, program }: &CodeProps<CaveState>) -> Html {
    let scenario = Scenario::Cave((*props.setup()).clone());
    let lab = use_lab(&props.code, program, &scenario, Action::Cave(Input::Reveal));
    let traced_steps = lab.traced().map(|ports| ports.last().map_or(0, |port| port.steps as usize));
    let played = use_memo(
        (props.setup(), lab.execution.clone(), traced_steps),
        |(setup, execution, steps)| {
            let replay = execution.as_deref().and_then(|execution| replay(execution, *steps));
            (
                replay.unwrap_or_else(|| Replay::unstarted(setup)),
                execution.as_deref().map(printed).unwrap_or_default(),
            )
        },
    );
    let (replay, printed) = &*played;
    let exploration = replay.exploration.clone();
    let verdict = lab.execution.as_ref().and_then(|execution| execution.verdict.as_ref());
    let flag = verdict
        .and_then(|verdict| Some((verdict.check.step?, verdict.check.message.clone().into())));
    let Shown { stage, asked_for, unasked } = use_replay(props, replay);
    let stage = html! { <Frozen step={traced_steps}>{ stage }</Frozen> };
    let controls = code::trace_playback(&lab)
        .unwrap_or_else(|| html! { <RunPlayback exploration={exploration.clone()} /> });
    let workbench = code::workbench(&lab, props.access);
    let flags = Rc::from_iter(flag);
    html! {
        <Layout answer={code::headline(&lab)} {workbench} {stage} {controls}>
            { asked_for }
            if lab.execution.is_none() { { code::switch(Mode::Code, &props.terms) } }
            { code::test_report(&lab, props.access) }
            { unasked }
            if let Some(execution) = lab.execution.clone().filter(|_| traced_steps.is_some()) {
                <TraceList {execution} />
            } else {
                <StudentMoves title="Its moves" {exploration} {flags} printed={printed.clone()} />
            }
            { code::statement(&lab) }
            if lab.execution.is_some() { { code::switch(Mode::Code, &props.terms) } }
            <Setup ..props.clone() />
        </Layout>
    }
}

/// The program's run, or in a trace its first `steps`.
fn replay(execution: &Execution, steps: Option<usize>) -> Option<Replay> {
    let (Scenario::Cave(cave), Played::Cave(judgement)) =
        (&*execution.scenario, &execution.verdict.as_ref()?.played)
    else {
        return None;
    };
    let cave: &Rc<Cave> = &Rc::new(cave.clone());
    let Some(steps) = steps else { return Some(Replay::of(cave, judgement)) };
    let actions: Vec<_> =
        judgement.run.steps().iter().take(steps).map(|step| step.action).collect();
    Some(Replay::unjudged(cave, Run::replay(cave, &actions)))
}

/// What was printed, by the step that it stands beside. An agent prints as it chooses an action,
/// and `search/2` once it has made a query.
fn printed(execution: &Execution) -> Rc<[(usize, AttrValue)]> {
    let ahead = usize::from(execution.transcript.is_empty());
    let beside = |(steps, text): &(usize, String)| {
        ((steps + ahead).max(1), input::head(text.trim_end(), MOST_PRINTED).to_owned().into())
    };
    execution.printed.iter().map(beside).collect()
}
