//! A course platform's SCORM 1.2 API. Any call to it may be refused, or throw.

use std::cell::{Cell, LazyCell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::{Array, Function, Reflect};
use wasm_bindgen::prelude::*;

use super::values;
use crate::formats::student::Student;
use crate::state::progress::Progress;
use crate::state::stored::platform::{Resumed, suspend};

/// The attribute that marks a page as a package's.
pub(super) const PACKAGED: &str = "data-scorm";
/// A commit may hold the page up while it goes to the server, so changes are sent in batches.
const DELAY_MS: u32 = 600;
/// Frames nest no deeper than this on any platform.
const MOST_PARENTS: usize = 10;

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
        self.platform().is_some_and(|platform| platform.taken.get() == Taken::All)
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
    api: JsValue,
    pub student: Student,
    pub resumed: Option<Resumed>,
    unsent: RefCell<Option<Rc<Progress>>>,
    timer: RefCell<Option<Timeout>>,
    taken: Cell<Taken>,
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
    let Some(platform) = find_api().and_then(Platform::open).map(Rc::new) else {
        return Connection::Failed;
    };
    // Some platforms stop listening before `pagehide`, so the work is sent earlier too.
    let leaving = platform.clone();
    let gone = platform.clone();
    EventListener::new(&window(), "beforeunload", move |_| _ = leaving.flush()).forget();
    EventListener::new(&window(), "pagehide", move |_| gone.finish()).forget();
    Connection::Open(platform)
}

/// In a parent of this window, or of the one that opened it.
fn find_api() -> Option<JsValue> {
    let own = JsValue::from(window());
    let opener = values::get(&values::get(&own, "top"), "opener");
    let parent =
        |window: &JsValue| Some(values::get(window, "parent")).filter(|parent| parent != window);
    let ancestors = |window| std::iter::successors(Some(window), parent).take(MOST_PARENTS);
    let mut apis =
        ancestors(own).chain(ancestors(opener)).map(|window| values::get(&window, "API"));
    apis.find(|api| values::get(api, "LMSInitialize").is_function())
}

/// Platforms answer with strings, booleans or numbers. There is no answer if the call threw.
fn call(api: &JsValue, name: &str, arguments: &[&str]) -> Option<String> {
    let function: Function = values::get(api, name).unchecked_into();
    let arguments: Array = arguments.iter().copied().map(JsValue::from).collect();
    Some(Array::of1(&Reflect::apply(&function, api, &arguments).ok()?).join("").into())
}

fn succeeds(api: &JsValue, name: &str, arguments: &[&str]) -> bool {
    call(api, name, arguments).is_some_and(|answer| answer == "true")
}

/// An empty value and a failure look alike, until the error code is asked for.
fn get(api: &JsValue, element: &str) -> Option<String> {
    let value = call(api, "LMSGetValue", &[element])?;
    (!value.is_empty() || call(api, "LMSGetLastError", &[])? == "0").then_some(value)
}

impl Platform {
    /// If earlier work cannot be read, nothing is written either, since that would wipe it.
    fn open(api: JsValue) -> Option<Self> {
        succeeds(&api, "LMSInitialize", &[""]).then_some(())?;
        let student = Student::new(&get(&api, "cmi.core.student_id")?).ok()?;
        let data = Some(get(&api, "cmi.suspend_data")?).filter(|data| !data.trim().is_empty());
        let resumed = data.as_deref().map(Resumed::read).transpose().ok()?;
        let (unsent, timer, is_finished) = Default::default();
        let taken = Cell::new(Taken::All);
        let platform = Self { api, student, resumed, unsent, timer, taken, is_finished };
        if get(&platform.api, "cmi.core.lesson_status")
            .is_some_and(|status| status == "not attempted")
        {
            platform.set("cmi.core.lesson_status", "incomplete");
        }
        platform.set("cmi.core.exit", "suspend");
        Some(platform)
    }

    fn set(&self, element: &str, value: &str) -> bool {
        succeeds(&self.api, "LMSSetValue", &[element, value])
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

    /// Sends what is unsent, if anything is. What is refused is sent again next time.
    fn flush(&self) -> Option<Taken> {
        let progress = self.unsent.take().filter(|_| !self.is_finished.get())?;
        let (data, is_whole) = suspend(&progress);
        if self.set("cmi.suspend_data", &data) && succeeds(&self.api, "LMSCommit", &[""]) {
            self.taken.set(if is_whole { Taken::All } else { Taken::Part });
        } else {
            self.unsent.replace(Some(progress));
            self.taken.set(Taken::Nothing);
        }
        Some(self.taken.get())
    }

    /// Says whether the platform took the score. Unless it `may_lower`, a higher one stands.
    pub(crate) fn report(&self, percent: f64, may_lower: bool) -> bool {
        let earlier = get(&self.api, "cmi.core.score.raw").and_then(|raw| raw.parse().ok());
        let percent =
            earlier.filter(|_| !may_lower).map_or(percent, |earlier| percent.max(earlier));
        // These two are optional in SCORM 1.2, so a refusal does not matter.
        self.set("cmi.core.score.min", "0");
        self.set("cmi.core.score.max", "100");
        self.set("cmi.core.score.raw", &crate::text::marks::points(percent))
            && self.set("cmi.core.lesson_status", "completed")
            && succeeds(&self.api, "LMSCommit", &[""])
    }

    fn finish(&self) {
        self.flush();
        if !self.is_finished.replace(true) {
            succeeds(&self.api, "LMSFinish", &[""]);
        }
    }
}
