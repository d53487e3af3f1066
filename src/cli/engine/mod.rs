//! Programs in the installed `swipl` and `python3`, under the page's own hosts.

mod interpreter;
mod process;
mod prolog;

use std::fs;
use std::path::Path;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use include_dir::{Dir, include_dir};
use tempfile::TempDir;

use super::confinement::Confinement;
use crate::course::engine::{self, Cause, Engine, Happening, Message};
use crate::error::{Result, invalid};
use crate::formats::program::{Language, Program};
use interpreter::Interpreter;
use process::Process;

pub(super) static PROLOG_HOST: Dir = include_dir!("$CARGO_MANIFEST_DIR/static/code/prolog");
pub(super) static PYTHON_HOST: Dir = include_dir!("$CARGO_MANIFEST_DIR/static/code/python");

const STARTING: Duration = Duration::from_secs(60);

/// Starts engines, on any thread.
pub(super) struct Launcher {
    confinement: Confinement,
    prolog: OnceLock<Result<Interpreter>>,
    python: OnceLock<Result<Interpreter>>,
}

impl Launcher {
    pub(super) fn new(confinement: Confinement) -> Self {
        Self { confinement, prolog: OnceLock::new(), python: OnceLock::new() }
    }

    pub(super) fn engine(&self, language: Language) -> Native<'_> {
        Native { launcher: self, language, running: None, made: Instant::now() }
    }

    /// Fails with the reason, if programs in `language` cannot be run.
    pub(super) fn try_out(&self, language: Language) -> Result<()> {
        self.launch(&Program::new(language, "")).map(drop)
    }

    fn launch(&self, program: &Program) -> Result<Running> {
        let language = program.language;
        let known = if language == Language::Prolog { &self.prolog } else { &self.python };
        let found = known.get_or_init(|| Interpreter::find(language, &self.confinement));
        let interpreter = found.as_ref().map_err(Clone::clone)?;
        let failed = |why: String| invalid!("{} did not start: {why}", interpreter.name());
        let folder = stage(program).map_err(|error| failed(error.to_string()))?;
        let process = self.confinement.command(&interpreter.launch(), folder.path());
        let mut process =
            process.and_then(Process::start).map_err(|error| failed(error.to_string()))?;
        process.allow(Some(STARTING));
        match process.next() {
            (_, Some(_ready)) => Ok(Running { process, _folder: folder }),
            (complaint, None) => Err(failed(complaint.trim().into())),
        }
    }
}

/// A folder with the program in `course`, and what runs it in `host`.
fn stage(program: &Program) -> std::io::Result<TempDir> {
    let folder = TempDir::with_prefix("torch-and-arrow-")?;
    let host = folder.path().join("host");
    fs::create_dir(&host)?;
    // Each file here stands in for what talks to a browser.
    let (shared, name, own) = match program.language {
        Language::Prolog => (&PROLOG_HOST, "channel.pl", include_str!("channel.pl")),
        Language::Python => (&PYTHON_HOST, "channel.py", include_str!("channel.py")),
    };
    shared.extract(&host)?;
    fs::write(host.join(name), own)?;
    for (name, text) in engine::sources(program) {
        let path = folder.path().join("course").join(name);
        fs::create_dir_all(path.parent().unwrap_or(Path::new("")))?;
        fs::write(path, text)?;
    }
    Ok(folder)
}

/// The process is dropped first, and so cannot refill its folder.
struct Running {
    process: Process,
    _folder: TempDir,
}

pub(super) struct Native<'a> {
    launcher: &'a Launcher,
    language: Language,
    running: Option<Running>,
    made: Instant,
}

impl Native<'_> {
    fn send(&mut self, json: &str, for_prolog: fn(&str) -> String) {
        let Some(Running { process, .. }) = &mut self.running else { return };
        match self.language {
            Language::Prolog => process.send(&for_prolog(json)),
            Language::Python => process.send(json),
        }
    }
}

impl Engine for Native<'_> {
    /// It blocks its thread while it waits, so there is a thread for each.
    fn lanes() -> usize {
        1
    }

    async fn start(&mut self, program: &Program) -> Result<()> {
        if self.running.is_none() {
            self.running = Some(self.launcher.launch(program)?);
        }
        Ok(())
    }

    /// A native program can read all of its process's memory.
    fn keeps_secrets(&self) -> bool {
        false
    }

    fn order(&mut self, job: &str) {
        if let Some(Running { process, .. }) = &mut self.running {
            process.begin_job();
            process.allow(Some(STARTING));
        }
        self.send(job, prolog::job);
    }

    fn reply(&mut self, reply: &str) {
        self.send(reply, prolog::reply);
    }

    async fn receive(&mut self, seconds: f64) -> Message {
        let Some(Running { process, .. }) = &mut self.running else {
            return Message::ended(Cause::Crash);
        };
        process.allow(Some(Duration::from_secs_f64(seconds)));
        let (printed, said) = process.next();
        let mut message = match (said, self.language) {
            (Some(json), Language::Prolog) => prolog::message(&json),
            (Some(json), Language::Python) => Message::read(&json),
            (None, _) if process.is_overdue() => Message::ended(Cause::Killed),
            (None, _) => Message::ended(Cause::Crash),
        };
        if !printed.is_empty() {
            message.happenings.insert(0, Happening { text: printed, ..Happening::default() });
        }
        match message.ending.as_ref().map(|ending| (ending.cause, self.language)) {
            // A program could catch any exception, so channel.py ends the process.
            Some((Cause::Steps, Language::Python)) => self.end(),
            Some(_) => process.allow(None),
            None => {}
        }
        message
    }

    fn end(&mut self) {
        self.running = None;
    }

    fn clock(&self) -> f64 {
        self.made.elapsed().as_secs_f64()
    }
}
