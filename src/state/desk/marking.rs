//! Marks: changes to the class that is being marked, and how far its marking has got.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::Desk;
use crate::course::intake;
use crate::course::register::Register;
use crate::error::{Result, refuse};
use crate::formats::class::Received;
use crate::formats::gradebook::{Columns, Gradebook};
use crate::formats::submission;
use crate::shared::Shared;
use crate::state::library::Library;
use crate::state::record::{Class, Content};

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
    UseColumns(Columns),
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

impl Desk {
    /// The marks, if they have been worked out for this worksheet and these files.
    pub(crate) fn register(&self) -> Option<&Shared<Register>> {
        let (files, register) = self.marking.marked.as_ref()?;
        (*files == self.class.files && register.worksheet == self.worksheet).then_some(register)
    }

    pub(super) fn mark(&mut self, action: MarkingAction, library: &mut Library) -> Result<()> {
        let marking = &mut self.marking;
        let mut class = (*self.class).clone();
        match action {
            MarkingAction::Add(files) => {
                add_files(&mut class, files)?;
                marking.is_cancelled = false;
            }
            MarkingAction::TypeSubmission(text) => marking.typed = text,
            MarkingAction::AddTyped => {
                let name = format!("Pasted text {}", class.files.len() + 1);
                add_files(
                    &mut class,
                    vec![Received { name, submission: submission::find(&marking.typed) }.into()],
                )?;
                (marking.typed, marking.is_cancelled) = Default::default();
            }
            MarkingAction::Marked(files, register) => {
                (marking.marked, marking.page) = (Some((files, register)), 0)
            }
            MarkingAction::Cancel => marking.is_cancelled = true,
            MarkingAction::Resume => marking.is_cancelled = false,
            MarkingAction::Clear => {
                library.set_aside(&Content::Class(self.class.clone()).address());
                class = Class { id: class.id, ..Class::default() };
                *marking = Marking::default();
            }
            MarkingAction::Gradebook(name, gradebook) => {
                if class.gradebook.as_ref().is_none_or(|(_, known)| *known != gradebook) {
                    library.set_aside(&Content::Class(self.class.clone()).address());
                    (class.columns, class.pairings) = Default::default();
                }
                class.gradebook = Some((name, gradebook));
            }
            MarkingAction::UseColumns(columns) => class.columns = Some(columns),
            MarkingAction::Pair(id, row) => class.pairings.extend(row.map(|row| (id, row))),
            MarkingAction::Unpair => class.pairings.clear(),
            MarkingAction::TurnTo(page) => marking.page = page,
        }
        if class != *self.class {
            if self.worksheet.steps.is_empty() {
                refuse!("open the worksheet that these are for first");
            }
            self.class = Class { worksheet: self.worksheet.clone(), ..class }.into();
            library.put(Content::Class(self.class.clone()));
        }
        Ok(())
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
