//! Marks: what has been dropped in is marked at once, and again if the worksheet changes.

use yew::prelude::*;

use super::gradebook::Filling;
use super::intake::Intake;
use super::props::DeskProps;
use super::register::{Students, by_task, problems};
use crate::course::register::Register;
use crate::host::runner::Runner;
use crate::shared::Shared;
use crate::state::Action;
use crate::state::desk::{Desk, MarkingAction};
use crate::text::words::{counted, file_stem};
use crate::ui::controls::{Button, Headline, Progress, Refusal, TextBox, save};
use crate::ui::hooks::{Task, use_dispatch, use_request};

#[component]
pub(super) fn Marks(DeskProps { desk }: &DeskProps) -> Html {
    let Desk { worksheet, class, marking: state, .. } = &**desk;
    let dispatch = use_dispatch();
    let register = desk.register();
    let is_due = register.is_none() && !class.files.is_empty() && !state.is_cancelled;
    let marking = use_request(is_due.then(|| (worksheet.clone(), class.files.clone())), {
        let dispatch = dispatch.clone();
        async move |(worksheet, files), work| {
            let register = Register::of(worksheet, &files, Runner::new, work).await;
            let marked = |register| MarkingAction::Marked(files, Shared::new(register));
            register.map(|register| dispatch.send(marked(register))).err()
        }
    });
    let button = |action: MarkingAction, label: &'static str| {
        html! { <Button action={Action::from(action)}>{ label }</Button> }
    };
    let progress = |percent| {
        html! {
            <><Progress doing="Marking" {percent} />{ button(MarkingAction::Cancel, "Cancel") }</>
        }
    };
    let standing = match (marking, register) {
        (Some(Task::Running { percent }), _) => progress(percent),
        (Some(Task::Done(Some(error))), _) => html! { <Refusal {error} /> },
        (Some(Task::Done(None)), _) => progress(0),
        (None, Some(register)) => {
            let name = file_stem(&worksheet.title) + ".marks.csv";
            let shared = register.clone();
            let count = counted(register.scripts.len(), "submission");
            let onclick = move |_| save(&name, shared.csv().into(), &dispatch);
            html! {
                <>
                    <p><b>{ format!("{count} marked.") }</b></p>
                    <button type="button" class="primary" {onclick}>{ "Export a CSV" }</button>
                </>
            }
        }
        (None, None) => {
            html! { <><p>{ "Cancelled." }</p>{ button(MarkingAction::Resume, "Mark them") }</> }
        }
    };
    let add_typed = (!state.typed.trim().is_empty()).then(|| Action::from(MarkingAction::AddTyped));
    html! {
        <div class="leaf wide">
            <h2>{ format!("Marks for {}", worksheet.title) }</h2>
            <Intake label="Choose students' files, or the platform's zip" />
            <details>
                <summary>{ "Paste one that was handed in as text" }</summary>
                <TextBox
                    label="A submission's text"
                    text={state.typed.clone()}
                    example=""
                    rows="3"
                    write={|text| MarkingAction::TypeSubmission(text).into()}
                />
                <Button action={add_typed}>{ "Mark it" }</Button>
            </details>
            if class.files.is_empty() {
                <Headline>
                    { "Marks are worked out here, from the answers alone. No file leaves this \
                       computer. This browser keeps them in My work, until you delete them." }
                </Headline>
            } else {
                <div class="row standing" role="status">
                    { standing }
                    { button(MarkingAction::Clear, "Clear") }
                </div>
            }
            if let Some(register) = register {
                { problems(register) }
                if !register.scripts.is_empty() {
                    { by_task(register) }
                    <Students register={register.clone()} page={state.page} />
                    <Filling
                        register={register.clone()}
                        gradebook={class.gradebook.clone()}
                        options={class.options.clone()}
                        pairings={class.pairings.clone()}
                    />
                }
            }
        </div>
    }
}
