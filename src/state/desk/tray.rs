//! What has been dropped in to be marked. It is all still on the instructor's disk, and is
//! students' data, so none of it is stored.

use std::rc::Rc;

use crate::course::intake;
use crate::course::register::Register;
use crate::error::Result;
use crate::formats::class::Received;
use crate::formats::gradebook::{Columns, Gradebook, Pairings};
use crate::formats::submission;
use crate::shared::Shared;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TrayAction {
    Add(Vec<Rc<Received>>),
    TypeSubmission(Rc<str>),
    /// Adds the submission that was typed.
    AddTyped,
    Marked(Shared<Register>),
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
pub(crate) struct Tray {
    pub files: Rc<Vec<Rc<Received>>>,
    pub typed: Rc<str>,
    pub is_cancelled: bool,
    /// It is for these files, but perhaps for an earlier worksheet.
    pub register: Option<Shared<Register>>,
    pub gradebook: Option<(String, Rc<Gradebook>)>,
    /// With none, the likely ones are used.
    pub columns: Option<Columns>,
    pub pairings: Pairings,
    /// Of the table.
    pub page: usize,
}

impl Tray {
    pub(super) fn reduce(&mut self, action: TrayAction) -> Result<()> {
        match action {
            TrayAction::Add(files) => {
                intake::within_limit(self.files.len() + files.len())?;
                Rc::make_mut(&mut self.files).extend(files);
                (self.register, self.is_cancelled) = (None, false);
            }
            TrayAction::TypeSubmission(text) => self.typed = text,
            TrayAction::AddTyped => {
                let name = format!("Pasted text {}", self.files.len() + 1);
                let file = Rc::new(Received { name, submission: submission::find(&self.typed) });
                self.reduce(TrayAction::Add(vec![file]))?;
                self.typed = Rc::default();
            }
            TrayAction::Marked(register) => (self.register, self.page) = (Some(register), 0),
            TrayAction::Cancel => self.is_cancelled = true,
            TrayAction::Resume => self.is_cancelled = false,
            TrayAction::Clear => *self = Self::default(),
            TrayAction::Gradebook(name, gradebook) => {
                (self.gradebook, self.columns) = (Some((name, gradebook)), None);
                self.pairings.clear();
            }
            TrayAction::UseColumns(columns) => self.columns = Some(columns),
            TrayAction::Pair(id, row) => self.pairings.extend(row.map(|row| (id, row))),
            TrayAction::Unpair => self.pairings.clear(),
            TrayAction::TurnTo(page) => self.page = page,
        }
        Ok(())
    }
}
