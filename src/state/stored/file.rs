//! Saved work: any number of records in one text. It is a backup of everything, a student's
//! unfinished homework, or what a closing tab leaves for the next.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::record::{StoredRecord, read_record, read_version};
use super::{is_default, parse, version_of};
use crate::error::{Error, Result, refuse};
use crate::formats::json::{Raw, compact};
use crate::state::record::{Found, Origin, Unreadable};

const VERSION: u128 = 1;
/// What the file's name ends in.
pub(crate) const ENDING: &str = ".work.json";

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SavedWork {
    pub found: Vec<Found>,
    /// Why, for each record in it that cannot be read.
    pub faults: Vec<Error>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct StoredFile {
    version: u128,
    saved_work: Vec<Item>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Item {
    /// A record, or as text one that could not be read.
    record: Raw,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<Raw>,
    #[serde(default, skip_serializing_if = "is_default")]
    is_unsent: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    base: Option<Raw>,
}

/// Whether `text` is meant as saved work, even if it is damaged.
pub(crate) fn is_meant(text: &str) -> bool {
    crate::formats::input::head(text, 100).contains("\"savedWork\"")
}

pub(crate) fn write<'a>(
    found: &[Found],
    unreadable: impl IntoIterator<Item = &'a Unreadable>,
) -> Rc<str> {
    let item = |Found { record, versions, origin }: &Found| Item {
        record: Raw::of(&StoredRecord::of(record)),
        earlier: versions
            .iter()
            .map(|version| Raw::of(&StoredRecord::of_version(version)))
            .collect(),
        is_unsent: *origin != Origin::Copy,
        base: match origin {
            Origin::Unsent { base } => base.as_ref().map(|base| Raw::of(&StoredRecord::of(base))),
            Origin::Copy => None,
        },
    };
    let as_it_is = |unreadable: &Unreadable| Item {
        record: Raw::of(&unreadable.text),
        earlier: Vec::new(),
        is_unsent: false,
        base: None,
    };
    let saved_work = found.iter().map(item).chain(unreadable.into_iter().map(as_it_is)).collect();
    compact(&StoredFile { version: VERSION, saved_work }).into()
}

/// One record that cannot be read does not stop the others.
pub(crate) fn read(text: &str) -> Result<SavedWork> {
    if !is_meant(text) {
        refuse!("this is not a file of saved work");
    }
    let text = text.trim_start_matches('\u{feff}');
    version_of(text, VERSION)?;
    let mut saved = SavedWork::default();
    for Item { record, earlier, is_unsent, base } in parse::<StoredFile>(text)?.saved_work {
        let mut versions = Vec::new();
        for version in earlier.iter().map(|version| read_version(version.as_str())) {
            version.map_or_else(|why| saved.faults.push(why), |version| versions.push(version));
        }
        let base = base.and_then(|base| Some(read_record(base.as_str()).ok()?.0));
        let origin = if is_unsent { Origin::Unsent { base } } else { Origin::Copy };
        match read_record(&record.json().text().unwrap_or_else(|_| record.as_str().into())) {
            Ok((record, _)) => saved.found.push(Found { record, versions, origin }),
            Err(why) => saved.faults.push(why),
        }
    }
    Ok(saved)
}
