//! Marks: changes to the class that is being marked, and how far its marking has got.

use std::collections::BTreeSet;
use std::rc::Rc;

use crate::course::intake;
use crate::course::register::Register;
use crate::error::Result;
use crate::formats::class::Received;
use crate::formats::gradebook::{FillOptions, Gradebook};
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
    Marked(Files, Shared<Register>),
    Cancel,
    Resume,
    Clear,
    /// A platform's gradebook, by its file's name.
    Gradebook(String, Rc<Gradebook>),
    UseOptions(FillOptions),
    /// Says which row of the gradebook an ID is.
    Pair(String, Option<usize>),
    Unpair,
    TurnTo(usize),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Marking {
    pub typed: Rc<str>,
    pub is_cancelled: bool,
    /// The last marks that were worked out, and the files that they are for.
    pub(in crate::state) marked: Option<(Files, Shared<Register>)>,
    /// Of the table.
    pub page: usize,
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
                (self.marked, self.page) = (Some((files, register)), 0)
            }
            MarkingAction::Cancel => self.is_cancelled = true,
            MarkingAction::Resume => self.is_cancelled = false,
            MarkingAction::Clear => {
                library.set_aside(&address);
                class = Class { id: class.id, ..Class::default() };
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
