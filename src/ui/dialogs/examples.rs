//! Examples: ready puzzles, each with its lesson.

use yew::prelude::*;

use crate::formats::scenario::PuzzleKind;
use crate::state::Action;
use crate::state::examples::EXAMPLES;
use crate::ui::controls::Button;

#[derive(Properties, PartialEq)]
pub(super) struct ExamplesProps {
    pub puzzle: PuzzleKind,
    /// No other puzzle is offered.
    pub only: bool,
}

#[component]
pub(super) fn Examples(&ExamplesProps { puzzle, only }: &ExamplesProps) -> Html {
    let further = match puzzle {
        PuzzleKind::Bridge if !only => Some((PuzzleKind::Graph, "Graphs, for the same searches")),
        PuzzleKind::Wumpus if !only => {
            Some((PuzzleKind::Sentences, "Sentences, for the same logic"))
        }
        _ => None,
    };
    html! {
        <>
            { list(puzzle) }
            if let Some((puzzle, title)) = further { <h3>{ title }</h3>{ list(puzzle) } }
        </>
    }
}

fn list(puzzle: PuzzleKind) -> Html {
    html! {
        <div class="examples">
            for example in EXAMPLES.iter().filter(|example| example.puzzle == puzzle) {
                <Button action={Action::OpenExample(example)}>
                    <b>{ example.title }</b>
                    <span class="small">{ example.lesson }</span>
                </Button>
            }
        </div>
    }
}
