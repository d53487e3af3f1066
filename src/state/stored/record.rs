//! A record or a version of one, as the store and files hold it.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{is_default, parse, version_of};
use crate::error::{Error, Result, refuse};
use crate::formats::class::Received;
use crate::formats::gradebook::{FillOptions, Gradebook, Pairings};
use crate::formats::id::Id;
use crate::formats::json::{Raw, compact};
use crate::formats::student::Student;
use crate::formats::worksheet::Worksheet;
use crate::named::Named;
use crate::state::clock::Instant;
use crate::state::progress::{Entry, Progress, Verdict};
use crate::state::record::{Cause, Class, Content, OwnProgram, Record, Version};
use crate::text::words::choice;

const VERSION: u128 = 1;

pub(in crate::state) fn write_record(record: &Record, revision: u64) -> String {
    compact(&StoredRecord { revision, ..StoredRecord::of(record) })
}

/// Gives its revision too.
pub(in crate::state) fn read_record(text: &str) -> Result<(Record, u64)> {
    let stored = StoredRecord::read(text)?;
    let revision = stored.revision;
    Ok((stored.record()?, revision))
}

pub(in crate::state) fn write_version(version: &Version) -> String {
    compact(&StoredRecord::of_version(version))
}

pub(in crate::state) fn read_version(text: &str) -> Result<Version> {
    let stored = StoredRecord::read(text)?;
    let cause = match stored.cause {
        Some(StoredCause::Replaced) => Cause::Replaced,
        Some(StoredCause::Clash) => Cause::Clash,
        None => Cause::Edited,
    };
    Ok(stored.record()?.version(cause))
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct StoredRecord {
    version: u128,
    #[serde(default, skip_serializing_if = "is_default")]
    revision: u64,
    saved: Instant,
    #[serde(default, skip_serializing_if = "is_default")]
    writer: Id,
    #[serde(default, skip_serializing_if = "is_default")]
    is_deleted: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    has_clash: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    cause: Option<StoredCause>,
    content: StoredContent,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredCause {
    Replaced,
    Clash,
}

impl StoredRecord {
    pub(super) fn of(record: &Record) -> Self {
        Self {
            version: VERSION,
            revision: 0,
            saved: record.saved,
            writer: record.writer.clone(),
            is_deleted: record.is_deleted,
            has_clash: record.has_clash,
            cause: None,
            content: StoredContent::of(&record.content),
        }
    }

    pub(super) fn of_version(Version { content, saved, cause }: &Version) -> Self {
        let cause = match cause {
            Cause::Edited => None,
            Cause::Replaced => Some(StoredCause::Replaced),
            Cause::Clash => Some(StoredCause::Clash),
        };
        Self { cause, ..Self::of(&Record::new(content.clone(), *saved)) }
    }

    fn read(text: &str) -> Result<Self> {
        version_of(text, VERSION)?;
        parse(text)
    }

    fn record(self) -> Result<Record> {
        let Self { saved, writer, is_deleted, has_clash, content, .. } = self;
        Ok(Record { content: content.content()?, saved, writer, is_deleted, has_clash })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredContent {
    Worksheet(Rc<Worksheet>),
    Work { worksheet: Rc<Worksheet>, student: Student, answers: StoredAnswers },
    Program { id: Id, exercise: String, text: Rc<str> },
    Class(StoredClass),
}

impl StoredContent {
    fn of(content: &Content) -> Self {
        match content {
            Content::Worksheet(worksheet) => Self::Worksheet(worksheet.clone()),
            Content::Progress(progress) => Self::Work {
                worksheet: progress.worksheet.clone(),
                student: progress.student.clone(),
                answers: StoredAnswers::of(progress),
            },
            Content::Program(program) => Self::Program {
                id: program.id.clone(),
                exercise: program.exercise.name().into(),
                text: program.text.clone(),
            },
            Content::Class(class) => Self::Class(StoredClass::of(class)),
        }
    }

    fn content(self) -> Result<Content> {
        Ok(match self {
            Self::Worksheet(worksheet) => Content::Worksheet(worksheet),
            Self::Work { worksheet, student, answers } => {
                Content::Progress(answers.progress(worksheet, student).into())
            }
            Self::Program { id, exercise, text } => {
                Content::Program(OwnProgram { id, exercise: choice(&exercise)?, text }.into())
            }
            Self::Class(class) => Content::Class(class.class()?.into()),
        })
    }
}

/// A student's work, without whose it is or what it is for.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct StoredAnswers {
    step: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    handed_in: Option<Checksum>,
    steps: BTreeMap<Id, StoredEntry>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct StoredEntry {
    answer: Option<Raw>,
    changed: Instant,
    #[serde(skip_serializing_if = "Option::is_none")]
    checked: Option<Checksum>,
    /// The share of the points, and the message.
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<(f64, String)>,
    #[serde(skip_serializing_if = "is_default")]
    was_shown: bool,
    #[serde(skip_serializing_if = "is_default")]
    is_elsewhere: bool,
}

/// It is written as text, since JavaScript would round it.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
struct Checksum(u64);

impl From<Checksum> for String {
    fn from(Checksum(number): Checksum) -> Self {
        format!("{number:x}")
    }
}

impl TryFrom<String> for Checksum {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> std::result::Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}

impl StoredAnswers {
    pub(super) fn of(progress: &Progress) -> Self {
        let stored = |(step, entry): (&Id, &Entry)| {
            let Entry { answer, checked, verdict, was_shown, is_elsewhere, changed } =
                entry.clone();
            let checked = checked.map(Checksum);
            let verdict = verdict.map(|verdict| (verdict.share, verdict.message));
            (
                step.clone(),
                StoredEntry { answer, changed, checked, verdict, was_shown, is_elsewhere },
            )
        };
        Self {
            step: progress.step,
            handed_in: progress.handed_in.map(Checksum),
            steps: progress.entries.iter().map(stored).collect(),
        }
    }

    pub(super) fn progress(self, worksheet: Rc<Worksheet>, student: Student) -> Progress {
        let live = |(step, entry): (Id, StoredEntry)| {
            let StoredEntry { answer, changed, checked, verdict, was_shown, is_elsewhere } = entry;
            let checked = checked.map(|Checksum(number)| number);
            let verdict = verdict.map(|(share, message)| Verdict { share, message });
            (step, Entry { answer, checked, verdict, was_shown, is_elsewhere, changed })
        };
        Progress {
            worksheet,
            student,
            step: self.step,
            handed_in: self.handed_in.map(|Checksum(number)| number),
            entries: self.steps.into_iter().map(live).collect(),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct StoredClass {
    id: Id,
    worksheet: Rc<Worksheet>,
    files: Vec<(String, StoredFile)>,
    gradebook: Option<StoredGradebook>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredFile {
    Submission(Raw),
    Fault(String),
}

#[derive(Serialize, Deserialize)]
struct StoredGradebook {
    name: String,
    separator: char,
    rows: Vec<Vec<String>>,
    options: Option<StoredOptions>,
    pairings: Pairings,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct StoredOptions {
    id: usize,
    mark: Option<usize>,
    out_of: Rc<str>,
    overwrites: bool,
}

impl StoredClass {
    fn of(class: &Class) -> Self {
        let file = |file: &Rc<Received>| match &file.submission {
            Ok(json) => (file.name.clone(), StoredFile::Submission(json.clone())),
            Err(fault) => (file.name.clone(), StoredFile::Fault(fault.to_string())),
        };
        let gradebook = class.gradebook.as_ref().map(|(name, gradebook)| StoredGradebook {
            name: name.clone(),
            separator: gradebook.separator().into(),
            rows: gradebook.rows().into(),
            options: class.options.clone().map(|FillOptions { id, mark, out_of, overwrites }| {
                StoredOptions { id, mark, out_of, overwrites }
            }),
            pairings: class.pairings.clone(),
        });
        let files = class.files.iter().map(file).collect();
        Self { id: class.id.clone(), worksheet: class.worksheet.clone(), files, gradebook }
    }

    fn class(self) -> Result<Class> {
        let file = |(name, file)| match file {
            StoredFile::Submission(json) => Rc::new(Received { name, submission: Ok(json) }),
            StoredFile::Fault(why) => {
                Rc::new(Received { name, submission: Err(Error::Invalid(why)) })
            }
        };
        let files = Rc::new(self.files.into_iter().map(file).collect());
        let class = Class { id: self.id, worksheet: self.worksheet, files, ..Class::default() };
        let Some(StoredGradebook { name, separator, rows, options, pairings }) = self.gradebook
        else {
            return Ok(class);
        };
        let gradebook = Gradebook::from_rows(rows, separator as u8)?;
        let last_column =
            options.as_ref().map_or(0, |options| options.id.max(options.mark.unwrap_or(0)));
        let last_row = pairings.values().copied().max().unwrap_or(0);
        if last_column >= gradebook.headings().len() || last_row >= gradebook.rows().len() {
            refuse!("a column or a pairing is outside the gradebook");
        }
        let options = options.map(|StoredOptions { id, mark, out_of, overwrites }| FillOptions {
            id,
            mark,
            out_of,
            overwrites,
        });
        Ok(Class { gradebook: Some((name, gradebook.into())), options, pairings, ..class })
    }
}
