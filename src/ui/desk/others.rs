//! Open: another of one's own worksheets, one from a file or a link, or a copy of a lesson.

use std::rc::Rc;

use yew::prelude::*;

use super::intake::Intake;
use crate::formats::worksheet::Worksheet;
use crate::state::Action;
use crate::state::desk::{Desk, DeskAction};
use crate::state::dialogs::{Dialog, DialogAction};
use crate::state::library::Library;
use crate::text::words::counted;
use crate::ui::controls::{Button, Refusal, TextBox};
use crate::ui::dialogs::LessonList;
use crate::ui::my_work::{date, title};

/// The rest are in My work.
const MOST_SHOWN: usize = 7;

#[derive(Properties, PartialEq)]
pub(super) struct OthersProps {
    pub desk: Rc<Desk>,
    pub library: Library,
}

#[component]
pub(super) fn Others(OthersProps { desk, library }: &OthersProps) -> Html {
    let copy = |lesson: Rc<Worksheet>| Action::from(DeskAction::Copy(lesson));
    let (text, error) = desk.opening.clone();
    html! {
        <div class="leaf wide">
            <div class="heading">
                <h2>{ "Your own" }</h2>
                <Button
                    class="link"
                    action={Action::from(DialogAction::Show(Some(Dialog::MyWork)))}
                >
                    { "All of them, in My work" }
                </Button>
            </div>
            <div class="examples">
                <Button action={Action::from(DeskAction::New)}>
                    <b>{ "A new worksheet" }</b>
                    <span class="small">{ "The others are all kept." }</span>
                </Button>
                for (worksheet, saved) in library.worksheets().take(MOST_SHOWN) {
                    <Button action={Action::from(DeskAction::Open(worksheet.clone()))}>
                        <b>{ title(worksheet) }</b>
                        <span class="small">
                            { counted(worksheet.steps.len(), "step") + " · " + &date(saved) }
                        </span>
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
