//! Backward chaining's tree. Each node hangs under the one that it came from.

use yew::prelude::*;

use super::formula::formula;
use crate::logic::backward::{Fate, Subgoals};
use crate::text::logic::base::abridged;

type Node<'a> = (&'a Subgoals, &'a Vec<String>);

/// The `nodes` that have been visited, each with its row of the sheet.
pub(super) fn subgoals(nodes: &[Subgoals], rows: &[Vec<String>]) -> Html {
    let nodes = Vec::from_iter(nodes.iter().zip(rows));
    html! { <div class="subgoals">{ branches(&nodes, true) }</div> }
}

fn branches(nodes: &[Node], has_latest: bool) -> Html {
    let Some((first, _)) = nodes.first() else { return html! {} };
    let trees = Vec::from_iter(nodes.chunk_by(|_, (next, _)| next.depth > first.depth));
    let tree = |(index, tree): (usize, &&[Node])| {
        let (&(node, row), below) = tree.split_first()?;
        let has_latest = has_latest && index + 1 == trees.len();
        let fate = match node.fate {
            Fate::Branches => None,
            Fate::NoRule | Fate::Loops => Some("failed"),
            Fate::Proved => Some("proved"),
        };
        Some(html! {
            <li>
                <div class={classes!(fate, (has_latest && below.is_empty()).then_some("latest"))}>
                    <span class="maths">{ formula(abridged(row[1].trim())) }</span>
                    <span class="ground">{ formula(abridged(&row[2])) }</span>
                </div>
                { branches(below, has_latest) }
            </li>
        })
    };
    html! { <ol>{ for trees.iter().enumerate().filter_map(tree) }</ol> }
}
