//! Programs that were handed in as plain files: whose they are, and which tasks they answer.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::exercise::Exercise;
use super::gathering::{self, gather, has_entry};
use crate::error::{Error, Result, invalid, refuse};
use crate::formats::class::Received;
use crate::formats::gradebook::Uploader;
use crate::formats::json::Raw;
use crate::formats::program::{Files, Language};
use crate::formats::student::Student;
use crate::formats::submission::Submission;
use crate::formats::worksheet::Worksheet;

/// What a class keeps in place of a submission. Its tasks are found later, from the worksheet.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Handed {
    student: Student,
    program_files: Files,
}

/// One for each student in `files`, which were dropped as one thing called `name`.
pub(super) fn by_student(name: &str, files: Files, is_one_persons: bool) -> Vec<Received> {
    let mut folder = files.keys().next().map_or("", |first| first).to_owned();
    while !(folder.is_empty()
        || folder.ends_with('/') && files.keys().all(|path| path.starts_with(&folder)))
    {
        folder.pop();
    }
    let is_one_program = is_one_persons || gathering::are_parts_of_one(&files);
    let mut students = BTreeMap::<_, (Rc<str>, String, Files)>::new();
    for (path, text) in files {
        let inside = &path[folder.len()..];
        let (key, student, own) = match (Uploader::of(&path), inside.split_once('/')) {
            (Some(uploader), _) => (uploader.account(), uploader.name(), uploader.own_name(&path)),
            _ if is_one_program => (name, stem(name), inside.into()),
            (_, Some((top, own))) => (top, stem(top), own.into()),
            (_, None) => (stem(inside), stem(inside), inside.into()),
        };
        let blank = || (path.clone(), student.into(), Files::new());
        let (.., own_files) = students.entry(key.to_owned()).or_insert_with(blank);
        own_files.insert(own.into(), text);
    }
    let received = |(path, student, program_files): (Rc<str>, String, Files)| Received {
        name: path.to_string(),
        submission: Student::new(&student)
            .map(|student| Raw::of(&Handed { student, program_files })),
    };
    students.into_values().filter(|(.., files)| has_program(files)).map(received).collect()
}

fn has_program(files: &Files) -> bool {
    files.keys().any(|name| Language::of_file(name).is_some())
}

/// What one student handed in, as one submission. Its variant hangs on the ID that they typed, so
/// that stands: their own if a file has it, and otherwise the first.
pub(super) fn all_by(student: Student, mut received: Vec<Received>, files: Files) -> Vec<Received> {
    let typed = |file: &Received| {
        let fields = file.submission.as_ref().ok()?.json().object().ok()?;
        fields.required("student", Student::read).ok()
    };
    let ids = received.iter().filter_map(typed);
    let student = ids.min_by_key(|id| id.key() != student.key()).unwrap_or(student);
    for file in &mut received {
        if let Some(other) = typed(file).filter(|id| id.key() != student.key()) {
            file.submission = Err(invalid!("this has another ID, {}", other.id()));
        }
    }
    if let Some(name) = files.keys().find(|name| Language::of_file(name).is_some()) {
        let name = name.to_string();
        received.retain(|file| file.submission.is_ok() || !files.contains_key(&*file.name));
        let submission = Ok(Raw::of(&Handed { student, program_files: files }));
        received.push(Received { name, submission });
    }
    received
}

fn stem(name: &str) -> &str {
    let is_ending =
        |ending: &str| ending.eq_ignore_ascii_case("zip") || Language::of_file(name).is_some();
    name.rsplit_once('.').filter(|(_, ending)| is_ending(ending)).map_or(name, |(stem, _)| stem)
}

/// The answers in `raw`, if it holds plain files. Each doubt about them goes to `tell`.
pub(super) fn read(
    raw: &Raw,
    worksheet: &Worksheet,
    tell: impl FnMut(Error),
) -> Option<Result<Submission>> {
    raw.json().object().ok()?.get("programFiles").ok()??;
    Some(raw.json().read("a student's files").and_then(|handed| answers(handed, worksheet, tell)))
}

/// A task takes the files that define what it asks for. If none does, the first task takes them, as
/// it would a script: one in their language, if there is one.
fn answers(
    Handed { student, program_files: files }: Handed,
    worksheet: &Worksheet,
    mut tell: impl FnMut(Error),
) -> Result<Submission> {
    let tasks = worksheet.steps.iter().filter_map(|step| {
        Some((&step.id, Exercise::nearest(&step.scenario, step.program_task()?.language)))
    });
    let is_written_in =
        |language| files.keys().any(|name| Language::of_file(name) == Some(language));
    let mut answered = Vec::from_iter(tasks.clone().filter(|&(_, it)| has_entry(&files, it)));
    if answered.is_empty() {
        answered.extend(tasks.min_by_key(|(_, exercise)| !is_written_in(exercise.language())));
    }
    if answered.is_empty() {
        refuse!("this is a program, and the worksheet sets none");
    }
    let mut answers = BTreeMap::new();
    for (id, exercise) in answered {
        let program = gather(&files, &[exercise])?;
        if let Some(rival) = gathering::rival(&program, exercise) {
            tell(invalid!(
                "{} was marked, but {rival} is a whole program too",
                program.main_name()
            ));
        }
        answers.insert(id.clone(), Raw::of(&program));
    }
    Ok(Submission { student, answers, ..Submission::default() })
}
