//! Logic: the knowledge base of a position, and the working behind a question about it.

mod conclusions;
mod gallery;
mod keypad;
mod map;
mod miniature;
mod model_sets;
mod panes;
mod pointing;
mod position;
mod study;

use yew::prelude::*;

use super::setup::Setup;
use crate::formats::scenario::PuzzleKind;
use crate::inference::Notation;
use crate::state::cave::CaveState;
use crate::ui::controls::Fold;
use crate::ui::logic::ask::{ask_bar, fixed_question};
use crate::ui::logic::chrome;
use crate::ui::modes::{Layout, ModeProps};
use crate::wumpus::working::Vocabulary;
use conclusions::{conclusion_list, use_conclusions};
use keypad::Keypad;
use pointing::use_pointing;
use position::{source_controls, stepper, use_standpoint};
use study::{Verdict, inquiry, use_study};

#[component]
pub(super) fn Logic(props: &ModeProps<CaveState>) -> Html {
    let (standpoint, arrival) = use_standpoint(props);
    let state = props.state();
    let has_arrived = arrival.done().is_some();
    let setting = standpoint.moment.cave.setting();
    let notation = Notation::Cave(Vocabulary(setting));
    let near = setting.size().neighbours(setting.start()).take(2);
    let example = Vec::from_iter(near.map(|square| format!("~P{}", setting.label(square))));
    let inquiry = inquiry(state, &standpoint);
    let studying = use_study(&inquiry, state.logic.view.source, &arrival);
    let conclusions = use_conclusions(studying.done());
    let pointing = use_pointing(setting.size());
    let is_outdated = state.logic.typed != state.logic.view.question;
    let is_fixed = props.access.is_question_fixed;
    let pane = state.logic.view.pane;
    let workbench = html! {
        <div class="stack logic">
            if is_fixed {
                { fixed_question(&state.logic) }
            } else {
                { ask_bar(&state.logic, &notation, example.join(" & ")) }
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
        <ContextProvider<Notation> context={notation.clone()}>
            <div class="pointing" onpointerover={pointing.on_symbol.clone()}>
                <Layout {answer} {workbench} {stage} {controls}>
                    { conclusions.map(|found| conclusion_list(&found, pane, is_fixed)) }
                    if !is_fixed { { source_controls(state, &standpoint, has_arrived) } }
                    if props.access.may_edit {
                        <Fold title="The cave"><Setup ..props.clone() /></Fold>
                    }
                    { props.way_to(PuzzleKind::Sentences, "Logic on sentences of your own") }
                </Layout>
            </div>
        </ContextProvider<Notation>>
    }
}
