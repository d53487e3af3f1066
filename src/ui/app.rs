//! The root component. It holds the session, and hands each part of the page what it draws.

use std::rc::Rc;

use yew::prelude::*;

use super::attempt::{AttemptPage, own_question};
use super::bridge::BridgePage;
use super::cave::{CavePage, TournamentRunner};
use super::desk::{self, CollectingBar};
use super::dialogs::DialogFrame;
use super::drops::dragged;
use super::graph::GraphPage;
use super::hooks::{
    Connection, Dispatch, InSight, Position, StageWidth, TYPED_IN, undo_keys, use_connection,
    use_focus_heir, use_window_event,
};
use super::my_work::{alerts, offer};
use super::sentences::SentencesPage;
use super::shell::{BrokenLink, Header, Toast};
use crate::formats::scenario::PuzzleKind;
use crate::formats::view::Mode;
use crate::host::autosave::Shortfall;
use crate::host::dom;
use crate::state::playhead::Cue;
use crate::state::{Screen, Session};

#[component]
pub(super) fn App() -> Html {
    let Connection { session, dispatch, in_sight, shortfall } = use_connection();
    use_focus_heir();
    use_window_event("keydown", &dispatch, undo_keys);
    use_window_event("dragover", &dispatch, dragged);
    use_window_event("drop", &dispatch, dragged);
    let stage_width = StageWidth(use_state_eq(|| 800.0));
    let board = session.board();
    let playhead = board.playhead;
    let tournament = board.cave.puzzle().tournament.as_ref().map(|order| order.draw());
    let entrant = tournament.and_then(|_| board.code.entrant.clone());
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
    let board = session.board();
    let onclick = session.is_lecture.then_some(free_the_keys);
    let is_dialog_open = session.dialogs.shown.is_some();
    let body = match &session.screen {
        Screen::BrokenLink(cause) => return html! { <BrokenLink cause={cause.clone()} /> },
        Screen::Worksheet(open) => html! {
            <AttemptPage session={session.clone()} attempt={open.attempt.clone()}>
                { puzzle(session) }
            </AttemptPage>
        },
        Screen::Desk(tab) => desk::page(session, *tab),
        Screen::Puzzles => html! {
            <>
                <Header
                    shown={board.shown}
                    access={board.access()}
                    terms={board.terms_on_show()}
                    theme={session.theme}
                    is_lecture={session.is_lecture}
                    can_undo={session.can_undo()}
                    can_redo={session.can_redo()}
                />
                { alerts(session) }
                if let Some(collecting) = session.desk.collecting {
                    <CollectingBar
                        desk={session.desk.clone()}
                        {collecting}
                        scenario={Rc::new(board.scenario())}
                        watched={session.watched_agent()}
                    />
                } else if board.access().is_at_door {
                    { session.last_board.as_deref().map(offer) }
                }
                { puzzle(session) }
            </>
        },
    };
    html! {
        <div class={classes!("app", session.is_lecture.then_some("lecture"))} {onclick}>
            { body }
            <aside aria-label="Notices">
                <Toast notice={session.notice.clone().filter(|_| !is_dialog_open)} />
            </aside>
            <DialogFrame session={is_dialog_open.then(|| session.clone())} />
        </div>
    }
}

fn puzzle(session: &Session) -> Html {
    let board = session.board();
    let access = board.access();
    let is_coach_on = !board.coach_off;
    let code = board.code.clone();
    let terms = board.terms_on_show();
    let program = matches!(board.mode, Mode::Code | Mode::Compare).then(|| session.open_program());
    let attempt = session.attempt().filter(|_| access.is_task).cloned();
    if let Some(view) = attempt.as_deref().and_then(own_question) {
        return view;
    }
    match board.shown {
        PuzzleKind::Sentences => html! {
            <SentencesPage
                workspace={board.sentences.clone()}
                {access} {is_coach_on} {code} {program} {terms} {attempt}
            />
        },
        PuzzleKind::Bridge => html! {
            <BridgePage
                workspace={board.bridge.clone()}
                {access} {is_coach_on} {code} {program} {terms} {attempt}
            />
        },
        PuzzleKind::Wumpus => html! {
            <CavePage
                workspace={board.cave.clone()}
                {access} {is_coach_on} {code} {program} {terms} {attempt}
            />
        },
        PuzzleKind::Graph => html! {
            <GraphPage
                workspace={board.graph.clone()}
                {access} {is_coach_on} {code} {program} {terms} {attempt}
            />
        },
    }
}
