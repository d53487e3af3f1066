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
use crate::ui::lazy::lazy;
use crate::ui::modes::{Frame, Gate, ModeProps};

type Props = ModeProps<CaveState>;

#[component]
pub(crate) fn CavePage(props: &Props) -> Html {
    let frame = props.frame(QUESTION, gist(props.setup().rules()));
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
        _ if props.is_gated() => {
            html! { <Gate terms={props.terms} reveal={Action::Cave(Input::Reveal)} /> }
        }
        Mode::Watch => html! { <Watch ..props /> },
        Mode::Play => html! { <Play ..props /> },
        Mode::Compare if props.state().view.tournament => {
            lazy!(working, |props: Props| html! { <TournamentView ..props /> })
        }
        Mode::Compare => lazy!(working, |props: Props| html! { <Compare ..props /> }),
        Mode::Reason => lazy!(working, |props: Props| html! { <Logic ..props /> }),
        Mode::Check => lazy!(tools, |props: Props| html! { <Check ..props /> }),
        Mode::Code => lazy!(tools, |props: Props| html! {
            if let Some(program) = props.program.clone() { <Code {program} mode={props} /> }
        }),
    }
}
