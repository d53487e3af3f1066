//! Results go to standard output, and all else to standard error.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::pin::pin;

use console::style;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use crate::error::{Result, invalid};
use crate::formats::json::compact;
use crate::formats::spreadsheet::byte_order_mark;
use crate::work::{Work, resume};

#[derive(Clone, Copy)]
pub(super) enum Status {
    Done = 0,
    Wrong = 1,
    BadInput = 2,
}

impl Status {
    pub(super) fn of(is_right: bool) -> Self {
        if is_right { Self::Done } else { Self::Wrong }
    }
}

/// Without the characters that a terminal would obey.
pub(super) fn inert(text: impl Display) -> String {
    let is_obeyed = |c: char| c.is_control() && c != '\n' && c != '\t';
    text.to_string().replace("\r\n", "\n").replace(is_obeyed, "\u{fffd}")
}

/// `text` must be inert already. A reader that has had enough, as `head` does, is no fault.
pub(super) fn print(text: &str) -> Result<()> {
    match io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(invalid!("the result could not be written: {error}"))
        }
        _ => Ok(()),
    }
}

/// A file's contents, which are exact unless they go to the screen.
fn print_file(contents: &str) -> Result<()> {
    if io::stdout().is_terminal() { print(&inert(contents)) } else { print(contents) }
}

pub(super) fn print_csv(csv: &str) -> Result<()> {
    print_file(&(byte_order_mark(csv).to_owned() + csv))
}

pub(super) fn print_json(value: &impl Serialize) -> Result<()> {
    print_file(&(compact(value) + "\n"))
}

pub(super) fn headline(is_good: bool, words: impl Display) -> String {
    let words = style(inert(words)).bold();
    format!("{}\n", if is_good { words.green() } else { words.red() })
}

pub(super) fn complain(error: impl Display) {
    tell(style("error:").red(), error);
}

pub(super) fn warn(words: impl Display) {
    tell(style("warning:").yellow(), words);
}

pub(super) fn note(words: impl Display) {
    tell(style("note:").cyan(), words);
}

fn tell(label: console::StyledObject<&str>, words: impl Display) {
    let line = inert(words).replace('\n', " ");
    // There is nowhere left to report a failure to.
    _ = writeln!(io::stderr(), "{} {line}", label.bold().for_stderr());
}

/// It shows only on a terminal, and is cleared when it is dropped.
pub(super) fn progress_bar(doing: &'static str, length: usize) -> ProgressBar {
    let look = ProgressStyle::with_template("{msg} {bar:40} {percent}%, {eta} left");
    ProgressBar::new(length as u64)
        .with_style(look.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(doing)
        .with_finish(ProgressFinish::AndClear)
}

/// Runs `task` to its end, with a bar if it pauses on the way.
pub(super) fn with_progress<T>(doing: &'static str, task: impl AsyncFnOnce(&Work) -> T) -> T {
    let (work, bar) = (Work::default(), progress_bar(doing, 100));
    let mut task = pin!(task(&work));
    loop {
        match resume(task.as_mut()) {
            Some(value) => return value,
            None => bar.set_position(work.percent() as u64),
        }
    }
}
