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
use crate::ui::modes::{Frame, Gate, ModeProps};

#[component]
pub(crate) fn BridgePage(props: &ModeProps<BridgeState>) -> Html {
    let frame = props.frame(question(&props.setup()), gist(&props.setup()));
    let props = props.clone();
    let asking = props.attempt.as_ref().and_then(|attempt| questions::view(attempt, &props));
    let mode = asking.unwrap_or_else(|| match props.access.mode {
        _ if props.is_gated() => html! {
            <Gate terms={props.terms.clone()} reveal={Action::Bridge(Input::Reveal)}>
                <Setup ..props />
            </Gate>
        },
        Mode::Watch => html! { <Watch ..props /> },
        Mode::Play => html! { <Play ..props /> },
        Mode::Compare => html! { <Compare ..props /> },
        Mode::Reason => html! { <Searches ..props /> },
        Mode::Code => html! {
            if let Some(program) = props.program.clone() { <Code {program} mode={props} /> }
        },
        Mode::Check => html! { <Check ..props /> },
    });
    html! { <ContextProvider<Frame> context={frame}>{ mode }</ContextProvider<Frame>> }
}
