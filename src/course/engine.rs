//! What passes between the page and an engine. `static/code/protocol.d.ts` is the other end.
//! Whatever comes from an engine is a stranger's text, and is only ever shown or judged.

use serde::{Deserialize, Serialize};

use crate::error::Result;

/// Runs one program's jobs.
pub(crate) trait Engine {
    /// Readies it, if it is new or has been ended. It fails if programs cannot be run here at all.
    async fn start(&mut self) -> Result<()>;

    /// Sends a job or a reply, as JSON, and gives the next message. An engine that says nothing for
    /// `seconds` is ended.
    async fn exchange(&mut self, message: &str, seconds: f64) -> Message;

    fn end(&mut self);

    /// In seconds, from any fixed moment.
    fn clock(&self) -> f64;
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct EngineJob<'a> {
    pub source: &'a str,
    pub task: &'static str,
    pub goal: Option<&'a str>,
    pub solutions: usize,
    pub facts: String,
    pub parameters: String,
    pub side: usize,
    pub opening: Reply,
    pub most_actions: usize,
    pub is_traced: bool,
    pub seconds: f64,
    pub effort: u32,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Reply {
    /// There are none if the query or shot fails.
    pub percepts: Option<Vec<&'static str>>,
    /// The same action in the same state always gets the same reply, so an engine may remember it.
    pub state: usize,
    pub is_over: bool,
}

/// Unless it has an ending, its last happening awaits a reply.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Message {
    pub(super) happenings: Vec<Happening>,
    pub ending: Option<Ending>,
}

impl Message {
    pub(crate) fn read(json: &str) -> Self {
        serde_json::from_str(json).unwrap_or_else(|_| Self::ended(Cause::Crash))
    }

    pub(super) fn ended(cause: Cause) -> Self {
        Self { happenings: Vec::new(), ending: Some(Ending { cause, ..Ending::default() }) }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Happening {
    pub kind: MessageKind,
    pub text: String,
    /// Of an answer's first variable.
    pub value: String,
    pub row: u8,
    pub col: u8,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum MessageKind {
    #[default]
    Print,
    Query,
    Shoot,
    Act,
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
}

/// Why a job ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Cause {
    /// It gave the answers that were asked for, and may have more.
    Answered,
    Exhausted,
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
    /// It went on querying, far past what the cave could need.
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
        matches!(self, Self::Answered | Self::Exhausted)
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
    pub line: Option<u32>,
    pub column: Option<u32>,
    pub message: String,
}

/// One step of a Prolog trace.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub(crate) struct Port {
    /// `call`, `exit`, `redo` or `fail`.
    pub port: String,
    pub depth: u32,
    pub goal: String,
    /// Where the clause begins that is being run.
    pub line: u32,
    /// How many steps had been taken in the cave.
    pub steps: u32,
    /// The terms that may be the schedule so far.
    pub lists: Vec<String>,
}
