//! Which row of a gradebook each submission belongs to.

use std::collections::{BTreeMap, BTreeSet};

use super::layout::{Layout, participant};
use super::table::Gradebook;
use super::uploader::Uploader;
use crate::formats::student::{Student, key_of};

/// Each student's points, out of the same total.
pub(crate) struct Totals<'a> {
    pub title: &'a str,
    pub out_of: f64,
    pub students: Vec<Total<'a>>,
}

pub(crate) struct Total<'a> {
    pub student: &'a Student,
    pub file: &'a str,
    pub points: f64,
    pub reasons: String,
}

/// The rows that the instructor has chosen for IDs, as for one that was mistyped.
pub(crate) type Pairings = BTreeMap<String, usize>;

/// The rows that each key is found in.
#[derive(Default)]
struct Index(BTreeMap<String, BTreeSet<usize>>);

impl Index {
    fn add(&mut self, key: &str, row: usize) {
        self.0.entry(key_of(key)).or_default().insert(row);
    }

    fn only_row(&self, key: &str) -> Option<usize> {
        self.0.get(&key_of(key)).filter(|rows| rows.len() == 1)?.first().copied()
    }
}

pub(super) struct Matcher {
    layout: Layout,
    by_id: Index,
    /// By what the platform puts in a file's name.
    by_account: Index,
}

impl Matcher {
    pub(super) fn new(gradebook: &Gradebook, id_column: usize) -> Self {
        let layout = gradebook.layout();
        let mut by_account = Index::default();
        for row in gradebook.students() {
            let cells = &gradebook.rows()[row];
            let account = match layout {
                Layout::Canvas { .. } => gradebook.column("id").map(|column| cells[column].clone()),
                Layout::GradingWorksheet { .. } => participant(&cells[0]).map(String::from),
                Layout::Brightspace | Layout::Plain => Some(gradebook.name(row)),
            };
            let emails = cells.iter().filter(|cell| cell.contains('@'));
            account.iter().chain(emails).for_each(|account| by_account.add(account, row));
        }
        Self { layout, by_id: gradebook.ids_in(id_column), by_account }
    }

    /// The platform knows who handed a file in, whatever ID was typed.
    pub(super) fn uploader_of(&self, total: &Total) -> Option<usize> {
        self.by_account.only_row(match (Uploader::of(total.file)?, self.layout) {
            (Uploader::Canvas { user, .. }, Layout::Canvas { .. }) => user,
            (Uploader::Moodle { participant, .. }, Layout::GradingWorksheet { .. }) => participant,
            (Uploader::Moodle { name, .. }, Layout::Plain) => name,
            (Uploader::Report { email }, _) => email,
            _ => return None,
        })
    }

    pub(super) fn named_by(&self, total: &Total) -> Option<usize> {
        self.by_id.only_row(total.student.id())
    }
}

impl Gradebook {
    /// The column that has most of the students' IDs.
    pub(super) fn likely_id_column(&self, totals: &Totals) -> usize {
        let matches = |&column: &usize| {
            let ids = self.ids_in(column);
            totals.students.iter().filter(|total| ids.0.contains_key(&total.student.key())).count()
        };
        (0..self.headings().len()).rev().max_by_key(matches).unwrap_or(0)
    }

    /// For each of Moodle's participants who was late, its own words for how late.
    pub(crate) fn lateness(&self) -> BTreeMap<&str, &str> {
        let is_worksheet = matches!(self.layout(), Layout::GradingWorksheet { .. });
        let Some(status) = self.column("status").filter(|_| is_worksheet) else {
            return BTreeMap::new();
        };
        // The words are translated. The only other part with a number is an extension's date.
        let is_delay = |part: &&str| part.contains(char::is_numeric) && !part.contains(':');
        let rows = self.rows()[self.students()].iter();
        rows.filter_map(|row| {
            Some((participant(&row[0])?, row[status].split(" - ").find(is_delay)?))
        })
        .collect()
    }

    /// The same pairings in a `later` export, where rows may have moved.
    pub(crate) fn carry(&self, pairings: &Pairings, later: &Self) -> Pairings {
        let shared = self.identifying().into_iter().filter_map(|column| {
            Some((column, later.ids_in(later.column(self.headings()[column].trim())?)))
        });
        let shared = Vec::from_iter(shared);
        let carried = |(id, &row): (&String, &usize)| {
            let found = shared.iter().filter_map(|(column, ids)| {
                let cell = self.rows()[row][*column].trim_start_matches('#');
                ids.only_row(cell).filter(|_| self.ids_in(*column).only_row(cell).is_some())
            });
            let rows = BTreeSet::from_iter(found);
            Some((id.clone(), *rows.first().filter(|_| rows.len() == 1)?))
        };
        pairings.iter().filter_map(carried).collect()
    }

    /// An e-mail address also stands for the name before its `@`. Brightspace puts `#` before each.
    fn ids_in(&self, column: usize) -> Index {
        let mut index = Index::default();
        for row in self.students() {
            let cell = self.rows()[row][column].trim();
            let forms =
                [Some(cell), cell.strip_prefix('#'), cell.split_once('@').map(|(name, _)| name)];
            forms
                .into_iter()
                .flatten()
                .filter(|id| !id.is_empty())
                .for_each(|id| index.add(id, row));
        }
        index
    }
}
