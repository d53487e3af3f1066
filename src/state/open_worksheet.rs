//! A worksheet on show. Each step is loaded on a board of its own, like a link.
//!
//! The board is only a view of the answer: a move on it is handed to the student's work, and
//! whatever that work holds is put back on it.

use std::collections::BTreeMap;
use std::rc::Rc;

use strum::VariantArray;

use super::action::Action;
use super::attempt::Attempt;
use super::board::Board;
use super::bridge::BridgeDocument;
use super::cave::CaveDocument;
use super::clock::Instant;
use super::finished::Played;
use super::history::History;
use crate::course::exercise::Exercise;
use crate::course::secrecy::task_at_risk;
use crate::course::tasks::{explore, program, schedule};
use crate::error::{Result, refuse};
use crate::formats::id::Id;
use crate::formats::json::Raw;
use crate::formats::view::{Mode, Terms, View};
use crate::formats::worksheet::{Step, Task, TaskKind, Worksheet};
use crate::named::Named;
use crate::text::marks;
use crate::work::finish;
use crate::wumpus::Run;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct OpenWorksheet {
    pub attempt: Rc<Attempt>,
    pub(super) board: Board,
    /// The step that the board is for.
    pub(super) board_step: Option<usize>,
    /// The answer that is on the board, once one has been put there.
    shown_answer: Option<Option<Raw>>,
    /// Each step's notes, runs and place wait for the student to come back.
    other_boards: Rc<BTreeMap<usize, Board>>,
}

impl OpenWorksheet {
    pub(super) fn new(attempt: Rc<Attempt>) -> Self {
        Self { attempt, ..Self::default() }
    }

    pub(super) fn with_board(self, board: Board) -> Self {
        let index = self.attempt.step();
        Self { board: held(board, &self.attempt.worksheet, index), board_step: Some(index), ..self }
    }

    /// Gives the game, if this ends one.
    pub(super) fn use_board(&mut self, action: Action, now: Instant) -> Result<Option<Played>> {
        let travel = match action {
            Action::Undo if self.board.is_task => History::undo,
            Action::Redo if self.board.is_task => History::redo,
            _ => return self.play(action, now),
        };
        Rc::make_mut(&mut self.attempt).travel(travel, now);
        Ok(None)
    }

    /// Brings the board up to date with the step and its answer.
    pub(super) fn show_answer(&mut self) {
        if self.attempt.student.is_none() {
            return *self = Self::new(self.attempt.clone());
        }
        let Some(step) = self.attempt.variant().map(|variant| variant.step.clone()) else { return };
        let index = self.attempt.step();
        if self.board_step != Some(index) {
            let others = Rc::make_mut(&mut self.other_boards);
            let next = others
                .remove(&index)
                .unwrap_or_else(|| board_for(&self.attempt.worksheet, index, &step));
            let mut left = std::mem::replace(&mut self.board, next);
            Rc::make_mut(&mut left.code).leave_view();
            others.extend(self.board_step.replace(index).map(|earlier| (earlier, left)));
            self.shown_answer = None;
        }
        let answer = self.attempt.entry().answer;
        if self.shown_answer.as_ref() != Some(&answer) {
            put_moves(&mut self.board, step.kind(), answer.as_ref());
            // A clicker then goes through it a move at a time.
            if self.attempt.is_presented() && step.task.is_some() {
                self.board.playhead.seek(0.0);
            }
            self.shown_answer = Some(answer);
        }
    }

    fn play(&mut self, action: Action, now: Instant) -> Result<Option<Played>> {
        let before = self.board.clone();
        let played = self.board.reduce(action)?;
        let task = self.attempt.task();
        if before.snapshot() != self.board.snapshot()
            && moves_on(&before, task) != moves_on(&self.board, task)
        {
            if self.attempt.is_final() {
                self.board = before;
                refuse!("{}", marks::FINAL);
            }
            let moves = |board: &Board| board.cave.puzzle().document.actions.clone();
            if !self.attempt.may_take_back() && !moves(&self.board).starts_with(&moves(&before)) {
                self.board = before;
                refuse!("{}", marks::ONE_WAY);
            }
            let answer = moves_on(&self.board, task);
            Rc::make_mut(&mut self.attempt).answer(answer.clone(), now);
            self.shown_answer = Some(answer);
        }
        Ok(played)
    }
}

/// The answer that the board holds, for a task that is answered there.
fn moves_on(board: &Board, task: Option<TaskKind>) -> Option<Raw> {
    let bridge = &board.bridge.puzzle().document;
    let cave = &board.cave.puzzle().document;
    match task? {
        TaskKind::Schedule if !bridge.moves.is_empty() => {
            Some(schedule::written(&bridge.bridge, &bridge.schedule()))
        }
        TaskKind::Explore if !cave.actions.is_empty() => {
            Some(explore::written(&cave.cave, &cave.run()))
        }
        _ => None,
    }
}

fn put_moves(board: &mut Board, task: Option<TaskKind>, answer: Option<&Raw>) {
    let before = board.snapshot();
    match task {
        Some(TaskKind::Schedule) => {
            let bridge = before.bridge.bridge.clone();
            let played = answer.and_then(|answer| {
                finish(async |work| schedule::played(&bridge, answer, work).await).ok()
            });
            let moves =
                played.map(|schedule| schedule.groups().to_vec()).unwrap_or_default().into();
            Rc::make_mut(&mut board.bridge).restore(BridgeDocument { bridge, moves });
        }
        Some(TaskKind::Explore) => {
            let cave = &before.cave.cave;
            let played = answer.and_then(|answer| {
                finish(async |work| explore::played(cave, answer.json(), work).await).ok()
            });
            let run = Run::replay(cave, &played.unwrap_or_default());
            let actions = Rc::new(run.steps().iter().map(|step| step.action).collect());
            let workspace = Rc::make_mut(&mut board.cave);
            workspace.restore(CaveDocument { actions, ..before.cave.clone() });
            workspace.change(|state| state.hand.cursor = run.robot().pose.at);
        }
        _ => {}
    }
    if board.snapshot() != before {
        board.rewind();
    }
}

/// `board`, giving no more help than the step at `index` may.
fn held(board: Board, worksheet: &Worksheet, index: usize) -> Board {
    let is_guarded =
        |step: &Rc<Step>| step.task.is_some() || task_at_risk(worksheet, step).is_some();
    Board {
        is_task: worksheet.steps.get(index).is_some_and(is_guarded),
        is_in_homework: !worksheet.is_lesson(),
        ..board
    }
}

/// `step` is the student's own variant of the one at `index`.
fn board_for(worksheet: &Worksheet, index: usize, step: &Step) -> Board {
    let opened = Board::opened((*step.scenario).clone(), &view_of(step, worksheet.is_lesson()));
    let mut board = held(opened, worksheet, index);
    let code = Rc::make_mut(&mut board.code);
    if let Some(Task::Program(task)) = &step.task {
        code.language = program::starter(&step.scenario, task).language;
    }
    // What is tried out in a step with no task leaves the person's other programs alone.
    for &exercise in Exercise::VARIANTS {
        let id = format!("{} {} {}", exercise.name(), worksheet.id, step.id);
        code.chosen.insert(exercise, Id::from(&*id));
    }
    board
}

/// A step keeps to one mode. A task's is the one that it is answered in, whatever the view says.
fn view_of(step: &Step, is_lesson: bool) -> View {
    let view = match step.kind() {
        None => step.view(),
        Some(TaskKind::Program) => View { mode: Mode::Code, ..View::default() },
        Some(_) => View { mode: Mode::Play, ..View::default() },
    };
    let terms = Terms {
        only: true,
        locked: !(step.editable && is_lesson && step.task.is_none()),
        autoplay: view.terms.autoplay,
        withheld: Mode::VARIANTS.iter().copied().filter(|&mode| mode != view.mode).collect(),
        ..Terms::default()
    };
    View { terms, ..view }
}
