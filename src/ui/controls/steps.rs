//! The list of steps. A long run shows only the stretch around the playhead.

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
const PAGE: usize = 15;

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
    let dispatch = use_dispatch();
    let current = use_cue().step_in(steps);
    let first = (current.saturating_sub(5) / PAGE * PAGE).min(steps.saturating_sub(2 * PAGE));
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
                            <li key={step}>
                                <button
                                    type="button"
                                    class={if step <= current { "step" } else { "step ahead" }}
                                    aria-current={(step == current).then_some("step")}
                                    onclick={dispatch.always(go_to(step))}
                                >
                                    <span class="index">{ step }</span>
                                    <span class="lines">{ row.clone() }</span>
                                </button>
                            </li>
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
