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
use super::lazy::lazy;
use super::modes::ModeProps;
use super::my_work::{alerts, offer};
use super::sentences::SentencesPage;
use super::shell::{BrokenLink, Header, Toast};
use crate::formats::scenario::PuzzleKind;
use crate::host::autosave::Shortfall;
use crate::host::dom;
use crate::state::cave::CaveState;
use crate::state::desk::Tab;
use crate::state::graph::GraphState;
use crate::state::playhead::Cue;
use crate::state::sentences::SentencesState;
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
        Screen::Worksheet(_) => {
            let session = session.clone();
            lazy!(worksheet, |session: Session| worksheet(&session))
        }
        Screen::Desk(tab) => {
            let at = (session.clone(), *tab);
            lazy!(tools, |at: (Session, Tab)| desk::page(&at.0, at.1))
        }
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
                if session.desk.collecting.is_some() {
                    { collecting_bar(session.clone()) }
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

fn worksheet(session: &Session) -> Html {
    let Some(attempt) = session.attempt().cloned() else { return html! {} };
    let own = session.board().access().is_task.then(|| own_question(&attempt)).flatten();
    html! {
        <AttemptPage session={session.clone()} {attempt}>
            { own.unwrap_or_else(|| puzzle(session)) }
        </AttemptPage>
    }
}

fn collecting_bar(session: Session) -> Html {
    lazy!(tools, |session: Session| html! {
        if let Some(collecting) = session.desk.collecting {
            <CollectingBar
                desk={session.desk.clone()}
                {collecting}
                scenario={Rc::new(session.board().scenario())}
                watched={session.watched_agent()}
            />
        }
    })
}

fn puzzle(session: &Session) -> Html {
    let board = session.board();
    match board.shown {
        PuzzleKind::Bridge => html! { <BridgePage ..ModeProps::of(session, &board.bridge) /> },
        PuzzleKind::Wumpus => {
            let props = ModeProps::of(session, &board.cave);
            lazy!(cave, |props: ModeProps<CaveState>| html! { <CavePage ..props /> })
        }
        PuzzleKind::Graph => {
            let props = ModeProps::of(session, &board.graph);
            lazy!(working, |props: ModeProps<GraphState>| html! { <GraphPage ..props /> })
        }
        PuzzleKind::Sentences => {
            let props = ModeProps::of(session, &board.sentences);
            lazy!(working, |props: ModeProps<SentencesState>| html! { <SentencesPage ..props /> })
        }
    }
}
