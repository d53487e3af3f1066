//! The instructor's desk: the worksheet in hand, and what is being done with it.

mod editing;
mod marking;
mod opening;

use std::collections::BTreeMap;
use std::mem::{Discriminant, discriminant};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::history::{History, Weighed};
use super::library::Library;
use super::record::{Address, Class, Content, Found, WORKSHEETS};
use crate::course::marking::Markbook;
use crate::course::register::Register;
use crate::error::{Error, Result, refuse};
use crate::formats::id::Id;
use crate::formats::worksheet::{Feedback, MAX_STEPS, MAX_TITLE, Step, Task, Worksheet};
use crate::shared::Shared;
pub(crate) use editing::{Checked, Collected, Edit, Shelf};
pub(crate) use marking::{Marking, MarkingAction, Study};
use opening::{blank, import, read_pasted};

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
    /// The same, to add puzzles for the chosen step's program to be tested on.
    CollectPuzzles(Shelf),
    Close,
    New,
    /// One of the library's.
    Open(Rc<Worksheet>),
    OpenClass(Rc<Class>),
    /// One from a file or a link.
    Import(Rc<Worksheet>),
    Copy(Rc<Worksheet>),
    TypeToOpen(Rc<str>),
    Title(Rc<str>),
    Feedback(Feedback),
    Add(Rc<Collected>),
    /// One with no puzzle.
    AddQuestion,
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
    Marking(MarkingAction),
}

/// How the page offers itself for a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Collecting {
    New,
    Replacement,
    Puzzles(Shelf),
}

/// All that undo brings back: the worksheet, and the chosen step.
type Snapshot = (Rc<Worksheet>, usize);

impl Weighed for Snapshot {
    fn weight(&self) -> usize {
        self.0.steps.len()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Desk {
    /// The library's, or a blank one that is put there when it is first edited.
    pub worksheet: Rc<Worksheet>,
    /// The same, for what is being marked.
    pub class: Rc<Class>,
    /// Until the store has answered, those two are only their IDs.
    pub is_read: bool,
    pub collecting: Option<Collecting>,
    pub(super) chosen: usize,
    /// A field as it is being typed, which the step may not be able to take yet.
    pub(super) typed: Vec<(Checked, Rc<str>)>,
    /// For each step, so that choosing another task for it loses nothing.
    pub(super) spare_tasks: BTreeMap<Id, Vec<Task>>,
    pub preview_as: Rc<str>,
    pub papers: Rc<str>,
    pub shows_key: bool,
    pub opening: (Rc<str>, Option<Error>),
    pub marking: Marking,
    pub(super) history: History<Snapshot>,
    /// Keystrokes in one field undo together.
    pub(super) typing: Option<Option<Discriminant<Edit>>>,
}

impl Desk {
    pub(crate) fn chosen(&self) -> usize {
        self.chosen.min(self.worksheet.steps.len().saturating_sub(1))
    }

    pub(crate) fn step(&self) -> Option<&Rc<Step>> {
        self.worksheet.steps.get(self.chosen())
    }

    /// What is in a field, and what is wrong with that.
    pub(crate) fn checked(&self, wanted: Checked) -> (Rc<str>, Option<Error>) {
        let Some(step) = self.step() else { return Default::default() };
        match self.typed.iter().find(|(field, _)| *field == wanted) {
            Some((_, text)) => (text.clone(), wanted.set(&mut (**step).clone(), text).err()),
            None => (wanted.text(step), None),
        }
    }

    /// The marks, if they have been worked out for this worksheet and these files.
    pub(crate) fn register(&self) -> Option<&Shared<Register>> {
        let (files, register) = self.marking.marked.as_ref()?;
        let is_current = *files == self.class.files && register.worksheet == self.worksheet;
        (is_current && !self.marking.is_stale).then_some(register)
    }

    /// Every mark that need not be worked out again.
    pub(crate) fn markbook(&self) -> Markbook {
        let latest = self.marking.marked.iter().flat_map(|(_, register)| &*register.markbook);
        latest.chain(&*self.class.marks).map(|(&key, mark)| (key, mark.clone())).collect()
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Whether it shows what `library` holds.
    pub(super) fn is_up_to_date(&self, library: &Library) -> bool {
        let is_worksheet_current = match library.record(&Address::worksheet(&self.worksheet.id)) {
            Some(record) => {
                !record.is_deleted && record.content == Content::Worksheet(self.worksheet.clone())
            }
            None => self.is_blank() && self.worksheet.id != Id::default(),
        };
        !library.has_read(WORKSHEETS)
            || (self.is_read && is_worksheet_current && self.class_in(library) == self.class)
    }

    /// What another tab has changed is not this one's to undo.
    pub(super) fn follow(&mut self, library: &mut Library) {
        let was_read = std::mem::replace(&mut self.is_read, true);
        let address = Address::worksheet(&self.worksheet.id);
        let is_new = self.is_blank()
            && self.worksheet.id != Id::default()
            && library.record(&address).is_none();
        match library.content(&address) {
            Some(Content::Worksheet(worksheet)) if *worksheet != self.worksheet => {
                let chosen = self.step().map(|step| step.id.clone());
                let place =
                    worksheet.steps.iter().position(|step| Some(&step.id) == chosen.as_ref());
                self.worksheet = worksheet.clone();
                if was_read {
                    self.choose(place.unwrap_or(self.chosen));
                    (self.history, self.typing) = Default::default();
                }
            }
            None if !is_new => {
                let latest = library.worksheets().next().map(|(latest, _)| latest.clone());
                self.take_up(latest.unwrap_or_else(|| blank(library)));
            }
            _ => {}
        }
        self.class = self.class_in(library);
    }

    /// `tab` is the part of the desk that is on show, if any is.
    pub(super) fn reduce(
        &mut self,
        action: DeskAction,
        tab: &mut Option<Tab>,
        library: &mut Library,
    ) -> Result<()> {
        let taken_up = match action {
            DeskAction::New => blank(library),
            DeskAction::Open(worksheet) => worksheet,
            DeskAction::Import(worksheet) => import(worksheet, library),
            DeskAction::Copy(worksheet) => import(worksheet.copy(&mut library.ids).into(), library),
            DeskAction::TypeToOpen(text) => match read_pasted(&text) {
                Ok(worksheet) => import(worksheet.into(), library),
                Err(error) => {
                    self.opening = (text.clone(), (!text.trim().is_empty()).then_some(error));
                    return Ok(());
                }
            },
            DeskAction::OpenClass(class) => {
                if library.content(&Address::worksheet(&class.worksheet.id)).is_none() {
                    library.take_in([Found::copy(
                        Content::Worksheet(class.worksheet.clone()),
                        Default::default(),
                    )]);
                }
                self.take_up(class.worksheet.clone());
                self.class = class;
                *tab = Some(Tab::Marks);
                return Ok(());
            }
            _ => return self.use_worksheet(action, tab, library),
        };
        let stays_in_marks = *tab == Some(Tab::Marks) && !taken_up.steps.is_empty();
        *tab = Some(if stays_in_marks { Tab::Marks } else { Tab::Steps });
        self.take_up(taken_up);
        Ok(())
    }

    fn use_worksheet(
        &mut self,
        action: DeskAction,
        tab: &mut Option<Tab>,
        library: &mut Library,
    ) -> Result<()> {
        match action {
            DeskAction::Show(shown) => {
                *tab = Some(shown);
                // They were for the step that was chosen, and another may now be.
                self.collecting.take_if(|what| matches!(what, Collecting::Puzzles(_)));
            }
            DeskAction::Collect => (*tab, self.collecting) = (None, Some(Collecting::New)),
            DeskAction::Revisit => (*tab, self.collecting) = (None, Some(Collecting::Replacement)),
            DeskAction::CollectPuzzles(shelf) => {
                (*tab, self.collecting) = (None, Some(Collecting::Puzzles(shelf)))
            }
            DeskAction::Close => (*tab, self.collecting) = (None, None),
            DeskAction::Choose(index) => self.choose(index),
            DeskAction::PreviewAs(student) => self.preview_as = student,
            DeskAction::Papers(wanted) => self.papers = wanted,
            DeskAction::ShowKey(shows_key) => self.shows_key = shows_key,
            _ if !self.is_read => refuse!("your worksheets are still being opened"),
            DeskAction::Marking(action) => {
                self.mark(action, library)?;
                *tab = Some(Tab::Marks);
            }
            _ => {
                let before = self.worksheet.clone();
                let adds_puzzle = matches!(action, DeskAction::Edit(Edit::AddPuzzles(..)));
                self.change(action, library)?;
                if before != self.worksheet {
                    library.put(Content::Worksheet(self.worksheet.clone()));
                }
                if !adds_puzzle {
                    tab.get_or_insert(Tab::Steps);
                }
                return Ok(());
            }
        }
        self.typing = None;
        Ok(())
    }

    fn change(&mut self, action: DeskAction, library: &mut Library) -> Result<()> {
        let chosen = self.chosen();
        let count = self.worksheet.steps.len();
        let before = (self.worksheet.clone(), chosen);
        let typing = match &action {
            DeskAction::Title(_) => Some(None),
            DeskAction::Edit(edit) if edit.is_typed() => Some(Some(discriminant(edit))),
            _ => None,
        };
        let continues = std::mem::replace(&mut self.typing, typing) == typing && typing.is_some();
        match action {
            DeskAction::Undo => return self.travel(History::undo),
            DeskAction::Redo => return self.travel(History::redo),
            DeskAction::Title(title) => {
                self.sheet().title = title.chars().take(MAX_TITLE).collect::<String>().into()
            }
            DeskAction::Feedback(feedback) => self.sheet().feedback = feedback,
            DeskAction::Add(collected) => self.add(&collected, library.ids.fresh())?,
            DeskAction::AddQuestion => {
                self.insert(count, &Step::blank_question(), library.ids.fresh())?
            }
            DeskAction::MoveTo(index) if index < count => {
                let step = self.sheet().steps.remove(chosen);
                self.sheet().steps.insert(index, step);
                self.chosen = index;
            }
            DeskAction::Duplicate if count > 0 => {
                self.insert(chosen + 1, &before.0.steps[chosen], library.ids.fresh())?
            }
            DeskAction::Remove if count > 0 => {
                self.sheet().steps.remove(chosen);
                self.choose(chosen);
            }
            DeskAction::Edit(edit) => self.edit(edit)?,
            _ => return Ok(()),
        }
        self.history.record(before, (self.worksheet.clone(), self.chosen()), continues);
        Ok(())
    }

    fn is_blank(&self) -> bool {
        self.worksheet.steps.is_empty() && self.worksheet.title.is_empty()
    }

    fn class_in(&self, library: &Library) -> Rc<Class> {
        match library.content(&Address::class(&self.class.id)) {
            Some(Content::Class(class)) => class.clone(),
            _ => Class { id: self.class.id.clone(), ..Class::default() }.into(),
        }
    }

    fn sheet(&mut self) -> &mut Worksheet {
        Rc::make_mut(&mut self.worksheet)
    }

    fn choose(&mut self, index: usize) {
        self.chosen = index;
        self.typed = Vec::new();
    }

    fn take_up(&mut self, worksheet: Rc<Worksheet>) {
        self.class = Class { id: worksheet.id.clone(), ..Class::default() }.into();
        self.worksheet = worksheet;
        self.marking = Marking { marked: self.marking.marked.take(), ..Marking::default() };
        (self.chosen, self.typed, self.history, self.opening) = Default::default();
    }

    fn edit(&mut self, edit: Edit) -> Result<()> {
        let Some(mut step) = self.step().map(|step| (**step).clone()) else { return Ok(()) };
        match &edit {
            Edit::Checked(edited, text) => {
                self.typed.retain(|(field, _)| field != edited);
                self.typed.push((*edited, text.clone()));
            }
            Edit::Task(_) | Edit::Language(_) | Edit::MarkByScore(_) | Edit::Model(_) => {
                self.typed.clear()
            }
            _ => {}
        }
        let spare = self.spare_tasks.entry(step.id.clone()).or_default();
        editing::apply(edit, &mut step, spare)?;
        let chosen = self.chosen();
        self.sheet().steps[chosen] = step.into();
        Ok(())
    }

    fn mark(&mut self, action: MarkingAction, library: &mut Library) -> Result<()> {
        let class = self.marking.reduce(action, (*self.class).clone(), library)?;
        if class != *self.class {
            if self.worksheet.steps.is_empty() {
                refuse!("open the worksheet that these are for first");
            }
            self.class = Class { worksheet: self.worksheet.clone(), ..class }.into();
            library.put(Content::Class(self.class.clone()));
        }
        Ok(())
    }

    fn add(&mut self, collected: &Collected, id: Id) -> Result<()> {
        let chosen = self.chosen();
        match self.step().cloned().filter(|_| self.collecting == Some(Collecting::Replacement)) {
            Some(old) => self.sheet().steps[chosen] = editing::set_up_as(&old, collected).into(),
            None => self.insert(self.worksheet.steps.len(), &collected.step, id)?,
        }
        if let Some(step) = self.step() {
            self.spare_tasks.insert(step.id.clone(), collected.suggested.clone());
        }
        self.collecting = Some(Collecting::New);
        Ok(())
    }

    fn insert(&mut self, index: usize, like: &Step, id: Id) -> Result<()> {
        if self.worksheet.steps.len() >= MAX_STEPS {
            refuse!("a worksheet may have at most {MAX_STEPS} steps");
        }
        self.sheet().steps.insert(index, Step { id, ..like.clone() }.into());
        self.choose(index);
        Ok(())
    }

    fn travel(&mut self, way: fn(&mut History<Snapshot>) -> Option<Snapshot>) -> Result<()> {
        if let Some((worksheet, chosen)) = way(&mut self.history) {
            self.worksheet = worksheet;
            self.choose(chosen);
        }
        Ok(())
    }
}
