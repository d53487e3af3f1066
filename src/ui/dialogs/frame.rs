//! The dialog element. The browser moves the focus in, and back out.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::examples::Examples;
use super::export::Export;
use super::help::Help;
use super::lessons::Lessons;
use super::open::Open;
use super::share::Share;
use crate::state::desk::{DeskAction, Tab};
use crate::state::dialogs::{Dialog, DialogAction};
use crate::state::{Action, Puzzle, Screen, Session};
use crate::ui::controls::{Button, Icon, IconButton, Segments, choices};
use crate::ui::hooks::use_dispatch;
use crate::ui::lazy::lazy;
use crate::ui::my_work::{MyWorkList, has_my_work, versions};
use crate::ui::shell::{DialogButton, DisplayButtons, Toast};

#[derive(Properties, PartialEq)]
pub(crate) struct DialogFrameProps {
    /// There is none while no dialog is open, so that nothing here is redrawn.
    pub session: Option<Session>,
}

#[component]
pub(crate) fn DialogFrame(DialogFrameProps { session }: &DialogFrameProps) -> Html {
    let element = use_node_ref();
    let open = session.as_ref().and_then(|session| Some((session, session.dialogs.shown?)));
    use_effect({
        let element = element.clone();
        let is_open = open.is_some();
        move || match element.cast::<HtmlDialogElement>() {
            Some(dialog) if is_open && !dialog.open() => _ = dialog.show_modal(),
            Some(dialog) if !is_open && dialog.open() => dialog.close(),
            _ => {}
        }
    });
    // Escape cancels at once, whereas `close` comes late, when another dialog may be open.
    let oncancel = use_dispatch().always(DialogAction::Show(None));
    html! {
        <dialog ref={element} aria-label={open.map(|(_, dialog)| title(dialog))} {oncancel}>
            if let Some((session, dialog)) = open {
                { heading(dialog) }
                { if dialog == Dialog::More { menu(session) } else { fetched(session, dialog) } }
                <Toast notice={session.notice.clone()} />
            }
        </dialog>
    }
}

fn title(dialog: Dialog) -> &'static str {
    match dialog {
        Dialog::Examples => "Examples",
        Dialog::Lessons => "Lessons",
        Dialog::MyWork => "My work",
        Dialog::Versions => "Versions",
        Dialog::Open => "Open",
        Dialog::Help => "Rules and help",
        Dialog::More => "More",
        Dialog::Share | Dialog::Export => "Share",
    }
}

fn heading(dialog: Dialog) -> Html {
    let tabs = [Dialog::Share, Dialog::Export];
    let name = |tab| if tab == Dialog::Share { "Link and embed" } else { "Export" };
    let choices = choices(&tabs, dialog, name, |tab| DialogAction::Show(Some(tab)));
    html! {
        <div class="heading">
            <h2>{ title(dialog) }</h2>
            if tabs.contains(&dialog) { <Segments label="How to share" {choices} /> }
            <IconButton
                icon="i-close"
                label="Close"
                action={Action::from(DialogAction::Show(None))}
            />
        </div>
    }
}

fn fetched(session: &Session, dialog: Dialog) -> Html {
    let shown = (session.clone(), dialog);
    lazy!(tools, |shown: (Session, Dialog)| body(&shown.0, shown.1))
}

fn body(session: &Session, dialog: Dialog) -> Html {
    let dialogs = &session.dialogs;
    let board = session.board();
    match dialog {
        Dialog::Examples => html! { <Examples puzzle={board.shown} only={board.terms.only} /> },
        Dialog::Lessons => html! { <Lessons library={session.library.clone()} /> },
        Dialog::MyWork => html! {
            <MyWorkList library={session.library.clone()} state={dialogs.my_work.clone()} />
        },
        Dialog::Versions => versions(session),
        Dialog::Help => {
            let terms = board.terms_on_show();
            let modes = terms.modes().filter(|_| session.screen == Screen::Puzzles);
            let modes = Vec::from_iter(modes);
            html! { <Help scenario={board.scenario()} access={board.access()} {modes} /> }
        }
        Dialog::More => menu(session),
        Dialog::Open => html! {
            <Open
                opening={dialogs.opening.clone()}
                puzzle={board.shown}
                only={board.terms.only}
                defaults={board.bridge.puzzle().setup().clone()}
            />
        },
        Dialog::Share => {
            let view = session.shared_view();
            let is_on_show = session.view().program.is_some() && view.program.is_some();
            let has_program = is_on_show.then_some(!dialogs.sharing.keeps_program);
            html! { <Share scenario={board.scenario()} {view} {has_program} /> }
        }
        Dialog::Export => {
            html! { <Export scenario={board.scenario()} format={dialogs.format} /> }
        }
    }
}

fn menu(session: &Session) -> Html {
    html! {
        <div class="menu">
            if session.board().access().may_edit && session.screen == Screen::Puzzles {
                <DialogButton label="Lessons" dialog={Dialog::Lessons} icon="i-tick" />
                { item("Teach", "i-play", DeskAction::Show(Tab::Steps).into()) }
                <DialogButton label="Examples" dialog={Dialog::Examples} icon="i-dice" />
                <DialogButton label="Open" dialog={Dialog::Open} icon="i-plus" />
                <DialogButton label="Share" dialog={Dialog::Share} icon="i-right" />
            }
            if has_my_work(session) {
                <DialogButton label="My work" dialog={Dialog::MyWork} icon="i-folder" />
            }
            <DisplayButtons
                theme={session.theme}
                is_lecture={session.is_lecture}
            />
        </div>
    }
}

fn item(label: &'static str, name: &'static str, action: Action) -> Html {
    html! { <Button class="quiet" {action}><Icon {name} /><span>{ label }</span></Button> }
}
