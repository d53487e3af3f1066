//! Which of the bridge's modes is on show.

use yew::prelude::*;

use super::check::Check;
use super::code::Code;
use super::compare::Compare;
use super::play::Play;
use super::questions;
use super::search::Searches;
use super::setup::Setup;
use super::watch::Watch;
use crate::formats::view::Mode;
use crate::state::bridge::BridgeState;
use crate::state::{Action, Input};
use crate::text::bridge::schedule::{gist, question};
use crate::ui::lazy::lazy;
use crate::ui::modes::{Frame, Gate, ModeProps};

type Props = ModeProps<BridgeState>;

#[component]
pub(crate) fn BridgePage(props: &Props) -> Html {
    let frame = props.frame(question(&props.setup()), gist(&props.setup()));
    let props = props.clone();
    let view = match props.is_asking() {
        true => lazy!(worksheet, |props: Props| asking(&props).unwrap_or_default()),
        false => mode(props),
    };
    html! { <ContextProvider<Frame> context={frame}>{ view }</ContextProvider<Frame>> }
}

fn asking(props: &Props) -> Option<Html> {
    questions::view(props.attempt.as_ref()?, props)
}

fn mode(props: Props) -> Html {
    match props.access.mode {
        _ if props.is_gated() => html! {
            <Gate terms={props.terms.clone()} reveal={Action::Bridge(Input::Reveal)}>
                <Setup ..props />
            </Gate>
        },
        Mode::Watch => html! { <Watch ..props /> },
        Mode::Play => html! { <Play ..props /> },
        Mode::Compare => lazy!(working, |props: Props| html! { <Compare ..props /> }),
        Mode::Reason => lazy!(working, |props: Props| html! { <Searches ..props /> }),
        Mode::Check => lazy!(tools, |props: Props| html! { <Check ..props /> }),
        Mode::Code => lazy!(tools, |props: Props| html! {
            if let Some(program) = props.program.clone() { <Code {program} mode={props} /> }
        }),
    }
}
