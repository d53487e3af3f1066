//! A record or a version of one, as the store and files hold it.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::checksum::Checksum;
use super::class::StoredClass;
use super::{is_default, parse, version_of};
use crate::course::exercise::Exercise;
use crate::error::Result;
use crate::formats::id::Id;
use crate::formats::json::{Raw, compact};
use crate::formats::program::{Files, Program};
use crate::formats::student::Student;
use crate::formats::worksheet::Worksheet;
use crate::named::Named;
use crate::state::clock::Instant;
use crate::state::progress::{Entry, Progress, Verdict};
use crate::state::record::{Cause, Content, OwnProgram, Record, Version};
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
    Work {
        worksheet: Rc<Worksheet>,
        student: Student,
        answers: StoredAnswers,
    },
    Program {
        id: Id,
        exercise: String,
        text: Rc<str>,
        #[serde(default, skip_serializing_if = "is_default")]
        name: Option<Rc<str>>,
        #[serde(default, skip_serializing_if = "is_default")]
        files: Files,
    },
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
            Content::Program(own) => {
                let Program { source: text, name, files, .. } = own.program.clone();
                Self::Program {
                    id: own.id.clone(),
                    exercise: own.exercise.name().into(),
                    text,
                    name,
                    files,
                }
            }
            Content::Class(class) => Self::Class(StoredClass::of(class)),
        }
    }

    fn content(self) -> Result<Content> {
        Ok(match self {
            Self::Worksheet(worksheet) => Content::Worksheet(worksheet),
            Self::Work { worksheet, student, answers } => {
                Content::Progress(answers.progress(worksheet, student).into())
            }
            Self::Program { id, exercise, text, name, files } => {
                let exercise: Exercise = choice(&exercise)?;
                let program = Program { language: exercise.language(), source: text, name, files };
                Content::Program(OwnProgram { id, exercise, program }.into())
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
    #[serde(skip_serializing_if = "Option::is_none")]
    platform_attempt: Option<Id>,
    #[serde(skip_serializing_if = "Option::is_none")]
    receipt: Option<Instant>,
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
            platform_attempt: progress.platform_attempt.clone(),
            receipt: progress.receipt,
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
            platform_attempt: self.platform_attempt,
            receipt: self.receipt,
            step: self.step,
            handed_in: self.handed_in.map(|Checksum(number)| number),
            entries: self.steps.into_iter().map(live).collect(),
        }
    }
}
