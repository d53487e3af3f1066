//! Examples: ready puzzles, each with its lesson.

use yew::prelude::*;

use crate::formats::scenario::PuzzleKind;
use crate::state::Action;
use crate::state::examples::EXAMPLES;
use crate::ui::controls::Button;

#[derive(Properties, PartialEq)]
pub(super) struct ExamplesProps {
    pub puzzle: PuzzleKind,
}

#[component]
pub(super) fn Examples(ExamplesProps { puzzle }: &ExamplesProps) -> Html {
    html! {
        <div class="examples">
            for example in EXAMPLES.iter().filter(|example| example.puzzle == *puzzle) {
                <Button action={Action::OpenExample(example)}>
                    <b>{ example.title }</b>
                    <span class="small">{ example.lesson }</span>
                </Button>
            }
        </div>
    }
}
