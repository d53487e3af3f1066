//! The session as a Yew reducer, connected to the address, the script API and the host page.

use std::rc::Rc;

use gloo::utils::body;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::dispatch::Dispatch;
use crate::host::autosave::{Arrival, Autosave, Shortfall};
use crate::host::page::Page;
use crate::host::syncer::Syncer;
use crate::host::{api, clock, crash, dom, frame, fullscreen, observers, parts};
use crate::named::Named;
use crate::state::{Action, Session};

struct Store(Session);

enum Change {
    Reduce(Action),
    Replace(Box<Session>),
}

impl Reducible for Store {
    type Action = Change;

    fn reduce(self: Rc<Self>, change: Change) -> Rc<Self> {
        match change {
            Change::Reduce(action) => {
                let mut session = self.0.clone();
                session.reduce(action, clock::now());
                Rc::new(Self(session))
            }
            Change::Replace(session) => Rc::new(Self(session.following(&self.0))),
        }
    }
}

impl Page for UseReducerHandle<Store> {
    fn session(&self) -> Session {
        // A handle holds on to every state that is read through it, so read through a copy.
        let handle = self.clone();
        handle.0.clone()
    }

    fn dispatch(&self, action: Action) {
        self.dispatcher().dispatch(Change::Reduce(action));
    }

    fn replace(&self, session: Session) {
        self.dispatcher().dispatch(Change::Replace(session.into()));
    }
}

pub(crate) struct Connection {
    pub session: Session,
    pub dispatch: Dispatch,
    pub in_sight: bool,
    pub shortfall: Option<Shortfall>,
}

#[hook]
pub(crate) fn use_connection() -> Connection {
    let arrival = use_memo((), |()| Arrival::at_load());
    let store = use_reducer(|| Store(arrival.session.clone()));
    let in_sight = use_state_eq(|| false);
    let shortfall = use_state_eq(|| None);
    let page = use_memo((), |()| store.clone());
    let autosave = use_memo((), |()| {
        let shortfall = shortfall.setter();
        Autosave::new(&arrival, page.clone(), move |latest| shortfall.set(latest))
    });
    let syncer = use_memo((), |()| Syncer::new(page.clone()));
    let dispatcher = store.dispatcher();
    let dispatch =
        Dispatch(use_callback((), move |action, ()| dispatcher.dispatch(Change::Reduce(action))));
    let session = store.0.clone();

    use_effect_with((), {
        let (page, autosave, in_sight): (Rc<dyn Page>, _, _) =
            (page, autosave.clone(), in_sight.setter());
        let syncer = syncer.clone();
        move |()| {
            api::install(&page, &autosave);
            let leaver = page.clone();
            let connections = (
                syncer.listen(),
                autosave.listen(),
                frame::listen(page, arrival.is_restored),
                frame::report_heights(),
                fullscreen::on_leaving(move || leaver.dispatch(Action::SetLecture(false))),
                observers::on_sight(&body(), move |is_seen| in_sight.set(is_seen)),
            );
            frame::report_ready();
            spawn_local(parts::fetch_ahead());
            move || drop(connections)
        }
    });
    use_effect_with(session.theme, |theme| dom::set_theme(theme.name()));
    use_effect_with(session.finished_game.clone(), |game| {
        if let Some(game) = game {
            frame::report_game(game);
        }
    });
    use_effect({
        let session = session.clone();
        move || {
            autosave.keep_soon(&session);
            syncer.wake();
            crash::remember(session);
        }
    });
    Connection { session, dispatch, in_sight: *in_sight, shortfall: *shortfall }
}
