//! The instructor's desk: the worksheet in hand, and what is being done with it.

mod editing;
mod tray;

use std::mem::{Discriminant, discriminant};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::history::{History, Weighed};
use crate::error::{Error, Result, refuse};
use crate::formats::id::Ids;
use crate::formats::json::compact;
use crate::formats::link::{self, Linked};
use crate::formats::worksheet::{Feedback, MAX_STEPS, MAX_TITLE, Step, Worksheet};
pub(crate) use editing::{Checked, Edit};
pub(crate) use tray::{Tray, TrayAction};

const VERSION: u32 = 1;
/// How many worksheets are remembered besides the one in hand.
const KEPT: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Tab {
    Steps,
    HandOut,
    Marks,
    Paper,
    /// Taking up another worksheet.
    Others,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum DeskAction {
    Show(Tab),
    /// Goes back to the page, to set up another step.
    Collect,
    /// The same, to set the chosen step up anew.
    Revisit,
    Close,
    TakeUp(Rc<Worksheet>),
    Copy(Rc<Worksheet>),
    TypeToOpen(Rc<str>),
    Title(Rc<str>),
    Feedback(Feedback),
    Add(Rc<Step>),
    Choose(usize),
    MoveTo(usize),
    Duplicate,
    Remove,
    Edit(Edit),
    Undo,
    Redo,
    PreviewAs(Rc<str>),
    Papers(Rc<str>),
    ShowKey(bool),
    Tray(TrayAction),
}

/// How the page offers itself for a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Collecting {
    New,
    Replacement,
}

/// All that undo brings back: the worksheet, and the chosen step.
type Snapshot = (Rc<Worksheet>, usize);

impl Weighed for Snapshot {
    fn weight(&self) -> usize {
        self.0.steps.len()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Desk {
    pub worksheet: Rc<Worksheet>,
    /// The latest first.
    pub others: Vec<Rc<Worksheet>>,
    /// With none, the page is on show.
    pub tab: Option<Tab>,
    pub collecting: Option<Collecting>,
    chosen: usize,
    /// A field as it is being typed, which the step may not be able to take yet.
    typed: Vec<(Checked, Rc<str>)>,
    pub preview_as: Rc<str>,
    pub papers: Rc<str>,
    pub shows_key: bool,
    #[serde(skip)]
    pub ids: Ids,
    #[serde(skip)]
    pub opening: (Rc<str>, Option<Error>),
    #[serde(skip)]
    pub tray: Tray,
    #[serde(skip)]
    history: History<Snapshot>,
    /// Keystrokes in one field undo together.
    #[serde(skip)]
    typing: Option<Option<Discriminant<Edit>>>,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    /// The one in hand comes first.
    worksheets: Vec<Rc<Worksheet>>,
}

impl Desk {
    pub(crate) fn chosen(&self) -> usize {
        self.chosen.min(self.worksheet.steps.len().saturating_sub(1))
    }

    pub(crate) fn step(&self) -> Option<&Rc<Step>> {
        self.worksheet.steps.get(self.chosen())
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Its worksheets, with any that another tab has `stored` since `before`.
    pub(crate) fn save(&self, stored: Option<&str>, before: &Self) -> String {
        let mut worksheets: Vec<_> = self.worksheets().cloned().collect();
        let is_new = |other: &Rc<Worksheet>| {
            self.worksheets().chain(before.worksheets()).all(|own| own != other)
        };
        worksheets.extend(stored.and_then(read_saved).into_iter().flatten().filter(is_new));
        worksheets.truncate(1 + KEPT);
        compact(&Saved { version: VERSION, worksheets })
    }

    pub(crate) fn has_same_worksheets(&self, other: &Self) -> bool {
        (&self.worksheet, &self.others) == (&other.worksheet, &other.others)
    }

    pub(super) fn remember(&mut self, saved: &str) {
        if let Some((first, rest)) = read_saved(saved).as_deref().and_then(<[_]>::split_first) {
            (self.worksheet, self.others) = (first.clone(), rest.to_vec());
        }
    }

    pub(super) fn reduce(&mut self, action: DeskAction) -> Result<()> {
        let (before, chosen) = ((self.worksheet.clone(), self.chosen()), self.chosen());
        let typing = match &action {
            DeskAction::Title(_) => Some(None),
            DeskAction::Edit(edit) if edit.is_typed() => Some(Some(discriminant(edit))),
            _ => None,
        };
        let continues = std::mem::replace(&mut self.typing, typing) == typing && typing.is_some();
        let count = self.worksheet.steps.len();
        let is_an_edit = {
            use DeskAction::{Copy, Redo, TakeUp, TypeToOpen, Undo};
            !matches!(action, Copy(_) | TakeUp(_) | TypeToOpen(_) | Undo | Redo)
        };
        match action {
            DeskAction::Show(tab) => self.tab = Some(tab),
            DeskAction::Collect => (self.tab, self.collecting) = (None, Some(Collecting::New)),
            DeskAction::Revisit => {
                (self.tab, self.collecting) = (None, Some(Collecting::Replacement))
            }
            DeskAction::Close => (self.tab, self.collecting) = (None, None),
            DeskAction::TakeUp(worksheet) => self.take_up(worksheet),
            DeskAction::Copy(worksheet) => {
                let copy = worksheet.copy(&mut self.ids);
                self.take_up(copy.into());
            }
            DeskAction::TypeToOpen(text) => match read_pasted(&text) {
                Ok(worksheet) => self.take_up(worksheet.into()),
                Err(error) => {
                    self.opening = (text.clone(), (!text.trim().is_empty()).then_some(error))
                }
            },
            DeskAction::Title(title) => {
                self.sheet().title = title.chars().take(MAX_TITLE).collect::<String>().into()
            }
            DeskAction::Feedback(feedback) => self.sheet().feedback = feedback,
            DeskAction::Add(step) => self.add(step)?,
            DeskAction::Choose(index) => self.choose(index),
            DeskAction::MoveTo(index) if index < count => {
                let step = self.sheet().steps.remove(chosen);
                self.sheet().steps.insert(index, step);
                self.chosen = index;
            }
            DeskAction::Duplicate if count > 0 => {
                self.insert(chosen + 1, self.worksheet.steps[chosen].clone())?
            }
            DeskAction::Remove if count > 0 => {
                self.sheet().steps.remove(chosen);
                self.choose(chosen);
            }
            DeskAction::MoveTo(_) | DeskAction::Duplicate | DeskAction::Remove => {}
            DeskAction::Edit(edit) => self.edit(edit),
            DeskAction::Undo => self.travel(History::undo),
            DeskAction::Redo => self.travel(History::redo),
            DeskAction::PreviewAs(student) => self.preview_as = student,
            DeskAction::Papers(wanted) => self.papers = wanted,
            DeskAction::ShowKey(shows_key) => self.shows_key = shows_key,
            DeskAction::Tray(action) => {
                self.tab = Some(Tab::Marks);
                self.tray.reduce(action)?;
            }
        }
        if is_an_edit && !Rc::ptr_eq(&before.0, &self.worksheet) {
            self.history.record(before, (self.worksheet.clone(), self.chosen()), continues);
        }
        Ok(())
    }

    fn worksheets(&self) -> impl Iterator<Item = &Rc<Worksheet>> {
        [&self.worksheet].into_iter().chain(&self.others)
    }

    fn sheet(&mut self) -> &mut Worksheet {
        if self.worksheet.id == Default::default() {
            Rc::make_mut(&mut self.worksheet).id = self.ids.fresh();
        }
        Rc::make_mut(&mut self.worksheet)
    }

    fn choose(&mut self, index: usize) {
        (self.chosen, self.typed) = (index, Vec::new());
    }

    /// The one that was in hand is kept among the others.
    fn take_up(&mut self, worksheet: Rc<Worksheet>) {
        let earlier = std::mem::replace(&mut self.worksheet, worksheet);
        if !earlier.steps.is_empty() {
            self.others.insert(0, earlier);
        }
        self.others.retain(|other| *other != self.worksheet);
        self.others.truncate(KEPT);
        let is_marking = self.tab == Some(Tab::Marks)
            || (self.tab == Some(Tab::Others) && !self.tray.files.is_empty());
        self.tab = Some(if is_marking && !self.worksheet.steps.is_empty() {
            Tab::Marks
        } else {
            Tab::Steps
        });
        (self.chosen, self.typed, self.history, self.opening) = Default::default();
    }

    fn add(&mut self, step: Rc<Step>) -> Result<()> {
        let chosen = self.chosen();
        match self.step().cloned().filter(|_| self.collecting == Some(Collecting::Replacement)) {
            Some(old) => self.sheet().steps[chosen] = editing::set_up_as(&old, &step).into(),
            None => self.insert(self.worksheet.steps.len(), step)?,
        }
        (self.tab, self.collecting) = (Some(Tab::Steps), Some(Collecting::New));
        Ok(())
    }

    fn insert(&mut self, index: usize, step: Rc<Step>) -> Result<()> {
        if self.worksheet.steps.len() >= MAX_STEPS {
            refuse!("a worksheet may have at most {MAX_STEPS} steps");
        }
        let step = Step { id: self.ids.fresh(), ..Rc::unwrap_or_clone(step) };
        self.sheet().steps.insert(index, step.into());
        self.choose(index);
        Ok(())
    }

    fn travel(&mut self, way: fn(&mut History<Snapshot>) -> Option<Snapshot>) {
        if let Some((worksheet, chosen)) = way(&mut self.history) {
            self.worksheet = worksheet;
            self.choose(chosen);
        }
    }
}

fn read_saved(text: &str) -> Option<Vec<Rc<Worksheet>>> {
    let Saved { version: VERSION, worksheets } = serde_json::from_str(text).ok()? else {
        return None;
    };
    Some(worksheets)
}

/// A worksheet's JSON, or its link.
fn read_pasted(text: &str) -> Result<Worksheet> {
    if text.trim_start_matches('\u{feff}').trim_start().starts_with('{') {
        return Worksheet::from_own_json(text);
    }
    match link::read(text.trim().rsplit('#').next().unwrap_or_default())? {
        Linked::Worksheet(worksheet) => worksheet.taken_from_students(),
        Linked::Puzzle(..) => refuse!("this link is to a puzzle, and not to a worksheet"),
    }
}
