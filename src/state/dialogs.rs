//! Which dialog is open, and what has been chosen in each. Closing one loses nothing.

use std::rc::Rc;

use super::my_work::MyWork;
use crate::error::{Error, Result};
use crate::formats::Format;
use crate::formats::reading::Picks;
use crate::formats::view::{MAX_NOTE, Mode, Terms, Theme, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialog {
    Lessons,
    MyWork,
    /// Those of one record.
    Versions,
    Examples,
    Open,
    Share,
    Export,
    Help,
    More,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum DialogAction {
    Show(Option<Dialog>),
    TypeToOpen(Rc<str>),
    FileRead(Result<Rc<str>>),
    /// Which option of the doubt with this subject is meant.
    ReadAs(String, usize),
    ExportAs(Format),
    Share(ShareOption),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ShareOption {
    Only(bool),
    Locked(bool),
    Hidden(bool),
    Autoplay(bool),
    Odds(bool),
    IncludeProgram(bool),
    Offer(Mode, bool),
    OpenIn(Mode),
    Theme(Theme),
    Note(String),
}

/// The text in Open, and how to read it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Opening {
    pub text: Rc<str>,
    pub picks: Picks,
    pub file_error: Option<Error>,
}

/// Nobody types this much, so it is still on their disk, and it would crowd out what they did make.
pub(crate) fn is_a_whole_file(text: &Rc<str>) -> bool {
    text.len() > 100_000
}

/// What the link in Share is to say. `None` is as on the page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sharing {
    pub(super) terms: Terms,
    pub(super) mode: Option<Mode>,
    pub(super) theme: Option<Theme>,
    pub(super) odds: bool,
    /// The link has the starter in place of the person's own program.
    pub keeps_program: bool,
}

impl Sharing {
    pub(super) fn new(terms: Terms) -> Self {
        Self { terms, ..Self::default() }
    }

    /// The view to share, given the one on show.
    pub(super) fn view(&self, shown: View) -> View {
        let mode = self.terms.nearest_mode(self.mode.unwrap_or(shown.mode));
        let theme = self.theme.unwrap_or(shown.theme);
        let mut view = View { mode, theme, terms: self.terms.clone(), ..shown };
        view.cave.odds = self.odds;
        if mode != shown.mode {
            view.step = 0;
            view.bridge.schedule = 0;
            view.cave.square = None;
            view.logic = None;
        }
        view
    }

    fn set(&mut self, option: ShareOption) {
        match option {
            ShareOption::Only(only) => self.terms.only = only,
            ShareOption::Locked(locked) => self.terms.locked = locked,
            ShareOption::Hidden(hidden) => self.terms.hidden = hidden,
            ShareOption::Autoplay(autoplay) => self.terms.autoplay = autoplay,
            ShareOption::Odds(odds) => self.odds = odds,
            ShareOption::IncludeProgram(is_included) => self.keeps_program = !is_included,
            ShareOption::Offer(mode, true) => {
                self.terms.withheld.remove(&mode);
            }
            ShareOption::Offer(mode, false) => {
                if self.terms.modes().any(|other| other != mode) {
                    self.terms.withheld.insert(mode);
                }
            }
            ShareOption::OpenIn(mode) => {
                self.terms.withheld.remove(&mode);
                self.mode = Some(mode);
            }
            ShareOption::Theme(theme) => self.theme = Some(theme),
            ShareOption::Note(note) => self.terms.note = note.chars().take(MAX_NOTE).collect(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Dialogs {
    pub shown: Option<Dialog>,
    pub opening: Opening,
    pub sharing: Sharing,
    pub my_work: MyWork,
    pub format: Option<Format>,
}

impl Dialogs {
    pub(super) fn reduce(&mut self, action: DialogAction) {
        match action {
            DialogAction::Show(dialog) => self.shown = dialog,
            DialogAction::TypeToOpen(text) => {
                // A correction outlives a keystroke, but not another text.
                if text.len().abs_diff(self.opening.text.len()) > 2 {
                    self.opening.picks.clear();
                }
                self.opening.text = text;
                self.opening.file_error = None;
            }
            DialogAction::FileRead(read) => {
                self.shown = Some(Dialog::Open);
                match read {
                    Ok(text) => self.opening = Opening { text, ..Opening::default() },
                    Err(error) => self.opening.file_error = Some(error),
                }
            }
            DialogAction::ReadAs(subject, option) => _ = self.opening.picks.insert(subject, option),
            DialogAction::ExportAs(format) => self.format = Some(format),
            DialogAction::Share(option) => self.sharing.set(option),
        }
    }
}
