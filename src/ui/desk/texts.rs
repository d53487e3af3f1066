//! Answers in words, one after another, for the instructor to mark.

use std::rc::Rc;

use yew::prelude::*;

use crate::course::mark::Mark;
use crate::course::overrides::Overrides;
use crate::course::register::{Register, Script};
use crate::host::dom;
use crate::shared::Shared;
use crate::state::Action;
use crate::state::desk::{MarkingAction, Study};
use crate::text::words::counted;
use crate::ui::attempt::Overriding;
use crate::ui::controls::{Button, Headline, Markdown, Tone};

const HELD_BACK: &str = "Until then, those students are left out of the gradebook.";

fn is_for_marker(script: &Script, index: usize) -> bool {
    script.found.0[index].as_ref().is_some_and(Mark::is_waiting)
}

fn is_waiting(script: &Script, index: usize) -> bool {
    script.marks.0[index].as_ref().is_some_and(Mark::is_waiting)
}

/// A way into each step that has such answers.
pub(super) fn waiting(register: &Register) -> Html {
    let count = |index, is_counted: fn(&Script, usize) -> bool| {
        register.scripts.iter().filter(|script| is_counted(script, index)).count()
    };
    let steps = register.worksheet.tasks().filter(|&(index, _)| count(index, is_for_marker) > 0);
    let open = |study| Action::from(MarkingAction::Study(Some(study)));
    let title = format!("{} waiting for your mark.", counted(register.waiting(), "answer"));
    html! {
        <>
            if register.waiting() > 0 {
                <Headline tone={Tone::Warning} {title}>{ HELD_BACK }</Headline>
            }
            for (index, step) in steps {
                <div class="row standing">
                    <p>{ format!("Step {}: {} waiting", index + 1, count(index, is_waiting)) }</p>
                    <Button action={open(Study::Texts(step.id.clone()))}>
                        { format!("Mark step {}", index + 1) }
                    </Button>
                </div>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct TextsProps {
    pub register: Shared<Register>,
    pub overrides: Rc<Overrides>,
    pub index: usize,
}

#[component]
pub(super) fn Texts(&TextsProps { ref register, ref overrides, index }: &TextsProps) -> Html {
    let step = &register.worksheet.steps[index];
    let scripts = Vec::from_iter(register.scripts.iter().filter(|it| is_for_marker(it, index)));
    let place = use_state(|| scripts.iter().position(|it| is_waiting(it, index)).unwrap_or(0));
    let at = (*place).min(scripts.len().saturating_sub(1));
    let Some(Script { submission, owner, .. }) = scripts.get(at) else { return html! {} };
    let answer = submission.answers.get(&step.id).cloned();
    let text = answer.as_ref().map(|it| it.json().text().unwrap_or_else(|_| it.as_str().into()));
    let waiting = scripts.iter().filter(|script| is_waiting(script, index)).count();
    let turn = |label: &'static str, to: Option<usize>| {
        let (place, to) = (place.setter(), to.filter(|&to| to < scripts.len()));
        let onclick = move |_| {
            place.set(to.unwrap_or(at));
            dom::focus_first(".overriding input");
        };
        html! { <button type="button" disabled={to.is_none()} {onclick}>{ label }</button> }
    };
    html! {
        <>
            <h2>{ format!("Step {}", index + 1) }</h2>
            <Markdown text={step.text.clone()} />
            <p class="small" role="status">
                { format!("Answer {} of {}, ", at + 1, scripts.len()) }
                { format!("by {}. {waiting} waiting.", submission.student.id()) }
            </p>
            <blockquote class="written">{ text }</blockquote>
            <Overriding
                overrides={overrides.clone()}
                step={step.clone()}
                owner={owner.clone()}
                {answer}
            />
            <div class="row">
                { turn("Next answer", Some(at + 1)) }
                { turn("Previous", at.checked_sub(1)) }
            </div>
        </>
    }
}
