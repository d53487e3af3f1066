//! The instructor's desk: making a worksheet, handing it out, marking it and printing it.

mod fields;
mod gradebook;
mod handout;
mod intake;
mod marks;
mod others;
mod paper;
mod printed;
mod register;
mod review;
mod steps;

use std::rc::Rc;

use yew::prelude::*;

use super::controls::{Button, Icon, IconButton, Progress, Refusal, Segments, choices};
use super::hooks::{Task, use_errand};
use super::my_work::alerts;
use super::shell::{DialogButton, DisplayButtons, my_work_button, undo_buttons};
use crate::course::variants::Master;
use crate::formats::worksheet::Worksheet;
use crate::state::desk::{Collecting, Desk, DeskAction, Tab};
use crate::state::dialogs::Dialog;
use crate::state::{Action, Session};
use crate::text::words::counted;
use handout::HandOut;
pub(super) use intake::take_files;
use marks::Marks;
use others::Others;
use paper::Paper;
use steps::Steps;

const TABS: [Tab; 5] = [Tab::Steps, Tab::HandOut, Tab::Marks, Tab::Paper, Tab::Others];

#[derive(Clone, Properties, PartialEq)]
struct DeskProps {
    desk: Rc<Desk>,
}

fn tab_name(tab: Tab) -> &'static str {
    match tab {
        Tab::Steps => "Steps",
        Tab::HandOut => "Hand out",
        Tab::Marks => "Marks",
        Tab::Paper => "Paper",
        Tab::Others => "Open",
    }
}

pub(super) fn page(session: &Session, tab: Tab) -> Html {
    let desk = session.desk.clone();
    let (can_undo, can_redo, worksheet) =
        (desk.can_undo(), desk.can_redo(), desk.worksheet.clone());
    let body = match tab {
        _ if !desk.is_read => html! {},
        Tab::Steps => html! { <Steps {desk} /> },
        Tab::HandOut => html! { <IfSound {worksheet}><HandOut {desk} /></IfSound> },
        Tab::Marks => html! { <IfSound {worksheet}><Marks {desk} /></IfSound> },
        Tab::Paper => html! { <IfSound {worksheet}><Paper {desk} /></IfSound> },
        Tab::Others => html! { <Others {desk} library={session.library.clone()} /> },
    };
    let choices = choices(&TABS, tab, tab_name, DeskAction::Show);
    html! {
        <>
            <header class="desk-bar">
                <h1><Icon name="logo" /><b>{ "My worksheets" }</b></h1>
                <Segments label="Worksheet" class="tabs" {choices} />
                <div class="menus">
                    { undo_buttons(can_undo, can_redo) }
                    { my_work_button() }
                    <DisplayButtons theme={session.theme} is_lecture={session.is_lecture} />
                    <DialogButton label="More" dialog={Dialog::More} icon="i-more" class="more" />
                    <IconButton
                        icon="i-close"
                        label="Close my worksheets"
                        action={Action::from(DeskAction::Close)}
                    />
                </div>
            </header>
            { alerts(session) }
            <main class="desk">{ body }</main>
        </>
    }
}

/// What is over the page while a step is being set up on it.
pub(super) fn collecting_bar(desk: &Desk, collecting: Collecting) -> Html {
    let (words, label) = match collecting {
        Collecting::New => ("Set the page up as students should see it.".into(), "Add as a step"),
        Collecting::Replacement => (
            format!("Change the puzzle or view of step {}.", desk.chosen() + 1),
            "Use for the step",
        ),
    };
    let back = format!("Worksheet ({})", counted(desk.worksheet.steps.len(), "step"));
    html! {
        <aside class="collecting" aria-label="Your worksheet">
            <p>{ words }</p>
            <Button class="primary" action={Action::AddStep}>{ label }</Button>
            <Button action={Action::from(DeskAction::Show(Tab::Steps))}>{ back }</Button>
        </aside>
    }
}

#[derive(Properties, PartialEq)]
struct IfSoundProps {
    worksheet: Rc<Worksheet>,
    children: Html,
}

/// Nothing goes out to students from a worksheet with a task that they could not do.
#[component]
fn IfSound(IfSoundProps { worksheet, children }: &IfSoundProps) -> Html {
    let soundness = use_errand(Some(worksheet.clone()), async |worksheet, work| {
        Master::of(worksheet, work).await?.assign(&Default::default(), work).await.map(drop)
    });
    let show = |tab| Action::from(DeskAction::Show(tab));
    match soundness {
        Some(Task::Done(Ok(()))) => children.clone(),
        Some(Task::Done(Err(error))) => html! {
            <div class="message">
                <h2>{ "This worksheet is not ready." }</h2>
                <Refusal {error} />
                <div class="row">
                    <Button class="primary" action={show(Tab::Steps)}>{ "Go to its steps" }</Button>
                    <Button action={show(Tab::Others)}>{ "Open another" }</Button>
                </div>
            </div>
        },
        Some(Task::Running { percent }) if percent > 0 => {
            html! { <div class="message"><Progress doing="Checking its steps" {percent} /></div> }
        }
        _ => html! {},
    }
}
