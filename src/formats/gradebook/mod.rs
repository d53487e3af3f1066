//! Marks as CSV: a table of our own, and a platform's gradebook with one column filled in.
//!
//! Canvas has a "Points Possible" row under its header. Moodle's export has none, and its grading
//! worksheet has "Grade" and "Maximum grade" columns.

use std::collections::{BTreeMap, BTreeSet};

use csv::ReaderBuilder;

use super::input;
use super::spreadsheet::{self, inert};
use super::student::{Student, key_of};
use crate::bridge::puzzle::folded;
use crate::error::{Result, invalid, refuse};
use crate::text::marks::points;

const POINTS_POSSIBLE: [&str; 2] = ["points", "possible"];
/// That row is among the first few.
const HEAD_ROWS: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Gradebook {
    /// The header, and then at least one more. All are as long as each other.
    rows: Vec<Vec<String>>,
    separator: u8,
}

/// Which columns to use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Columns {
    pub id: usize,
    /// With none, a column is added.
    pub mark: Option<usize>,
}

/// Each student's points, out of the same total.
pub(crate) struct Totals<'a> {
    pub title: &'a str,
    pub out_of: f64,
    pub students: Vec<Total<'a>>,
}

pub(crate) struct Total<'a> {
    pub student: &'a Student,
    pub points: f64,
    pub reasons: String,
}

/// The rows that the instructor has chosen for IDs, as for one that was mistyped.
pub(crate) type Pairings = BTreeMap<String, usize>;

pub(crate) struct Filled {
    pub csv: String,
    pub matched: usize,
    /// The column's own maximum, if marks were scaled to it.
    pub scaled_to: Option<f64>,
    /// IDs that were handed in and are in no row, or in more than one.
    pub strangers: Vec<String>,
    /// The rows with no submission, by number and name. They are left as they were.
    pub absent: Vec<(usize, String)>,
}

impl Gradebook {
    pub(crate) fn read(text: &str) -> Result<Self> {
        let text = input::admit(text)?;
        let reader = |separator| {
            let mut builder = ReaderBuilder::new();
            builder
                .delimiter(separator)
                .has_headers(false)
                .flexible(true)
                .from_reader(text.as_bytes())
        };
        // A title may stand above the header.
        let width = |&separator: &u8| {
            let lengths = reader(separator).into_records().take(5).flatten().map(|row| row.len());
            lengths.filter(|&length| length > 1).sum::<usize>()
        };
        let separator = [b'\t', b';', b','].into_iter().max_by_key(width).unwrap_or(b',');
        let mut rows: Vec<Vec<String>> = Vec::new();
        for record in reader(separator).records() {
            let record = record.map_err(|error| invalid!("this is not CSV: {error}"))?;
            let filled = record.iter().filter(|cell| !cell.trim().is_empty()).count();
            if filled > usize::from(rows.is_empty()) {
                rows.push(record.iter().map(String::from).collect());
            }
        }
        Self::from_rows(rows, separator)
    }

    pub(crate) fn from_rows(mut rows: Vec<Vec<String>>, separator: u8) -> Result<Self> {
        if rows.len() < 2 {
            refuse!("this is not a gradebook, which has a header and then a row for each student");
        }
        let width = rows[0].len();
        for (number, row) in (1..).zip(&mut rows) {
            if row.iter().skip(width).any(|cell| !cell.trim().is_empty()) {
                refuse!("row {number} has more cells than the header");
            }
            row.resize(width, String::new());
        }
        Ok(Self { rows, separator })
    }

    pub(crate) fn rows(&self) -> &[Vec<String>] {
        &self.rows
    }

    pub(crate) fn separator(&self) -> u8 {
        self.separator
    }

    pub(crate) fn headings(&self) -> &[String] {
        &self.rows[0]
    }

    /// IDs are in the column that has most of them. Marks go in the one that is named for them.
    pub(crate) fn likely_columns(&self, totals: &Totals) -> Columns {
        let matches = |&column: &usize| {
            let rows = self.rows_by_id(column);
            totals.students.iter().filter(|total| rows.contains_key(&total.student.key())).count()
        };
        let title = folded(totals.title.trim());
        // As in Canvas's `Week 3 (1042)` and Moodle's `Assignment: Week 3 (Real)`.
        let is_named = |heading: &String| {
            let heading = folded(heading.trim());
            let bare = heading.rsplit_once(" (").map_or(&*heading, |(bare, _)| bare);
            let unprefixed = bare.split_once(": ").map_or(bare, |(_, name)| name);
            [&*heading, bare, unprefixed].contains(&&*title) && !heading.ends_with("(feedback)")
        };
        Columns {
            id: (0..self.headings().len()).rev().max_by_key(matches).unwrap_or(0),
            mark: self.headings().iter().position(is_named).or(self.column("grade")),
        }
    }

    pub(crate) fn fill(&self, totals: &Totals, columns: Columns, pairings: &Pairings) -> Filled {
        let guarded = |row: &Vec<String>| row.iter().map(|cell| inert(cell)).collect();
        let mut rows: Vec<Vec<String>> = self.rows.iter().map(guarded).collect();
        let column = columns.mark.unwrap_or_else(|| {
            rows.iter_mut().for_each(|row| row.push(String::new()));
            let added = rows[0].len() - 1;
            rows[0][added] = inert(totals.title.trim());
            if let Some(row) = self.possible_row() {
                rows[row][added] = points(totals.out_of);
            }
            added
        });
        let scaled_to = (columns.mark.and_then(|column| self.maximum(column)))
            .filter(|&most| most != totals.out_of && totals.out_of > 0.0);
        let by_id = self.rows_by_id(columns.id);
        let mut filled = BTreeSet::new();
        let mut strangers = Vec::new();
        for &Total { student, points: earned, ref reasons } in &totals.students {
            let paired = pairings.get(student.id()).map(std::slice::from_ref);
            match paired.or(by_id.get(&student.key()).map(Vec::as_slice)) {
                Some(&[row]) if filled.insert(row) => {
                    rows[row][column] =
                        points(scaled_to.map_or(earned, |most| earned * most / totals.out_of));
                    if let Some(column) = self.feedback_column(column) {
                        rows[row][column].clone_from(reasons);
                    }
                }
                _ => strangers.push(student.id().into()),
            }
        }
        let name = |row: usize| match (self.name(row), self.rows[row][columns.id].trim()) {
            (first, id) if first == id || id.is_empty() => first,
            (first, id) => format!("{first} ({id})"),
        };
        let absent = self.students().filter(|row| !filled.contains(row));
        let absent = absent.map(|row| (row, name(row))).collect();
        Filled {
            csv: spreadsheet::write(&rows, self.separator),
            matched: filled.len(),
            scaled_to,
            strangers,
            absent,
        }
    }

    fn column(&self, name: &str) -> Option<usize> {
        self.headings().iter().position(|heading| heading.trim().eq_ignore_ascii_case(name))
    }

    fn name(&self, row: usize) -> String {
        let columns =
            ["full name", "first name", "last name", "surname"].map(|name| self.column(name));
        let parts =
            Vec::from_iter(columns.into_iter().flatten().map(|at| self.rows[row][at].trim()));
        if parts.is_empty() { self.rows[row][0].trim().into() } else { parts.join(" ") }
    }

    /// Moodle has one in its grading worksheet, and in an export that was asked for feedback.
    fn feedback_column(&self, marks: usize) -> Option<usize> {
        let own = || Some(self.headings().get(marks)?.rsplit_once(" (")?.0);
        self.column("feedback comments").or_else(|| self.column(&format!("{} (feedback)", own()?)))
    }

    fn possible_row(&self) -> Option<usize> {
        let says_so = |cell: &String| cell.to_lowercase().split_whitespace().eq(POINTS_POSSIBLE);
        let mut heads = self.rows.iter().enumerate().take(HEAD_ROWS).skip(1);
        heads.find(|(_, row)| row.iter().any(says_so)).map(|(index, _)| index)
    }

    /// Canvas's rows about the columns come before its students.
    fn students(&self) -> impl Iterator<Item = usize> {
        self.possible_row().unwrap_or(0) + 1..self.rows.len()
    }

    fn maximum(&self, column: usize) -> Option<f64> {
        let cell = match self.possible_row() {
            Some(row) => &self.rows[row][column],
            None => &self.rows[1][self.column("maximum grade")?],
        };
        cell.trim().replace(',', ".").parse().ok().filter(|&most: &f64| most > 0.0)
    }

    /// An e-mail address also stands for the name before its `@`.
    fn rows_by_id(&self, column: usize) -> BTreeMap<String, Vec<usize>> {
        let mut rows = BTreeMap::<_, Vec<_>>::new();
        for row in self.students() {
            let id = key_of(&self.rows[row][column]);
            for key in id.split_once('@').map(|(name, _)| name).into_iter().chain([&*id]) {
                rows.entry(key.to_owned()).or_default().push(row);
            }
        }
        rows
    }
}

#[cfg(test)]
mod tests;
