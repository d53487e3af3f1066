//! The file that a platform imports. It takes every cell that differs from its own, so the file has
//! only the rows that change, and only the columns that it needs.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::layout::{Layout, POINTS_GRADE, number};
use super::matching::{Matcher, Pairings, Total, Totals};
use super::table::Gradebook;
use crate::formats::spreadsheet::{self, inert};
use crate::text::marks::points;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FillOptions {
    pub id: usize,
    /// With none, a column is added.
    pub mark: Option<usize>,
    /// As the instructor typed it, for a column whose maximum the file does not give.
    pub out_of: Rc<str>,
    /// Grades and comments that are there already are replaced.
    pub overwrites: bool,
}

/// A student's cell, before and after.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Change {
    pub name: String,
    pub was: String,
    pub mark: String,
}

#[derive(Default)]
pub(crate) struct Filled {
    /// There is none while the column's maximum is not known, or if nothing would change.
    pub csv: Option<String>,
    pub matched: usize,
    pub out_of: Option<f64>,
    /// The file does not give the column's maximum.
    pub needs_maximum: bool,
    pub changes: Vec<Change>,
    /// What would replace something that a person entered.
    pub conflicts: Vec<Change>,
    /// Each student whose file has another row's ID in it, and that ID.
    pub disagreements: Vec<(String, String)>,
    /// IDs that were handed in and are in no row, or in more than one.
    pub strangers: Vec<String>,
    /// The rows with no submission, by number and name.
    pub absent: Vec<(usize, String)>,
}

impl Gradebook {
    pub(crate) fn likely_options(&self, totals: &Totals) -> FillOptions {
        FillOptions {
            id: self.likely_id_column(totals),
            mark: self.column_titled(totals.title),
            out_of: Rc::default(),
            overwrites: false,
        }
    }

    pub(crate) fn fill(
        &self,
        totals: &Totals,
        options: &FillOptions,
        pairings: &Pairings,
    ) -> Filled {
        let given = options.mark.map_or(Some(totals.out_of), |column| self.maximum(column));
        let out_of = given.or(number(&options.out_of).filter(|&most| most > 0.0));
        let mut filled = Filled { out_of, needs_maximum: given.is_none(), ..Filled::default() };
        let matches = self.pair(totals, options.id, pairings, &mut filled);
        let Some(out_of) = out_of else { return filled };
        let import = Import::new(self, options);
        let mut rows = import.head(totals);
        for (row, total) in matches {
            let share = if totals.out_of > 0.0 { total.points / totals.out_of } else { 0.0 };
            let was = options.mark.map_or("", |column| self.rows()[row][column].trim());
            let name = self.label(row, options.id);
            let change = Change { name, was: was.into(), mark: points(share * out_of) };
            if number(was) == number(&change.mark) {
                continue;
            }
            if is_entered(was) {
                filled.conflicts.push(change.clone());
            }
            if options.overwrites || !is_entered(was) {
                rows.push(import.student(row, &change.mark, &total.reasons));
                filled.changes.push(change);
            }
        }
        let csv = (!filled.changes.is_empty()).then(|| spreadsheet::write(&rows, self.separator()));
        Filled { csv, ..filled }
    }

    /// Each submission with its row, in the gradebook's order. The rest are noted in `filled`.
    fn pair<'a>(
        &self,
        totals: &'a Totals,
        id_column: usize,
        pairings: &Pairings,
        filled: &mut Filled,
    ) -> Vec<(usize, &'a Total<'a>)> {
        let matcher = Matcher::new(self, id_column);
        let mut taken = BTreeSet::new();
        let mut matches = Vec::new();
        let mut students = Vec::from_iter(&totals.students);
        // A typed ID must not take the row of someone whom the platform vouches for.
        students.sort_by_cached_key(|total| matcher.uploader_of(total).is_none());
        for total in students {
            let id = total.student.id();
            let named = pairings.get(id).copied().or(matcher.named_by(total));
            match matcher.uploader_of(total).or(named) {
                Some(row) if taken.insert(row) => {
                    if named.is_some_and(|named| named != row) {
                        filled.disagreements.push((self.label(row, id_column), id.into()));
                    }
                    matches.push((row, total));
                }
                _ => filled.strangers.push(id.into()),
            }
        }
        let absent = self.students().filter(|row| !taken.contains(row));
        filled.absent = absent.map(|row| (row, self.label(row, id_column))).collect();
        filled.matched = matches.len();
        matches.sort_by_key(|&(row, _)| row);
        matches
    }

    fn label(&self, row: usize, id_column: usize) -> String {
        match (self.name(row), self.rows()[row][id_column].trim()) {
            (name, id) if name == id || id.is_empty() => name,
            (name, id) => format!("{name} ({id})"),
        }
    }
}

/// Moodle writes a dash where there is no grade.
fn is_entered(cell: &str) -> bool {
    !["", "-"].contains(&cell.trim())
}

struct Import<'a> {
    gradebook: &'a Gradebook,
    options: &'a FillOptions,
    feedback: Option<usize>,
    /// Those of the gradebook's that it has, in order. `None` is a new one, for the marks.
    columns: Vec<Option<usize>>,
}

impl<'a> Import<'a> {
    fn new(gradebook: &'a Gradebook, options: &'a FillOptions) -> Self {
        let feedback = options.mark.and_then(|column| gradebook.feedback_column(column));
        let mut kept = BTreeSet::from_iter(match gradebook.layout() {
            // Moodle wants these by their translated names, and imports only grades and comments.
            Layout::GradingWorksheet { .. } => Vec::from_iter(0..gradebook.headings().len()),
            _ => gradebook.identifying(),
        });
        kept.extend([options.id].into_iter().chain(options.mark).chain(feedback));
        let mut columns = Vec::from_iter(kept.into_iter().map(Some));
        columns.extend(options.mark.is_none().then_some(None));
        columns.extend(gradebook.end_of_line().map(Some));
        Self { gradebook, options, feedback, columns }
    }

    fn head(&self, totals: &Totals) -> Vec<Vec<String>> {
        let layout = self.gradebook.layout();
        let heading = match self.options.mark {
            // Moodle imports points, however it was asked to export them.
            Some(column) => self.gradebook.headings()[column].replace("(Percentage)", "(Real)"),
            None if layout == Layout::Brightspace => {
                format!("{}{POINTS_GRADE}", totals.title.trim())
            }
            None => totals.title.trim().into(),
        };
        let mut rows = vec![self.row(0, &inert(&heading))];
        if let Layout::Canvas { possible_row } = layout {
            let most =
                self.options.mark.map(|column| self.gradebook.rows()[possible_row][column].clone());
            rows.push(self.row(possible_row, &most.unwrap_or(points(totals.out_of))));
        }
        rows
    }

    fn student(&self, row: usize, mark: &str, reasons: &str) -> Vec<String> {
        let mut cells = self.row(row, mark);
        let comment =
            self.columns.iter().position(|&column| column.is_some() && column == self.feedback);
        if let Some(comment) =
            comment.filter(|&at| self.options.overwrites || !is_entered(&cells[at]))
        {
            // Moodle takes a comment as HTML.
            cells[comment] = reasons.replace('&', "&amp;").replace('<', "&lt;");
        }
        cells
    }

    /// An ID or a comment must go back as it came. The platform reads no other text.
    fn row(&self, row: usize, mark: &str) -> Vec<String> {
        let cells = &self.gradebook.rows()[row];
        let cell = |&column: &Option<usize>| match column {
            Some(at) if column == self.feedback || at == self.options.id => cells[at].clone(),
            Some(at) if column != self.options.mark => inert(&cells[at]),
            _ => mark.into(),
        };
        self.columns.iter().map(cell).collect()
    }
}
