//! Keeps the session through a reload and Back.
//!
//! The address holds the puzzle on show, to be copied. The whole session goes in the tab's storage,
//! under a key that the history entry remembers, or in the entry itself where storage is refused.

use std::cell::{Cell, RefCell};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};

use super::address::{self, HistoryEntry, MAX_LINK};
use super::page::Page;
use super::seed::{fresh_seed, unique_seed};
use super::slices::now;
use super::storage::Storage;
use super::{clock, frame};
use crate::error::invalid;
use crate::state::attempt::AttemptAction;
use crate::state::{Screen, Session};

/// Safari refuses more than 100 changes of address in 30 seconds.
const INTERVAL_MS: f64 = 350.0;
/// Stands in the address for a link that is too long.
const TOO_LARGE: &str = "#too-large-for-a-link";

/// Where the tab that was last used is saved, for a new one to offer.
const LAST_ON_SHOW: &str = "torch-and-arrow:last-on-show";

/// What the page cannot keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shortfall {
    TooLargeForAddress,
    /// A frame loses its history entry when its host is reloaded.
    LostWithHost,
    NothingKept,
}

/// The session that this history entry holds, or that its link opens.
pub(crate) struct Arrival {
    pub session: Session,
    /// It is earlier work, rather than a clean start.
    pub is_restored: bool,
    key: String,
}

impl Arrival {
    /// When the address changes while a reload is under way, Chromium loads the old address with
    /// no history entry. The key that the tab last kept its session under then stands in.
    pub(crate) fn at_load() -> Self {
        let is_same_visit = address::was_reloaded() || address::entry().is_some();
        let spare_key = Storage::Session.read(&latest_key());
        let mut arrival =
            Self::here(spare_key.filter(|_| address::was_reloaded() && !frame::is_framed()));
        arrival.session = arrival.session.begin_visit(unique_seed());
        // A frame finds its session by its place, but whoever opens its host next may be a
        // stranger.
        if !is_same_visit {
            arrival.session.reduce(AttemptAction::SignOut.into(), clock::now());
        }
        arrival
    }

    fn here(spare_key: Option<String>) -> Self {
        let fragment = address::fragment();
        let HistoryEntry { key, saved } = address::entry().unwrap_or_else(|| HistoryEntry {
            key: spare_key.unwrap_or_else(|| new_key(fragment.as_deref())),
            saved: None,
        });
        let restored = Storage::Session
            .read(&key)
            .or(saved)
            .and_then(|saved| Session::from_saved(&saved).ok());
        let is_restored = restored.is_some();
        let mut session = restored.unwrap_or_else(|| match fragment.as_deref() {
            None => Session::at_front_door(),
            Some(TOO_LARGE) => Session::broken(invalid!(
                "this puzzle was too large for a link, so only the tab that it was made in has it"
            )),
            Some(link) => Session::from_link(link),
        });
        if session.board().access().is_at_door && !frame::is_framed() {
            Storage::Local.read(LAST_ON_SHOW).inspect(|saved| session.offer(saved));
        }
        Self { session, is_restored, key }
    }
}

fn latest_key() -> String {
    format!("torch-and-arrow:latest:{}", address::base())
}

/// A frame gets the same key each time that its host puts it there, since it has no other memory.
fn new_key(fragment: Option<&str>) -> String {
    let Some(place) = frame::place_in_host() else {
        return format!("torch-and-arrow:{}", fresh_seed());
    };
    let mut digest = DefaultHasher::new();
    (address::base(), fragment, document().referrer(), place).hash(&mut digest);
    format!("torch-and-arrow:frame:{}", digest.finish())
}

pub(crate) struct Autosave {
    page: Rc<dyn Page>,
    warn: Box<dyn Fn(Option<Shortfall>)>,
    key: RefCell<String>,
    /// The fragment as it was last seen here.
    fragment: RefCell<Option<String>>,
    kept: RefCell<Option<Session>>,
    kept_at: Cell<f64>,
    timer: RefCell<Option<Timeout>>,
}

impl Autosave {
    pub(crate) fn new(
        arrival: &Arrival,
        page: Rc<dyn Page>,
        warn: impl Fn(Option<Shortfall>) + 'static,
    ) -> Rc<Self> {
        Rc::new(Self {
            page,
            warn: Box::new(warn),
            key: RefCell::new(arrival.key.clone()),
            fragment: RefCell::new(address::fragment()),
            kept: RefCell::default(),
            kept_at: Cell::new(f64::MIN),
            timer: RefCell::default(),
        })
    }

    /// Follows the address for as long as the listeners live.
    pub(crate) fn listen(self: &Rc<Self>) -> [EventListener; 4] {
        let listener = |event, react: fn(&Self)| {
            let autosave = self.clone();
            EventListener::new(&window(), event, move |_| react(&autosave))
        };
        [
            listener("popstate", Self::follow_address),
            listener("hashchange", Self::follow_address),
            listener("pagehide", Self::keep_now),
            listener("blur", Self::keep_now),
        ]
    }

    pub(crate) fn keep_soon(self: &Rc<Self>, session: &Session) {
        if self.has_entered_worksheet(session) {
            self.keep_now();
        } else if self.timer.borrow().is_none() {
            let wait = (self.kept_at.get() + INTERVAL_MS - now()).max(0.0);
            let autosave = self.clone();
            self.timer.replace(Some(Timeout::new(wait as u32, move || autosave.keep_now())));
        }
    }

    pub(crate) fn keep_now(&self) {
        self.timer.take();
        let session = self.page.session();
        let is_kept = self.kept.borrow().as_ref().is_some_and(|kept| kept.saves_as(&session));
        if !frame::is_framed() {
            Storage::Session.write(&latest_key(), &self.key.borrow());
        }
        // A damaged link stays in the address bar, where its owner can compare it with the
        // original.
        if is_kept || session.is_broken() || address::is_preview() || self.has_moved() {
            return;
        }
        self.leave_way_back(&session);
        let key = self.key.borrow().clone();
        let saved = session.save();
        // Any link would lead past the front door, and give the answer away.
        let is_at_door = session.attempt().is_none() && session.board().access().is_at_door;
        let link = if is_at_door { String::new() } else { session.link() };
        if session.screen == Screen::Puzzles && !is_at_door && !frame::is_framed() {
            Storage::Local.write(LAST_ON_SHOW, &saved);
        }
        let has_work = session.board().has_work();
        let is_stored = Storage::Session.write(&key, &saved);
        let fits = link.len() <= MAX_LINK;
        let entry = HistoryEntry { key, saved: (!is_stored).then_some(saved) };
        let is_in_history =
            address::replace(Some(&entry), Some(if fits { &link } else { TOO_LARGE }));
        (self.warn)(match (is_in_history, is_stored) {
            (false, _) if has_work => Some(Shortfall::NothingKept),
            _ if !fits => Some(Shortfall::TooLargeForAddress),
            (_, false) if has_work && frame::is_framed() => Some(Shortfall::LostWithHost),
            _ => None,
        });
        self.fragment.replace(address::fragment());
        self.kept.replace(Some(session));
        self.kept_at.set(now());
    }

    /// A worksheet opened from the page gets an entry of its own, so that Back leaves the
    /// worksheet and not the site.
    fn leave_way_back(&self, session: &Session) {
        if self.has_entered_worksheet(session) && !frame::is_framed() && address::push() {
            let outside = session.without_worksheet().save();
            Storage::Session.write(&self.key.replace(new_key(None)), &outside);
        }
    }

    fn has_entered_worksheet(&self, session: &Session) -> bool {
        self.kept.borrow().as_ref().is_some_and(|kept| kept.attempt().is_none())
            && session.attempt().is_some_and(|attempt| !attempt.is_linked)
    }

    /// Whether the tab has gone to another link, or Back or Forward to another entry.
    fn has_moved(&self) -> bool {
        let is_other_entry = address::entry().is_some_and(|entry| entry.key != *self.key.borrow());
        is_other_entry || address::fragment() != *self.fragment.borrow()
    }

    fn follow_address(&self) {
        if self.has_moved() {
            // The entry that was left can no longer be written to, but its storage can.
            let left = self.page.session();
            if !left.is_broken() && !address::is_preview() {
                Storage::Session.write(&self.key.borrow(), &left.save());
            }
            let Arrival { session, key, .. } = Arrival::here(None);
            self.key.replace(key);
            self.fragment.replace(address::fragment());
            self.page.replace(session);
        } else if address::entry().is_none() {
            // Going to the same address again wipes the entry, and may be the next student's doing.
            self.page.dispatch(AttemptAction::SignOut.into());
        }
        self.kept.take();
        self.keep_now();
    }
}
