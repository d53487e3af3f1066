//! Homework begins by asking who is doing it.

use std::rc::Rc;

use yew::prelude::*;

use crate::course::marking::out_of;
use crate::formats::worksheet::Feedback;
use crate::state::Action;
use crate::state::attempt::{Attempt, AttemptAction};
use crate::state::my_work::restoring;
use crate::state::stored::file;
use crate::text::marks::worth;
use crate::text::words::counted;
use crate::ui::controls::{Button, Icon, LineInput, Refusal, TextBox};
use crate::ui::my_work::RestoreFile;

pub(super) fn entrance(attempt: &Attempt) -> Html {
    let worksheet = &attempt.worksheet;
    let begin = Action::from(AttemptAction::SignIn);
    let tasks = counted(worksheet.tasks().count(), "task");
    let terms = match worksheet.feedback {
        Feedback::Lesson => "You may try each as often as you like.",
        Feedback::AtOnce => "You may check each answer once. After that it is final.",
        Feedback::InMarking => "You may change any answer, and hear how you did when it is marked.",
    };
    html! {
        <main class="leaf">
            <h2>{ &*worksheet.title }</h2>
            <p>{ format!("{tasks}, worth {}. {terms}", worth(out_of(worksheet))) }</p>
            <LineInput
                label="Your ID"
                text={attempt.typed_id.clone()}
                example="as enrolled"
                write={|text| AttemptAction::TypeId(text).into()}
                submit={begin.clone()}
            >
                <Button class="primary" action={begin}>{ "Begin" }</Button>
            </LineInput>
            if let Some(error) = attempt.id_fault.clone() { <Refusal {error} /> }
            <p class="small">
                { "Type it with care: your puzzles and your marks both go by it. Your work stays \
                   in this browser, and the same ID brings it back. A browser can forget, so if \
                   you stop before the end, press " }
                <Icon name="i-save" />
                { " Save my work, at the top." }
            </p>
            <details>
                <summary>{ "Go on from work that you saved" }</summary>
                <div class="parts">
                    <RestoreFile label="Choose the file" />
                    <TextBox
                        label="Your saved work, as text"
                        text={Rc::from("")}
                        example="Or paste its text"
                        rows="2"
                        write={|text: Rc<str>| restoring(file::read(&text)).into()}
                    />
                </div>
            </details>
        </main>
    }
}
