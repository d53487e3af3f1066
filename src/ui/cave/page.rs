//! Which of the cave's modes is on show.

use yew::prelude::*;

use super::check::Check;
use super::code::Code;
use super::compare::Compare;
use super::logic::Logic;
use super::play::Play;
use super::questions;
use super::tournament::TournamentView;
use super::watch::Watch;
use crate::formats::view::Mode;
use crate::state::cave::CaveState;
use crate::state::{Action, Input};
use crate::text::cave::run::{QUESTION, gist};
use crate::ui::modes::{Frame, Gate, ModeProps};

#[component]
pub(crate) fn CavePage(props: &ModeProps<CaveState>) -> Html {
    let rules = props.setup().rules();
    let frame = props.frame(QUESTION, gist(rules));
    let props = props.clone();
    let asking =
        props.attempt.as_ref().and_then(|attempt| questions::view(attempt, &props.setup()));
    let mode = asking.unwrap_or_else(|| match props.access.mode {
        _ if props.is_gated() => {
            html! { <Gate terms={props.terms} reveal={Action::Cave(Input::Reveal)} /> }
        }
        Mode::Watch => html! { <Watch ..props /> },
        Mode::Play => html! { <Play ..props /> },
        Mode::Compare if props.state().view.tournament => html! { <TournamentView ..props /> },
        Mode::Compare => html! { <Compare ..props /> },
        Mode::Reason => html! { <Logic ..props /> },
        Mode::Code => html! {
            if let Some(program) = props.program.clone() { <Code {program} mode={props} /> }
        },
        Mode::Check => html! { <Check ..props /> },
    });
    html! { <ContextProvider<Frame> context={frame}>{ mode }</ContextProvider<Frame>> }
}
