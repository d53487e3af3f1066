//! What is over the page while a step is being set up on it.

use std::rc::Rc;

use yew::prelude::*;

use super::programming::shelf_name;
use crate::formats::Scenario;
use crate::state::Action;
use crate::state::desk::{Collecting, Desk, DeskAction, Edit, Tab};
use crate::text::words::counted;
use crate::ui::controls::Button;
use crate::ui::hooks::{Task, use_request};
use crate::wumpus::agents::play;
use crate::wumpus::{Agent, Cave};

#[derive(Properties, PartialEq)]
pub(crate) struct CollectingBarProps {
    pub desk: Rc<Desk>,
    pub collecting: Collecting,
    pub scenario: Rc<Scenario>,
    /// The agent whose run is on show. The step takes its visited squares from that.
    pub watched: Option<(Rc<Cave>, Agent)>,
}

#[component]
pub(crate) fn CollectingBar(
    CollectingBarProps { desk, collecting, scenario, watched }: &CollectingBarProps,
) -> Html {
    let playing = use_request(watched.clone(), async |(cave, agent), work| {
        Some(Rc::new(play(&cave, agent, work).await.ok()?.run))
    });
    let add = match playing {
        Some(Task::Running { .. }) => None,
        Some(Task::Done(run)) => Some(Action::AddStep(run)),
        None => Some(Action::AddStep(None)),
    };
    let (words, label, add) = match *collecting {
        Collecting::New => {
            ("Set the page up as students should see it.".into(), "Add as a step", add)
        }
        Collecting::Puzzles(shelf) => {
            let task = desk.step().and_then(|step| step.program_task());
            let held = counted(task.map_or(0, |task| shelf.of(task).len()), shelf_name(shelf));
            (
                format!("Step {} has {held}. Edit or open one, and add it.", desk.chosen() + 1),
                "Add this puzzle",
                Some(Edit::AddPuzzles(shelf, vec![scenario.clone()]).into()),
            )
        }
        Collecting::Replacement => (
            format!("Change the puzzle or view of step {}.", desk.chosen() + 1),
            "Use for the step",
            add,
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
