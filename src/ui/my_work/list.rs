//! The list: each record by kind, those that were deleted, and any that cannot be read.

use yew::prelude::*;

use super::files::RestoreFile;
use super::naming::{date, name, summary, unreadable_name};
use crate::host::frame;
use crate::state::library::Library;
use crate::state::my_work::{MyWork, MyWorkAction, can_copy, can_erase, can_open, is_listed};
use crate::state::record::{Address, CLASSES, PROGRAMS, PROGRESS, Record, Unreadable, WORKSHEETS};
use crate::state::stored::file;
use crate::state::{Action, Session};
use crate::text::words::sentence;
use crate::ui::controls::{Button, SaveButton, save};
use crate::ui::hooks::use_dispatch;

const KINDS: [(&str, &str); 4] = [
    (PROGRESS, "Lessons and homework"),
    (PROGRAMS, "Programs"),
    (WORKSHEETS, "Worksheets"),
    (CLASSES, "Marked classes"),
];
const WHERE: &str = "All this is kept in this browser alone, which may forget it. A file keeps it \
    for good, and takes it to another computer.";
const NOTHING: &str =
    "Nothing yet. Your lessons, homework, programs, worksheets and marks will be here.";

/// An embed keeps to what it was given.
pub(crate) fn has_my_work(session: &Session) -> bool {
    match session.attempt() {
        Some(attempt) => !(attempt.is_linked && frame::is_framed()),
        None => session.board().access().may_edit,
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct MyWorkListProps {
    pub library: Library,
    pub state: MyWork,
}

#[component]
pub(crate) fn MyWorkList(MyWorkListProps { library, state }: &MyWorkListProps) -> Html {
    use_backup(library, state.is_backing_up);
    if !KINDS.iter().all(|(kind, _)| library.has_read(kind)) {
        return html! { <p class="small" role="status">{ "Reading…" }</p> };
    }
    let mut records = library.records();
    records.retain(|record| is_listed(&record.content));
    // What has just been deleted stays in its place, with the way back.
    let is_binned = |record: &&Record| {
        record.is_deleted && state.last_deleted != Some(record.content.address())
    };
    let (binned, kept): (Vec<&Record>, Vec<&Record>) = records.into_iter().partition(is_binned);
    let section = |(kind, heading): (&str, &'static str)| {
        let is_of_kind = |record: &&&Record| record.content.address().as_str().starts_with(kind);
        let rows = Vec::from_iter(kept.iter().filter(is_of_kind).map(|record| row(record, state)));
        html! {
            if !rows.is_empty() {
                <section><h3>{ heading }</h3><ul class="records">{ rows }</ul></section>
            }
        }
    };
    html! {
        <div class="parts my-work">
            <p class="small">{ WHERE }</p>
            <div class="row">
                <Button action={Action::from(MyWorkAction::BackUp(true))}>
                    { "Save everything as one file" }
                </Button>
                <RestoreFile label="Restore from a file" />
            </div>
            if library.unreadable().next().is_some() {
                <section>
                    <h3>{ "Cannot be read, and left as it is" }</h3>
                    <ul class="records">{ for library.unreadable().map(unreadable_row) }</ul>
                </section>
            }
            if kept.is_empty() { <p>{ NOTHING }</p> }
            { for KINDS.map(section) }
            if !binned.is_empty() {
                <details>
                    <summary>{ format!("Deleted ({})", binned.len()) }</summary>
                    <ul class="records">for record in binned { { row(record, state) } }</ul>
                </details>
            }
        </div>
    }
}

/// Saves the file once everything has been read, earlier versions too.
#[hook]
fn use_backup(library: &Library, is_wanted: bool) {
    let dispatch = use_dispatch();
    let library = library.clone();
    use_effect_with(is_wanted && library.has_read(""), move |&is_ready| {
        if is_ready {
            let copy = |record: &&Record| library.copy_of(&record.content.address());
            let found = Vec::from_iter(library.records().iter().filter_map(copy));
            let name = format!("torch-and-arrow{}", file::ENDING);
            save(&name, file::write(&found, library.unreadable()), &dispatch);
            dispatch.send(MyWorkAction::BackUp(false));
        }
    });
}

fn row(record: &Record, state: &MyWork) -> Html {
    let Record { content, saved, is_deleted, has_clash, .. } = record;
    let address = content.address();
    let name = name(content);
    let button = |verb: &'static str, class: &'static str, action: fn(Address) -> MyWorkAction| {
        let action = Action::from(action(address.clone()));
        html! { <Button {class} label={format!("{verb}: {name}")} {action}>{ verb }</Button> }
    };
    let buttons = match is_deleted {
        true if state.erasing.as_ref() == Some(&address) => html! {
            <>
                { button("Keep it", "", |_| MyWorkAction::AskToErase(None)) }
                { button("Yes, erase it", "primary", MyWorkAction::Erase) }
            </>
        },
        true => html! {
            <>
                if can_erase(content) {
                    { button("Erase for good", "quiet", |it| MyWorkAction::AskToErase(Some(it))) }
                }
                { button("Undo deletion", "", MyWorkAction::Undelete) }
            </>
        },
        false => html! {
            <>
                if can_open(content) { { button("Open", "", MyWorkAction::Open) } }
                { button("Versions", "quiet", MyWorkAction::ShowVersions) }
                if can_copy(content) { { button("Copy", "quiet", MyWorkAction::Copy) } }
                { button("Delete", "quiet", MyWorkAction::Delete) }
            </>
        },
    };
    html! {
        <li key={address.as_str()} class={is_deleted.then_some("deleted")}>
            <div>
                <b>{ &name }</b>
                <span class="small">{ format!("{} · {}", summary(content), date(*saved)) }</span>
                if *has_clash {
                    <span class="small caution">
                        { "Changed in two places. Both are in Versions." }
                    </span>
                }
            </div>
            <div class="row">{ buttons }</div>
        </li>
    }
}

fn unreadable_row(unreadable: &Unreadable) -> Html {
    html! {
        <li>
            <div>
                <b>{ unreadable_name(unreadable) }</b>
                <span class="small">{ sentence(&unreadable.why) }</span>
            </div>
            <SaveButton
                label="Download it"
                file="unreadable.json"
                contents={unreadable.text.clone()}
            />
        </li>
    }
}
