//! Which part of the working is on show.

use yew::prelude::*;

use super::base::{KnowledgeBase, telling};
use super::chrome::{PaneProps, busy, remark};
use super::practice::Practice;
use super::proofs::Proof;
use super::table::TruthTable;
use crate::formats::logic::Pane;

const NO_MODEL: &str = "There is no working to show while the knowledge base has no model.";
const NO_QUESTION: &str = "Ask something first: type a sentence above.";
const NONE_SET: &str = "This example has no question to prove.";

pub(crate) fn alone(contents: Html) -> Html {
    html! { <div class="pane">{ contents }</div> }
}

pub(crate) fn waiting(percent: usize) -> Html {
    alone(busy(percent))
}

/// `special` may draw a pane that only one kind of knowledge base has.
pub(crate) fn pane(props: PaneProps, special: impl Fn(PaneProps) -> Option<Html>) -> Html {
    let is_fixed = props.is_fixed;
    match props.logic.view.pane {
        Pane::Knowledge => {
            let may_tell = !is_fixed && props.subject.basis.cave().is_some();
            html! { <><KnowledgeBase ..props.clone() />if may_tell { { telling(&props) } }</> }
        }
        _ if !props.subject.has_working => alone(remark(NO_MODEL)),
        Pane::Models | Pane::Table => {
            special(props.clone()).unwrap_or_else(|| html! { <TruthTable ..props /> })
        }
        _ if props.subject.basis.question().is_none() => {
            alone(remark(if is_fixed { NONE_SET } else { NO_QUESTION }))
        }
        Pane::Practice => html! { <Practice ..props /> },
        _ => special(props.clone()).unwrap_or_else(|| html! { <Proof ..props /> }),
    }
}
