//! One launch of a package on a course platform: what it held, and sending it the work.
//!
//! Moodle sends only values that have changed, counts them as sent before it knows, and may say
//! "true" for what never arrives. So every sending changes all that it sends, and only what the
//! next launch finds is known to be there.

use std::cell::{Cell, LazyCell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};

use super::scorm::Api;
use super::storage::Storage;
use super::{clock, seed};
use crate::formats::id::{Id, Ids};
use crate::formats::interactions::{self, Interaction};
use crate::formats::student::Student;
use crate::formats::submission::Submission;
use crate::state::clock::Instant;
use crate::state::progress::Progress;
use crate::state::stored::platform::{Resumed, suspend};
use crate::text::marks::points;

/// The attribute that marks a page as a package's.
pub(super) const PACKAGED: &str = "data-scorm";
/// A commit may hold the page up while it goes to the server, so changes are sent in batches.
const DELAY_MS: u32 = 600;
const STATUS: &str = "cmi.core.lesson_status";
const SCORE: &str = "cmi.core.score.raw";

#[derive(Clone)]
pub(crate) enum Connection {
    /// The page is not a package.
    None,
    /// No platform answered, or it would not say who the student is and what they have done.
    Failed,
    Open(Rc<Platform>),
}

impl Connection {
    pub(crate) fn platform(self) -> Option<Rc<Platform>> {
        if let Self::Open(platform) = self { Some(platform) } else { None }
    }

    /// Whether a platform took all of the work, the last time that it was sent.
    pub(crate) fn has_everything(self) -> bool {
        self.platform()
            .is_some_and(|platform| platform.is_for_credit && platform.taken.get() == Taken::All)
    }
}

/// How much of the work the platform took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Taken {
    All,
    Part,
    Nothing,
}

pub(crate) struct Platform {
    api: Api,
    pub student: Student,
    /// Version 1 did not tell attempts apart.
    pub attempt: Option<Id>,
    /// Otherwise it is a review or a preview, and nothing is sent.
    pub is_for_credit: bool,
    pub resumed: Option<Resumed>,
    /// The receipt of the work that it had a score for, when it was launched.
    pub result: Option<Instant>,
    /// The same, for work that it had as completed, with a score or without.
    pub completed: Option<Instant>,
    unsent: RefCell<Option<Rc<Progress>>>,
    timer: RefCell<Option<Timeout>>,
    taken: Cell<Taken>,
    batch: Cell<u16>,
    has_sent_score: Cell<bool>,
    is_finished: Cell<bool>,
}

/// It is made on first use, and lasts as long as the page.
pub(crate) fn connection() -> Connection {
    thread_local!(static CONNECTION: LazyCell<Connection> = const { LazyCell::new(connect) });
    CONNECTION.with(|connection| (**connection).clone())
}

fn connect() -> Connection {
    if !document().get_element_by_id("baked").is_some_and(|baked| baked.has_attribute(PACKAGED)) {
        return Connection::None;
    }
    let Some(platform) = Api::open().and_then(Platform::open).map(Rc::new) else {
        return Connection::Failed;
    };
    // Some platforms stop listening before `pagehide`, so the work is sent earlier too.
    let leaving = platform.clone();
    let gone = platform.clone();
    EventListener::new(&window(), "beforeunload", move |_| _ = leaving.flush()).forget();
    EventListener::new(&window(), "pagehide", move |_| gone.finish()).forget();
    Connection::Open(platform)
}

impl Platform {
    /// If earlier work cannot be read, nothing is written either, since that would wipe it.
    fn open(api: Api) -> Option<Self> {
        let student = Student::new(&api.get("cmi.core.student_id")?).ok()?;
        let data = Some(api.get("cmi.suspend_data")?).filter(|data| !data.trim().is_empty());
        let is_one_of = |element, values: &[&str]| {
            api.get(element).is_some_and(|value| values.contains(&&*value))
        };
        let is_completed = is_one_of(STATUS, &["completed", "passed", "failed"]);
        let is_scored = is_completed && !is_one_of(SCORE, &[""]);
        let resumed = data.as_deref().map(Resumed::read).transpose().ok()?;
        let resumed = resumed.map(|resumed| if is_scored { resumed.scored() } else { resumed });
        let is_new = is_one_of(STATUS, &["not attempted", ""]);
        let platform = Self {
            attempt: match &resumed {
                Some(resumed) => resumed.attempt().cloned(),
                None => Some(new_attempt(&student)),
            },
            is_for_credit: !is_one_of("cmi.core.credit", &["no-credit"])
                && !is_one_of("cmi.core.lesson_mode", &["review", "browse"]),
            result: resumed.as_ref().filter(|_| is_scored).and_then(Resumed::receipt),
            completed: resumed.as_ref().filter(|_| is_completed).and_then(Resumed::receipt),
            api,
            student,
            resumed,
            unsent: RefCell::default(),
            timer: RefCell::default(),
            taken: Cell::new(Taken::All),
            batch: Cell::new(seed::unique_seed() as u16),
            has_sent_score: Cell::default(),
            is_finished: Cell::default(),
        };
        if platform.is_listening() {
            if is_new {
                platform.api.set(STATUS, "incomplete");
            }
            platform.api.set("cmi.core.exit", "suspend");
            if platform.resumed.is_none() {
                platform.claim_attempt();
            }
        }
        Some(platform)
    }

    /// Whether there is anything more to send it in this launch.
    pub(crate) fn is_listening(&self) -> bool {
        self.is_for_credit && self.result.is_none() && !self.is_finished.get()
    }

    pub(crate) fn keep_soon(
        self: &Rc<Self>,
        progress: Rc<Progress>,
        tell: impl FnOnce(Taken) + 'static,
    ) {
        self.unsent.replace(Some(progress));
        let platform = self.clone();
        self.timer.replace(Some(Timeout::new(DELAY_MS, move || _ = platform.flush().map(tell))));
    }

    /// Sends the answers, and with them any `percent`, so that no score arrives alone. Says whether
    /// the platform claims to have them. A lesson's score is never lowered.
    pub(crate) fn report(&self, progress: &Progress, percent: Option<f64>) -> bool {
        if !self.is_listening() {
            return false;
        }
        let earlier = self.api.get(SCORE).and_then(|raw| raw.parse().ok());
        let floor = earlier.filter(|_| progress.worksheet.is_lesson()).unwrap_or(0.0);
        let percent = percent.map(|percent| percent.max(floor));
        if let Some(percent) = percent.filter(|_| self.has_sent_score.replace(true)) {
            // A score has no room for a batch's number, so it must first become another.
            self.set_score((percent - 0.01).abs(), "incomplete");
            self.api.commit();
        }
        self.set_answers(progress);
        let taken = self.set_work(progress);
        let is_set = percent.is_none_or(|percent| self.set_score(percent, "completed"));
        self.commit(taken) != Taken::Nothing && is_set
    }

    /// For work that has been reported, and will have no score from here.
    pub(crate) fn complete(&self) -> bool {
        self.api.set(STATUS, "completed") && self.api.commit()
    }

    /// Tells the platform which attempt this is, so that the next launch goes on with it.
    fn claim_attempt(&self) {
        let blank = Progress { platform_attempt: self.attempt.clone(), ..Progress::default() };
        let claim = self.attempt.as_ref().map_or("", Id::as_str);
        Storage::Local.write(&unclaimed_key(&self.student), claim);
        self.commit(self.set_work(&blank));
    }

    /// Sends what is unsent, if anything is. What is refused is sent again next time.
    fn flush(&self) -> Option<Taken> {
        let progress = self.unsent.take().filter(|_| self.is_listening())?;
        let taken = self.commit(self.set_work(&progress));
        if taken == Taken::Nothing {
            self.unsent.replace(Some(progress));
        }
        Some(taken)
    }

    fn set_work(&self, progress: &Progress) -> Taken {
        let (data, is_whole) = suspend(progress, self.next_batch());
        match self.api.set("cmi.suspend_data", &data) {
            true if is_whole => Taken::All,
            true => Taken::Part,
            false => Taken::Nothing,
        }
    }

    /// Interactions are optional in SCORM 1.2, so a refusal stops nothing.
    fn set_answers(&self, progress: &Progress) {
        let submission =
            Submission { saved: clock::timestamp(progress.date()), ..progress.submission() };
        let parts = interactions::write(&progress.worksheet, &submission, self.next_batch());
        for (index, Interaction { id, response }) in parts.iter().enumerate() {
            for (field, value) in
                [("id", &**id), ("type", "fill-in"), ("student_response", response)]
            {
                self.api.set(&format!("cmi.interactions.{index}.{field}"), value);
            }
        }
    }

    fn set_score(&self, percent: f64, status: &str) -> bool {
        self.api.set("cmi.core.score.min", "0");
        self.api.set("cmi.core.score.max", "100");
        self.api.set(SCORE, &points(percent)) && self.api.set(STATUS, status)
    }

    /// `set` is how much of the work the platform took to be committed.
    fn commit(&self, set: Taken) -> Taken {
        let taken = if self.api.commit() { set } else { Taken::Nothing };
        if taken != Taken::Nothing {
            Storage::Local.remove(&unclaimed_key(&self.student));
        }
        self.taken.set(taken);
        taken
    }

    fn next_batch(&self) -> u16 {
        self.batch.replace(self.batch.get().wrapping_add(1))
    }

    /// Finishing a preview would have Moodle mark the attempt as completed, and shut it.
    fn finish(&self) {
        self.flush();
        if !self.is_finished.replace(true) && self.is_for_credit {
            self.api.finish();
        }
    }
}

/// An attempt that the platform never heard of looks like a new one, and goes on.
fn new_attempt(student: &Student) -> Id {
    let unclaimed = Storage::Local.read(&unclaimed_key(student));
    unclaimed.map_or_else(|| Ids(seed::unique_seed()).fresh(), |id| Id::from(&*id))
}

/// Each activity's package has an address of its own.
fn unclaimed_key(student: &Student) -> String {
    let path = window().location().pathname().unwrap_or_default();
    format!("torch-and-arrow unclaimed attempt {path} {}", student.key())
}
