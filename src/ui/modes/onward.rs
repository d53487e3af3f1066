//! What comes after a game.

use std::rc::Rc;

use yew::prelude::*;

use crate::course::lessons::LADDERS;
use crate::formats::scenario::PuzzleKind;
use crate::state::Action;
use crate::state::attempt::Attempt;
use crate::ui::controls::Button;

#[derive(Properties, PartialEq)]
pub(super) struct OnwardProps {
    pub puzzle: PuzzleKind,
}

#[component]
pub(super) fn Onward(OnwardProps { puzzle }: &OnwardProps) -> Html {
    let challenges = use_memo(*puzzle, |&puzzle| {
        let ladder = LADDERS.into_iter().find(|ladder| ladder.puzzle == puzzle)?;
        ladder.challenges.worksheet().ok().map(Rc::new)
    });
    html! {
        if let Some(challenges) = &*challenges {
            <Button class="primary onward" action={Action::from(Attempt::new(challenges.clone()))}>
                { format!("Next: {}", challenges.title) }
            </Button>
        }
    }
}
