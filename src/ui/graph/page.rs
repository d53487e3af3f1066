//! Which of a graph's modes is on show.

use yew::prelude::*;

use super::code::Code;
use super::questions;
use super::search::Searches;
use crate::formats::view::Mode;
use crate::state::graph::GraphState;
use crate::state::{Action, Input};
use crate::text::graph::{legend, question};
use crate::ui::modes::{Frame, Gate, ModeProps};
use crate::ui::search::chart::Chart;

#[component]
pub(crate) fn GraphPage(props: &ModeProps<GraphState>) -> Html {
    let graph = (*props.setup()).clone();
    let frame = props.frame(question(&graph), legend(&graph));
    let props = props.clone();
    let asking = props.attempt.as_ref().and_then(|attempt| questions::view(attempt, &graph));
    let mode = asking.unwrap_or_else(|| match (props.access.mode, props.program.clone()) {
        _ if props.is_gated() => html! {
            <Gate terms={props.terms.clone()} reveal={Action::Graph(Input::Reveal)}>
                <Chart {graph} />
            </Gate>
        },
        (Mode::Code, Some(program)) => html! { <Code {program} mode={props} /> },
        _ => html! { <Searches ..props /> },
    });
    html! { <ContextProvider<Frame> context={frame}>{ mode }</ContextProvider<Frame>> }
}
