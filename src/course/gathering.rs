//! A program, from the files that a student has: which is the main one, and which go with it.

use std::rc::Rc;

use strum::VariantArray;

use super::exercise::Exercise;
use crate::error::{Result, refuse};
use crate::formats::archive::{self, Archive};
use crate::formats::decode;
use crate::formats::program::{Files, Language, MAX_FILES, Program};

/// How a line begins in a file that runs by itself.
const SCRIPT_MARKS: [&str; 4] = ["main:-", "main(", ":-initialization", "if__name__"];
const LOADING_MARKS: [&str; 3] = ["import ", "from ", ":-"];
const DATA_ENDINGS: [&str; 3] = [".txt", ".json", ".csv"];

/// The texts in some files and zips. Of a zip's, only those that a program could use are read.
pub(crate) fn unpack(chosen: Vec<(String, Rc<[u8]>)>) -> Result<Files> {
    let mut files = Files::new();
    for (name, bytes) in chosen {
        if !archive::is_one(&bytes) {
            files.insert((*name).into(), text(&bytes).map_err(|error| error.at(&name))?);
            continue;
        }
        let mut zip = Archive::open(bytes).map_err(|error| error.at(&name))?;
        for (index, name) in std::mem::take(&mut zip.files) {
            let mut read = || text(&zip.unpack(index)?).map_err(|error| error.at(&name));
            if Language::of_file(&name).is_some() {
                files.insert((*name).into(), read()?);
            } else if is_data(&name) {
                files.extend(read().map(|text| ((*name).into(), text)));
            }
        }
    }
    Ok(files)
}

fn text(bytes: &[u8]) -> Result<Rc<str>> {
    Ok(decode(bytes)?.replace("\r\n", "\n").into())
}

pub(super) fn is_data(name: &str) -> bool {
    DATA_ENDINGS.iter().any(|ending| name.ends_with(ending))
}

/// The program for whichever of the `exercises` it best suits. A lone file of no known ending is
/// taken to be for the first.
pub(crate) fn gather(files: &Files, exercises: &[Exercise]) -> Result<Program> {
    let candidates = files.iter().filter_map(|(name, text)| {
        let language = Language::of_file(name)?;
        let exercise = exercises.iter().find(|exercise| exercise.language() == language);
        let marks = exercise.iter().flat_map(|it| it.entry_marks().iter().chain(&SCRIPT_MARKS));
        let rank = marks.enumerate().find(|(_, mark)| has_line(text, mark)).map(|(rank, _)| rank);
        Some(((exercise.is_none(), rank.unwrap_or(usize::MAX), name.len()), name, language))
    });
    let program = match (candidates.min_by_key(|&(merit, ..)| merit), files.values().next()) {
        (Some((_, main, language)), _) => around(main, language, files),
        (None, Some(text)) if files.len() == 1 => {
            Program::new(exercises[0].language(), text.clone())
        }
        (None, _) => refuse!("there is no .pl or .py file here"),
    };
    program.is_sound().map(|()| program)
}

/// The same, but the file called `first` is the main one unless only another defines the entry.
#[cfg(feature = "cli")]
pub(crate) fn led_by(first: &str, files: Files, exercise: Exercise) -> Result<Program> {
    let own = Files::from_iter(files.get_key_value(first).map(|(a, b)| (a.clone(), b.clone())));
    if own.is_empty() || (!has_entry(&own, exercise) && has_entry(&files, exercise)) {
        return gather(&files, &[exercise]);
    }
    let program = Program::of_files(exercise.language(), first, files);
    program.is_sound().map(|()| program)
}

/// `main`, with what is in its folder: programs in its language, and data that one of them names.
fn around(main: &str, language: Language, files: &Files) -> Program {
    let folder = &main[..main.rfind('/').map_or(0, |slash| slash + 1)];
    let inside =
        || files.iter().filter_map(|(path, text)| Some((path.strip_prefix(folder)?, text)));
    let is_source = |name: &str| Language::of_file(name) == Some(language);
    let sources = Vec::from_iter(inside().filter(|(name, _)| is_source(name)));
    let is_named = |name: &str| sources.iter().any(|(_, text)| text.contains(name));
    let kept = inside().filter(|(name, _)| is_source(name) || (is_data(name) && is_named(name)));
    let kept = kept.map(|(name, text)| (name.into(), text.clone())).collect();
    Program::of_files(language, &main[folder.len()..], kept)
}

/// Whether any of the files defines what `exercise` asks for.
pub(super) fn has_entry(files: &Files, exercise: Exercise) -> bool {
    exercise.entry_marks().iter().any(|mark| defining(files, exercise, mark) > 0)
}

/// Whether they are one person's program: one loads another, and no two define the same entry.
pub(super) fn are_parts_of_one(files: &Files) -> bool {
    let is_shared = |&exercise: &Exercise| {
        exercise.entry_marks().iter().any(|mark| defining(files, exercise, mark) > 1)
    };
    let sources = || files.keys().filter(|name| Language::of_file(name).is_some());
    let is_loaded =
        |path: &Rc<str>| files.iter().any(|(other, text)| other != path && loads(text, path));
    sources().count() <= MAX_FILES
        && !Exercise::VARIANTS.iter().any(is_shared)
        && sources().any(is_loaded)
}

/// A file beside the main one that defines an entry too, and that no other loads.
pub(super) fn rival(program: &Program, exercise: Exercise) -> Option<&str> {
    let is_rival = |(name, text): &(&Rc<str>, &Rc<str>)| {
        exercise.entry_marks().iter().any(|mark| has_line(text, mark))
            && !program.all_files().any(|(other, text)| other != &***name && loads(text, name))
    };
    program.files.iter().find(is_rival).map(|(name, _)| &**name)
}

fn loads(text: &str, path: &str) -> bool {
    let stem = path.rsplit('/').next().and_then(|name| name.split('.').next());
    let is_loading = |line: &&str| LOADING_MARKS.iter().any(|mark| line.starts_with(mark));
    let words = |line| str::split(line, |c: char| !c.is_alphanumeric() && c != '_');
    text.lines().filter(is_loading).flat_map(words).any(|word| Some(word) == stem)
}

fn defining(files: &Files, exercise: Exercise, mark: &str) -> usize {
    let is_in_language = |name: &str| Language::of_file(name) == Some(exercise.language());
    files.iter().filter(|(name, text)| is_in_language(name) && has_line(text, mark)).count()
}

/// Whether a line that is not indented begins with `mark`, spaces aside.
fn has_line(text: &str, mark: &str) -> bool {
    let begins = |line: &str| line.chars().filter(|&c| c != ' ').take(mark.len()).eq(mark.chars());
    text.lines().any(|line| !line.starts_with(' ') && begins(line))
}
