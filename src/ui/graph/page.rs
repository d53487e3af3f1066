//! Which of a graph's modes is on show.

use yew::prelude::*;

use super::code::Code;
use super::questions;
use super::search::Searches;
use crate::formats::view::Mode;
use crate::state::graph::GraphState;
use crate::state::{Action, Input};
use crate::text::graph::{legend, question};
use crate::ui::lazy::lazy;
use crate::ui::modes::{Frame, Gate, ModeProps};
use crate::ui::search::chart::Chart;

type Props = ModeProps<GraphState>;

#[component]
pub(crate) fn GraphPage(props: &Props) -> Html {
    let frame = props.frame(question(&props.setup()), legend(&props.setup()));
    let props = props.clone();
    let view = match props.is_asking() {
        true => lazy!(worksheet, |props: Props| asking(&props).unwrap_or_default()),
        false => mode(props),
    };
    html! { <ContextProvider<Frame> context={frame}>{ view }</ContextProvider<Frame>> }
}

fn asking(props: &Props) -> Option<Html> {
    questions::view(props.attempt.as_ref()?, &props.setup())
}

fn mode(props: Props) -> Html {
    match props.access.mode {
        _ if props.is_gated() => html! {
            <Gate terms={props.terms.clone()} reveal={Action::Graph(Input::Reveal)}>
                <Chart graph={(*props.setup()).clone()} />
            </Gate>
        },
        Mode::Code => lazy!(tools, |props: Props| html! {
            if let Some(program) = props.program.clone() { <Code {program} mode={props} /> }
        }),
        _ => html! { <Searches ..props /> },
    }
}
