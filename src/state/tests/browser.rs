//! A browser with a store in memory, and its tabs. It does for them what `host` does.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Deref;

use super::*;
use crate::course::mark::Mark;
use crate::course::variants::Master;
use crate::formats::student::Student;
use crate::shared::Shared;
use crate::state::attempt::{Assigned, Attempt, AttemptAction};
use crate::state::desk::{DeskAction, Edit};
use crate::state::my_work::MyWorkAction;
use crate::state::record::{Address, Content};
use crate::state::store::{Effect, Failure, Rows, Store, Write};
use crate::state::stored::{file, version1};
use crate::text::marks;
use crate::work::finish;

#[derive(Default)]
pub(super) struct Browser {
    pub rows: RefCell<BTreeMap<String, Rc<str>>>,
    pub failure: Cell<Option<Failure>>,
    /// What closing tabs have left.
    pub leftovers: RefCell<Vec<Rc<str>>>,
    /// Every address that has been written, in order.
    broadcasts: RefCell<Vec<String>>,
    milliseconds: Cell<u64>,
}

impl Store for Browser {
    async fn read(&self, prefix: &str) -> Result<Rows, Failure> {
        if self.failure.get() == Some(Failure::Refused) {
            return Err(Failure::Refused);
        }
        Ok(self
            .rows
            .borrow()
            .clone()
            .into_iter()
            .filter(|(key, _)| key.starts_with(prefix))
            .collect())
    }

    async fn write(&self, Write { key, expected, effect }: &Write) -> Result<bool, Failure> {
        self.failure.get().map_or(Ok(()), Err)?;
        let mut rows = self.rows.borrow_mut();
        if rows.get(key) != expected.as_ref() {
            return Ok(false);
        }
        match effect {
            Effect::Put(new) => rows.extend(new.clone()),
            Effect::Erase(prefix) => {
                rows.retain(|other, _| other != key && !other.starts_with(prefix))
            }
        }
        self.broadcasts.borrow_mut().push(key.trim_end_matches('~').into());
        Ok(true)
    }
}

impl Browser {
    pub(super) fn new() -> Rc<Self> {
        Self { milliseconds: 1_800_000_000_000.into(), ..Self::default() }.into()
    }

    pub(super) fn wait_minutes(&self, minutes: u64) {
        self.milliseconds.update(|now| now + minutes * 60_000);
    }

    fn now(&self) -> Instant {
        self.milliseconds.update(|now| now + 100);
        Instant(self.milliseconds.get())
    }

    /// A tab that has yet to hear from the store.
    pub(super) fn load(self: &Rc<Self>, session: Session) -> Tab {
        let session = session.begin_visit(self.now().0 << 16);
        let mut tab = Tab { session, browser: self.clone(), heard: self.broadcasts.borrow().len() };
        for left in self.leftovers.take() {
            tab.act(Action::TakeIn(file::read(&left).unwrap().found));
        }
        tab
    }

    pub(super) fn open(self: &Rc<Self>, session: Session) -> Tab {
        let mut tab = self.load(session);
        tab.settle();
        tab
    }

    pub(super) fn in_code(self: &Rc<Self>) -> Tab {
        self.open(opened(&zurg(), r#"{"mode": "code"}"#))
    }

    pub(super) fn at_desk(self: &Rc<Self>) -> Tab {
        let mut tab = self.open(opened(&cave(), "{}"));
        tab.send(DeskAction::Show(crate::state::desk::Tab::Steps));
        tab
    }

    /// Signed in as s123.
    pub(super) fn attempt(self: &Rc<Self>, worksheet: &Worksheet) -> Tab {
        let mut tab = self.open(Session::from_link(&link::write_worksheet(worksheet)));
        tab.send(sign_in(Student::new("s123").unwrap()));
        tab
    }

    /// A tab that has read everything.
    pub(super) fn audit(self: &Rc<Self>) -> Tab {
        let mut tab = self.open(Session::default());
        tab.send(MyWorkAction::BackUp(true));
        tab
    }

    /// As if version 1 had left this in `localStorage`.
    pub(super) fn migrate(self: &Rc<Self>, key: &str, text: &str) -> Tab {
        let mut tab = self.audit();
        let migrated = version1::migrate(&format!("torch-and-arrow:{key}"), text).unwrap();
        tab.send(Action::Migrate(migrated.into()));
        tab
    }
}

pub(super) struct Tab {
    pub session: Session,
    browser: Rc<Browser>,
    /// How many of the broadcasts it has heard.
    heard: usize,
}

impl Deref for Tab {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl Tab {
    /// Nothing is read or written.
    pub(super) fn act(&mut self, action: impl Into<Action>) {
        self.session.reduce(action.into(), self.browser.now());
    }

    pub(super) fn send(&mut self, action: impl Into<Action>) {
        self.act(action);
        self.settle();
    }

    pub(super) fn take_job(&mut self, resting: &BTreeSet<Address>) -> Option<StoreJob> {
        let unheard = self.browser.broadcasts.borrow()[self.heard..].to_vec();
        self.heard += unheard.len();
        unheard.into_iter().for_each(|address| self.act(Action::Store(News::Changed(address))));
        self.session.next_job(resting)
    }

    pub(super) fn run(&self, job: StoreJob) -> News {
        finish(async |_| job.run(&*self.browser).await)
    }

    /// Does every job, trying each failed write once, and draws the variants if they are due.
    pub(super) fn settle(&mut self) {
        let mut resting = BTreeSet::new();
        while let Some(job) = self.take_job(&resting) {
            let news = self.run(job);
            if let News::Written(sending, Err(_)) = &news {
                resting.insert(sending.address.clone());
            }
            self.act(Action::Store(news));
        }
        if self.assign() {
            self.settle();
        }
    }

    pub(super) fn assign(&mut self) -> bool {
        let due = self.attempt().filter(|open| open.progress.is_some() && open.assigned.is_none());
        let Some(Attempt { worksheet, student: Some(student), .. }) =
            due.map(|open| (**open).clone())
        else {
            return false;
        };
        let master = finish(async |work| Master::of(worksheet, work).await).unwrap();
        let variants = finish(async |work| master.assign(&student, work).await).unwrap();
        self.act(AttemptAction::Begin(Shared::new(Assigned { master, student, variants })));
        true
    }

    /// Gives what the tab itself keeps.
    pub(super) fn close(&self) -> String {
        self.browser.leftovers.borrow_mut().push(file::write(&self.library.unsent(), []));
        self.save()
    }

    pub(super) fn reload(&mut self) {
        *self = self.browser.open(Session::from_saved(&self.close()).unwrap());
    }

    /// To a history entry that was `saved`.
    pub(super) fn go_back(&mut self, saved: &str) {
        self.session = Session::from_saved(saved).unwrap().following(&self.session);
    }

    /// A key at a time.
    pub(super) fn type_text(&mut self, text: &str) {
        for letter in text.chars() {
            let typed = format!("{}{letter}", self.desk.step().unwrap().text);
            self.send(Edit::Text(typed.into()));
        }
    }

    pub(super) fn answer_step(&mut self, step: usize, text: &str) {
        self.send(AttemptAction::GoTo(step));
        self.send(AttemptAction::typed(text.into()));
    }

    pub(super) fn check_and_be_wrong(&mut self) {
        self.send(AttemptAction::Check);
        self.send(AttemptAction::Marked(Mark::wrong(marks::prior_chance())));
    }

    pub(super) fn seat(&self) -> &Attempt {
        self.attempt().unwrap()
    }

    /// Those that would be handed in, with the step's index.
    pub(super) fn answers(&self) -> Vec<(usize, String)> {
        let answers = self.seat().submission().answers;
        let steps = self.seat().worksheet.steps.iter().enumerate();
        steps
            .filter_map(|(at, step)| Some((at, answers.get(&step.id)?.json().text().ok()?)))
            .collect()
    }

    pub(super) fn source(&self) -> String {
        self.open_program().program.source.to_string()
    }

    pub(super) fn titles(&self) -> Vec<String> {
        self.library.worksheets().map(|(worksheet, _)| worksheet.title.to_string()).collect()
    }

    pub(super) fn earlier(&self, address: &Address) -> Vec<Content> {
        self.library.versions(address).iter().map(|version| version.content.clone()).collect()
    }
}
