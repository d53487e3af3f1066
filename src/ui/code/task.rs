//! The task, stated in full.

use yew::prelude::*;

use super::lab::Lab;
use crate::course::exercise::Exercise;
use crate::text::tasks;

/// It is open until there is something else to read.
pub(crate) fn statement(lab: &Lab) -> Html {
    html! {
        <details class="fold" open={lab.execution.is_none()}>
            <summary>{ "Your task" }</summary>
            { statement_of(lab.open.exercise) }
        </details>
    }
}

/// Code stands between backticks in its text.
pub(crate) fn statement_of(exercise: Exercise) -> Html {
    let paragraphs = match exercise {
        Exercise::BridgeInProlog => tasks::BRIDGE_IN_PROLOG,
        Exercise::BridgeInPython => tasks::BRIDGE_IN_PYTHON,
        Exercise::SearchInProlog => tasks::SEARCH_IN_PROLOG,
        Exercise::AgentInProlog => tasks::AGENT_IN_PROLOG,
        Exercise::AgentInPython => tasks::AGENT_IN_PYTHON,
        Exercise::GraphInProlog => tasks::GRAPH_IN_PROLOG,
        Exercise::GraphInPython => tasks::GRAPH_IN_PYTHON,
    };
    let piece = |(index, text): (usize, &'static str)| match index % 2 {
        0 => text.into(),
        _ => html! { <code>{ text }</code> },
    };
    html! {
        for paragraph in paragraphs { <p>{ for paragraph.split('`').enumerate().map(piece) }</p> }
    }
}
