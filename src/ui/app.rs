//! The root component. It holds the session, and hands each part of the page what it draws.

use yew::prelude::*;

use super::bridge::BridgePage;
use super::cave::{CavePage, TournamentRunner};
use super::desk;
use super::dialogs::DialogFrame;
use super::hooks::{Connection, Dispatch, InSight, Position, StageWidth, TYPED_IN, use_connection};
use super::shell::{BrokenLink, Header, Toast};
use super::sitting::SittingPage;
use crate::formats::scenario::PuzzleKind;
use crate::host::dom;
use crate::host::keeper::Shortfall;
use crate::state::Session;
use crate::state::playhead::Cue;

#[component]
pub(super) fn App() -> Html {
    let Connection { session, dispatch, in_sight, shortfall } = use_connection();
    let stage_width = StageWidth(use_state_eq(|| 800.0));
    let playhead = session.playhead();
    let tournament = session.cave().puzzle().tournament.as_ref().map(|order| order.draw());
    let entrant = tournament.and_then(|_| session.code().entrant());
    html! {
        <ContextProvider<Dispatch> context={dispatch}>
            <ContextProvider<InSight> context={InSight(in_sight)}>
                <ContextProvider<Option<Shortfall>> context={shortfall}>
                    <ContextProvider<StageWidth> context={stage_width}>
                        <ContextProvider<Cue> context={playhead.cue()}>
                            <ContextProvider<Position> context={Position(playhead.position())}>
                                <TournamentRunner draw={tournament} {entrant}>
                                    { page(&session) }
                                </TournamentRunner>
                            </ContextProvider<Position>>
                        </ContextProvider<Cue>>
                    </ContextProvider<StageWidth>>
                </ContextProvider<Option<Shortfall>>>
            </ContextProvider<InSight>>
        </ContextProvider<Dispatch>>
    }
}

/// In a lecture, a control that was clicked must not keep Space and the arrows from the clicker.
fn free_the_keys(event: MouseEvent) {
    let is_by_pointer = event.detail() > 0;
    if is_by_pointer && !dom::is_focus_within(TYPED_IN) {
        dom::drop_focus();
    }
}

fn page(session: &Session) -> Html {
    if let Some(cause) = session.broken_link() {
        return html! { <BrokenLink cause={cause.clone()} /> };
    }
    let onclick = session.is_lecture().then_some(free_the_keys);
    let is_dialog_open = session.dialogs().shown.is_some();
    let body = match (session.sitting().cloned(), session.desk().tab) {
        (Some(sitting), _) => html! {
            <SittingPage session={session.clone()} {sitting}>{ puzzle(session) }</SittingPage>
        },
        (None, Some(tab)) => desk::page(session, tab),
        (None, None) => html! {
            <>
                <Header
                    shown={session.shown()}
                    access={session.access()}
                    terms={session.terms().clone()}
                    theme={session.theme()}
                    is_lecture={session.is_lecture()}
                    can_undo={session.can_undo()}
                    can_redo={session.can_redo()}
                />
                if let Some(collecting) = session.desk().collecting {
                    { desk::collecting_bar(session.desk(), collecting) }
                }
                { puzzle(session) }
            </>
        },
    };
    html! {
        <div class={classes!("app", session.is_lecture().then_some("lecture"))} {onclick}>
            { body }
            <aside aria-label="Notices">
                <Toast notice={session.notice().filter(|_| !is_dialog_open).cloned()} />
            </aside>
            <DialogFrame session={is_dialog_open.then(|| session.clone())} />
        </div>
    }
}

fn puzzle(session: &Session) -> Html {
    let (access, is_coach_on) = (session.access(), session.is_coach_on());
    let (code, terms) = (session.code().clone(), session.terms().clone());
    let sitting = session.sitting().filter(|_| access.is_task).cloned();
    match session.shown() {
        PuzzleKind::Bridge => {
            let workspace = session.bridge().clone();
            html! { <BridgePage {workspace} {access} {is_coach_on} {code} {terms} {sitting} /> }
        }
        PuzzleKind::Wumpus => {
            let workspace = session.cave().clone();
            html! { <CavePage {workspace} {access} {is_coach_on} {code} {terms} {sitting} /> }
        }
    }
}
