//! The small interface behind which each puzzle keeps its own state.

use std::fmt::Debug;
use std::rc::Rc;

use crate::error::Result;
use crate::formats::view::Mode;

pub(crate) trait Puzzle: Clone + Debug + Default + Eq + 'static {
    /// The puzzle as it is set: a bridge or a cave.
    type Setup: Clone + Debug + Eq;
    /// All that undo brings back: the set-up, and the student's game in it.
    type Document: Clone + Eq;
    type Action: Clone + PartialEq;
    /// A text field.
    type Field: Copy + Debug + Eq;

    fn setup(&self) -> &Rc<Self::Setup>;

    fn document(&self) -> &Self::Document;

    /// Takes `document`, and forgets whatever that makes meaningless.
    fn restore(&mut self, document: Self::Document);

    /// Begins afresh in `setup`.
    fn open(&mut self, setup: Rc<Self::Setup>);

    /// A refused action leaves the document as it was.
    fn reduce(&mut self, action: Self::Action, access: Access) -> Result<Reaction>;

    /// Whether the game that has just ended earns the sight of a hidden answer.
    fn is_a_try(&self) -> bool {
        true
    }

    /// Forgets what belongs to the view that is being left.
    fn leave_view(&mut self);

    /// What `field` holds when nobody is typing in it.
    fn text(&self, field: Self::Field) -> String;

    /// Takes all of `typed` at once, or none of it.
    fn accept(&mut self, typed: &[(Self::Field, &str)]) -> Result<()>;

    fn is_part_of_setup(field: Self::Field) -> bool;

    /// Whether `field` is typed a line at a time, so that each text that makes sense is meant.
    fn has_lines(_field: Self::Field) -> bool {
        false
    }

    /// Which field `field` has become once `action` is done, if it is still there.
    fn field_after(field: Self::Field, _action: &Self::Action) -> Option<Self::Field> {
        Some(field)
    }
}

/// What the person may see and do in a puzzle just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Access {
    pub mode: Mode,
    pub may_edit: bool,
    pub is_answer_hidden: bool,
    /// The puzzle has only been posed so far.
    pub is_at_door: bool,
    /// The puzzle is that of a worksheet's task, so the page gives no help with it.
    pub is_task: bool,
    /// It is in homework, where Logic would solve any task that was put to it.
    pub is_question_fixed: bool,
}

/// What an action means for undo and playback.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reaction {
    Nothing,
    /// It goes on with the edit before it, and undoes with it.
    Continued,
    /// The student added moves after the first `made`.
    Moved {
        made: usize,
        is_over: bool,
    },
    /// Playback is to stand at the start of the run, or for a student's own run, at its end.
    Rewind,
    /// Playback is to stand at the end of the run.
    ShowEnd,
    /// Playback is to stand after this step.
    GoTo(usize),
    /// The run is to play from its start.
    Replay,
}
