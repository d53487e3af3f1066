//! Logic: the knowledge base of a position, and the working behind a question about it.

mod ask;
mod base;
mod chrome;
mod conclusions;
mod formula;
mod gallery;
mod looking;
mod map;
mod miniature;
mod model_sets;
mod panes;
mod position;
mod practice;
mod proofs;
mod refuting;
mod resolving;
mod study;
mod table;
mod tree;

use yew::prelude::*;

use super::setup::Setup;
use crate::state::cave::CaveState;
use crate::ui::modes::{Layout, ModeProps};
use crate::wumpus::working::Vocabulary;
use ask::{Keypad, ask_bar, fixed_question};
use conclusions::{conclusion_list, use_conclusions};
use formula::use_pointing;
use position::{source_controls, stepper, use_standpoint};
use study::{Verdict, inquiry, use_study};

pub(super) use refuting::refuting;

#[component]
pub(super) fn Logic(props: &ModeProps<CaveState>) -> Html {
    let (standpoint, arrival) = use_standpoint(props);
    let state = props.state();
    let has_arrived = arrival.done().is_some();
    let vocabulary = Vocabulary(standpoint.moment.cave.setting());
    let inquiry = inquiry(state, &standpoint);
    let studying = use_study(&inquiry, state.logic.view.source, &arrival);
    let conclusions = use_conclusions(studying.done());
    let pointing = use_pointing(standpoint.moment.cave.setting().size());
    let is_outdated = state.logic.typed != state.logic.view.question;
    let is_fixed = props.access.is_question_fixed;
    let workbench = html! {
        <div class="stack logic">
            if is_fixed {
                { fixed_question(&state.logic) }
            } else {
                { ask_bar(&state.logic, vocabulary) }
            }
            { chrome::tabs(&state.logic.view) }
            { panes::pane(state, &studying, &standpoint.moment, is_fixed) }
        </div>
    };
    let stage =
        map::map(props, &standpoint.moment, studying.done(), conclusions.as_deref(), &pointing);
    let controls = html! {
        <>
            if !is_fixed {
                <Keypad letter={state.logic.letter()} is_entering={map::is_entering(props)} />
            }
            { stepper(&state.logic.view, &standpoint, has_arrived) }
        </>
    };
    let answer = html! {
        if !is_fixed || inquiry.question.is_some() {
            <Verdict studying={studying.clone()} {is_outdated} />
        }
    };
    html! {
        <ContextProvider<Vocabulary> context={vocabulary}>
            <div class="pointing" onpointerover={pointing.on_symbol.clone()}>
                <Layout {answer} {workbench} {stage} {controls}>
                    if !is_fixed { { source_controls(state, &standpoint, has_arrived) } }
                    { conclusions.map(|found| conclusion_list(&found, is_fixed)) }
                    <Setup ..props.clone() />
                </Layout>
            </div>
        </ContextProvider<Vocabulary>>
    }
}
