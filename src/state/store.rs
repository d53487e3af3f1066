//! The store that outlives the tab, and that all of a person's tabs share. It holds text by key.

use std::rc::Rc;

use super::record::{Address, Record, Version};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    Full,
    Refused,
}

pub(crate) type Rows = Vec<(String, Rc<str>)>;

pub(crate) trait Store {
    /// Everything whose key begins with `prefix`, in the order of the keys.
    async fn read(&self, prefix: &str) -> Result<Rows, Failure>;

    /// Does all of `write` and says so, or none of it if the key does not hold what is expected.
    async fn write(&self, write: &Write) -> Result<bool, Failure>;
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Write {
    pub key: String,
    pub expected: Option<Rc<str>>,
    pub effect: Effect,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Effect {
    /// Sets these, of which the key is one.
    Put(Rows),
    /// Removes the key, and all that begins with this.
    Erase(String),
}

/// The next thing that a tab needs of the store.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum StoreJob {
    Read(String),
    Write(Rc<Sending>),
}

/// A write, and what it is a write of.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sending {
    pub address: Address,
    pub write: Write,
    /// With none, the record is being erased.
    pub(super) stored: Option<Stored>,
    pub(super) versions: Vec<Version>,
}

/// A record as the store has it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Stored {
    pub key: String,
    pub text: Rc<str>,
    pub revision: u64,
    pub record: Record,
}

/// What the store has to tell a tab.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum News {
    Read(String, Result<Rows, Failure>),
    Written(Rc<Sending>, Result<bool, Failure>),
    /// Another tab has written at an address that begins with this. It must not be told while a job
    /// is under way, whose answer may be from before the change.
    Changed(String),
}

impl StoreJob {
    pub(crate) async fn run(self, store: &impl Store) -> News {
        match self {
            Self::Read(prefix) => {
                let rows = store.read(&prefix).await;
                News::Read(prefix, rows)
            }
            Self::Write(sending) => {
                let was_written = store.write(&sending.write).await;
                News::Written(sending, was_written)
            }
        }
    }
}
