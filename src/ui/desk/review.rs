//! The chosen step's puzzle, and what the page finds when it tries the task itself.

use std::rc::Rc;

use yew::prelude::*;

use super::model::Trials;
use crate::course::review::{Review, SAMPLE, has_fixed_figure, review};
use crate::course::secrecy::{hides_formulas, task_at_risk};
use crate::error::Result;
use crate::formats::Scenario;
use crate::formats::worksheet::{Step, Worksheet};
use crate::state::desk::Edit;
use crate::text::words::sentence;
use crate::ui::bridge::cast;
use crate::ui::cave::{Portrait, Survey};
use crate::ui::controls::{Headline, Icon, Progress, Tone, working};
use crate::ui::hooks::{Task, use_task};
use crate::ui::search::chart::Chart;
use crate::ui::sentences::listing;

/// Typing a step's text does not set it working again.
#[hook]
fn use_review(worksheet: &Worksheet, step: &Step) -> Task<Result<Review>> {
    let bare = Step { text: Rc::default(), then: Rc::default(), points: 1.0, ..step.clone() };
    let inputs = (Rc::new(bare), worksheet.dealing(), hides_formulas(worksheet));
    use_task(inputs, async |(step, dealing, hides_formula), work| {
        review(&step, dealing, hides_formula, work).await
    })
}

#[derive(Properties, PartialEq)]
pub(super) struct StepProps {
    pub worksheet: Rc<Worksheet>,
    pub index: usize,
}

/// Marks a step that has a fault.
#[component]
pub(super) fn Flag(&StepProps { ref worksheet, index }: &StepProps) -> Html {
    let review = use_review(worksheet, &worksheet.steps[index]);
    html! {
        if let Task::Done(Err(_)) = review {
            <span class="fault" role="img" aria-label="has a fault"><Icon name="i-alert" /></span>
        }
    }
}

#[component]
pub(super) fn Findings(&StepProps { ref worksheet, index }: &StepProps) -> Html {
    let step = &worksheet.steps[index];
    let review = use_review(worksheet, step);
    let is_sound = !matches!(review, Task::Done(Err(_)));
    let findings = match review {
        Task::Running { percent } => {
            html! { <Headline><Progress doing="Trying it" {percent} /></Headline> }
        }
        Task::Done(Err(error)) => html! {
            <Headline tone={Tone::Bad} title="This cannot be set.">{ sentence(error) }</Headline>
        },
        Task::Done(Ok(review)) => found(&review, task_at_risk(worksheet, step)),
    };
    html! {
        <>
            { puzzle(step) }
            <div class="parts" role="status">
                { findings }
                if let Some(task) = step.program_task().filter(|_| is_sound) {
                    <Trials scenario={step.scenario.clone()} task={task.clone()} />
                }
                if has_fixed_figure(step) {
                    <Headline tone={Tone::Warning} title="Your text has a figure in it.">
                        { "The text does not vary, so it may not fit a student's own puzzle." }
                    </Headline>
                }
            </div>
        </>
    }
}

fn puzzle(step: &Step) -> Html {
    let cave = match &*step.scenario {
        Scenario::Bridge(bridge) => return cast(bridge),
        Scenario::Graph(graph) => return html! { <Chart graph={graph.clone()} /> },
        Scenario::Sentences(sentences) => return listing(sentences),
        Scenario::Cave(cave) => Rc::new(cave.clone()),
    };
    let Some(visited) = step.visited().map(Vec::from) else {
        return html! { <div class="preview"><Portrait {cave} /></div> };
    };
    let press = |square| Some(Edit::Visit(square).into());
    html! {
        <>
            <p class="small">
                { "Press the squares that the robot has visited. Students see only those." }
            </p>
            <div class="stage">
                <Survey {cave} {visited} is_revealed=true press={Callback::from(press)} />
            </div>
        </>
    }
}

fn found(Review { prompt, key, answers, is_trivial }: &Review, at_risk: Option<usize>) -> Html {
    let warning = |title: &'static str, detail: String| {
        html! { <Headline tone={Tone::Warning} {title}>{ detail }</Headline> }
    };
    html! {
        <>
            if let Some(prompt) = prompt {
                <Headline tone={Tone::Good} title="Students are asked:">{ prompt }</Headline>
            }
            if *is_trivial {
                { warning("There is nothing to explore.", "Leaving at once is right.".into()) }
            }
            if let Some(task) = at_risk {
                { warning("Students see only the puzzle here.", format!(
                    "This view would give away the answer to step {}.",
                    task + 1
                )) }
            }
            if *answers == Some(1) {
                { warning("The puzzles differ, but not the answer.", format!(
                    "It was the same for all {SAMPLE} students that were tried."
                )) }
            } else if let Some(answers) = *answers {
                <p class="small">
                    { format!("Tried on {SAMPLE} students, it has {answers} different answers.") }
                </p>
            }
            if let Some(key) = key {
                <details><summary>{ "The key" }</summary>{ working(&key.working) }</details>
            }
        </>
    }
}
