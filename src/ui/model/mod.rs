//! The page's state and the one function that changes it. There is no Yew and no browser here.

mod bridge;
mod cave;
pub(super) mod examples;
mod fields;
mod history;
mod message;
mod playhead;

use std::cell::Cell;
use std::rc::Rc;

pub(super) use bridge::{BridgeMsg, MAX_PLAYED_TOYS, TOYS_PER_PAGE};
pub(super) use cave::{CaveMsg, Mark, Tool};
pub(super) use fields::Field;
pub(super) use message::{Choice, Dialog, Effect, Msg, Notice};
pub(super) use playhead::{SPEEDS, Track};

use crate::formats::cave::Convention;
use crate::formats::scenario::Puzzle;
use crate::formats::view::{Flag, Mode, View};
use crate::formats::{Format, Scenario, link};
use crate::words::Named;
use crate::wumpus::Agent;
use history::{Doc, History};

#[derive(Default)]
pub(super) struct Model {
    /// All that undo brings back.
    pub doc: Doc,
    pub history: History,
    pub view: View,
    pub playback: playhead::Playhead,
    pub drafts: fields::Drafts,
    pub bridge: bridge::Desk,
    pub cave: cave::Desk,
    /// What is typed in Check, for each puzzle.
    pub answers: [Rc<str>; 2],
    pub coach_off: bool,
    /// How many stages of the hint are showing.
    pub hint: usize,
    /// The student has finished a game or checked an answer.
    pub tried: bool,
    pub dialog: Option<Dialog>,
    pub opening: Opening,
    /// The view that Share's link will open.
    pub shared: View,
    pub format: Option<Format>,
    pub notice: Option<Notice>,
    /// Why the link could not be opened. While this is set, no puzzle shows.
    pub broken_link: Option<String>,
    pub in_sight: bool,
    /// Set by the move that ends a game, until it has been reported.
    pub just_finished: bool,
    /// What should have the focus once the page is next drawn.
    pub focus: Cell<Option<&'static str>>,
}

/// The Open dialog's text and how to read it.
#[derive(Default)]
pub(super) struct Opening {
    pub text: Rc<str>,
    pub convention: Option<Convention>,
    pub file_error: Option<crate::Error>,
}

impl Model {
    pub(super) fn opening(link: Option<&str>) -> Self {
        let mut model = Self::default();
        link.inspect(|link| model.open_link(link));
        model.history = History::default();
        model
    }

    pub(super) fn update(&mut self, message: Msg) {
        match message {
            Msg::Undo | Msg::Redo => self.travel(matches!(message, Msg::Undo)),
            Msg::Type(field, text) => self.type_into(field, text),
            Msg::Choose(choice, index) => self.choose(choice, index),
            Msg::Toggle(flag) => self.view.set(flag, !self.view.has(flag)),
            Msg::ShareFlag(flag) => self.shared.set(flag, !self.shared.has(flag)),
            Msg::ShareMode(mode) => self.shared.offer(mode, !self.shared.offers(mode)),
            Msg::PlayOrPause => self.playback.toggle(),
            Msg::Step(forward) => self.playback.step_by(forward),
            Msg::Seek(position) => self.playback.seek(position),
            Msg::InSight(seen) => self.in_sight = seen,
            Msg::Slide(true) if self.view.has(Flag::Autoplay) => self.playback.play(),
            Msg::Slide(true) | Msg::Effect(_) => {}
            Msg::Slide(false) => self.playback.pause(),
            Msg::ToggleCoach => self.coach_off = !self.coach_off,
            Msg::Hint => self.hint += 1,
            Msg::Restart => self.restart(),
            Msg::Reveal => self.tried = true,
            Msg::Show(dialog) => self.show(dialog),
            Msg::Notify(notice) => self.notice = notice,
            Msg::FileRead(_) if !self.may_edit() => {}
            Msg::FileRead(read) => {
                self.opening = match read {
                    Ok(text) => Opening { text: text.into(), ..Opening::default() },
                    Err(error) => {
                        Opening { file_error: Some(error), ..std::mem::take(&mut self.opening) }
                    }
                };
                self.show(Some(Dialog::Open));
            }
            Msg::Open(scenario) => self.load(Rc::unwrap_or_clone(scenario), None),
            Msg::Example(index) => self.open_example(index),
            Msg::OpenLink(link) => self.open_link(&link),
            Msg::StartAfresh => self.broken_link = None,
            Msg::Bridge(message) => self.update_bridge(message),
            Msg::Cave(message) => self.update_cave(message),
        }
    }

    pub(super) fn load(&mut self, scenario: Scenario, view: Option<View>) {
        self.edit(None, |doc| doc.open(scenario));
        (self.view.schedule, self.view.agent) = (0, None);
        (self.dialog, self.broken_link, self.cave.selected, self.bridge.page) =
            (None, None, None, 0);
        self.drafts.clear();
        self.tried = false;
        self.rewind();
        if let Some(view) = view {
            self.playback.restart_at(view.step as f64);
            self.view = view;
        }
        // Undo must not lead out of a puzzle that an instructor has fixed.
        if !self.may_edit() {
            self.history = History::default();
        }
        if self.view.has(Flag::Autoplay) && self.view.mode != Mode::Play {
            self.playback.play();
        }
    }

    /// The view as the address should hold it.
    pub(super) fn present_view(&self) -> View {
        let mut view = self.view.clone();
        view.step = if self.is_own_run() { 0 } else { self.playback.step() };
        view
    }

    pub(super) fn agent(&self) -> Agent {
        self.view.agent.unwrap_or(Agent::usual(self.doc.cave.rules()))
    }

    pub(super) fn is_answer_hidden(&self) -> bool {
        self.view.has(Flag::Hidden) && !self.tried
    }

    /// While the answer is hidden the set-up stays too, or a student would unlock it with another puzzle.
    pub(super) fn may_edit(&self) -> bool {
        !self.view.has(Flag::Locked) && !self.is_answer_hidden()
    }

    pub(super) fn answer(&self) -> &Rc<str> {
        &self.answers[self.doc.puzzle.position()]
    }

    /// Whether the run on show is the student's, which links do not carry.
    fn is_own_run(&self) -> bool {
        matches!(self.view.mode, Mode::Play | Mode::Check)
    }

    fn rewind(&mut self) {
        self.playback.restart_at(if self.is_own_run() { f64::MAX } else { 0.0 });
    }

    /// Makes an undoable change. Changes in a row with the same `gesture` undo as one.
    fn edit(&mut self, gesture: Option<history::Gesture>, change: impl FnOnce(&mut Doc)) {
        let before = self.doc.clone();
        change(&mut self.doc);
        self.record(before, gesture);
    }

    fn record(&mut self, before: Doc, gesture: Option<history::Gesture>) {
        if before != self.doc {
            self.after_change(&before);
            self.history.record(before, gesture);
        }
    }

    fn after_change(&mut self, before: &Doc) {
        if before.bridge != self.doc.bridge && self.view.mode == Mode::Watch {
            self.view.schedule = 0;
        }
        self.drafts.keep_faults();
        self.hint = 0;
        self.notice = None;
        self.bridge.picked.clear();
        self.cave.fit(&self.doc.cave);
    }

    fn travel(&mut self, back: bool) {
        // A half-typed value is not in the history yet, so dropping it is the first step back.
        if back && self.drafts.has_fault() {
            return self.drafts.clear();
        }
        let before = self.doc.clone();
        self.history.travel(&mut self.doc, back);
        self.drafts.clear();
        self.after_change(&before);
        if before.puzzle != self.doc.puzzle || self.is_own_run() {
            self.rewind();
        }
    }

    fn restart(&mut self) {
        self.edit(None, Doc::forget_game);
        self.cave.selected = None;
        self.rewind();
    }

    fn finish_game(&mut self) {
        (self.just_finished, self.tried) = (true, true);
        self.focus.set(Some(".again"));
    }

    fn show(&mut self, dialog: Option<Dialog>) {
        if self.dialog.is_none() && dialog.is_some() {
            self.playback.pause();
            self.shared = self.present_view();
        }
        (self.dialog, self.notice) = (dialog, None);
    }

    fn open_link(&mut self, fragment: &str) {
        match link::read(fragment) {
            Ok((scenario, view)) => self.load(scenario, Some(view)),
            Err(error) => (self.broken_link, self.dialog) = (Some(error.to_string()), None),
        }
    }

    fn choose(&mut self, choice: Choice, index: usize) {
        match choice {
            Choice::Puzzle => {
                self.doc.puzzle = Puzzle::ALL[index];
                self.leave_view();
            }
            Choice::Mode => {
                self.view.mode = Mode::ALL[index];
                self.leave_view();
            }
            Choice::Comparison => {
                self.view.set(
                    if self.doc.puzzle == Puzzle::Bridge { Flag::Search } else { Flag::Tournament },
                    index == 1,
                );
                self.rewind();
            }
            Choice::Agent => self.view.agent = Some(Agent::ALL[index]),
            Choice::Algorithm => self.view.algorithm = Named::ALL[index],
            Choice::Theme => self.view.theme = Named::ALL[index],
            Choice::Speed => self.playback.speed.set(SPEEDS[index].0),
            Choice::Rules => self.switch_rules(Named::ALL[index]),
            Choice::Kind => self.cave.kind = Named::ALL[index],
            Choice::Convention => {
                self.opening.convention = index.checked_sub(1).map(|index| Convention::ALL[index])
            }
            Choice::Format => self.format = Format::of(self.doc.puzzle).get(index).copied(),
            Choice::SharedMode => {
                let mode = Mode::ALL[index];
                self.shared.offer(mode, true);
                (self.shared.mode, self.shared.step) = (mode, 0);
            }
            Choice::SharedTheme => self.shared.theme = Named::ALL[index],
        }
    }

    fn leave_view(&mut self) {
        (self.cave.selected, self.cave.tool, self.notice, self.hint) = (None, None, None, 0);
        self.view.schedule = 0;
        self.rewind();
    }
}

#[cfg(test)]
mod tests;
