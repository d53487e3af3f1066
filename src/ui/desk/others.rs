//! Open: another of one's own worksheets, one from a file or a link, or a copy of a lesson.

use std::rc::Rc;

use yew::prelude::*;

use super::DeskProps;
use super::intake::Intake;
use crate::formats::worksheet::Worksheet;
use crate::state::Action;
use crate::state::desk::DeskAction;
use crate::text::words::counted;
use crate::ui::controls::{Button, Refusal, TextBox};
use crate::ui::dialogs::LessonList;

#[component]
pub(super) fn Others(DeskProps { desk }: &DeskProps) -> Html {
    let take_up = |worksheet: Rc<Worksheet>| Action::from(DeskAction::TakeUp(worksheet));
    let copy = |lesson| Action::from(DeskAction::Copy(lesson));
    let (text, error) = desk.opening.clone();
    html! {
        <div class="leaf wide">
            <h2>{ "Your own" }</h2>
            <div class="examples">
                <Button action={take_up(Rc::default())}>
                    <b>{ "A new worksheet" }</b>
                    <span class="small">{ "The one in hand stays in this list." }</span>
                </Button>
                for other in &desk.others {
                    <Button action={take_up(other.clone())}>
                        <b>{ name(other) }</b>
                        <span class="small">{ counted(other.steps.len(), "step") }</span>
                    </Button>
                }
            </div>
            <h2>{ "From a file" }</h2>
            <Intake label="Choose a worksheet file" />
            <TextBox
                label="A worksheet's link or text"
                {text}
                example="Or paste its text, or a lesson's link"
                rows="2"
                write={|text| DeskAction::TypeToOpen(text).into()}
            />
            if let Some(error) = error { <Refusal {error} /> }
            <h2>{ "A copy of a lesson" }</h2>
            <LessonList choose={copy} />
        </div>
    }
}

fn name(worksheet: &Worksheet) -> &str {
    if worksheet.title.trim().is_empty() { "Untitled" } else { &worksheet.title }
}
