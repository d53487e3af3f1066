//! A program's files: opening and saving them, and a tab for each.

use std::rc::Rc;

use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::lab::Lab;
use crate::course::exercise::{Exercise, ZURG_EXAMPLE};
use crate::course::gathering;
use crate::formats::archive;
use crate::formats::program::{Files, Program};
use crate::host::files;
use crate::state::code::{CodeAction, OpenProgram};
use crate::state::{Access, Action, Notice};
use crate::ui::controls::{Button, Picker, SaveButton};
use crate::ui::hooks::{Dispatch, use_dispatch};

const ENDINGS: &str = ".pl,.pro,.prolog,.py,.txt,.json,.csv,.zip";

pub(crate) fn read_program(
    chosen: Vec<File>,
    dispatch: &Dispatch,
    take: impl FnOnce(Files) -> Action + 'static,
) {
    let dispatch = dispatch.clone();
    spawn_local(async move {
        dispatch.send(match files::read_all(&chosen).await.and_then(gathering::unpack) {
            Ok(files) => take(files),
            Err(error) => Action::Notify(Some(error.into())),
        });
    });
}

#[derive(Properties, PartialEq)]
pub(crate) struct ProgramPickerProps {
    pub label: &'static str,
    pub take: Callback<Files, Action>,
}

#[component]
pub(crate) fn ProgramPicker(ProgramPickerProps { label, take }: &ProgramPickerProps) -> Html {
    let (dispatch, take) = (use_dispatch(), take.clone());
    let on_choose = move |chosen| {
        let take = take.clone();
        read_program(chosen, &dispatch, move |files| take.emit(files))
    };
    html! { <Picker accept={ENDINGS} {on_choose}>{ *label }</Picker> }
}

fn picker(label: &'static str, action: fn(Files) -> CodeAction) -> Html {
    html! { <ProgramPicker {label} take={move |files| action(files).into()} /> }
}

pub(super) fn file_buttons(Lab { open, .. }: &Lab, access: Access) -> Html {
    let replace = |text: &str| Action::from(CodeAction::Replace(text.into()));
    let OpenProgram { exercise, program, starter, is_final, .. } = open;
    let file = exercise.file_name();
    html! {
        <div class="files">
            if *exercise == Exercise::BridgeInProlog && !access.is_answer_hidden {
                <Button class="quiet" action={replace(ZURG_EXAMPLE)}>{ "Example" }</Button>
            }
            if !is_final {
                <Button class="quiet" action={replace(starter)}>{ "Start over" }</Button>
                { picker("Open files", CodeAction::OpenFiles) }
            }
            if program.files.is_empty() {
                <SaveButton label="Save" class="quiet" {file} contents={program.source.clone()} />
            } else {
                <SaveZip program={program.clone()} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct SaveZipProps {
    program: Program,
}

#[component]
fn SaveZip(SaveZipProps { program }: &SaveZipProps) -> Html {
    const NAME: &str = "program.zip";
    let (dispatch, program) = (use_dispatch(), program.clone());
    let onclick = move |_| {
        let parts = Vec::from_iter(program.all_files().map(|(name, text)| (name, text.as_bytes())));
        let saved = archive::pack(&parts).map(|bytes| files::download_bytes(NAME, &bytes));
        let notice = saved.map_or_else(Notice::from, |()| Notice::Text(format!("Saving {NAME}.")));
        dispatch.send(Action::Notify(Some(notice)));
    };
    html! { <button type="button" class="quiet" {onclick}>{ "Save" }</button> }
}

/// There are none for a program in one file.
pub(super) fn file_tabs(lab: &Lab) -> Html {
    let OpenProgram { program, file: shown, is_final, .. } = &lab.open;
    let tab = |file: Option<&Rc<str>>| {
        let name = file.map(|name| &**name);
        let has_error = lab.diagnostics(name).iter().any(|diagnostic| diagnostic.is_error());
        html! {
            <Button
                class={classes!(has_error.then_some("faulty"))}
                title={has_error.then_some("It has an error")}
                is_pressed={file == shown.as_ref()}
                action={Action::from(CodeAction::ShowFile(file.cloned()))}
            >
                { name.unwrap_or(program.main_name()) }
                if file.is_none() { <small>{ "main" }</small> }
            </Button>
        }
    };
    let button = |action: CodeAction, label: &'static str| {
        html! { <Button class="quiet" action={Action::from(action)}>{ label }</Button> }
    };
    html! {
        if !program.files.is_empty() {
            <div class="bar">
                <div class="file-tabs" role="group" aria-label="Files">
                    { tab(None) }
                    for name in program.files.keys() { { tab(Some(name)) } }
                </div>
                if !is_final {
                    <div class="files">
                        if shown.is_some() {
                            { button(CodeAction::MakeMain, "Make main") }
                            { button(CodeAction::RemoveFile, "Remove") }
                        }
                        { picker("Add", CodeAction::AddFiles) }
                    </div>
                }
            </div>
        }
    }
}
