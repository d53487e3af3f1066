//! Marks: changes to the class that is being marked, and how far its marking has got.

use std::collections::BTreeSet;
use std::rc::Rc;

use crate::course::intake;
use crate::course::marking::Markbook;
use crate::course::overrides::{Owner, Ruling};
use crate::course::register::Register;
use crate::error::Result;
use crate::formats::class::Received;
use crate::formats::gradebook::{FillOptions, Gradebook};
use crate::formats::id::Id;
use crate::formats::submission;
use crate::shared::Shared;
use crate::state::library::Library;
use crate::state::record::{Address, Class};

type Files = Rc<Vec<Rc<Received>>>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum MarkingAction {
    Add(Vec<Rc<Received>>),
    TypeSubmission(Rc<str>),
    /// Adds the submission that was typed.
    AddTyped,
    /// Programs' marks, as they are worked out.
    Keep(Markbook),
    Marked(Files, Shared<Register>),
    /// For the step with this ID.
    Override(Id, Owner, Ruling),
    Cancel,
    /// Goes on, and tries again whatever could not be marked.
    Resume,
    Clear,
    /// A platform's gradebook, by its file's name.
    Gradebook(String, Rc<Gradebook>),
    UseOptions(FillOptions),
    /// Says which row of the gradebook an ID is.
    Pair(String, Option<usize>),
    Unpair,
    TurnTo(usize),
    /// With none, the marks are on show.
    Study(Option<Study>),
}

/// A view of the class's answers to the step with this ID, in place of the marks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Study {
    Leaderboard(Id),
    Likeness(Id),
    /// The answers that are marked by hand, one after another.
    Texts(Id),
}

impl MarkingAction {
    /// Whether it leaves the screen as it is.
    pub(in crate::state) fn is_quiet(&self) -> bool {
        matches!(self, Self::Keep(_) | Self::Marked(..) | Self::Override(..))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Marking {
    pub typed: Rc<str>,
    pub is_cancelled: bool,
    /// The last marks that were worked out, and the files that they are for.
    pub(in crate::state) marked: Option<(Files, Shared<Register>)>,
    /// It is to be marked again, though nothing has changed.
    pub(in crate::state) is_stale: bool,
    /// Of the table.
    pub page: usize,
    pub study: Option<Study>,
}

impl Marking {
    /// Gives `class` as the action leaves it.
    pub(super) fn reduce(
        &mut self,
        action: MarkingAction,
        mut class: Class,
        library: &mut Library,
    ) -> Result<Class> {
        let address = Address::class(&class.id);
        match action {
            MarkingAction::Add(files) => {
                add_files(&mut class, files)?;
                self.is_cancelled = false;
            }
            MarkingAction::TypeSubmission(text) => self.typed = text,
            MarkingAction::AddTyped => {
                let name = format!("Pasted text {}", class.files.len() + 1);
                add_files(
                    &mut class,
                    vec![Received { name, submission: submission::find(&self.typed) }.into()],
                )?;
                (self.typed, self.is_cancelled) = Default::default();
            }
            MarkingAction::Marked(files, register) => {
                self.marked = Some((files, register));
                (self.is_stale, self.page) = Default::default();
            }
            MarkingAction::Keep(marks) => Rc::make_mut(&mut class.marks).extend(marks),
            MarkingAction::Override(step, owner, ruling) => {
                Rc::make_mut(&mut class.overrides).set(step, owner, ruling, &library.edit())
            }
            MarkingAction::Cancel => self.is_cancelled = true,
            MarkingAction::Resume => (self.is_cancelled, self.is_stale) = (false, true),
            MarkingAction::Clear => {
                library.set_aside(&address);
                let overrides =
                    class.overrides.reset_to(&Default::default(), &library.edit()).into();
                class = Class { id: class.id, overrides, ..Class::default() };
                *self = Self::default();
            }
            MarkingAction::Gradebook(name, gradebook) => {
                if class.gradebook.as_ref().is_none_or(|(_, known)| *known != gradebook) {
                    library.set_aside(&address);
                    class.options = None;
                    if let Some((_, earlier)) = &class.gradebook {
                        class.pairings = earlier.carry(&class.pairings, &gradebook);
                    }
                }
                class.gradebook = Some((name, gradebook));
            }
            MarkingAction::UseOptions(options) => class.options = Some(options),
            MarkingAction::Pair(id, row) => class.pairings.extend(row.map(|row| (id, row))),
            MarkingAction::Unpair => class.pairings.clear(),
            MarkingAction::TurnTo(page) => self.page = page,
            MarkingAction::Study(study) => self.study = study,
        }
        Ok(class)
    }
}

/// A file that is there already is not added again.
fn add_files(class: &mut Class, mut files: Vec<Rc<Received>>) -> Result<()> {
    let known = BTreeSet::from_iter(class.files.iter().map(|file| file.key()));
    files.retain(|file| !known.contains(&file.key()));
    intake::within_limit(class.files.len() + files.len())?;
    Rc::make_mut(&mut class.files).extend(files);
    Ok(())
}
