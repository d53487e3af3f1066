//! A gradebook's cells.

use csv::ReaderBuilder;

use crate::error::{Result, invalid, refuse};
use crate::formats::input;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Gradebook {
    /// The header, and then at least one more. All are as long as each other.
    rows: Vec<Vec<String>>,
    separator: u8,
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
        let separator = [b':', b'\t', b';', b','].into_iter().max_by_key(width).unwrap_or(b',');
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

    pub(super) fn column(&self, name: &str) -> Option<usize> {
        self.headings().iter().position(|heading| heading.trim().eq_ignore_ascii_case(name))
    }
}
