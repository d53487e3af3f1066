//! Messages that reach outside the page, and events that belong to no one element.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{DragEvent, Event, File, KeyboardEvent};
use yew::Callback;

use super::model::{CaveMsg, Effect, Model, Msg, Notice};
use crate::formats::scenario::Puzzle;
use crate::host::{dom, files, frame, picture};
use crate::wumpus::coach;

pub(super) fn perform(effect: Effect, send: &Callback<Msg>) {
    let send = send.clone();
    let save = |name, text: std::rc::Rc<str>| {
        files::download(name, &text);
        Notice::Saved(name, text)
    };
    spawn_local(async move {
        let notice = match effect {
            Effect::Copy(text) if files::copy(&text).await => Notice::Text("Copied.".into()),
            Effect::Copy(text) => Notice::CopyByHand(text),
            Effect::Save(name, text) => save(name, text),
            Effect::SavePicture(name) => picture::svg().map_or(
                Notice::Text(
                    "This view has no timeline or cave to save. Switch to Watch first.".into(),
                ),
                |svg| save(name, svg.into()),
            ),
            Effect::SavePage(link) => files::one_file(&link)
                .await
                .map_or_else(Notice::from, |page| save("torch-and-arrow.html", page.into())),
        };
        send.emit(Msg::Notify(Some(notice)));
    });
}

pub(super) fn read_file(file: File, send: &Callback<Msg>) {
    let send = send.clone();
    spawn_local(async move {
        send.emit(Msg::FileRead(files::read(&file).await.map_err(|error| error.at(&file.name()))))
    });
}

pub(super) fn report_game(model: &Model) {
    match model.doc.puzzle {
        Puzzle::Bridge => frame::report_crossing(&model.doc.bridge, &model.doc.schedule()),
        Puzzle::Wumpus => {
            let run = model.doc.run();
            let lapses = coach::review(&model.doc.cave, &run)
                .into_iter()
                .flatten()
                .filter(|remark| remark.is_lapse())
                .count();
            frame::report_exploration(&model.doc.cave, &run, lapses);
        }
    }
}

pub(super) fn listen_globally(send: &Callback<Msg>) {
    type Handler = fn(&Event, &Callback<Msg>);
    let handlers: [(&str, Handler); 5] = [
        ("keydown", undo_keys),
        ("dragover", dragged),
        ("drop", dragged),
        ("pointerup", lift),
        ("pointercancel", lift),
    ];
    for (name, handle) in handlers {
        let send = send.clone();
        EventListener::new_with_options(
            &window(),
            name,
            EventListenerOptions::enable_prevent_default(),
            move |event| handle(event, &send),
        )
        .forget();
    }
}

fn lift(_: &Event, send: &Callback<Msg>) {
    if dom::find("[data-stroke]").is_some() {
        send.emit(CaveMsg::Lift.into());
    }
}

/// A text box for an answer or a file keeps the browser's own undo.
fn undo_keys(event: &Event, send: &Callback<Msg>) {
    let Some(event) =
        event.dyn_ref::<KeyboardEvent>().filter(|event| event.ctrl_key() || event.meta_key())
    else {
        return;
    };
    let message = match event.key().as_str() {
        _ if dom::is_focus_within("textarea, dialog") => return,
        "z" | "Z" if !event.shift_key() => Msg::Undo,
        "z" | "Z" | "y" => Msg::Redo,
        _ => return,
    };
    event.prevent_default();
    send.emit(message);
}

fn dragged(event: &Event, send: &Callback<Msg>) {
    let Some(data) = event
        .unchecked_ref::<DragEvent>()
        .data_transfer()
        .filter(|data| data.types().includes(&"Files".into(), 0))
    else {
        return;
    };
    event.prevent_default();
    if let Some(file) =
        data.files().and_then(|files| files.get(0)).filter(|_| event.type_() == "drop")
    {
        read_file(file, send);
    }
}
