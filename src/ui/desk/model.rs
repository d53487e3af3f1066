//! Trying a program task: its model as marking would, and our own agents for scale.

use std::rc::Rc;

use yew::prelude::*;

use crate::course::leaderboard::our_rows;
use crate::course::tasks::program::Assignment;
use crate::formats::Scenario;
use crate::formats::worksheet::ProgramTask;
use crate::host::runner::Runner;
use crate::host::slices::pause;
use crate::text::cave::agents;
use crate::text::words::{listed, sentence};
use crate::ui::controls::{Headline, Progress, Tone};
use crate::ui::hooks::{Task, use_request};

/// So that a model is not run at each keystroke.
const REST_MS: u32 = 800;

#[derive(Properties, PartialEq)]
pub(super) struct TrialsProps {
    pub scenario: Rc<Scenario>,
    pub task: ProgramTask,
}

#[component]
pub(super) fn Trials(TrialsProps { scenario, task }: &TrialsProps) -> Html {
    let task = ProgramTask { starter: None, ..task.clone() };
    let puzzles = ProgramTask { model: None, scores: None, ..task.clone() };
    let scale = use_request(
        task.scores.map(|_| (scenario.clone(), puzzles)),
        async |(scenario, task), work| {
            let rows = our_rows(&Assignment::of(&scenario, &task).ok()?.battery, work).await;
            let words = rows
                .iter()
                .map(|(agent, score)| format!("{} {:.0}", agents::name(*agent), score.mean));
            Some(format!("In these caves, our agents' mean scores are: {}.", listed(words, "and")))
        },
    );
    let is_free = task.scores.is_some_and(|[low, _]| low < -1.0);
    let order = task.model.clone().map(|model| (scenario.clone(), task, model));
    let marking = use_request(order, async |(scenario, task, model), work| {
        pause(REST_MS).await;
        Assignment::of(&scenario, &task)?.mark(&model, Runner::new, work).await
    });
    let verdict = marking.map(|marking| match marking {
        Task::Running { percent } => html! {
            <Headline><Progress doing="Trying the model" {percent} /></Headline>
        },
        Task::Done(Ok(mark)) => {
            let (tone, title) = match mark.share {
                1.0 => (Tone::Good, "The model earns full marks.".into()),
                share => (Tone::Warning, format!("The model earns {}%.", (100.0 * share).floor())),
            };
            html! { <Headline {tone} {title}>{ mark.message }</Headline> }
        }
        Task::Done(Err(error)) => html! {
            <Headline tone={Tone::Warning} title="The model was not tried.">
                { sentence(error) }
            </Headline>
        },
    });
    html! {
        <>
            { verdict }
            if is_free {
                <Headline tone={Tone::Warning} title="Doing nothing earns marks.">
                    { "An agent that climbs out at once scores −1." }
                </Headline>
            }
            if let Some(Task::Done(Some(words))) = scale { <p class="small">{ words }</p> }
        </>
    }
}
