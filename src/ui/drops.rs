//! A file that is chosen, or dropped anywhere on the page.

use wasm_bindgen::JsCast;
use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::code::read_program;
use super::desk::take_files;
use super::hooks::Dispatch;
use crate::host::parts::from_part;
use crate::host::{dom, files};
use crate::state::Action;
use crate::state::code::CodeAction;
use crate::state::dialogs::DialogAction;
use crate::state::my_work::restoring;

pub(super) fn read_file(file: File, dispatch: &Dispatch) {
    let dispatch = dispatch.clone();
    spawn_local(async move {
        if let Some(saved) = files::read_saved_work(&file).await {
            return dispatch.send(restoring(saved));
        }
        let text = files::read(&file).await.map_err(|error| error.at(&file.name()));
        dispatch.send(DialogAction::FileRead(text.map(Into::into)));
    });
}

pub(super) fn dragged(event: &Event, dispatch: &Dispatch) {
    let Some(data) = event.unchecked_ref::<DragEvent>().data_transfer() else { return };
    // The editor takes a file that is dropped on it.
    if event.default_prevented() {
        return;
    }
    if data.types().includes(&"Files".into(), 0) {
        event.prevent_default();
    }
    if event.type_() != "drop" {
        return;
    }
    let (dropped, dispatch) = (files::listed(data.files()), dispatch.clone());
    spawn_local(async move {
        match from_part!(tools, take_dropped, fn(Vec<File>, &Dispatch)).await {
            Ok(take) => take(dropped, &dispatch),
            Err(error) => dispatch.send(Action::Notify(Some(error.into()))),
        }
    });
}

fn take_dropped(dropped: Vec<File>, dispatch: &Dispatch) {
    // One Prolog file may as well be a puzzle's facts.
    let is_program = |file: &File| [".py", ".zip"].iter().any(|end| file.name().ends_with(end));
    if dom::has("main.desk") {
        take_files(dropped, dispatch);
    } else if dom::has(".workbench") && (dropped.len() > 1 || dropped.iter().any(is_program)) {
        read_program(dropped, dispatch, |files| CodeAction::OpenFiles(files).into());
    } else if let Some(file) = dropped.into_iter().next() {
        read_file(file, dispatch);
    }
}
