//! Code: a program for the bridge, with its schedule played beside it.

use std::rc::Rc;

use yew::prelude::*;

use super::crossing::Crossing;
use super::moves::Moves;
use super::setup::Setup;
use super::stage::{CrossingPlayback, stage};
use crate::course::trace::schedule_at;
use crate::course::verdict::Played;
use crate::formats::Scenario;
use crate::formats::view::Mode;
use crate::state::bridge::BridgeState;
use crate::state::{Action, Input};
use crate::ui::code::{self, CodeProps, TraceList, use_lab};
use crate::ui::controls::Frozen;
use crate::ui::modes::Layout;

#[component]
pub(super) fn Code(CodeProps { mode: props, program }: &CodeProps<BridgeState>) -> Html {
    let scenario = Scenario::Bridge((*props.setup()).clone());
    let lab = use_lab(&props.code, program, &scenario, Action::Bridge(Input::Reveal));
    let verdict = lab.execution.as_ref().and_then(|execution| execution.verdict.as_ref());
    let traced = lab.traced();
    let inputs = (props.setup(), lab.execution.clone());
    let crossing = use_memo((inputs, traced.map(<[_]>::len)), |((setup, execution), _)| {
        let bridge = match execution.as_ref().map(|execution| &*execution.scenario) {
            Some(Scenario::Bridge(bridge)) => &Rc::new(bridge.clone()),
            _ => setup,
        };
        match (traced, verdict.map(|verdict| &verdict.played)) {
            (Some(ports), _) => Crossing::new(bridge, schedule_at(bridge, ports)),
            (_, Some(Played::Bridge(schedule, _))) => Crossing::new(bridge, schedule.clone()),
            _ => Crossing::unstarted(bridge),
        }
    });
    let crossing = (*crossing).clone();
    let flag = verdict
        .and_then(|verdict| Some((verdict.check.step?, verdict.check.message.clone().into())));
    let refused = match verdict.map(|verdict| &verdict.played) {
        Some(Played::Bridge(_, refused)) => refused.clone().map(AttrValue::from),
        _ => None,
    };
    let step = traced.map(|_| crossing.steps());
    let stage = html! { <Frozen {step}>{ stage(&crossing, None) }</Frozen> };
    let controls = code::trace_playback(&lab)
        .unwrap_or_else(|| html! { <CrossingPlayback crossing={crossing.clone()} /> });
    let workbench = code::workbench(&lab, props.access);
    html! {
        <Layout answer={code::headline(&lab)} {workbench} {stage} {controls}>
            if lab.execution.is_none() { { code::switch(Mode::Code, &props.terms) } }
            { code::test_report(&lab, props.access) }
            if let Some(execution) = lab.execution.clone().filter(|_| traced.is_some()) {
                <TraceList {execution} />
            } else {
                <Moves title="Its moves" {crossing} {flag} {refused} has_prolog=false />
            }
            { code::statement(&lab) }
            if lab.execution.is_some() { { code::switch(Mode::Code, &props.terms) } }
            <Setup ..props.clone() />
        </Layout>
    }
}
