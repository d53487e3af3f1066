//! Doing something again each time a file is saved.

use std::path::PathBuf;
use std::sync::mpsc;
use std::time::Duration;

use notify::{Event, RecursiveMode, Watcher};

use super::files::at;
use super::terminal::{self, Status};
use crate::error::{Result, invalid};

/// An editor saves in several steps.
const QUIET: Duration = Duration::from_millis(100);

/// It goes on until it is interrupted. A fault in one round, such as a file half saved, is told.
pub(super) fn repeat(files: &[PathBuf], round: impl Fn() -> Result<Status>) -> Result<Status> {
    let whole = |file: &PathBuf| file.canonicalize().map_err(at(file));
    let watched: Vec<PathBuf> = files.iter().map(whole).collect::<Result<_>>()?;
    let folders = Vec::from_iter(watched.iter().filter_map(|it| it.parent().map(PathBuf::from)));
    let (saved, saves) = mpsc::channel();
    let notice = move |event: notify::Result<Event>| {
        let event = event.ok().filter(|event| !event.kind.is_access());
        if event.is_some_and(|event| event.paths.iter().any(|path| watched.contains(path))) {
            _ = saved.send(());
        }
    };
    let mut watcher = notify::recommended_watcher(notice)
        .map_err(|error| invalid!("files cannot be watched here: {error}"))?;
    // Many editors save by putting a new file in the old one's place, so its folder is watched.
    for folder in &folders {
        watcher.watch(folder, RecursiveMode::NonRecursive).map_err(at(folder))?;
    }
    loop {
        round().err().iter().for_each(terminal::complain);
        terminal::note("waiting for a save; Ctrl+C ends it");
        if saves.recv().is_err() {
            return Ok(Status::Done);
        }
        while saves.recv_timeout(QUIET).is_ok() {}
        if console::Term::stdout().is_term() {
            _ = console::Term::stdout().clear_screen();
        }
    }
}
