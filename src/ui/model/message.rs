//! Everything that can happen to the model.

use std::rc::Rc;

use super::{BridgeMsg, CaveMsg, Field};
use crate::formats::Scenario;
use crate::formats::view::{Flag, Mode};
use crate::{Error, Result};

#[derive(Clone)]
pub(in crate::ui) enum Msg {
    Undo,
    Redo,
    Type(Field, String),
    /// An option, by its position.
    Choose(Choice, usize),
    Toggle(Flag),
    ShareFlag(Flag),
    ShareMode(Mode),
    PlayOrPause,
    /// Forward, or back.
    Step(bool),
    Seek(f64),
    InSight(bool),
    /// The slide that holds the page has started, or stopped.
    Slide(bool),
    ToggleCoach,
    Hint,
    Restart,
    /// Shows a hidden answer where there is no mode to try in.
    Reveal,
    Show(Option<Dialog>),
    Notify(Option<Notice>),
    FileRead(Result<String>),
    Open(Rc<Scenario>),
    Example(usize),
    OpenLink(String),
    StartAfresh,
    Bridge(BridgeMsg),
    Cave(CaveMsg),
    /// Handled outside the model.
    Effect(Effect),
}

impl From<BridgeMsg> for Msg {
    fn from(message: BridgeMsg) -> Self {
        Self::Bridge(message)
    }
}

impl From<CaveMsg> for Msg {
    fn from(message: CaveMsg) -> Self {
        Self::Cave(message)
    }
}

/// A set of options of which one is chosen.
#[derive(Clone, Copy)]
pub(in crate::ui) enum Choice {
    Puzzle,
    Mode,
    Comparison,
    Agent,
    Algorithm,
    Theme,
    Speed,
    Rules,
    Kind,
    Convention,
    Format,
    SharedMode,
    SharedTheme,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum Dialog {
    Examples,
    Open,
    Share,
    Export,
}

#[derive(Clone)]
pub(in crate::ui) enum Effect {
    Copy(Rc<str>),
    /// A file's name and contents.
    Save(&'static str, Rc<str>),
    SavePicture(&'static str),
    /// The page as one file, opening on this link.
    SavePage(Rc<str>),
}

#[derive(Clone)]
pub(in crate::ui) enum Notice {
    Text(String),
    Saved(&'static str, Rc<str>),
    CopyByHand(Rc<str>),
}

impl From<Error> for Notice {
    fn from(error: Error) -> Self {
        Self::Text(crate::words::sentence(&error))
    }
}
