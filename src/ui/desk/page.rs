//! The desk's tabs, and which is on show.

use std::rc::Rc;

use yew::prelude::*;

use super::handout::HandOut;
use super::marks::Marks;
use super::others::Others;
use super::paper::Paper;
use super::steps::Steps;
use crate::course::variants::Master;
use crate::formats::worksheet::Worksheet;
use crate::state::desk::{DeskAction, Tab};
use crate::state::dialogs::Dialog;
use crate::state::{Action, Session};
use crate::ui::controls::{Button, Icon, IconButton, Progress, Refusal, Segments, choices};
use crate::ui::hooks::{Task, use_request};
use crate::ui::my_work::alerts;
use crate::ui::shell::{DialogButton, DisplayButtons, my_work_button, undo_buttons};

const TABS: [Tab; 5] = [Tab::Steps, Tab::HandOut, Tab::Marks, Tab::Paper, Tab::Others];

fn tab_name(tab: Tab) -> &'static str {
    match tab {
        Tab::Steps => "Steps",
        Tab::HandOut => "Hand out",
        Tab::Marks => "Marks",
        Tab::Paper => "Paper",
        Tab::Others => "Open",
    }
}

pub(crate) fn page(session: &Session, tab: Tab) -> Html {
    let desk = session.desk.clone();
    let can_undo = desk.can_undo();
    let can_redo = desk.can_redo();
    let worksheet = desk.worksheet.clone();
    let body = match tab {
        _ if !desk.is_read => html! {},
        Tab::Steps => html! { <Steps {desk} /> },
        Tab::HandOut => html! { <IfSound {worksheet}><HandOut {desk} /></IfSound> },
        Tab::Marks => html! {
            <IfSound {worksheet}><Marks {desk} library={session.library.clone()} /></IfSound>
        },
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

#[derive(Properties, PartialEq)]
struct IfSoundProps {
    worksheet: Rc<Worksheet>,
    children: Html,
}

/// Nothing goes out to students from a worksheet with a task that they could not do.
#[component]
fn IfSound(IfSoundProps { worksheet, children }: &IfSoundProps) -> Html {
    let soundness = use_request(Some(worksheet.clone()), async |worksheet, work| {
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
