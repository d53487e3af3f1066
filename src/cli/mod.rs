//! The command line. It has no rules of its own: it reads files, runs programs in the installed
//! interpreters, and prints what `course` and `formats` say.
#![warn(dead_code, unused_imports)]

mod arguments;
mod autograder;
mod confinement;
mod drawing;
mod engine;
mod files;
mod mark;
mod programs;
mod puzzles;
mod terminal;
mod watch;

use std::process::ExitCode;

use clap::Parser;

use arguments::Command;
use terminal::Status;

/// Does what the process's arguments ask.
pub fn command() -> ExitCode {
    let status = match Command::parse() {
        Command::Solve(arguments) => puzzles::solve(&arguments),
        Command::Check(arguments) => puzzles::check(&arguments),
        Command::Run(arguments) => programs::run(&arguments),
        Command::Test(arguments) => programs::test(&arguments),
        Command::Mark(arguments) => mark::mark(&arguments),
        Command::Autograder(arguments) => autograder::write(&arguments),
        Command::Restrain(arguments) => Err(confinement::restrain(&arguments)),
    };
    let status = status.unwrap_or_else(|error| {
        terminal::complain(&error);
        Status::BadInput
    });
    ExitCode::from(status as u8)
}
