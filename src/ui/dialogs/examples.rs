//! Examples: ready puzzles, each with its lesson.

use yew::prelude::*;

use crate::formats::scenario::PuzzleKind;
use crate::state::Action;
use crate::state::examples::{EXAMPLES, Example};
use crate::ui::hooks::{Dispatch, use_dispatch};

#[derive(Properties, PartialEq)]
pub(super) struct ExamplesProps {
    pub puzzle: PuzzleKind,
    /// No other puzzle is offered.
    pub only: bool,
}

#[component]
pub(super) fn Examples(&ExamplesProps { puzzle, only }: &ExamplesProps) -> Html {
    let dispatch = use_dispatch();
    let further = match puzzle {
        PuzzleKind::Bridge if !only => Some((PuzzleKind::Graph, "Graphs, for the same searches")),
        PuzzleKind::Wumpus if !only => {
            Some((PuzzleKind::Sentences, "Sentences, for the same logic"))
        }
        _ => None,
    };
    html! {
        <>
            { list(puzzle, &dispatch) }
            if let Some((puzzle, title)) = further { <h3>{ title }</h3>{ list(puzzle, &dispatch) } }
        </>
    }
}

fn list(puzzle: PuzzleKind, dispatch: &Dispatch) -> Html {
    let open = |example: &'static Example| {
        dispatch.reading(|_| Some(Action::OpenExample(example.read().ok()?.into())))
    };
    html! {
        <div class="examples">
            for example in EXAMPLES.iter().filter(|example| example.puzzle == puzzle) {
                <button type="button" onclick={open(example)}>
                    <b>{ example.title }</b>
                    <span class="small">{ example.lesson }</span>
                </button>
            }
        </div>
    }
}
