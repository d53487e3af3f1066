//! Working that can be shown, copied or saved: a title, a table of plain text, and remarks.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sheet {
    pub title: String,
    /// There are none over a numbered list.
    pub headings: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// A program, to be laid out as it is.
    pub code: String,
    pub remarks: Vec<String>,
}
