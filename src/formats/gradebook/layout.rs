//! Which platform wrote a gradebook, and so what its rows and columns are.

use std::ops::Range;

use super::table::Gradebook;
use crate::bridge::puzzle::folded;

/// Canvas's "Points Possible" row is among the first few.
const HEAD_ROWS: usize = 5;
const NAMES: [&str; 6] = ["student", "full name", "first name", "last name", "surname", "name"];
const IDS: [&str; 10] = [
    "id",
    "sis user id",
    "sis login id",
    "integration id",
    "root account",
    "id number",
    "email address",
    "email",
    "orgdefinedid",
    "username",
];
const END_OF_LINE: &str = "end-of-line indicator";
pub(super) const POINTS_GRADE: &str = " Points Grade";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    Canvas {
        possible_row: usize,
    },
    /// Moodle's, for one assignment. The maximum is in the column after the grade.
    GradingWorksheet {
        grade: usize,
    },
    Brightspace,
    /// Moodle's gradebook, or a table of the instructor's own.
    Plain,
}

pub(super) fn number(cell: &str) -> Option<f64> {
    cell.trim().replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

/// The `4` of `Participant 4`, in any language.
pub(super) fn participant(cell: &str) -> Option<&str> {
    let word = cell.trim_end_matches(|c: char| c.is_ascii_digit());
    Some(&cell[word.len()..]).filter(|digits| !digits.is_empty() && word.chars().count() > 2)
}

impl Gradebook {
    pub(super) fn layout(&self) -> Layout {
        let is_possible =
            |cell: &String| cell.to_lowercase().split_whitespace().eq(["points", "possible"]);
        let mut heads = self.rows().iter().take(HEAD_ROWS);
        if let Some(possible_row) =
            heads.position(|row| row.iter().any(is_possible)).filter(|&row| row > 0)
        {
            Layout::Canvas { possible_row }
        } else if self.end_of_line().is_some() {
            Layout::Brightspace
        } else {
            self.grade_of_worksheet()
                .map_or(Layout::Plain, |grade| Layout::GradingWorksheet { grade })
        }
    }

    /// Its headings are translated, so it is known by its participants and its one maximum.
    fn grade_of_worksheet(&self) -> Option<usize> {
        let students = &self.rows()[1..];
        let is_maximum = |&column: &usize| {
            let first = &students[0][column];
            first.contains(['.', ','])
                && number(first).is_some()
                && students.iter().all(|row| row[column] == *first)
        };
        let is_worksheet = students.iter().all(|row| participant(&row[0]).is_some());
        let translated = || self.column("status").and((2..self.headings().len()).rfind(is_maximum));
        let maximum =
            self.column("maximum grade").or_else(|| translated().filter(|_| is_worksheet));
        maximum?.checked_sub(1)
    }

    pub(super) fn students(&self) -> Range<usize> {
        match self.layout() {
            Layout::Canvas { possible_row } => possible_row + 1..self.rows().len(),
            _ => 1..self.rows().len(),
        }
    }

    pub(super) fn maximum(&self, column: usize) -> Option<f64> {
        let cell = match self.layout() {
            Layout::Canvas { possible_row } => &self.rows()[possible_row][column],
            Layout::GradingWorksheet { grade } => &self.rows()[1][grade + 1],
            Layout::Brightspace => {
                self.headings()[column].split_once("MaxPoints:")?.1.split([' ', '>']).next()?
            }
            Layout::Plain => return None,
        };
        number(cell).filter(|&most| most > 0.0)
    }

    /// There is none if two columns could be meant.
    pub(super) fn column_titled(&self, title: &str) -> Option<usize> {
        let layout = self.layout();
        if let Layout::GradingWorksheet { grade } = layout {
            return Some(grade);
        }
        // As in `Week 3 (1042)`, `Week 3 Points Grade <…>` and `Assignment: Week 3 (Real)`.
        let bare = |heading: &str| {
            let cut = heading.split_once(POINTS_GRADE).or(heading.rsplit_once(" ("));
            folded(cut.map_or(heading, |(bare, _)| bare).trim())
        };
        let title = folded(title.trim());
        let is_exact = |heading: &str| folded(heading.trim()) == title || bare(heading) == title;
        let is_prefixed = |heading: &str| {
            layout == Layout::Plain
                && bare(heading).split_once(": ").is_some_and(|(_, name)| name == title)
        };
        let named = |is_named: &dyn Fn(&str) -> bool| {
            let graded = self
                .headings()
                .iter()
                .enumerate()
                .filter(|(_, heading)| !heading.ends_with("(Feedback)"));
            Vec::from_iter(
                graded.filter(|(_, heading)| is_named(heading)).map(|(column, _)| column),
            )
        };
        match (&named(&is_exact)[..], &named(&is_prefixed)[..]) {
            (&[column], _) | ([], &[column]) => Some(column),
            _ => self.column("grade"),
        }
    }

    /// Moodle has one in its grading worksheet, and in an export that was asked for feedback.
    pub(super) fn feedback_column(&self, marks: usize) -> Option<usize> {
        if matches!(self.layout(), Layout::GradingWorksheet { .. }) {
            return self
                .headings()
                .iter()
                .rposition(|heading| folded(heading).contains("feedback"));
        }
        let own = || Some(self.headings()[marks].rsplit_once(" (")?.0);
        self.column("feedback comments").or_else(|| self.column(&format!("{} (feedback)", own()?)))
    }

    /// The columns that say who a student is.
    pub(super) fn identifying(&self) -> Vec<usize> {
        let named =
            NAMES.iter().chain(&IDS).chain(&["section"]).filter_map(|name| self.column(name));
        let mut columns = Vec::from_iter(named.chain([0]));
        columns.sort_unstable();
        columns.dedup();
        columns
    }

    pub(super) fn end_of_line(&self) -> Option<usize> {
        self.column(END_OF_LINE)
    }

    pub(super) fn name(&self, row: usize) -> String {
        let cells = &self.rows()[row];
        let parts =
            Vec::from_iter(NAMES.iter().filter_map(|name| Some(cells[self.column(name)?].trim())));
        if parts.is_empty() { cells[0].trim().into() } else { parts.join(" ") }
    }
}
