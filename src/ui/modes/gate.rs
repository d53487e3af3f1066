//! Stands in for Watch and Compare while the answer is hidden.

use std::rc::Rc;

use yew::prelude::*;

use super::layout::Layout;
use crate::formats::view::{Mode, Terms};
use crate::state::Action;
use crate::ui::controls::{Button, Headline, Icon};

#[derive(Properties, PartialEq)]
pub(crate) struct GateProps {
    pub terms: Rc<Terms>,
    /// Shows the answer, where there is no mode to try in.
    pub reveal: Action,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub(crate) fn Gate(GateProps { terms, reveal, children }: &GateProps) -> Html {
    let mut ways: Vec<(&str, Action)> = [
        ("Play it", Mode::Play),
        ("Check my answer", Mode::Check),
        ("Write a program", Mode::Code),
    ]
    .into_iter()
    .filter(|&(_, mode)| terms.offers(mode))
    .map(|(label, mode)| (label, Action::ShowMode(mode)))
    .collect();
    if !terms.offers(Mode::Play) && !terms.offers(Mode::Check) {
        ways.push(("I have tried: show the answer", reveal.clone()));
    }
    let answer = html! {
        <Headline title="The answer is hidden">
            { "until you have tried the puzzle yourself." }
        </Headline>
    };
    let stage = html! {
        <div class="message">
            <Icon name="logo" />
            <h2>{ "Try it first" }</h2>
            <div class="row">
                for (label, action) in ways { <Button class="primary" {action}>{ label }</Button> }
            </div>
        </div>
    };
    html! { <Layout {answer} {stage}>{ children.clone() }</Layout> }
}
