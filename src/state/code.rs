//! Code: which program is in the editor, and what has been asked of it. Its text is not here, but
//! in the library or in a worksheet's answer.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::course::execution::Execution;
use crate::course::exercise::Exercise;
use crate::course::trial::Report;
use crate::error::Result;
use crate::formats::Scenario;
use crate::formats::id::Id;
use crate::formats::program::{Files, Language, Program};
use crate::formats::worksheet::Step;
use crate::named::Named;
use crate::search::Algorithm;
use crate::shared::Shared;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum CodeAction {
    UseLanguage(Language),
    /// The text of the file on show.
    Edit(Rc<str>),
    /// Puts another text in place of the whole program. The student's own can be brought back.
    Replace(Rc<str>),
    /// In place of the program, or of its files that have the same names.
    OpenFiles(Files),
    AddFiles(Files),
    /// With no name, the main one.
    ShowFile(Option<Rc<str>>),
    /// These two are for the file on show.
    MakeMain,
    RemoveFile,
    BringBack,
    TypeGoal(Rc<str>),
    Start(Operation),
    Finish(Order, Result<Outcome>),
    /// Puts one of a test's kinds of failure on show.
    ShowFailure(usize),
    Stop,
    /// Whether the student's agent plays in Compare.
    Enter(bool),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Operation {
    Run,
    Trace,
    Test,
    Query { goal: Rc<str>, solutions: usize },
}

/// An operation, with the program and the puzzle as they were when it was asked for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Order {
    pub operation: Operation,
    pub program: Program,
    pub scenario: Rc<Scenario>,
    /// The worksheet's task that it is for, which may set puzzles for a test.
    pub step: Option<Rc<Step>>,
    /// What a search on a graph is held to.
    pub algorithm: Algorithm,
    /// So that asking for the same again is a new order.
    number: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Outcome {
    Ran(Shared<Execution>),
    Tested(Shared<Report>),
    Stopped,
}

/// The last order for one exercise, and what has come of it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ProgramJob {
    pub order: Order,
    pub outcome: Option<Result<Outcome>>,
    /// The kind of failure that was picked to be shown.
    pub failure: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct CodeState {
    pub(super) language: Language,
    /// Which program is open, where that is not the one named after the exercise.
    pub(super) chosen: BTreeMap<Exercise, Id>,
    /// Those that came in a link. Each stands in front of the person's own until it is edited.
    pub(super) received: BTreeMap<Exercise, Program>,
    /// Which of a program's files is on show, if it has one of this name.
    pub(super) file: Option<Rc<str>>,
    pub goal: Rc<str>,
    /// The agent that plays in Compare, as it was when the person last left Code, so that a
    /// tournament does not restart at each keystroke.
    pub entrant: Option<Program>,
    pub(super) jobs: BTreeMap<Exercise, ProgramJob>,
    pub(super) orders: usize,
    /// Counts the times that the person has put another text in the editor, which it can undo.
    pub replacements: usize,
}

/// The program in the editor.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OpenProgram {
    pub exercise: Exercise,
    pub program: Program,
    /// The file on show, unless that is the main one.
    pub file: Option<Rc<str>>,
    pub starter: Rc<str>,
    /// Until the store has answered, the text is only the starter.
    pub is_read: bool,
    pub is_received: bool,
    pub is_final: bool,
    /// One of the student's own, which another has taken the place of.
    pub earlier: Option<Program>,
}

impl OpenProgram {
    /// Of the file on show.
    pub(crate) fn text(&self) -> &Rc<str> {
        self.file
            .as_ref()
            .and_then(|name| self.program.files.get(name))
            .unwrap_or(&self.program.source)
    }
}

impl CodeState {
    pub(crate) fn job(&self, exercise: Exercise) -> Option<&ProgramJob> {
        self.jobs.get(&exercise)
    }

    pub(super) fn program_id(&self, exercise: Exercise) -> Id {
        self.chosen.get(&exercise).cloned().unwrap_or(exercise.name().into())
    }

    pub(super) fn file_of(&self, program: &Program) -> Option<Rc<str>> {
        self.file.clone().filter(|name| program.files.contains_key(name))
    }

    pub(super) fn start(
        &mut self,
        open: OpenProgram,
        operation: Operation,
        scenario: Scenario,
        step: Option<Rc<Step>>,
        algorithm: Algorithm,
    ) {
        self.orders += 1;
        let order = Order {
            operation,
            program: open.program,
            scenario: scenario.into(),
            step,
            algorithm,
            number: self.orders,
        };
        self.jobs.insert(open.exercise, ProgramJob { order, outcome: None, failure: None });
    }

    pub(super) fn finish(&mut self, order: &Order, outcome: Result<Outcome>) {
        if let Some(job) = self.jobs.values_mut().find(|job| job.order == *order) {
            job.outcome = Some(outcome);
        }
    }

    /// What is still running stops, and what has finished waits.
    pub(super) fn leave_view(&mut self) {
        self.jobs.retain(|_, job| job.outcome.is_some());
    }

    /// A link's program goes in the editor, and does not run until it is asked to.
    pub(super) fn receive(&mut self, program: &Program, scenario: &Scenario) {
        self.language = program.language;
        self.jobs.clear();
        self.entrant = None;
        // A link with just the starter says only which language to use.
        if let Ok(exercise) = Exercise::of(scenario, program.language)
            && *program != Program::new(program.language, exercise.starter())
        {
            self.received.insert(exercise, program.clone());
        }
    }
}
