//! What Code is made of in both puzzles: the editor, running and testing, and their reports.

mod console;
mod editor;
mod files;
mod lab;
mod report;
mod task;
mod trace;
mod workbench;

pub(super) use files::{ProgramPicker, read_program};
pub(super) use lab::{CodeProps, use_lab};
pub(super) use report::{headline, test_report};
pub(super) use task::{statement, statement_of};
pub(super) use trace::{TraceList, trace_playback};
pub(super) use workbench::{language_name, switch, workbench};
