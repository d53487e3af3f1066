//! The root component. It holds the session, and hands each part of the page what it draws.

use yew::prelude::*;

use super::bridge::BridgePage;
use super::cave::{CavePage, TournamentRunner};
use super::dialogs::DialogFrame;
use super::hooks::{Connection, Dispatch, InSight, Position, StageWidth, TYPED_IN, use_connection};
use super::shell::{BrokenLink, Header, Toast};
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
    let (access, is_coach_on) = (session.access(), session.is_coach_on());
    let onclick = session.is_lecture().then_some(free_the_keys);
    let is_dialog_open = session.dialogs().shown.is_some();
    html! {
        <div class={classes!("app", session.is_lecture().then_some("lecture"))} {onclick}>
            <Header
                shown={session.shown()}
                {access}
                terms={session.terms().clone()}
                theme={session.theme()}
                is_lecture={session.is_lecture()}
                can_undo={session.can_undo()}
                can_redo={session.can_redo()}
            />
            if session.shown() == PuzzleKind::Bridge {
                <BridgePage
                    workspace={session.bridge().clone()}
                    {access}
                    {is_coach_on}
                    code={session.code().clone()}
                    terms={session.terms().clone()}
                />
            } else {
                <CavePage
                    workspace={session.cave().clone()}
                    {access}
                    {is_coach_on}
                    code={session.code().clone()}
                    terms={session.terms().clone()}
                />
            }
            <aside aria-label="Notices">
                <Toast notice={session.notice().filter(|_| !is_dialog_open).cloned()} />
            </aside>
            <DialogFrame session={is_dialog_open.then(|| session.clone())} />
        </div>
    }
}
