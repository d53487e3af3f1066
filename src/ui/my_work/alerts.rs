//! What every screen says, under its header, when work is at risk.

use yew::prelude::*;

use super::files::{SaveWork, save_work};
use super::naming::{name, unreadable_name};
use crate::host::frame;
use crate::host::platform::connection;
use crate::state::library::Library;
use crate::state::my_work::MyWorkAction;
use crate::state::record::{Address, Record, Unreadable};
use crate::state::store::Failure;
use crate::state::{Action, Session};
use crate::text::words::{quoted, sentence};
use crate::ui::controls::{Button, IconButton, SaveButton};
use crate::ui::hooks::use_dispatch;

const FULL: &str = "Your latest work is not saved: this browser's storage is full.";
const REFUSED: &str = "Your work is not saved: this browser refuses to store it here.";
const MAY_NOT_LAST: &str = "Inside a course page, a browser may forget your answers when it \
    closes. If you stop before the end, save them.";

pub(crate) fn alerts(session: &Session) -> Html {
    let Session { library, dialogs, .. } = session;
    let has_platform = connection().platform().is_some();
    let failure = library.failure().filter(|_| !connection().has_everything());
    let homework =
        session.attempt().filter(|open| open.assigned.is_some() && open.worksheet.needs_student());
    let fragile = homework.and_then(|open| open.address()).filter(|_| {
        !has_platform
            && failure.is_none()
            && !dialogs.my_work.knows_it_may_not_last
            && frame::is_on_another_site()
    });
    let unreadable =
        session.unreadable_here().into_iter().filter(|_| !dialogs.my_work.has_seen_unreadable);
    html! {
        <aside class="alerts" aria-label="Your work">
            if let Some(failure) = failure { <Unsaved library={library.clone()} {failure} /> }
            { for session.clashes().into_iter().map(clash) }
            { for unreadable.map(left_alone) }
            { fragile.map(|address| may_not_last(library, address)) }
        </aside>
    }
}

#[derive(Properties, PartialEq)]
struct UnsavedProps {
    library: Library,
    failure: Failure,
}

#[component]
fn Unsaved(UnsavedProps { library, failure }: &UnsavedProps) -> Html {
    let dispatch = use_dispatch();
    let library = library.clone();
    let onclick = move |_| save_work(&library.unsent_copies(), &dispatch);
    html! {
        <div class="alert bad" role="alert">
            <p>{ if *failure == Failure::Full { FULL } else { REFUSED } }</p>
            <button type="button" class="primary" {onclick}>{ "Save it as a file" }</button>
        </div>
    }
}

fn clash(Record { content, .. }: &Record) -> Html {
    let words = format!(
        "{} was changed in two places at once. Both versions are kept.",
        quoted(&name(content))
    );
    html! {
        <div class="alert" role="alert">
            <p>{ words }</p>
            <Button action={Action::from(MyWorkAction::ShowVersions(content.address()))}>
                { "See both" }
            </Button>
            { dismiss(MyWorkAction::DismissClash(content.address())) }
        </div>
    }
}

fn left_alone(unreadable: &Unreadable) -> Html {
    let words = format!(
        "{}, in this browser, cannot be read and is left as it is.",
        unreadable_name(unreadable)
    );
    html! {
        <div class="alert" role="alert">
            <p>{ words }{ " " }{ sentence(&unreadable.why) }</p>
            <SaveButton
                label="Download it"
                file="unreadable.json"
                contents={unreadable.text.clone()}
            />
            { dismiss(MyWorkAction::DismissUnreadable) }
        </div>
    }
}

fn may_not_last(library: &Library, address: Address) -> Html {
    html! {
        <div class="alert">
            <p>{ MAY_NOT_LAST }</p>
            <SaveWork library={library.clone()} {address} label="Save to a file" class="">
                { "Save to a file" }
            </SaveWork>
            { dismiss(MyWorkAction::DismissMayNotLast) }
        </div>
    }
}

fn dismiss(action: MyWorkAction) -> Html {
    html! { <IconButton icon="i-close" label="Dismiss this" action={Action::from(action)} /> }
}
