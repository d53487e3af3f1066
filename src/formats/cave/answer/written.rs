//! What both readers of a run give, a line at a time.

use crate::error::{Result, invalid};
use crate::wumpus::judge::AnswerLine;

/// Several times the longest run that an agent makes in the largest cave.
const MOST_ENTRIES: usize = 100_000;

/// What was read, up to and including the first entry that could not be.
#[derive(Default)]
pub(super) struct Written {
    pub entries: Vec<Result<AnswerLine>>,
    /// The lines that were used.
    pub lines: Vec<usize>,
}

impl Written {
    pub(super) fn push(&mut self, line: usize, entry: Result<AnswerLine>) {
        let is_full = self.entries.len() == MOST_ENTRIES;
        let entry =
            if is_full { Err(invalid!("a run is checked up to 100,000 steps")) } else { entry };
        self.entries.push(entry.map_err(|error| error.on_line(line)));
        self.lines.push(line);
    }

    pub(super) fn has_failed(&self) -> bool {
        self.entries.last().is_some_and(Result::is_err)
    }
}

/// Such as `ann@lab:~$` or `C:\Users\ann>`.
pub(super) fn is_shell_prompt(line: &str) -> bool {
    let first = line.split_whitespace().next().unwrap_or_default();
    first.contains(['$', '@', '\\']) || first == "PS" || first.starts_with(">>>")
}
