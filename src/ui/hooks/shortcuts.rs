//! Events that belong to no one element: the keys for undo, and a file dropped anywhere.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::dispatch::Dispatch;
use super::undoing::{Travel, travel_key};
use crate::host::{dom, files};
use crate::state::Action;
use crate::state::dialogs::DialogAction;
use crate::state::my_work::restoring;
use crate::ui::desk::take_files;

#[hook]
pub(super) fn use_shortcuts(dispatch: &Dispatch) {
    use_effect_with(dispatch.clone(), |dispatch| {
        let listen = |name, react: fn(&Event, &Dispatch)| {
            let (dispatch, options) =
                (dispatch.clone(), EventListenerOptions::enable_prevent_default());
            EventListener::new_with_options(&window(), name, options, move |event| {
                react(event, &dispatch)
            })
        };
        let listeners =
            [listen("keydown", undo_keys), listen("dragover", dragged), listen("drop", dragged)];
        move || drop(listeners)
    });
}

pub(crate) fn read_file(file: File, dispatch: &Dispatch) {
    let dispatch = dispatch.clone();
    spawn_local(async move {
        if let Some(saved) = files::read_saved_work(&file).await {
            return dispatch.send(restoring(saved));
        }
        let text = files::read(&file).await.map_err(|error| error.at(&file.name()));
        dispatch.send(DialogAction::FileRead(text.map(Into::into)));
    });
}

fn undo_keys(event: &Event, dispatch: &Dispatch) {
    let Some(travel) = event.dyn_ref().and_then(travel_key) else { return };
    // A text box for an answer or a file keeps the browser's own undo.
    if event.default_prevented() || dom::is_focus_within("textarea, dialog, .workbench") {
        return;
    }
    event.prevent_default();
    dispatch.send(if travel == Travel::Undo { Action::Undo } else { Action::Redo });
}

fn dragged(event: &Event, dispatch: &Dispatch) {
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
    if dom::has("main.desk") {
        take_files(data.files(), dispatch);
    } else if let Some(file) = data.files().and_then(|files| files.get(0)) {
        read_file(file, dispatch);
    }
}
