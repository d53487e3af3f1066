//! The list of steps. A long run shows only the stretch around the playhead.

use std::cmp::Ordering;
use std::ops::Range;
use std::rc::Rc;

use yew::prelude::*;

use super::button::Button;
use super::transfer::CopyButton;
use crate::state::Action;
use crate::state::playhead::Command;
use crate::text::words::counted;
use crate::ui::hooks::{use_cue, use_dispatch, use_reveal};

/// The stretch moves a page at a time, so that the list holds still while it is read.
const PAGE: usize = 10;

#[derive(Properties, PartialEq)]
pub(crate) struct StepListProps {
    pub title: AttrValue,
    pub steps: usize,
    /// The contents of the steps with these indices.
    pub rows: Callback<Range<usize>, Vec<Html>>,
    /// The whole list as text, to be copied.
    #[prop_or_default]
    pub transcript: Option<Rc<str>>,
    /// What follows the last step.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub(crate) fn StepList(
    &StepListProps { ref title, steps, ref rows, ref transcript, ref children }: &StepListProps,
) -> Html {
    let current = use_cue().step_in(steps);
    let first = (current.saturating_sub(4) / PAGE * PAGE).min(steps.saturating_sub(2 * PAGE));
    let end = steps.min(first + 2 * PAGE);
    let rows = use_memo((rows.clone(), first..end), |(rows, shown)| rows.emit(shown.clone()));
    // At the end of a run, what matters is how it closed, or the move that is marked.
    let wanted: &[_] = if current == steps {
        &[".closing, .refused", "[aria-current]:has(.flag)", "li:has(.flag)", "[aria-current]"]
    } else {
        &["[aria-current]"]
    };
    let list = use_reveal(wanted, current);
    let go_to = |step: usize| Action::from(Command::seek(step as f64, steps));
    html! {
        <section class="grow">
            <div class="heading">
                <h2>{ title }</h2>
                if let Some(text) = transcript {
                    <CopyButton label="Copy the transcript" class="link" text={text.clone()} />
                }
            </div>
            <div class="room">
                <div class="steps" ref={list}>
                    if first > 0 {
                        <Button class="more" action={go_to(first)}>
                            { counted(first, "earlier step") }
                        </Button>
                    }
                    <ol>
                        for (step, row) in (first + 1..).zip(rows.iter()) {
                            <Step key={step} {step} {steps} place={step.cmp(&current)}>
                                { row.clone() }
                            </Step>
                        }
                    </ol>
                    if end < steps {
                        <Button class="more" action={go_to(end + 1)}>
                            { counted(steps - end, "later step") }
                        </Button>
                    } else {
                        { children.clone() }
                    }
                </div>
            </div>
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct StepProps {
    step: usize,
    steps: usize,
    /// Beside the playhead's.
    place: Ordering,
    children: Html,
}

#[component]
fn Step(&StepProps { step, steps, place, ref children }: &StepProps) -> Html {
    let onclick = use_dispatch().always(Command::seek(step as f64, steps));
    html! {
        <li>
            <button
                type="button"
                class={if place.is_le() { "step" } else { "step ahead" }}
                aria-current={place.is_eq().then_some("step")}
                {onclick}
            >
                <span class="index">{ step }</span>
                <span class="lines">{ children.clone() }</span>
            </button>
        </li>
    }
}
