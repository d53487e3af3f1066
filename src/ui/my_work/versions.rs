//! One record's versions, the latest first, each with enough to tell it from the others.

use yew::prelude::*;

use super::files::SaveWork;
use super::list::has_my_work;
use super::naming::{date, name, summary};
use crate::formats::id::Id;
use crate::formats::input::head;
use crate::formats::json::Raw;
use crate::formats::program::Program;
use crate::state::dialogs::{Dialog, DialogAction};
use crate::state::library::versions_of;
use crate::state::my_work::MyWorkAction;
use crate::state::record::{Cause, Content, Version};
use crate::state::{Action, Session};
use crate::ui::controls::Button;

/// How much of a version is shown, in characters.
const MOST_SHOWN: usize = 5_000;
const HOW: &str = "A version is kept every ten minutes while you work, and before anything is \
    replaced. Going back keeps the present one too.";

pub(crate) fn versions(session: &Session) -> Html {
    let library = &session.library;
    let Some(address) = session.dialogs.my_work.versions_of.clone() else { return html! {} };
    let Some(record) = library.record(&address) else { return html! {} };
    let earlier =
        library.versions(&address).iter().rev().filter(|old| old.content != record.content);
    let earlier = Vec::from_iter(earlier.map(row));
    html! {
        <div class="parts my-work">
            <p class="small">{ HOW }</p>
            <div class="row">
                if has_my_work(session) {
                    <Button action={Action::from(DialogAction::Show(Some(Dialog::MyWork)))}>
                        { "Back to My work" }
                    </Button>
                }
                <SaveWork
                    library={library.clone()}
                    address={address.clone()}
                    label="Save as a file"
                    class=""
                >
                    { "Save as a file" }
                </SaveWork>
            </div>
            <ul class="records">
                <li>
                    { described(&record.content, date(record.saved)) }
                    <span class="badge">{ "The present one" }</span>
                </li>
                { for earlier.iter().cloned() }
            </ul>
            if earlier.is_empty() && library.has_read(&versions_of(address.as_str())) {
                <p>{ "There is no earlier version yet." }</p>
            }
        </div>
    }
}

fn row(Version { content, saved, cause }: &Version) -> Html {
    let why = match cause {
        Cause::Edited => "",
        Cause::Replaced => " · replaced",
        Cause::Clash => " · changed in two places at once",
    };
    html! {
        <li>
            { described(content, date(*saved) + why) }
            <Button action={Action::from(MyWorkAction::GoBack(content.clone()))}>
                { "Go back to this" }
            </Button>
        </li>
    }
}

fn described(content: &Content, when: String) -> Html {
    html! {
        <div>
            <b>{ name(content) }</b>
            <span class="small">{ format!("{} · {when}", summary(content)) }</span>
            <pre class="code" tabindex="0">{ head(&outline(content), MOST_SHOWN) }</pre>
        </div>
    }
}

fn outline(content: &Content) -> String {
    let lines: Vec<String> = match content {
        Content::Program(own) => vec![own.program.listing()],
        Content::Worksheet(worksheet) => (1..)
            .zip(&worksheet.steps)
            .map(|(number, step)| format!("{number}. {}", step.text))
            .collect(),
        Content::Progress(work) => {
            let line = |(step, answer): (&Id, &Raw)| match work
                .worksheet
                .steps
                .iter()
                .position(|one| one.id == *step)
            {
                Some(index) => format!("{}. {}", index + 1, plain(answer)),
                None => plain(answer),
            };
            let mut lines = Vec::from_iter(work.answers().map(line));
            lines.sort();
            lines
        }
        Content::Class(class) => {
            let rulings = class.overrides.in_words(&class.worksheet);
            rulings.chain(class.files.iter().map(|file| file.name.clone())).collect()
        }
    };
    lines.join("\n")
}

fn plain(answer: &Raw) -> String {
    let source = |_| answer.json().read::<Program>("a program").map(|program| program.listing());
    answer.json().text().or_else(source).unwrap_or_else(|_| answer.as_str().into())
}
