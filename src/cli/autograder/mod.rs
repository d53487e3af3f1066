//! `autograder`: a zip for Gradescope that holds the worksheet and this command.

use std::env;
use std::path::Path;

use include_dir::{Dir, DirEntry, include_dir};

use super::arguments::Autograder;
use super::engine::{PROLOG_HOST, PYTHON_HOST};
use super::files::{self, Output, at, slashed};
use super::mark::worksheet_in;
use super::terminal::{self, Status};
use crate::course::variants::Master;
use crate::error::Result;
use crate::formats::archive;
use crate::named::Named;
use crate::work::finish;

/// Gradescope builds the command from this, if it cannot run the one that made the zip.
static SOURCE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");
const MANIFEST: &str = include_str!("../../../Cargo.toml");
const LOCK: &str = include_str!("../../../Cargo.lock");

pub(super) fn write(Autograder { worksheet: path, output, force }: &Autograder) -> Result<Status> {
    let worksheet = worksheet_in(path)?;
    finish(async |work| Master::of(worksheet.clone(), work).await).map_err(at(path))?;
    let reserved = Output::reserve(output, *force)?;
    let languages = worksheet.steps.iter().filter_map(|step| step.program_task());
    let languages = String::from_iter(languages.map(|task| format!("{}\n", task.language.name())));
    let worksheet = worksheet.to_json();
    let mut entries = Vec::from(
        [
            ("setup.sh", include_str!("setup.sh")),
            ("run_autograder", include_str!("run_autograder")),
            ("worksheet.json", &worksheet),
            ("languages.txt", &languages),
            ("crate/Cargo.toml", MANIFEST),
            ("crate/Cargo.lock", LOCK),
        ]
        .map(|(name, text)| (name.to_owned(), text.as_bytes())),
    );
    add_folder(&mut entries, "crate/src", &SOURCE);
    add_folder(&mut entries, "crate/static/code/prolog", &PROLOG_HOST);
    add_folder(&mut entries, "crate/static/code/python", &PYTHON_HOST);
    let executable = env::current_exe().ok().filter(|_| cfg!(target_os = "linux"));
    let executable = executable.map(|path| files::bytes(&path)).transpose()?;
    entries.extend(executable.as_deref().map(|bytes| ("torch-and-arrow".into(), bytes)));
    let entries = Vec::from_iter(entries.iter().map(|(name, bytes)| (&**name, *bytes)));
    reserved.write(&archive::pack(&entries)?)?;
    terminal::note(format!("upload {} as the assignment's autograder", output.display()));
    Ok(Status::Done)
}

fn add_folder(entries: &mut Vec<(String, &[u8])>, root: &str, folder: &'static Dir) {
    for entry in folder.entries() {
        match entry {
            DirEntry::Dir(inner) => add_folder(entries, root, inner),
            DirEntry::File(file) => {
                entries.push((slashed(&Path::new(root).join(file.path())), file.contents()));
            }
        }
    }
}
