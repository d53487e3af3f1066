//! What the panes of the working share: their props, tabs, switches and remarks.

use std::rc::Rc;

use yew::prelude::*;

use super::looking::look;
use super::subject::Subject;
use crate::formats::logic::{LogicView, Pane};
use crate::formats::notebook::Notebook;
use crate::shared::Shared;
use crate::state::logic::LogicState;
use crate::ui::controls::{Checkbox, Progress, Segments, choices};

const MODELS: [Pane; 2] = [Pane::Models, Pane::Table];
const PROOFS: [Pane; 6] =
    [Pane::Resolution, Pane::Tree, Pane::Dpll, Pane::Chaining, Pane::Backward, Pane::Words];

#[derive(Clone, Properties, PartialEq)]
pub(crate) struct PaneProps {
    pub subject: Shared<Subject>,
    pub logic: LogicState,
    pub notebook: Rc<Notebook>,
    /// It is in homework, and nothing may be asked or told.
    pub is_fixed: bool,
}

pub(crate) fn tabs(view: &LogicView) -> Html {
    let tab = [&MODELS[..], &PROOFS]
        .into_iter()
        .find(|group| group.contains(&view.pane))
        .map_or(view.pane, |group| group[0]);
    let label = |pane| match pane {
        Pane::Knowledge => "Knowledge base",
        Pane::Models => "Models",
        Pane::Resolution => "Proofs",
        _ => "Your turn",
    };
    let all = [Pane::Knowledge, Pane::Models, Pane::Resolution, Pane::Practice];
    let choices = choices(&all, tab, label, |pane| look(LogicView { pane, ..view.clone() }));
    html! { <Segments label="Working" class="tabs" {choices} /> }
}

/// Switches among the panes that share a tab.
pub(crate) fn methods(view: &LogicView, subject: &Subject) -> Html {
    let group = if MODELS.contains(&view.pane) { &MODELS[..] } else { &PROOFS };
    let is_offered =
        |pane: &Pane| subject.basis.cave().is_some() || !matches!(pane, Pane::Models | Pane::Words);
    let group = Vec::from_iter(group.iter().copied().filter(is_offered));
    let label = |pane| match pane {
        Pane::Models => "Caves",
        Pane::Table => "Truth table",
        Pane::Resolution => "Resolution",
        Pane::Tree => "Tree",
        Pane::Dpll => "DPLL",
        Pane::Chaining => "Chaining",
        Pane::Backward => "Backward",
        _ => "Words",
    };
    let choices =
        choices(&group, view.pane, label, |pane| look(LogicView { pane, ..view.clone() }));
    html! { if group.len() > 1 { <Segments label="Shown as" {choices} /> } }
}

/// It is left out where a sentence speaks of the wumpus, which cannot then be left out.
pub(crate) fn wumpus_switch(view: &LogicView, subject: &Subject) -> Html {
    let Some(base) = subject.basis.cave() else { return html! {} };
    let checked = base.has_wumpus;
    let toggle = look(LogicView { wumpus: Some(!checked), ..view.clone() });
    html! {
        if !base.inquiry.speaks_of_wumpus() {
            <Checkbox label="The wumpus too" {checked} {toggle} />
        }
    }
}

pub(crate) fn remark(text: impl Into<AttrValue>) -> Html {
    html! { <p class="remark">{ text.into() }</p> }
}

pub(crate) fn busy(percent: usize) -> Html {
    html! { <p class="remark"><Progress doing="Working" {percent} /></p> }
}
