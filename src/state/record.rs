//! The things that a person makes, and what is known of each besides.

use std::fmt;
use std::rc::Rc;

use super::clock::Instant;
use super::progress::Progress;
use crate::course::exercise::Exercise;
use crate::course::marking::Markbook;
use crate::course::overrides::Overrides;
use crate::formats::class::Received;
use crate::formats::gradebook::{FillOptions, Gradebook, Pairings};
use crate::formats::id::Id;
use crate::formats::json::compact;
use crate::formats::program::Program;
use crate::formats::student::Student;
use crate::formats::worksheet::Worksheet;

/// What every address of one kind begins with.
pub(crate) const WORKSHEETS: &str = "worksheet:";
pub(crate) const PROGRESS: &str = "work:";
pub(crate) const PROGRAMS: &str = "program:";
pub(crate) const CLASSES: &str = "class:";

/// A record's kind and ID. The ID is in JSON, so that no address is the beginning of another.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Address(Rc<str>);

impl Address {
    pub(crate) fn worksheet(id: &Id) -> Self {
        Self::new(WORKSHEETS, id)
    }

    /// Practice in a lesson is kept apart from the same worksheet set as homework.
    pub(crate) fn progress(worksheet: &Worksheet, student: &Student, attempt: Option<&Id>) -> Self {
        let kind = if worksheet.is_lesson() { "lesson" } else { "homework" };
        let key = student.key();
        let parts = [worksheet.id.as_str(), &key, kind].into_iter().chain(attempt.map(Id::as_str));
        Self::new(PROGRESS, &Vec::from_iter(parts))
    }

    pub(crate) fn program(id: &Id) -> Self {
        Self::new(PROGRAMS, id)
    }

    pub(crate) fn class(id: &Id) -> Self {
        Self::new(CLASSES, id)
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    fn new(kind: &str, id: &impl serde::Serialize) -> Self {
        Self(format!("{kind}{}", compact(id)).into())
    }
}

impl From<&str> for Address {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

/// A program that was written in Code, outside any worksheet's task.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct OwnProgram {
    pub id: Id,
    pub exercise: Exercise,
    pub program: Program,
}

/// What a class has handed in, and how its marks go into a gradebook.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Class {
    /// Its worksheet's, unless it is a copy.
    pub id: Id,
    /// As it was when the class last changed, in case the instructor's own is deleted.
    pub worksheet: Rc<Worksheet>,
    pub files: Rc<Vec<Rc<Received>>>,
    /// By its file's name.
    pub gradebook: Option<(String, Rc<Gradebook>)>,
    /// With none, the likely ones are used.
    pub options: Option<FillOptions>,
    pub pairings: Pairings,
    pub overrides: Rc<Overrides>,
    /// Those of programs, which are slow to work out again.
    pub marks: Rc<Markbook>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Content {
    Worksheet(Rc<Worksheet>),
    Progress(Rc<Progress>),
    Program(Rc<OwnProgram>),
    Class(Rc<Class>),
}

impl Content {
    pub(crate) fn address(&self) -> Address {
        match self {
            Self::Worksheet(worksheet) => Address::worksheet(&worksheet.id),
            Self::Progress(work) => {
                Address::progress(&work.worksheet, &work.student, work.platform_attempt.as_ref())
            }
            Self::Program(program) => Address::program(&program.id),
            Self::Class(class) => Address::class(&class.id),
        }
    }

    /// About how many characters it would take to make again.
    pub(crate) fn size(&self) -> usize {
        const ITEM: usize = 100;
        match self {
            Self::Worksheet(worksheet) => {
                let steps = worksheet.steps.iter().map(|step| {
                    let programming = step.program_task().map_or(0, |task| {
                        task.starter.as_deref().map_or(0, str::len)
                            + task.model.as_ref().map_or(0, Program::size)
                            + ITEM * (task.puzzles.len() + task.secret.len())
                    });
                    ITEM + step.text.len() + step.then.len() + programming
                });
                worksheet.title.len() + steps.sum::<usize>()
            }
            Self::Progress(progress) => {
                progress.answers().map(|(_, answer)| answer.as_str().len()).sum()
            }
            Self::Program(own) => own.program.size(),
            Self::Class(class) => {
                ITEM * (class.files.len()
                    + class.pairings.len()
                    + class.gradebook.iter().len()
                    + class.overrides.0.len())
            }
        }
    }

    /// Where a person is, and what the page has worked out, are no part of what they made.
    pub(super) fn is_same_work(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Progress(one), Self::Progress(other)) => one.answers().eq(other.answers()),
            (Self::Class(one), Self::Class(other)) => {
                Class { marks: other.marks.clone(), ..(**one).clone() } == **other
            }
            _ => self == other,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record {
    pub content: Content,
    pub saved: Instant,
    /// The visit to the page that last changed it, whose later changes all build on this.
    pub writer: Id,
    /// It is in the bin, from where it can be brought back.
    pub is_deleted: bool,
    /// It was changed in two places at once, and the person has yet to say that they know.
    pub has_clash: bool,
}

impl Record {
    pub(super) fn new(content: Content, saved: Instant) -> Self {
        Self { content, saved, writer: Id::default(), is_deleted: false, has_clash: false }
    }

    pub(super) fn version(&self, cause: Cause) -> Version {
        Version { content: self.content.clone(), saved: self.saved, cause }
    }
}

/// What a record held before.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Version {
    pub content: Content,
    pub saved: Instant,
    pub cause: Cause,
}

/// Why a version was kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Edited,
    /// Something else was put in its place.
    Replaced,
    /// It is one side of a clash.
    Clash,
}

/// A record from outside the store, which is yet to be reconciled with the one that is there.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Found {
    pub record: Record,
    pub versions: Vec<Version>,
    pub origin: Origin,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Origin {
    /// A file, a course platform, or where version 1 kept it.
    Copy,
    /// A tab that closed before it had stored its change to `base`.
    Unsent { base: Option<Record> },
}

impl Found {
    pub(crate) fn copy(content: Content, saved: Instant) -> Self {
        Self { record: Record::new(content, saved), versions: Vec::new(), origin: Origin::Copy }
    }
}

/// Something in storage that this page cannot read, and so leaves alone.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Unreadable {
    /// It begins as the address of what it was meant to be, as far as that is known.
    pub key: String,
    pub text: Rc<str>,
    pub why: crate::Error,
}
