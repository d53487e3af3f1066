//! What each action does to a board.

use std::rc::Rc;

use super::{Board, Snapshot};
use crate::error::Result;
use crate::formats::logic::Source;
use crate::formats::scenario::PuzzleKind;
use crate::formats::view::{MAX_STEP, Mode};
use crate::state::action::Action;
use crate::state::bridge::BridgeAction;
use crate::state::cave::{CaveAction, CaveState};
use crate::state::finished::Played;
use crate::state::graph::GraphAction;
use crate::state::playhead::{Command, END};
use crate::state::puzzle::Reaction;
use crate::state::workspace::Input;

impl Board {
    /// Gives the game, if this ends one. An action that is not about the board does nothing.
    pub(in crate::state) fn reduce(&mut self, action: Action) -> Result<Option<Played>> {
        match action {
            Action::Bridge(input) => {
                let before = self.snapshot();
                let access = self.access_to(PuzzleKind::Bridge);
                let reaction = Rc::make_mut(&mut self.bridge).reduce(input, access)?;
                return Ok(self.react(before, reaction));
            }
            Action::Cave(input) => {
                let before = self.snapshot();
                let access = self.access_to(PuzzleKind::Wumpus);
                let reaction = Rc::make_mut(&mut self.cave).reduce(input, access)?;
                return Ok(self.react(before, reaction));
            }
            Action::Graph(input) => {
                let before = self.snapshot();
                let access = self.access_to(PuzzleKind::Graph);
                let reaction = Rc::make_mut(&mut self.graph).reduce(input, access)?;
                return Ok(self.react(before, reaction));
            }
            Action::Sentences(input) => {
                let before = self.snapshot();
                let access = self.access_to(PuzzleKind::Sentences);
                let reaction = Rc::make_mut(&mut self.sentences).reduce(input, access)?;
                return Ok(self.react(before, reaction));
            }
            Action::Logic(action) if self.shown == PuzzleKind::Sentences => {
                return self.reduce(Action::Sentences(Input::Act(action)));
            }
            Action::Logic(action) => return self.reduce(CaveAction::Logic(action).into()),
            Action::Search(action) if self.shown == PuzzleKind::Graph => {
                return self.reduce(GraphAction::Search(action).into());
            }
            Action::Search(action) => return self.reduce(BridgeAction::Search(action).into()),
            Action::Playback(Command::StepForward { .. }) if self.access().is_at_door => {
                self.show_mode(Mode::Watch)
            }
            Action::Playback(command) => self.playhead.reduce(command),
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
            Action::ShowMode(mode) => {
                // Percepts that were typed in are not given up for a run that was merely on show.
                if mode == Mode::Reason && self.cave.puzzle().logic.view.source != Source::Entered {
                    self.hand_run_to_logic();
                }
                let is_entering = mode != self.mode || self.access().is_at_door;
                self.show_mode(mode);
                if is_entering {
                    self.open_on_something();
                }
            }
            Action::ShowWorking(question, pane) => {
                self.hand_run_to_logic();
                self.show_mode(Mode::Reason);
                Rc::make_mut(&mut self.cave).change(|state| state.logic.show(question, pane));
            }
            Action::ShowMe => {
                self.show_mode(Mode::Watch);
                self.playhead.reduce(Command::Play);
            }
            Action::SetCoach(is_on) => self.coach_off = !is_on,
            // A slide that fades in may have been playing unseen since the page was loaded.
            Action::SlideStarted if self.plays_by_itself() => {
                self.playhead.seek(self.opening_step as f64);
                self.playhead.reduce(Command::Play);
            }
            _ => {}
        }
        Ok(None)
    }

    pub(in crate::state) fn show_mode(&mut self, mode: Mode) {
        if self.terms.offers(mode) {
            self.leave_door();
            self.show(self.shown, mode);
        }
    }

    pub(in crate::state) fn show(&mut self, puzzle: PuzzleKind, mode: Mode) {
        if self.is_in_search() {
            self.search_step = self.playhead.cue().step_in(MAX_STEP);
        }
        // The bridge's search and the graph's are not the same one.
        if puzzle != self.shown && [puzzle, self.shown].contains(&PuzzleKind::Graph) {
            self.search_step = 0;
        }
        Rc::make_mut(&mut self.graph).leave_view();
        Rc::make_mut(&mut self.bridge).leave_view();
        Rc::make_mut(&mut self.cave).leave_view();
        Rc::make_mut(&mut self.code).leave_view();
        self.shown = puzzle;
        self.mode = self.terms.mode_for(puzzle, mode);
        self.rewind();
        if self.is_in_search() {
            self.playhead.seek(self.search_step as f64);
        }
    }

    /// A lone node, or sentences with no question, would show a newcomer nothing.
    fn open_on_something(&mut self) {
        const A_SMALL_TREE: f64 = 2.0;
        if self.is_in_search() && self.search_step == 0 && !self.searching().1.view.predicts {
            self.playhead.seek(A_SMALL_TREE);
        } else if self.is_in_logic() && self.shown == PuzzleKind::Wumpus && !self.is_in_homework {
            Rc::make_mut(&mut self.cave).change(CaveState::suggest_question);
        }
    }

    fn react(&mut self, before: Snapshot, reaction: Reaction) -> Option<Played> {
        self.record(before, reaction == Reaction::Continued);
        match reaction {
            Reaction::Moved { made, is_over } => {
                self.playhead.glide(made as f64, END);
                return is_over.then(|| self.game());
            }
            Reaction::Rewind => self.rewind(),
            Reaction::ShowEnd => self.playhead.seek(END),
            Reaction::GoTo(step) => self.playhead.seek(step as f64),
            Reaction::Replay => {
                self.playhead.seek(0.0);
                self.playhead.reduce(Command::Play);
            }
            Reaction::Nothing | Reaction::Continued => {}
        }
        None
    }

    fn game(&self) -> Played {
        let Snapshot { shown, bridge, cave, .. } = self.snapshot();
        if shown == PuzzleKind::Bridge { Played::Bridge(bridge) } else { Played::Cave(cave) }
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
            PuzzleKind::Graph => Rc::make_mut(&mut self.graph).drop_drafts(),
            PuzzleKind::Sentences => Rc::make_mut(&mut self.sentences).drop_drafts(),
        }
    }

    fn travel_to(&mut self, snapshot: Option<Snapshot>) {
        let Some(Snapshot { shown, bridge, cave, graph, sentences }) = snapshot else { return };
        Rc::make_mut(&mut self.bridge).restore(bridge);
        Rc::make_mut(&mut self.cave).restore(cave);
        Rc::make_mut(&mut self.graph).restore(graph);
        Rc::make_mut(&mut self.sentences).restore(sentences);
        if shown != self.shown || self.mode.is_students() {
            self.rewind();
        }
        self.shown = shown;
        self.mode = self.terms.mode_for(shown, self.mode);
        self.drop_drafts();
    }
}
