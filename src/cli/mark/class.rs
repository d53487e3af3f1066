//! The worksheet and the submissions that the arguments name.

use std::collections::BTreeSet;
use std::path::Path;
use std::rc::Rc;

use walkdir::{DirEntry, WalkDir};

use crate::cli::arguments::Mark;
use crate::cli::files::{self, at, slashed};
use crate::cli::terminal;
use crate::course::intake::{Dropped, Intake};
use crate::error::{Result, invalid, refuse};
use crate::formats::archive;
use crate::formats::class::Received;
use crate::formats::input::decode_any_size;
use crate::formats::program::Language;
use crate::formats::student::Student;
use crate::formats::worksheet::Worksheet;
use crate::state::record::{Class, Content};
use crate::state::stored::file;
use crate::work::finish;

pub(super) fn read(arguments: &Mark) -> Result<Class> {
    let mut class = opened(&arguments.worksheet)?;
    let mut files = Rc::unwrap_or_clone(class.files);
    if arguments.paths.is_empty() && files.is_empty() {
        refuse!("name the submissions after the worksheet");
    }
    let mut intake = Intake::new(arguments.student.as_deref().map(Student::new).transpose()?);
    let mut programs = Vec::new();
    for path in &arguments.paths {
        let name = name_of(path);
        path.metadata().map_err(at(path))?;
        if path.is_dir() {
            finish(async |work| intake.add_folder(&name, folder(path), work).await)?;
            continue;
        }
        let bytes = files::bytes(path).map(Rc::<[u8]>::from);
        match bytes.as_ref().ok().and_then(|bytes| saved_class(bytes, &class.worksheet)) {
            Some(saved) => files.extend(without_rulings(saved, path)),
            None if Language::of_file(&name).is_some() => programs.push((path, name, bytes)),
            None => finish(async |work| intake.add_file(Dropped { name, bytes }, work).await)?,
        }
    }
    // From `class/*/agent.py` they all have one name, and their folders say whose each is.
    let names = BTreeSet::from_iter(programs.iter().map(|(_, name, _)| name));
    if names.len() < programs.len() {
        let by_path =
            programs.into_iter().map(|(path, _, bytes)| Dropped { name: slashed(path), bytes });
        finish(async |work| intake.add_folder("", by_path, work).await)?;
    } else {
        for (_, name, bytes) in programs {
            finish(async |work| intake.add_file(Dropped { name, bytes }, work).await)?;
        }
    }
    let mut received = intake.close()?;
    let known = BTreeSet::from_iter(files.iter().map(|file| file.key()));
    received.retain(|file| !known.contains(&file.key()));
    files.extend(received.into_iter().map(Rc::new));
    class.files = files.into();
    Ok(class)
}

pub(in crate::cli) fn worksheet_in(path: &Path) -> Result<Rc<Worksheet>> {
    Ok(opened(path)?.worksheet)
}

/// A worksheet, or a class with its worksheet.
fn opened(path: &Path) -> Result<Class> {
    let text = decode_any_size(&files::bytes(path)?).map_err(at(path))?;
    if !file::is_meant(&text) {
        let worksheet = Worksheet::from_own_json(&text).map_err(at(path))?.into();
        return Ok(Class { worksheet, ..Class::default() });
    }
    match &classes(&text).map_err(at(path))?[..] {
        [class] => Ok(class.clone()),
        [] => Err(at(path)(
            "this saved work has no class in it; in Marks, save the class for another marker",
        )),
        _ => Err(at(path)("this has several classes in it; in Marks, save just one")),
    }
}

fn saved_class(bytes: &[u8], worksheet: &Worksheet) -> Option<Class> {
    let classes = classes(std::str::from_utf8(bytes).ok()?).ok()?;
    classes.into_iter().find(|class| class.worksheet.id == worksheet.id)
}

/// Among the submissions, it could be a file that a student has made to give themselves marks.
fn without_rulings(class: Class, path: &Path) -> Vec<Rc<Received>> {
    if !class.overrides.0.is_empty() {
        terminal::warn(at(path)("its marks by hand count only if it is in the worksheet's place"));
    }
    Rc::unwrap_or_clone(class.files)
}

/// Each with the instructor's own copy of its worksheet, which may be the newer.
fn classes(text: &str) -> Result<Vec<Class>> {
    let saved = file::read(text)?;
    if let Some(fault) = saved.faults.first() {
        refuse!("part of it cannot be read: {fault}");
    }
    let kept =
        || saved.found.iter().filter(|it| !it.record.is_deleted).map(|it| &it.record.content);
    let class = |content: &Content| {
        let Content::Class(class) = content else { return None };
        let own = kept().find_map(|content| match content {
            Content::Worksheet(own) if own.id == class.worksheet.id => Some(own),
            _ => None,
        });
        Some(Class { worksheet: own.unwrap_or(&class.worksheet).clone(), ..(**class).clone() })
    };
    Ok(kept().filter_map(class).collect())
}

fn name_of(path: &Path) -> String {
    let whole = std::path::absolute(path).unwrap_or(path.into());
    whole.file_name().unwrap_or_default().to_string_lossy().into()
}

/// Links are not followed: a student's could point at another's work, or at the secrets.
fn folder(root: &Path) -> impl Iterator<Item = Dropped> {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_own = name.starts_with('.') || name == "__pycache__" || archive::is_clutter(&name);
        entry.depth() == 0 || !is_own
    };
    let entries = WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(is_wanted);
    entries.filter_map(move |entry| {
        let (path, bytes) = match &entry {
            Ok(entry) if entry.file_type().is_dir() || entry.depth() == 0 => return None,
            Ok(entry) if entry.file_type().is_file() => (entry.path(), files::bytes(entry.path())),
            Ok(entry) => (entry.path(), Err(invalid!("this is a link, and not a file"))),
            Err(error) => (error.path()?, Err(invalid!("{error}"))),
        };
        Some(Dropped { name: slashed(path.strip_prefix(root).ok()?), bytes: bytes.map(Rc::from) })
    })
}
