//! The store, in IndexedDB.

use std::cell::RefCell;
use std::rc::Rc;

use idb::{Database, KeyRange, ObjectStore, Query, TransactionMode};
use js_sys::JSON;
use wasm_bindgen::JsValue;

use super::{address, values};
use crate::state::store::{Effect, Failure, Rows, Store, Write};

const NAME: &str = "torch-and-arrow";
const RECORDS: &str = "records";

#[derive(Default)]
pub(super) struct IndexedDb {
    /// It is opened again after any failure, since a browser may close it at any time.
    connection: RefCell<Option<Database>>,
}

impl Store for IndexedDb {
    async fn read(&self, prefix: &str) -> Result<Rows, Failure> {
        self.in_transaction(TransactionMode::ReadOnly, async |records| {
            let keys = records.get_all_keys(Some(beginning_with(prefix)?), None)?.await?;
            let texts = records.get_all(Some(beginning_with(prefix)?), None)?.await?;
            let row = |(key, value): (&JsValue, &JsValue)| Some((key.as_string()?, text(value)));
            Ok(keys.iter().zip(&texts).filter_map(row).collect())
        })
        .await
    }

    async fn write(&self, Write { key, expected, effect }: &Write) -> Result<bool, Failure> {
        self.in_transaction(TransactionMode::ReadWrite, async |records| {
            if records.get(JsValue::from(key))?.await?.as_ref().map(text) != *expected {
                return Ok(false);
            }
            match effect {
                Effect::Put(rows) => {
                    for (key, text) in rows {
                        records.put(&JsValue::from(&**text), Some(&key.into()))?.await?;
                    }
                }
                Effect::Erase(prefix) => {
                    records.delete(JsValue::from(key))?.await?;
                    records.delete(beginning_with(prefix)?)?.await?;
                }
            }
            Ok(true)
        })
        .await
    }
}

impl IndexedDb {
    /// Succeeds only once the transaction has been committed.
    async fn in_transaction<T>(
        &self,
        mode: TransactionMode,
        act: impl AsyncFnOnce(ObjectStore) -> Result<T, idb::Error>,
    ) -> Result<T, Failure> {
        // Share's preview shows what a stranger would see.
        if address::is_preview() {
            return Err(Failure::Refused);
        }
        let database = match self.connection.take() {
            Some(open) => open,
            None => {
                Database::builder(NAME)
                    .add_object_store(ObjectStore::builder(RECORDS))
                    .build()
                    .await?
            }
        };
        let transaction = database.transaction(&[RECORDS], mode)?;
        let records = transaction.object_store(RECORDS)?;
        let outcome = records.transaction();
        let result = act(records).await?;
        if !transaction.await?.is_committed() {
            return Err(outcome.error().map_or(Failure::Refused, |cause| failure(&cause)));
        }
        self.connection.replace(Some(database));
        Ok(result)
    }
}

impl From<idb::Error> for Failure {
    fn from(error: idb::Error) -> Self {
        match error {
            idb::Error::DomException(cause) => failure(&cause),
            idb::Error::UpdateFailed(cause) => failure(&cause),
            _ => Self::Refused,
        }
    }
}

fn failure(cause: &JsValue) -> Failure {
    if values::get(cause, "name") == "QuotaExceededError" {
        Failure::Full
    } else {
        Failure::Refused
    }
}

fn beginning_with(prefix: &str) -> Result<Query, idb::Error> {
    let past = format!("{prefix}\u{ffff}");
    KeyRange::bound(&prefix.into(), &past.into(), None, None).map(Query::KeyRange)
}

/// This page stores only text. Anything else is shown as its JSON.
fn text(value: &JsValue) -> Rc<str> {
    let as_json = || JSON::stringify(value).ok()?.as_string();
    value.as_string().or_else(as_json).unwrap_or_default().into()
}
