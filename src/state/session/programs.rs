//! The editor's text, which is a program in the library or else the answer to a worksheet's task.

use std::rc::Rc;

use strum::VariantArray;

use super::Session;
use crate::course::exercise::{Exercise, ZURG_EXAMPLE};
use crate::course::gathering::gather;
use crate::course::tasks::Question;
use crate::error::{Result, refuse};
use crate::formats::json::Raw;
use crate::formats::program::{Files, Language, Program};
use crate::formats::worksheet::Step;
use crate::state::attempt::Attempt;
use crate::state::board::Board;
use crate::state::code::{CodeAction, CodeState, OpenProgram, Operation, Outcome};
use crate::state::notice::Notice;
use crate::state::record::{Address, Cause, Content, OwnProgram, PROGRAMS};
use crate::wumpus::Rules;

const WAY_BACK: &str = "To undo that, press \"Bring back my earlier program\".";

impl Session {
    pub(crate) fn open_program(&self) -> OpenProgram {
        match self.program_task() {
            Some((attempt, step, starter)) => self.answer_to(attempt, step, starter),
            None => self.program_on(self.board(), self.board().exercise()),
        }
    }

    /// Where the library has what is in the editor, unless it is a preview's.
    pub(super) fn program_address(&self) -> Option<Address> {
        match self.program_task() {
            Some((attempt, ..)) => attempt.address(),
            None => Some(Address::program(&self.board().code.program_id(self.board().exercise()))),
        }
    }

    pub(super) fn use_code(&mut self, action: CodeAction) -> Result<()> {
        let open = self.open_program();
        let is_there = |name: &&Rc<str>| open.program.all_files().any(|(own, _)| own == &***name);
        let loss = match &action {
            CodeAction::RemoveFile => open.file.as_ref().map(|name| format!("Removed {name}.")),
            CodeAction::AddFiles(files) | CodeAction::OpenFiles(files) => {
                files.keys().find(is_there).map(|name| format!("Replaced {name}."))
            }
            _ => None,
        };
        match action {
            CodeAction::UseLanguage(_) if self.board().is_task => {}
            CodeAction::UseLanguage(language) => {
                self.code().language = language;
                self.code().goal = Rc::default();
                self.code().leave_view();
            }
            CodeAction::Edit(text) => {
                let mut program = open.program.clone();
                let file = open.file.as_ref().and_then(|name| program.files.get_mut(name));
                *file.unwrap_or(&mut program.source) = text;
                if open.is_received {
                    self.replace_program(&open, program);
                } else {
                    self.write_program(open.exercise, program);
                }
            }
            CodeAction::Replace(text) => {
                self.swap_program(&open, Program::new(open.program.language, text))?
            }
            CodeAction::OpenFiles(files) => self.open_files(&open, files)?,
            CodeAction::AddFiles(files) => self.add_files(&open, files)?,
            CodeAction::ShowFile(name) => self.code().file = name,
            CodeAction::MakeMain | CodeAction::RemoveFile => {
                let Some(name) = &open.file else { return Ok(()) };
                let program = match action {
                    CodeAction::MakeMain => regrouped(&open.program, name, |_| {}),
                    _ => regrouped(&open.program, open.program.main_name(), |all| {
                        _ = all.remove(name)
                    }),
                };
                self.swap_program(&open, program)?;
            }
            CodeAction::BringBack => {
                open.earlier
                    .clone()
                    .map(|earlier| self.swap_program(&open, earlier))
                    .transpose()?;
            }
            CodeAction::TypeGoal(goal) => self.code().goal = goal,
            CodeAction::Start(operation) => {
                open.program.is_sound()?;
                // One that was offered goes in the box, to be changed or asked again.
                if let Operation::Query { goal, solutions: 1 } = &operation {
                    self.code().goal = goal.clone();
                }
                let scenario = self.board().scenario();
                let step = self.program_task().map(|(_, step, _)| step.clone());
                let set =
                    step.as_ref().and_then(|step| step.program_task()).map(|task| task.algorithm);
                let algorithm = set.unwrap_or(self.board().searching().0.algorithm);
                self.code().start(open, operation, scenario, step, algorithm);
            }
            CodeAction::Finish(order, outcome) => {
                self.code().finish(&order, outcome);
                return Ok(());
            }
            CodeAction::ShowFailure(index) => {
                self.code().jobs.entry(open.exercise).and_modify(|job| job.failure = Some(index));
            }
            CodeAction::Stop => {
                let job = self.code().jobs.entry(open.exercise);
                job.and_modify(|job| _ = job.outcome.get_or_insert(Ok(Outcome::Stopped)));
            }
            CodeAction::Enter(is_entered) => self.enter_agent(is_entered),
        }
        self.notice = loss.map(|loss| Notice::Text(format!("{loss} {WAY_BACK}")));
        Ok(())
    }

    pub(super) fn enter_agent(&mut self, is_entered: bool) {
        let agent = Exercise::in_cave(Rules::Textbook, self.board().code.language);
        let entrant = is_entered.then(|| self.program_on(self.board(), agent).program);
        if entrant != self.board().code.entrant {
            self.code().entrant = entrant;
        }
    }

    /// A link's program that is the person's own is not a stranger's, and follows their edits.
    pub(super) fn follow_programs(&mut self) {
        for (exercise, program) in self.board().code.received.clone() {
            if self.own_program(self.board(), exercise) == Some(program) {
                self.code().received.remove(&exercise);
            }
        }
    }

    pub(super) fn program_on(&self, board: &Board, exercise: Exercise) -> OpenProgram {
        let own = self.own_program(board, exercise);
        let received = board.code.received.get(&exercise);
        let starter = Program::new(exercise.language(), exercise.starter());
        let program = received.or(own.as_ref()).unwrap_or(&starter).clone();
        let address = Address::program(&board.code.program_id(exercise));
        OpenProgram {
            exercise,
            earlier: own
                .filter(|_| received.is_some())
                .or_else(|| self.earlier_program(&address, &program, program_in)),
            file: board.code.file_of(&program),
            program,
            starter: starter.source,
            is_read: self.library.has_read(PROGRAMS),
            is_received: received.is_some(),
            is_final: false,
        }
    }

    fn own_program(&self, board: &Board, exercise: Exercise) -> Option<Program> {
        program_in(self.library.content(&Address::program(&board.code.program_id(exercise)))?)
    }

    fn program_task(&self) -> Option<(&Attempt, &Rc<Step>, &Program)> {
        let attempt = self.attempt()?;
        let Question::Program(assignment) = &**attempt.question()? else { return None };
        Some((attempt, &attempt.variant()?.step, &assignment.starter))
    }

    fn answer_to(&self, attempt: &Attempt, step: &Step, starter: &Program) -> OpenProgram {
        // Past its limit a program cannot be marked, but it is still the student's to shorten.
        let written = |answer: Option<Raw>| answer?.json().read::<Program>("a program").ok();
        let program = written(attempt.entry().answer).unwrap_or(starter.clone());
        let answer_in = |content: &Content| match content {
            Content::Progress(progress) => written(progress.entry(&step.id).answer),
            _ => None,
        };
        let earlier =
            attempt.address().and_then(|work| self.earlier_program(&work, &program, answer_in));
        OpenProgram {
            exercise: Exercise::nearest(&step.scenario, program.language),
            file: self.board().code.file_of(&program),
            program,
            starter: starter.source.clone(),
            is_read: true,
            is_received: false,
            is_final: attempt.is_final(),
            earlier: earlier.filter(|_| !attempt.is_final()),
        }
    }

    /// The one that was replaced before the `present` one was, so that every one comes round.
    fn earlier_program(
        &self,
        address: &Address,
        present: &Program,
        program_in: impl Fn(&Content) -> Option<Program>,
    ) -> Option<Program> {
        let replaced =
            self.library.versions(address).iter().filter(|old| old.cause == Cause::Replaced);
        let programs = Vec::from_iter(replaced.filter_map(|old| program_in(&old.content)));
        let place = programs.iter().position(|program| program == present).unwrap_or(0);
        programs[..place].last().or(programs.iter().rfind(|&program| program != present)).cloned()
    }

    fn open_files(&mut self, open: &OpenProgram, files: Files) -> Result<()> {
        let is_part = |name: &Rc<str>| open.program.all_files().any(|(part, _)| part == &**name);
        if !open.program.files.is_empty() && files.keys().all(is_part) {
            return self.add_files(open, files);
        }
        let scenario = self.board().scenario();
        let others = Language::VARIANTS.iter().filter_map(|&it| Exercise::of(&scenario, it).ok());
        let others = others.filter(|_| !self.board().is_task);
        let exercises = Vec::from_iter([open.exercise].into_iter().chain(others));
        let program = gather(&files, &exercises)?;
        Exercise::of(&scenario, program.language)?;
        if self.board().is_task && program.language != open.program.language {
            refuse!("this task is in another language");
        }
        self.code().language = program.language;
        self.swap_program(&self.open_program(), program)
    }

    fn add_files(&mut self, open: &OpenProgram, files: Files) -> Result<()> {
        let shown = files.keys().next().cloned();
        let main = open.program.main_name();
        self.swap_program(open, regrouped(&open.program, main, |all| all.extend(files)))?;
        self.code().file = shown;
        Ok(())
    }

    /// The person puts another program in the editor.
    fn swap_program(&mut self, open: &OpenProgram, program: Program) -> Result<()> {
        program.is_sound()?;
        self.replace_program(open, program);
        self.code().jobs.remove(&open.exercise);
        self.code().file = None;
        self.code().replacements += 1;
        Ok(())
    }

    fn replace_program(&mut self, open: &OpenProgram, program: Program) {
        let own = if open.is_received { open.earlier.as_ref() } else { Some(&open.program) };
        let is_ours = |own: &Program| {
            own.files.is_empty() && [&*open.starter, ZURG_EXAMPLE, ""].contains(&&*own.source)
        };
        let is_lost = own.is_some_and(|own| *own != program && !is_ours(own));
        if let Some(address) = self.program_address().filter(|_| is_lost) {
            self.library.set_aside(&address);
        }
        self.code().received.remove(&open.exercise);
        self.write_program(open.exercise, program);
    }

    fn write_program(&mut self, exercise: Exercise, program: Program) {
        if self.program_task().is_some() {
            self.change_worksheet(|open, now| {
                Rc::make_mut(&mut open.attempt).answer(Some(Raw::of(&program)), now)
            });
        } else {
            let id = self.board().code.program_id(exercise);
            self.library.put(Content::Program(OwnProgram { id, exercise, program }.into()));
        }
    }

    pub(super) fn code(&mut self) -> &mut CodeState {
        Rc::make_mut(&mut self.board_mut().code)
    }
}

fn program_in(content: &Content) -> Option<Program> {
    if let Content::Program(own) = content { Some(own.program.clone()) } else { None }
}

/// `program` with a change to its files, of which `main` is then the main one.
fn regrouped(program: &Program, main: &str, change: impl FnOnce(&mut Files)) -> Program {
    let mut files = program.all_files().map(|(name, text)| (name.into(), text.into())).collect();
    change(&mut files);
    Program::of_files(program.language, main, files)
}
