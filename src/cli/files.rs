//! Reading what the arguments name, and writing a file without harming one that is there.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;

use tempfile::NamedTempFile;

use super::terminal;
use crate::bridge::Bridge;
use crate::course::exercise::Exercise;
use crate::course::gathering;
use crate::error::{Error, Result, invalid, refuse};
use crate::formats::link::{self, Linked};
use crate::formats::program::{Language, Program};
use crate::formats::reading::{Picks, Reader};
use crate::formats::scenario::PuzzleKind;
use crate::formats::worksheet::Worksheet;
use crate::formats::{Parsed, Scenario, archive, decode};
use crate::work::finish;

const NOT_A_PUZZLE: &str = "this is a worksheet, and a single puzzle is needed: export one step's";

/// Says which file a fault is in.
pub(super) fn at<E: Display>(path: &Path) -> impl Fn(E) -> Error {
    move |error| {
        let cause = error.to_string();
        invalid!("{}: {}", path.display(), cause.split(" (os error").next().unwrap_or_default())
    }
}

/// As a zip would name it.
pub(super) fn slashed(path: &Path) -> String {
    let names = path.components().filter(|part| matches!(part, Component::Normal(_)));
    Vec::from_iter(names.map(|name| name.as_os_str().to_string_lossy())).join("/")
}

pub(super) fn bytes(path: &Path) -> Result<Vec<u8>> {
    let source: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(path).map_err(at(path))?),
    };
    let mut bytes = Vec::new();
    source.take(archive::MAX_BYTES + 1).read_to_end(&mut bytes).map_err(at(path))?;
    archive::within_limit(bytes.len() as u64).map_err(at(path))?;
    Ok(bytes)
}

pub(super) fn text(path: &Path) -> Result<String> {
    decode(&bytes(path)?).map_err(at(path))
}

/// The page's address and the fragment, if `text` is a link.
pub(super) fn as_link(text: &str) -> Option<(&str, &str)> {
    let (page, fragment) = text.trim().rsplit_once('#').unwrap_or(("", text.trim()));
    let version = fragment.strip_prefix('v')?.split_once('-')?.0;
    let is_link = !page.contains('\n') && version.parse::<u32>().is_ok();
    (is_link && !Path::new(text).exists()).then_some((page, fragment))
}

pub(super) fn puzzle(argument: &Path) -> Result<Scenario> {
    if let Some((_, fragment)) = argument.to_str().and_then(as_link) {
        return linked(fragment);
    }
    let text = text(argument)?;
    let Parsed { scenario, notes } = match as_link(&text) {
        Some((_, fragment)) => return linked(fragment).map_err(at(argument)),
        None if Worksheet::is_meant(&text) => return Err(at(argument)(NOT_A_PUZZLE)),
        None => parse(&text).map_err(at(argument))?,
    };
    notes.iter().for_each(terminal::note);
    Ok(scenario)
}

fn linked(fragment: &str) -> Result<Scenario> {
    match link::read(fragment)? {
        Linked::Puzzle(linked) => Ok(linked.0),
        Linked::Worksheet(_) | Linked::Replay(_) => refuse!("{NOT_A_PUZZLE}"),
    }
}

/// A file that gives no limit has none, as there is no puzzle on show to lend one.
fn parse(text: &str) -> Result<Parsed> {
    let zurg = Bridge::default();
    let defaults = &Bridge::new(zurg.toys().to_vec(), zurg.capacity(), None)?;
    let picks = &Picks::default();
    let reader = Reader { defaults, puzzle: PuzzleKind::Bridge, only: false, picks };
    finish(async |work| reader.read(text, work).await).parsed
}

/// The files go by their paths from the first one's folder.
pub(super) fn program(paths: &[PathBuf], scenario: &Scenario) -> Result<Program> {
    let folder = paths[0].parent().unwrap_or(Path::new(""));
    let name = |path: &Path| {
        let below = path.strip_prefix(folder).ok();
        let below = below.filter(|below| below.is_relative() && !below.starts_with(".."));
        slashed(below.or(path.file_name().map(Path::new)).unwrap_or(path))
    };
    let read = |path: &PathBuf| Ok((name(path), Rc::from(bytes(path)?)));
    let files = gathering::unpack(paths.iter().map(read).collect::<Result<_>>()?)?;
    let first = name(&paths[0]);
    let is_zip = !files.contains_key(&*first);
    let zipped = files.keys().filter(|_| is_zip).find_map(|name| Language::of_file(name));
    let Some(language) = Language::of_file(&first).or(zipped) else {
        return Err(at(&paths[0])("a program's name must end in .pl or .py"));
    };
    gathering::led_by(&first, files, Exercise::of(scenario, language)?)
}

/// A file that is to be written. It appears whole, or not at all.
pub(super) struct Output {
    path: PathBuf,
    draft: NamedTempFile,
}

impl Output {
    /// Fails now, and not after the work is done.
    pub(super) fn reserve(path: &Path, may_overwrite: bool) -> Result<Self> {
        if !may_overwrite && path.symlink_metadata().is_ok() {
            return Err(at(path)("it exists already; add --force to overwrite it"));
        }
        let folder = path.parent().filter(|folder| *folder != Path::new(""));
        let draft = NamedTempFile::new_in(folder.unwrap_or(Path::new(".")));
        let draft = draft.map_err(|error| at(path)(error.kind()))?;
        Ok(Self { path: path.into(), draft })
    }

    pub(super) fn write(mut self, contents: &[u8]) -> Result<()> {
        self.draft.write_all(contents).map_err(at(&self.path))?;
        self.draft.persist(&self.path).map(drop).map_err(|failed| at(&self.path)(failed.error))
    }
}
