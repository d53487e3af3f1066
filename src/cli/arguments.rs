//! What can be typed. The comments here are the text of `--help`.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;
use clap::{Args, Parser};

use crate::course::battery::USUAL_COUNT;
use crate::formats::student::Student;
use crate::formats::worksheet::MAX_COUNT;
use crate::search::Algorithm;
use crate::text::words::choice;
use crate::wumpus::Agent;

/// Solve puzzles, test programs and mark homework, as the page does.
#[derive(Parser)]
#[command(
    version,
    after_help = "The exit status is 0 for right or done, 1 for a wrong answer or program, and 2 \
                  for bad input."
)]
pub(super) enum Command {
    /// Solve a puzzle
    Solve(Solve),
    /// Check a written answer
    Check(Check),
    /// Run a program on one puzzle
    Run(Run),
    /// Test a program on many puzzles, and draw the smallest that it fails
    Test(Test),
    /// Mark a class, and print the marks as CSV
    Mark(Mark),
    /// Turn a worksheet into a Gradescope autograder
    Autograder(Autograder),
    #[command(hide = true)]
    Restrain(Restrain),
}

#[derive(Args)]
pub(super) struct Puzzle {
    /// Any file that the page opens, a link, or - for standard input
    pub puzzle: PathBuf,
    /// Print what the script call of this name gives
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub(super) struct Solve {
    #[command(flatten)]
    pub on: Puzzle,
    /// Who explores a cave: local, logic or gambler
    #[arg(long, value_parser = choice::<Agent>)]
    pub agent: Option<Agent>,
}

#[derive(Args)]
pub(super) struct Check {
    #[command(flatten)]
    pub on: Puzzle,
    /// A file with the answer in it, the answer itself, or - for standard input
    pub answer: PathBuf,
}

#[derive(Args)]
pub(super) struct Run {
    #[command(flatten)]
    pub on: Puzzle,
    /// The program: .pl or .py files, the main one first, and any data that it reads
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// What a search on a graph is held to: depth-first, breadth-first, uniform-cost, greedy or
    /// a-star
    #[arg(long, default_value = "a-star", value_parser = choice::<Algorithm>)]
    pub algorithm: Algorithm,
}

#[derive(Args)]
pub(super) struct Test {
    #[command(flatten)]
    pub run: Run,
    /// How many puzzles to draw
    #[arg(
        long,
        value_name = "N",
        default_value_t = USUAL_COUNT,
        value_parser = RangedU64ValueParser::<usize>::from(1..=MAX_COUNT as u64)
    )]
    pub count: usize,
    /// Draw other puzzles
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Test again each time a file is saved
    #[arg(long)]
    pub watch: bool,
    /// Where the page is, for the link [default: that of PUZZLE's link, or of scripts/serve]
    #[arg(long, value_name = "URL", env = "TORCH_AND_ARROW_PAGE")]
    pub page: Option<String>,
}

#[derive(Args)]
pub(super) struct Mark {
    /// The instructor's own copy of the worksheet, or a class file that the page saved
    pub worksheet: PathBuf,
    /// Submissions, programs, folders, zips and platforms' reports
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Print a list of what the script call `mark` gives, each with its student
    #[arg(long, conflicts_with = "gradebook")]
    pub json: bool,
    /// Print this gradebook filled in, ready to import
    #[arg(long, value_name = "FILE")]
    pub gradebook: Option<PathBuf>,
    /// The column's maximum, where the gradebook does not give it
    #[arg(long, value_name = "N", requires = "gradebook")]
    pub out_of: Option<f64>,
    /// Replace grades and comments that are in the gradebook already
    #[arg(long, requires = "gradebook")]
    pub replace_grades: bool,
    /// Take everything to be this one student's
    #[arg(long, value_name = "ID", value_parser = student)]
    pub student: Option<String>,
    /// Also write Gradescope's results.json, for one student
    #[arg(long, value_name = "FILE")]
    pub gradescope: Option<PathBuf>,
    /// Also write JUnit XML
    #[arg(long, value_name = "FILE")]
    pub junit: Option<PathBuf>,
    /// Overwrite those files if they exist
    #[arg(long)]
    pub force: bool,
    /// How many submissions to mark at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
    /// This machine will be thrown away: with no sandbox, run programs as other users. Needs root
    #[arg(long)]
    pub disposable: bool,
}

#[derive(Args)]
pub(super) struct Autograder {
    /// The instructor's own copy of the worksheet
    pub worksheet: PathBuf,
    /// Where to write the zip
    #[arg(long, short, value_name = "FILE", default_value = "autograder.zip")]
    pub output: PathBuf,
    /// Overwrite it if it exists
    #[arg(long)]
    pub force: bool,
}

/// The command calls itself so, to set an interpreter's limits from inside the sandbox.
#[derive(Args)]
pub(super) struct Restrain {
    #[arg(long)]
    pub user: Option<u32>,
    pub executable: PathBuf,
    #[arg(last = true)]
    pub arguments: Vec<OsString>,
}

fn student(id: &str) -> crate::Result<String> {
    Ok(Student::new(id)?.id().into())
}
