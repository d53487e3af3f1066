//! What is over the page while a step is being set up on it.

use std::rc::Rc;

use yew::prelude::*;

use crate::state::Action;
use crate::state::desk::{Collecting, Desk, DeskAction, Tab};
use crate::text::words::counted;
use crate::ui::controls::Button;
use crate::ui::hooks::{Task, use_request};
use crate::wumpus::agents::play;
use crate::wumpus::{Agent, Cave};

#[derive(Properties, PartialEq)]
pub(crate) struct CollectingBarProps {
    pub desk: Rc<Desk>,
    pub collecting: Collecting,
    /// The agent whose run is on show. The step takes its visited squares from that.
    pub watched: Option<(Rc<Cave>, Agent)>,
}

#[component]
pub(crate) fn CollectingBar(
    CollectingBarProps { desk, collecting, watched }: &CollectingBarProps,
) -> Html {
    let playing = use_request(watched.clone(), async |(cave, agent), work| {
        Some(Rc::new(play(&cave, agent, work).await.ok()?.run))
    });
    let add = match playing {
        Some(Task::Running { .. }) => None,
        Some(Task::Done(run)) => Some(Action::AddStep(run)),
        None => Some(Action::AddStep(None)),
    };
    let (words, label) = match collecting {
        Collecting::New => ("Set the page up as students should see it.".into(), "Add as a step"),
        Collecting::Replacement => (
            format!("Change the puzzle or view of step {}.", desk.chosen() + 1),
            "Use for the step",
        ),
    };
    let back = format!("Worksheet ({})", counted(desk.worksheet.steps.len(), "step"));
    html! {
        <aside class="collecting" aria-label="Your worksheet">
            <p>{ words }</p>
            <Button class="primary" action={add}>{ label }</Button>
            <Button action={Action::from(DeskAction::Show(Tab::Steps))}>{ back }</Button>
        </aside>
    }
}
