//! Does the library's jobs on the store, one at a time, and passes word of each write to other
//! tabs.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen_futures::spawn_local;
use web_sys::{BroadcastChannel, Event, EventTarget};

use super::database::IndexedDb;
use super::leftovers::{Leftovers, UNSENT};
use super::page::Page;
use super::{address, values};
use crate::state::Action;
use crate::state::record::{Address, CLASSES, WORKSHEETS};
use crate::state::store::{News, StoreJob};

const CHANNEL: &str = "torch-and-arrow";
/// A change is written at once. Those that follow it wait this long, and go together,
/// unless the page is hidden or closed first.
const REST_MS: u32 = 1000;
const RETRY_MS: u32 = 3000;

pub(crate) struct Syncer {
    page: Rc<dyn Page>,
    database: IndexedDb,
    channel: Option<BroadcastChannel>,
    leftovers: RefCell<Leftovers>,
    /// What other tabs have written, since the library was last told.
    heard: RefCell<BTreeSet<String>>,
    resting: RefCell<BTreeSet<Address>>,
    is_busy: Cell<bool>,
}

impl Syncer {
    pub(crate) fn new(page: Rc<dyn Page>) -> Rc<Self> {
        Rc::new(Self {
            page,
            database: IndexedDb::default(),
            channel: BroadcastChannel::new(CHANNEL).ok(),
            leftovers: RefCell::default(),
            heard: RefCell::default(),
            resting: RefCell::default(),
            is_busy: Cell::new(false),
        })
    }

    /// Takes in what was left over, and follows other tabs for as long as the listeners live.
    pub(crate) fn listen(self: &Rc<Self>) -> Vec<EventListener> {
        if address::is_preview() {
            return Vec::new();
        }
        self.take_in(Leftovers::migrate);
        self.take_in(Leftovers::take_unsent);
        let listener = |target: &EventTarget, name, react: fn(&Rc<Self>, &Event)| {
            let syncer = self.clone();
            EventListener::new(target, name, move |event| react(&syncer, event))
        };
        let mut listeners = vec![
            listener(&window(), "pagehide", |syncer, _| syncer.hurry()),
            // A page that was frozen has missed what was said, and one that is hidden may be ended.
            listener(&document(), "visibilitychange", |syncer, _| match document().hidden() {
                true => syncer.hurry(),
                false => syncer.hear(String::new()),
            }),
            listener(&window(), "storage", |syncer, event| {
                if values::get(event, "key").as_string().is_some_and(|key| key.starts_with(UNSENT))
                {
                    syncer.take_in(Leftovers::take_unsent);
                }
            }),
        ];
        listeners.extend(self.channel.as_ref().map(|channel| {
            listener(channel, "message", |syncer, event| {
                syncer.hear(values::get(event, "data").as_string().unwrap_or_default())
            })
        }));
        listeners
    }

    /// Starts the next job, if there is one and none is under way.
    pub(crate) fn wake(self: &Rc<Self>) {
        if self.is_busy.replace(true) {
            return;
        }
        for prefix in self.heard.take() {
            self.page.dispatch(Action::Store(News::Changed(prefix)));
        }
        let session = self.page.session();
        match session.next_job(&self.resting.borrow()) {
            Some(job) => spawn_local(self.clone().run(job)),
            None => self.is_busy.set(false),
        }
        if session.library.is_all_stored() {
            self.leftovers.borrow_mut().clear();
        }
    }

    async fn run(self: Rc<Self>, job: StoreJob) {
        let news = job.run(&self.database).await;
        match &news {
            News::Written(sending, Ok(true)) => {
                self.channel
                    .as_ref()
                    .map(|tabs| tabs.post_message(&sending.address.as_str().into()));
                self.rest(&sending.address, REST_MS);
                if [WORKSHEETS, CLASSES].iter().any(|kind| sending.write.key.starts_with(kind)) {
                    ask_to_persist();
                }
            }
            News::Written(sending, Err(_)) => self.rest(&sending.address, RETRY_MS),
            _ => {}
        }
        self.page.dispatch(Action::Store(news));
        self.is_busy.set(false);
        self.wake();
    }

    fn rest(self: &Rc<Self>, address: &Address, milliseconds: u32) {
        self.resting.borrow_mut().insert(address.clone());
        let syncer = self.clone();
        let address = address.clone();
        let rested = move || {
            syncer.resting.borrow_mut().remove(&address);
            syncer.wake();
        };
        Timeout::new(milliseconds, rested).forget();
    }

    fn hear(self: &Rc<Self>, prefix: String) {
        self.heard.borrow_mut().insert(prefix);
        self.wake();
    }

    fn hurry(self: &Rc<Self>) {
        self.leftovers.borrow_mut().leave(&self.page.session().library);
        self.resting.take();
        self.wake();
    }

    fn take_in(&self, take: fn(&mut Leftovers) -> Vec<Action>) {
        // Until all is handed over, a library with nothing unsent does not mean that it is stored.
        let was_busy = self.is_busy.replace(true);
        let actions = take(&mut self.leftovers.borrow_mut());
        actions.into_iter().for_each(|action| self.page.dispatch(action));
        self.is_busy.set(was_busy);
    }
}

/// So that the browser does not clear an instructor's work to make room. Firefox asks the person,
/// so it is asked only once, and never of a student.
fn ask_to_persist() {
    thread_local!(static HAS_ASKED: Cell<bool> = const { Cell::new(false) });
    let navigator = window().navigator();
    if !HAS_ASKED.replace(true) && values::get(&navigator, "storage").is_object() {
        _ = navigator.storage().persist();
    }
}
