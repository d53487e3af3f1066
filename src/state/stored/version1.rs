//! What was kept in `localStorage` before there was a store, as records.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Deserialize;
use serde_json::Deserializer;

use super::{parse, version_of};
use crate::course::exercise::Exercise;
use crate::error::{Error, Result};
use crate::formats::id::{Id, digest};
use crate::formats::json::{Raw, compact};
use crate::formats::program::Program;
use crate::formats::student::Student;
use crate::formats::worksheet::{Feedback, Worksheet, id_from_title};
use crate::named::Named;
use crate::state::clock::Instant;
use crate::state::progress::{Entry, Progress, Verdict};
use crate::state::record::{
    Address, Cause, Content, Found, OwnProgram, PROGRAMS, PROGRESS, Unreadable, Version, WORKSHEETS,
};
use crate::text::words::choice;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Migrated {
    pub found: Vec<Found>,
    pub unreadable: Vec<Unreadable>,
}

/// What `text` holds, if `key` is one of version 1's.
pub(crate) fn migrate(key: &str, text: &str) -> Option<Migrated> {
    let name = key.strip_prefix("torch-and-arrow:")?;
    let (kind, read) = match name.split_once(':') {
        None if name == "worksheets" => return Some(read_worksheets(text)),
        Some(("program", exercise)) => (PROGRAMS, read_program(exercise, text)),
        Some(("work", owner)) => (PROGRESS, read_work(owner, text)),
        _ => return None,
    };
    Some(match read {
        Ok(found) => Migrated { found, ..Migrated::default() },
        Err(why) => {
            // So that the student whose work it is hears of it.
            let owner = name.strip_prefix("work:").and_then(|owner| stand_ins(owner).ok());
            let address = owner.map(|[_, homework]| {
                Address::progress(&homework.worksheet, &homework.student, None)
            });
            let kind = address.as_ref().map_or(kind, Address::as_str);
            Migrated { unreadable: vec![unreadable(kind, text, why)], ..Migrated::default() }
        }
    })
}

fn unreadable(kind: &str, text: &str, why: Error) -> Unreadable {
    Unreadable { key: format!("{kind} {:x}", digest(text)), text: text.into(), why }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Draft {
    pub text: Rc<str>,
    /// The latest last.
    earlier: Vec<Rc<str>>,
    /// The text came in a link.
    pub is_received: bool,
}

impl Draft {
    /// There is none if the person has written nothing of their own.
    pub(super) fn found(mut self, exercise: Exercise) -> Option<Found> {
        let text = if self.is_received { self.earlier.pop()? } else { self.text };
        let content = |text: Rc<str>| {
            let program = Program::new(exercise.language(), text);
            Content::Program(OwnProgram { id: exercise.name().into(), exercise, program }.into())
        };
        let version = |(text, back)| Version {
            content: content(text),
            saved: Instant::undated(back),
            cause: Cause::Replaced,
        };
        let versions = self.earlier.into_iter().rev().zip(1..).map(version).collect();
        Some(Found { versions, ..Found::copy(content(text), Instant::undated(0)) })
    }
}

fn read_program(exercise: &str, text: &str) -> Result<Vec<Found>> {
    #[derive(Deserialize)]
    struct Saved {
        draft: Draft,
    }
    version_of(text, 1)?;
    Ok(Vec::from_iter(parse::<Saved>(text)?.draft.found(choice(exercise)?)))
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct OldProgress {
    /// Counts the changes to answers.
    revision: u32,
    handed_in: Option<u32>,
    step: usize,
    /// By the step's number, which is both its ID and its fingerprint.
    entries: BTreeMap<u64, OldEntry>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct OldEntry {
    answer: Option<Raw>,
    is_checked: bool,
    verdict: Option<OldVerdict>,
    was_shown: bool,
    is_elsewhere: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct OldVerdict {
    share: f64,
    message: String,
}

impl From<OldProgress> for Progress {
    fn from(old: OldProgress) -> Self {
        let entry = |(number, entry): (u64, OldEntry)| {
            let migrated = Entry {
                answer: entry.answer,
                checked: entry.is_checked.then_some(number),
                verdict: entry
                    .verdict
                    .map(|OldVerdict { share, message }| Verdict { share, message }),
                was_shown: entry.was_shown,
                is_elsewhere: entry.is_elsewhere,
                changed: Instant(old.revision.into()),
            };
            (Id::from(&*number.to_string()), migrated)
        };
        let entries = old.entries.into_iter().map(entry).collect();
        let progress = Self { step: old.step, entries, ..Self::default() };
        let checksum = |revision| if revision == old.revision { progress.checksum() } else { 0 };
        Self { handed_in: old.handed_in.map(checksum), ..progress }
    }
}

pub(super) fn read_progress(text: &str) -> Result<Progress> {
    #[derive(Deserialize)]
    struct Saved {
        progress: OldProgress,
    }
    version_of(text, 1)?;
    Ok(parse::<Saved>(text)?.progress.into())
}

/// Blank work on a lesson and on homework, for the title and student in a key.
fn stand_ins(owner: &str) -> Result<[Progress; 2]> {
    let (title, student): (Rc<str>, Student) = parse(owner)?;
    Ok([Feedback::Lesson, Feedback::AtOnce].map(|feedback| {
        let worksheet =
            Worksheet { id: id_from_title(&title), title: title.clone(), feedback, steps: vec![] };
        Progress::new(worksheet.into(), student.clone())
    }))
}

/// It does not say whether it is a lesson's or homework, so where either fits it becomes both.
fn read_work(owner: &str, text: &str) -> Result<Vec<Found>> {
    let work = read_progress(text)?;
    let [lesson, homework] = stand_ins(owner)?;
    let is_lesson =
        lesson.student.id().is_empty() || work.entries.values().any(|entry| entry.was_shown);
    let found = |Progress { worksheet, student, .. }| {
        let progress = Progress { worksheet, student, ..work.clone() };
        Found::copy(Content::Progress(progress.into()), Instant::undated(0))
    };
    Ok([Some(lesson), (!is_lesson).then_some(homework)].into_iter().flatten().map(found).collect())
}

/// As many as can be read, even from a list that is cut short.
fn read_worksheets(text: &str) -> Migrated {
    const OPENING: &str = r#"{"version":1,"worksheets":["#;
    #[derive(Deserialize)]
    struct Saved {
        worksheets: Vec<Raw>,
    }
    let mut faults = Vec::new();
    let listed =
        version_of(text, 1).and_then(|_| parse(text)).map(|Saved { worksheets }| worksheets);
    let listed = listed.unwrap_or_else(|why| {
        faults.push(unreadable(WORKSHEETS, text, why));
        let mut rest = text.strip_prefix(OPENING).unwrap_or_default();
        Vec::from_iter(std::iter::from_fn(|| {
            let worksheet: Raw = Deserializer::from_str(rest).into_iter().next()?.ok()?;
            rest = rest.get(worksheet.as_str().len() + 1..).unwrap_or_default();
            Some(worksheet)
        }))
    });
    let read = |json: &Raw| {
        parse(json.as_str())
            .map_err(|why| faults.push(unreadable(WORKSHEETS, json.as_str(), why)))
            .ok()
    };
    Migrated { found: gathered(listed.iter().filter_map(read).collect()), unreadable: faults }
}

/// A title was its ID, so one with none needs another.
pub(super) fn with_id(worksheet: Worksheet) -> Worksheet {
    if !worksheet.title.trim().is_empty() {
        return worksheet;
    }
    Worksheet { id: Id::from(&*format!("{:x}", digest(&compact(&worksheet)))), ..worksheet }
}

/// `listed` has the latest first, and may have a copy of a worksheet for each time that it was
/// saved. Those become its earlier versions.
pub(super) fn gathered(listed: Vec<Worksheet>) -> Vec<Found> {
    let mut families: Vec<Vec<(usize, &Worksheet)>> = Vec::new();
    let begun = listed.iter().filter(|sheet| !sheet.steps.is_empty() || !sheet.title.is_empty());
    for (place, sheet) in begun.enumerate() {
        let is_kin = |family: &&mut Vec<(usize, &Worksheet)>| {
            family.iter().any(|(_, later)| is_copy(sheet, later, &listed))
        };
        match families.iter_mut().find(is_kin) {
            Some(family) => family.push((place, sheet)),
            None => families.push(vec![(place, sheet)]),
        }
    }
    let found = |family: Vec<(usize, &Worksheet)>| {
        let (place, latest) = family[0];
        let latest = with_id(latest.clone());
        let version = |&(place, copy): &(usize, &Worksheet)| {
            // One with a title of its own may have been handed out under it.
            let id = if copy.title.trim().is_empty() { &latest.id } else { &copy.id }.clone();
            let content = Content::Worksheet(Worksheet { id, ..copy.clone() }.into());
            Version { content, saved: Instant::undated(place), cause: Cause::Edited }
        };
        let versions = family[1..].iter().map(version).collect();
        Found {
            versions,
            ..Found::copy(Content::Worksheet(latest.into()), Instant::undated(place))
        }
    };
    families.into_iter().map(found).collect()
}

fn is_copy(earlier: &Worksheet, later: &Worksheet, all: &[Worksheet]) -> bool {
    if earlier.title.trim().is_empty() {
        let mut pairs = earlier.steps.iter().zip(&later.steps);
        return earlier.steps.len() <= later.steps.len()
            && pairs.all(|(one, other)| one.scenario == other.scenario);
    }
    // Typing a title leaves a trail of its beginnings. A single one may be a title in its own
    // right.
    let is_beginning = |sheet: &Worksheet| {
        sheet.id != later.id
            && !sheet.title.trim().is_empty()
            && later.title.starts_with(&*sheet.title)
            && sheet.steps == later.steps
    };
    let is_another = |sheet: &Worksheet| sheet.id != earlier.id && is_beginning(sheet);
    earlier.id == later.id || (is_beginning(earlier) && all.iter().any(is_another))
}
