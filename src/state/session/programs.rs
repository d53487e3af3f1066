//! The editor's text, which is a program in the library or else the answer to a worksheet's task.

use std::rc::Rc;

use super::Session;
use crate::course::exercise::{Exercise, ZURG_EXAMPLE};
use crate::course::tasks::Question;
use crate::error::{Result, refuse};
use crate::formats::json::Raw;
use crate::formats::program::{Language, Program, within_limit};
use crate::formats::worksheet::Step;
use crate::state::attempt::Attempt;
use crate::state::board::Board;
use crate::state::code::{CodeAction, CodeState, OpenProgram};
use crate::state::record::{Address, Cause, Content, OwnProgram, PROGRAMS};
use crate::wumpus::Rules;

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
        match action {
            CodeAction::UseLanguage(_) if self.board().is_task => {}
            CodeAction::UseLanguage(language) => {
                self.code().language = language;
                self.code().goal = Rc::default();
                self.code().leave_view();
            }
            CodeAction::Edit(text) if open.is_received => self.replace_program(&open, text),
            CodeAction::Edit(text) => self.write_program(open.exercise, text),
            CodeAction::Replace(text) => {
                within_limit(&text)?;
                self.swap_program(&open, text.replace("\r\n", "\n").into());
            }
            CodeAction::OpenFile(name, text) => {
                let language = match name.rsplit('.').next() {
                    Some("py") => Language::Python,
                    Some("pl" | "pro" | "prolog") => Language::Prolog,
                    _ => open.exercise.language(),
                };
                Exercise::of(&self.board().scenario(), language)
                    .map_err(|error| error.at(&name))?;
                if self.board().is_task && language != open.exercise.language() {
                    refuse!("{name}: this task is in another language");
                }
                self.code().language = language;
                self.use_code(CodeAction::Replace(text))?;
            }
            CodeAction::BringBack => {
                _ = open.earlier.clone().map(|text| self.swap_program(&open, text))
            }
            CodeAction::TypeGoal(goal) => self.code().goal = goal,
            CodeAction::Start(operation) => {
                within_limit(&open.program.source)?;
                let scenario = self.board().scenario();
                self.code().start(open, operation, scenario);
            }
            CodeAction::Finish(order, outcome) => {
                self.code().finish(&order, outcome);
                return Ok(());
            }
            CodeAction::ShowFailure(index) => {
                self.code().jobs.entry(open.exercise).and_modify(|job| job.failure = Some(index));
            }
            CodeAction::Stop => _ = self.code().jobs.remove(&open.exercise),
            CodeAction::Enter(is_entered) => self.enter_agent(is_entered),
        }
        self.notice = None;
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
        for (exercise, text) in self.board().code.received.clone() {
            if self.own_text(self.board(), exercise) == Some(text) {
                self.code().received.remove(&exercise);
            }
        }
    }

    pub(super) fn program_on(&self, board: &Board, exercise: Exercise) -> OpenProgram {
        let own = self.own_text(board, exercise);
        let received = board.code.received.get(&exercise);
        let starter: Rc<str> = exercise.starter().into();
        let source = received.or(own.as_ref()).unwrap_or(&starter).clone();
        let text_of = |content: &Content| match content {
            Content::Program(program) => Some(program.text.clone()),
            _ => None,
        };
        let address = Address::program(&board.code.program_id(exercise));
        OpenProgram {
            exercise,
            earlier: own
                .filter(|_| received.is_some())
                .or_else(|| self.earlier_text(&address, &source, text_of)),
            program: Program { language: exercise.language(), source },
            starter,
            is_read: self.library.has_read(PROGRAMS),
            is_received: received.is_some(),
            is_final: false,
        }
    }

    fn own_text(&self, board: &Board, exercise: Exercise) -> Option<Rc<str>> {
        match self.library.content(&Address::program(&board.code.program_id(exercise)))? {
            Content::Program(program) => Some(program.text.clone()),
            _ => None,
        }
    }

    fn program_task(&self) -> Option<(&Attempt, &Step, &Program)> {
        let attempt = self.attempt()?;
        let Question::Program(assignment) = &**attempt.question()? else { return None };
        Some((attempt, &attempt.variant()?.step, &assignment.starter))
    }

    fn answer_to(&self, attempt: &Attempt, step: &Step, starter: &Program) -> OpenProgram {
        // Past its limit a program cannot be marked, but it is still the student's to shorten.
        let written = |answer: Option<Raw>| answer?.json().read::<Program>("a program").ok();
        let program = written(attempt.entry().answer).unwrap_or(starter.clone());
        let text_of = |content: &Content| match content {
            Content::Progress(progress) => Some(written(progress.entry(&step.id).answer)?.source),
            _ => None,
        };
        let earlier =
            attempt.address().and_then(|work| self.earlier_text(&work, &program.source, text_of));
        OpenProgram {
            exercise: Exercise::nearest(&step.scenario, program.language),
            program,
            starter: starter.source.clone(),
            is_read: true,
            is_received: false,
            is_final: attempt.is_final(),
            earlier: earlier.filter(|_| !attempt.is_final()),
        }
    }

    /// The one that was replaced before the `present` one was, so that every one comes round.
    fn earlier_text(
        &self,
        address: &Address,
        present: &str,
        text_of: impl Fn(&Content) -> Option<Rc<str>>,
    ) -> Option<Rc<str>> {
        let replaced =
            self.library.versions(address).iter().filter(|old| old.cause == Cause::Replaced);
        let texts = Vec::from_iter(replaced.filter_map(|old| text_of(&old.content)));
        let place = texts.iter().position(|text| **text == *present).unwrap_or(0);
        texts[..place].last().or(texts.iter().rfind(|text| ***text != *present)).cloned()
    }

    /// The person puts another text in the editor.
    fn swap_program(&mut self, open: &OpenProgram, text: Rc<str>) {
        self.replace_program(open, text);
        self.code().jobs.remove(&open.exercise);
        self.code().replacements += 1;
    }

    fn replace_program(&mut self, open: &OpenProgram, text: Rc<str>) {
        let own = if open.is_received { open.earlier.as_ref() } else { Some(&open.program.source) };
        let is_ours = |own: &Rc<str>| [&*open.starter, ZURG_EXAMPLE, "", &text].contains(&&**own);
        if let Some(address) = self.program_address().filter(|_| !own.is_none_or(is_ours)) {
            self.library.set_aside(&address);
        }
        self.code().received.remove(&open.exercise);
        self.write_program(open.exercise, text);
    }

    fn write_program(&mut self, exercise: Exercise, text: Rc<str>) {
        if self.program_task().is_some() {
            let answer = Raw::of(&Program { language: exercise.language(), source: text });
            self.change_worksheet(|open, now| {
                Rc::make_mut(&mut open.attempt).answer(Some(answer), now)
            });
        } else {
            let id = self.board().code.program_id(exercise);
            self.library.put(Content::Program(OwnProgram { id, exercise, text }.into()));
        }
    }

    pub(super) fn code(&mut self) -> &mut CodeState {
        Rc::make_mut(&mut self.board_mut().code)
    }
}
