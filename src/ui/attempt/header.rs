//! The bar over a worksheet: its title, how far along it is, and the way out.

use yew::prelude::*;

use crate::host::frame;
use crate::state::attempt::{Attempt, AttemptAction, Role, Standing};
use crate::state::dialogs::Dialog;
use crate::state::{Action, Session};
use crate::ui::controls::{Button, Icon, IconButton};
use crate::ui::hooks::use_reveal;
use crate::ui::my_work::{SaveWork, has_my_work};
use crate::ui::shell::{DialogButton, DisplayButtons, my_work_button, undo_buttons};

pub(super) fn header(session: &Session, attempt: &Attempt, warning: Option<&'static str>) -> Html {
    // An embed has no page of its own to go back to.
    let may_leave = !(attempt.is_linked && frame::is_framed());
    let who = attempt.student.as_ref().map(|student| student.id()).filter(|id| !id.is_empty());
    let badge = who.map(|id| match attempt.role {
        Role::Student => id.to_owned(),
        Role::Preview => format!("Preview as {id}"),
        Role::Replay => format!("From {id}"),
    });
    let standings = (0..attempt.worksheet.steps.len()).map(|step| attempt.standing(step));
    html! {
        <header class="attempt">
            <h1><Icon name="logo" /><b>{ &*attempt.worksheet.title }</b></h1>
            if let Some(badge) = badge { <span class="badge">{ badge }</span> }
            if attempt.assigned.is_some() {
                <Trail standings={Vec::from_iter(standings)} step={attempt.step()} />
                { undo_buttons(session.can_undo(), session.can_redo()) }
            }
            <div class="menus">
                if let Some(address) = attempt.address().filter(|_| has_file(attempt)) {
                    <SaveWork library={session.library.clone()} {address} class="square quiet">
                        <Icon name="i-save" />
                    </SaveWork>
                }
                if has_my_work(session) { { my_work_button() } }
                if attempt.variant().is_some() {
                    <DialogButton label="Rules and help" dialog={Dialog::Help} icon="i-help" />
                }
                <DisplayButtons theme={session.theme} is_lecture={session.is_lecture} />
                <DialogButton label="More" dialog={Dialog::More} icon="i-more" class="more" />
                if may_leave {
                    <IconButton
                        icon="i-close"
                        label="Leave the worksheet"
                        action={Action::from(AttemptAction::Leave)}
                    />
                }
            </div>
            if let Some(warning) = warning { <p class="note small" role="alert">{ warning }</p> }
        </header>
    }
}

/// Homework can be saved unfinished, since no browser promises to keep it.
fn has_file(attempt: &Attempt) -> bool {
    attempt.assigned.is_some() && attempt.worksheet.needs_student()
}

pub(super) fn standing_words(standing: Standing) -> (&'static str, &'static str) {
    match standing {
        Standing::Reading => ("reading", "nothing to answer"),
        Standing::Open => ("open", "not answered"),
        Standing::Answered => ("answered", "answered"),
        Standing::Right => ("right", "right"),
        Standing::PartlyRight => ("partly", "partly right"),
        Standing::Wrong => ("wrong", "not right"),
        Standing::Shown => ("answered", "answer shown"),
    }
}

#[derive(Properties, PartialEq)]
struct TrailProps {
    standings: Vec<Standing>,
    step: usize,
}

#[component]
fn Trail(&TrailProps { ref standings, step }: &TrailProps) -> Html {
    let row = use_reveal(&["[aria-pressed='true']"], step);
    let stop = |index: usize, class: &'static str, label: String, face: Html| {
        let action = Action::from(AttemptAction::GoTo(index));
        html! {
            <Button {class} title={label.clone()} {label} {action} is_pressed={index == step}>
                <span>{ face }</span>
            </Button>
        }
    };
    let numbered = |(index, &standing): (usize, &Standing)| {
        let (class, words) = standing_words(standing);
        let face = match standing {
            Standing::Right => html! { <Icon name="i-tick" /> },
            Standing::PartlyRight => "½".into(),
            Standing::Wrong => html! { <Icon name="i-close" /> },
            _ => (index + 1).into(),
        };
        stop(index, class, format!("Step {}, {words}", index + 1), face)
    };
    html! {
        <nav class="trail" aria-label="Steps" ref={row}>
            { for standings.iter().enumerate().map(numbered) }
            { stop(standings.len(), "reading", "The end".into(), html! { <Icon name="i-last" /> }) }
        </nav>
    }
}
