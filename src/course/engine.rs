//! What passes between the page and an engine. `static/code/protocol.d.ts` is the other end.
//! Whatever comes from an engine is a stranger's text, and is only ever shown or judged.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::formats::program::{Language, Program};
use crate::text::mistakes;

/// Runs one program's jobs.
pub(crate) trait Engine {
    /// How many this computer can run at once.
    fn lanes() -> usize;

    /// Gives it the program, if it is new or has been ended. It fails if programs cannot be run
    /// here at all.
    async fn start(&mut self, program: &Program) -> Result<()>;

    /// Whether what it is sent is out of the program's reach.
    fn keeps_secrets(&self) -> bool;

    /// Both take JSON. An engine that keeps secrets may be given a job while it is on another.
    fn order(&mut self, job: &str);
    fn reply(&mut self, reply: &str);

    /// An engine that says nothing for `seconds` is ended.
    async fn receive(&mut self, seconds: f64) -> Message;

    fn end(&mut self);

    /// In seconds, from any fixed moment.
    fn clock(&self) -> f64;
}

/// Each file as an engine is given it. SWI-Prolog miscounts a last line that has no end.
pub(crate) fn sources(program: &Program) -> BTreeMap<&str, String> {
    let source = |(name, text): (_, &str)| {
        let end = if Language::of_file(name) == Some(Language::Prolog) { "\n" } else { "" };
        (name, text.trim_start_matches('\u{feff}').to_owned() + end)
    };
    program.all_files().map(source).collect()
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct EngineJob<'a> {
    pub main: &'a str,
    pub task: &'static str,
    pub goal: Option<&'a str>,
    pub solutions: usize,
    pub facts: String,
    pub parameters: String,
    pub side: usize,
    pub opening: Reply,
    pub foreseen: Option<Foreseen>,
    pub manner: Manner,
    /// Its output is sent as it comes.
    pub is_watched: bool,
    pub seconds: f64,
    pub effort: u32,
}

/// The answers to a living robot's queries, which saves asking for each.
#[derive(Serialize)]
pub(super) struct Foreseen {
    /// By row and column. A pit has none.
    pub percepts: Vec<Vec<Option<u8>>>,
    /// Its square's hold only once that has been shot.
    pub wumpus: [usize; 2],
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Manner {
    Plain,
    Traced,
    /// Prolog keeps every frame, and so can say which goal threw.
    Debugged,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Reply {
    /// A bit each, from the lowest: stench, breeze, glitter, bump, scream and the dead wumpus.
    /// There are none if the query or shot fails.
    pub percepts: Option<u8>,
    /// The same action in the same state always gets the same reply, so an engine may remember it.
    pub state: usize,
    /// How many more actions the engine may answer from what it knows.
    pub spare: usize,
    pub is_over: bool,
    pub score: i32,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Message {
    pub happenings: Vec<Happening>,
    /// Its last happening awaits a reply.
    pub is_asking: bool,
    pub ending: Option<Ending>,
}

impl Message {
    pub(crate) fn read(json: &str) -> Self {
        serde_json::from_str(json).unwrap_or_else(|_| Self::ended(Cause::Crash))
    }

    pub(crate) fn ended(cause: Cause) -> Self {
        Self { ending: Some(Ending { cause, ..Ending::default() }), ..Self::default() }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Happening {
    pub kind: MessageKind,
    pub text: String,
    /// Of each of an answer's variables.
    pub values: Vec<String>,
    pub row: u8,
    pub col: u8,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum MessageKind {
    #[default]
    Print,
    /// It wants what it has sensed to be printed as a map.
    Display,
    /// It names the simulator that it was written for.
    Simulator,
    Query,
    Shoot,
    Act,
    /// It gave no action, and its simulator lets the turn pass.
    Idle,
    Answer,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Ending {
    pub cause: Cause,
    pub detail: String,
    /// A count of its steps, in units that take about a millisecond.
    pub effort: u32,
    pub diagnostics: Vec<Diagnostic>,
    pub ports: Vec<Port>,
    /// The toys, capacity and limit that a Prolog program defines itself.
    pub own_facts: String,
    /// Queries that a program with nothing to run could be asked.
    pub offers: Vec<String>,
    /// The nodes of a graph that it expanded: the first few hundred, and then each that was new.
    pub expansions: Vec<String>,
}

/// Why a job ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Cause {
    /// It gave the answers that were asked for, and may have more.
    Answered,
    Exhausted,
    /// It ran as a script, so its answer is what it printed.
    Printed,
    Unloaded,
    /// It does not define what the exercise needs.
    Missing,
    Error,
    /// `run_agent/2` failed.
    Undecided,
    Halt,
    Input,
    /// It used up its effort.
    Steps,
    Time,
    Stack,
    /// It went on querying or expanding, far past what the puzzle could need.
    Stopped,
    // After any of these, the engine is of no further use.
    Memory,
    Overflow,
    Killed,
    #[default]
    Crash,
    // These are about the engine, and not about the program.
    Unfetched,
    Forbidden,
    Unstarted,
}

impl Cause {
    /// The program was never set going on the puzzle.
    pub(crate) fn is_before_the_run(self) -> bool {
        matches!(self, Self::Unloaded | Self::Missing)
    }

    pub(crate) fn is_normal(self) -> bool {
        matches!(self, Self::Answered | Self::Exhausted | Self::Printed)
    }

    pub(super) fn is_over_budget(self) -> bool {
        use Cause::{Killed, Memory, Overflow, Stack, Steps, Stopped, Time};
        matches!(self, Steps | Time | Stack | Stopped | Memory | Overflow | Killed)
    }

    /// On another computer, the run might have ended otherwise.
    pub(super) fn is_by_the_clock(self) -> bool {
        matches!(self, Self::Time | Self::Killed)
    }

    pub(super) fn ends_engine(self) -> bool {
        matches!(self, Self::Memory | Self::Overflow | Self::Killed | Self::Crash)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Diagnostic {
    /// `error` or `warning`.
    pub severity: String,
    /// There is none for the main one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    pub line: Option<u32>,
    pub column: Option<u32>,
    pub message: String,
}

impl Diagnostic {
    pub(crate) fn is_error(&self) -> bool {
        self.severity == "error"
    }

    pub(crate) fn in_words(&self) -> String {
        mistakes::error_at(self.file.as_deref(), self.line, &self.message)
    }
}

/// One step of a Prolog trace.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub(crate) struct Port {
    /// `call`, `exit`, `redo` or `fail`.
    pub port: String,
    pub depth: u32,
    pub goal: String,
    /// Where the clause begins that is being run.
    pub file: Option<String>,
    pub line: u32,
    /// How many steps had been taken in the cave.
    pub steps: u32,
    /// The terms that may be the schedule so far.
    pub lists: Vec<String>,
}
