//! What each action does to a session.

use std::rc::Rc;

use super::{Session, Snapshot};
use crate::error::Result;
use crate::formats::logic::Source;
use crate::formats::scenario::PuzzleKind;
use crate::formats::view::{MAX_STEP, Mode};
use crate::state::action::Action;
use crate::state::desk::DeskAction;
use crate::state::dialogs::DialogAction;
use crate::state::finished::{FinishedGame, Played};
use crate::state::playhead::{Command, END};
use crate::state::puzzle::Reaction;

impl Session {
    pub(crate) fn reduce(&mut self, action: Action) {
        match action {
            Action::Sit(sitting) => self.sit(sitting),
            _ if self.sitting.is_some() => self.reduce_in_worksheet(action),
            Action::Desk(action) => self.use_desk(action),
            Action::AddStep => self.use_desk(DeskAction::Add(self.as_step().into())),
            Action::Undo if self.desk.tab.is_some() => self.use_desk(DeskAction::Undo),
            Action::Redo if self.desk.tab.is_some() => self.use_desk(DeskAction::Redo),
            _ => self.reduce_page(action),
        }
    }

    pub(super) fn reduce_page(&mut self, action: Action) {
        match action {
            Action::Sit(_) | Action::Sitting(_) | Action::Desk(_) | Action::AddStep => {}
            Action::Bridge(input) => {
                let (before, access) = (self.snapshot(), self.access_to(PuzzleKind::Bridge));
                let reaction = Rc::make_mut(&mut self.bridge).reduce(input, access);
                self.react(before, reaction);
            }
            Action::Cave(input) => {
                let (before, access) = (self.snapshot(), self.access_to(PuzzleKind::Wumpus));
                let reaction = Rc::make_mut(&mut self.cave).reduce(input, access);
                self.react(before, reaction);
            }
            Action::Code(action) => {
                let scenario = self.scenario();
                self.notice =
                    Rc::make_mut(&mut self.code).reduce(action, scenario).err().map(Into::into);
            }
            Action::Playback(Command::StepForward { .. }) if self.access().is_at_door => {
                self.reduce(Action::ShowMode(Mode::Watch));
            }
            Action::Playback(command) => self.playhead.reduce(command),
            Action::Dialog(action) => self.use_dialog(action),
            // A half-typed value is not in the history, so dropping it is the first step back.
            Action::Undo if self.has_drafts() => self.drop_drafts(),
            Action::Undo => {
                let earlier = Rc::make_mut(&mut self.history).undo();
                self.travel_to(earlier);
            }
            Action::Redo => {
                let later = Rc::make_mut(&mut self.history).redo();
                self.travel_to(later);
            }
            Action::ShowPuzzle(puzzle) if self.doors.contains(&puzzle) => {
                self.show(puzzle, Mode::Watch)
            }
            Action::ShowPuzzle(puzzle) if !self.terms.only => self.show(puzzle, self.mode),
            Action::ShowMode(mode) if self.terms.offers(mode) => {
                self.leave_door();
                if mode == Mode::Reason {
                    self.hand_run_to_logic();
                }
                self.show(self.shown, mode);
            }
            Action::ShowWorking(question, pane) => {
                self.reduce(Action::ShowMode(Mode::Reason));
                Rc::make_mut(&mut self.cave).change(|state| state.logic.show(question, pane));
            }
            Action::ShowPuzzle(_) | Action::ShowMode(_) => {}
            Action::SetTheme(theme) => self.theme = theme,
            Action::ShowMe => {
                self.reduce(Action::ShowMode(Mode::Watch));
                self.playhead.reduce(Command::Play);
            }
            Action::SetLecture(is_on) => {
                self.is_lecture = is_on;
                self.use_dialog(DialogAction::Show(None));
            }
            Action::SetCoach(is_on) => self.coach_off = !is_on,
            Action::Notify(notice) => self.notice = notice,
            Action::Open(scenario) => self.open_own(Rc::unwrap_or_clone(scenario)),
            Action::OpenExample(example) => self.open_example(example),
            Action::Load(scenario, view) => {
                self.load(Rc::unwrap_or_clone(scenario), view.as_deref())
            }
            // A slide that fades in may have been playing unseen since the page was loaded.
            Action::SlideStarted if self.plays_by_itself() => {
                self.playhead.seek(self.opening_step as f64);
                self.playhead.reduce(Command::Play);
            }
            Action::SlideStarted => {}
            Action::StartAfresh => self.broken_link = None,
        }
    }

    fn react(&mut self, before: Snapshot, reaction: Result<Reaction>) {
        let has_changed = before != self.snapshot();
        self.record(before, reaction == Ok(Reaction::Continued));
        if has_changed {
            self.notice = None;
        }
        match reaction {
            Err(refusal) => self.notice = Some(refusal.into()),
            Ok(Reaction::Moved { made, is_over }) => {
                self.playhead.glide(made as f64, END);
                if is_over {
                    self.finish_game();
                }
            }
            Ok(Reaction::Rewind) => self.rewind(),
            Ok(Reaction::ShowEnd) => self.playhead.seek(END),
            Ok(Reaction::GoTo(step)) => self.playhead.seek(step as f64),
            Ok(Reaction::Replay) => {
                self.playhead.seek(0.0);
                self.playhead.reduce(Command::Play);
            }
            Ok(Reaction::Nothing | Reaction::Continued) => {}
        }
    }

    fn finish_game(&mut self) {
        let Snapshot { shown, bridge, cave } = self.snapshot();
        let played =
            if shown == PuzzleKind::Bridge { Played::Bridge(bridge) } else { Played::Cave(cave) };
        let number = self.finished_game.as_ref().map_or(1, |last| last.number + 1);
        self.finished_game = Some(FinishedGame { number, played });
    }

    fn use_dialog(&mut self, action: DialogAction) {
        if !self.access().may_edit && matches!(action, DialogAction::FileRead(_)) {
            return;
        }
        let shown = self.dialogs.shown;
        Rc::make_mut(&mut self.dialogs).reduce(action);
        if shown != self.dialogs.shown {
            self.playhead.reduce(Command::Pause);
            self.notice = None;
        }
    }

    fn show(&mut self, puzzle: PuzzleKind, mode: Mode) {
        Rc::make_mut(&mut self.bridge).leave_view();
        Rc::make_mut(&mut self.cave).leave_view();
        Rc::make_mut(&mut self.code).leave_view();
        self.shown = puzzle;
        self.mode = mode;
        self.notice = None;
        self.rewind();
    }

    fn hand_run_to_logic(&mut self) {
        let source = match (self.shown, self.mode) {
            (PuzzleKind::Wumpus, Mode::Watch) => Source::Watch,
            (PuzzleKind::Wumpus, Mode::Play) => Source::Play,
            _ => return,
        };
        let moves = self.playhead.cue().step_in(MAX_STEP);
        Rc::make_mut(&mut self.cave).change(|state| state.reason_from(source, moves));
    }

    fn drop_drafts(&mut self) {
        match self.shown {
            PuzzleKind::Bridge => Rc::make_mut(&mut self.bridge).drop_drafts(),
            PuzzleKind::Wumpus => Rc::make_mut(&mut self.cave).drop_drafts(),
        }
    }

    fn travel_to(&mut self, snapshot: Option<Snapshot>) {
        let Some(Snapshot { shown, bridge, cave }) = snapshot else { return };
        Rc::make_mut(&mut self.bridge).restore(bridge);
        Rc::make_mut(&mut self.cave).restore(cave);
        if shown != self.shown || self.mode.is_students() {
            self.rewind();
        }
        self.shown = shown;
        self.drop_drafts();
        self.notice = None;
    }
}
