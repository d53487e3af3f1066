//! Writing CSV, and keeping a spreadsheet from taking a cell for something else.

use csv::{QuoteStyle, Terminator, WriterBuilder};

/// So that a spreadsheet does not run `cell` as a formula.
pub(crate) fn inert(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@'])
        && cell.trim() != "-"
        && cell.trim().replace(',', ".").parse::<f64>().is_err();
    if is_formula { format!("'{cell}") } else { cell.into() }
}

/// So that a spreadsheet also leaves alone an ID such as `007`, `1e5` or `3-14`.
pub(crate) fn as_text(id: &str) -> String {
    let looks_numeric = id.contains(|c: char| c.is_ascii_digit())
        && id.chars().all(|c| c.is_ascii_digit() || ".,/:+-eE%".contains(c));
    let survives = id.len() < 12 && id.parse::<u64>().is_ok_and(|number| number.to_string() == id);
    if looks_numeric && !survives { format!("'{id}") } else { inert(id) }
}

pub(crate) fn write(rows: &[Vec<String>], separator: u8) -> String {
    written(rows, WriterBuilder::new().delimiter(separator))
}

/// One row with commas, ended as Excel ends it.
pub(super) fn row(cells: Vec<String>, quotes: QuoteStyle) -> String {
    written(&[cells], WriterBuilder::new().terminator(Terminator::CRLF).quote_style(quotes))
}

fn written(rows: &[Vec<String>], style: &mut WriterBuilder) -> String {
    // The usual buffer would be most of the cost of a single row.
    let mut writer = style.flexible(true).buffer_capacity(256).from_writer(Vec::new());
    for row in rows {
        // Writing to memory cannot fail.
        _ = writer.write_record(row);
    }
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}

/// What a file of `csv` begins with. Without the mark, Excel reads UTF-8 as Windows-1252.
pub(crate) fn byte_order_mark(csv: &str) -> &'static str {
    if csv.is_ascii() { "" } else { "\u{feff}" }
}
