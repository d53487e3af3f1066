//! Stepping through a Prolog trace. The playhead counts ports, and the picture follows them.

use std::ops::Range;
use std::rc::Rc;

use yew::prelude::*;

use super::lab::Lab;
use crate::course::engine::Port;
use crate::course::execution::Execution;
use crate::course::trace::next_change;
use crate::shared::Shared;
use crate::state::Action;
use crate::state::playhead::Command;
use crate::ui::controls::{Button, Playback, StepList};
use crate::ui::hooks::use_cue;

const SECONDS_A_PORT: f64 = 0.35;
/// The engine keeps no more than this many.
const MOST_PORTS: usize = 5000;
const PORTS: &str = "Call tries a goal, and Exit is its success. Fail sends Prolog back, to Redo \
    the latest goal that has another way.";

pub(crate) fn trace_playback(lab: &Lab) -> Option<Html> {
    let track = Rc::from(vec![SECONDS_A_PORT; lab.trace()?.len()]);
    let words = lab.traced()?.last().map(|port| format!("{} {}", name(port), port.goal));
    Some(html! { <Playback track={Some(track)} words={words.unwrap_or_default()} /> })
}

fn name(port: &Port) -> &'static str {
    match port.port.as_str() {
        "call" => "Call",
        "exit" => "Exit",
        "redo" => "Redo",
        _ => "Fail",
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct TraceListProps {
    pub execution: Shared<Execution>,
}

#[component]
pub(crate) fn TraceList(TraceListProps { execution }: &TraceListProps) -> Html {
    let ports = &execution.ending.ports;
    let rows = use_callback(execution.clone(), |shown: Range<usize>, execution| {
        let ports = &execution.ending.ports;
        let row = |port: &Port| {
            let depth = "│".repeat(port.depth.saturating_sub(ports[0].depth).min(12) as usize);
            html! {
                <code class="line port" data-port={name(port)}>
                    <span class="depth">{ depth }</span>
                    <b>{ name(port) }</b>
                    { " " }
                    { &port.goal }
                </code>
            }
        };
        ports[shown].iter().map(row).collect()
    });
    let step = use_cue().step_in(ports.len());
    let seek = |step: usize| Action::from(Command::Seek(step as f64));
    let failure = ports.iter().skip(step).position(|port| name(port) == "Fail");
    let failure = failure.map(|ahead| step + ahead + 1);
    html! {
        <>
            <div class="row">
                <Button action={next_change(ports, step).map(seek)}>{ "Next move" }</Button>
                <Button action={failure.map(seek)}>{ "Next fail" }</Button>
            </div>
            <StepList title="Trace" steps={ports.len()} {rows}>
                if ports.len() >= MOST_PORTS {
                    <p class="closing">{ "Only the first 5,000 steps are kept." }</p>
                }
            </StepList>
            <p class="small">{ PORTS }</p>
        </>
    }
}
