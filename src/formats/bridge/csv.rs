//! The bridge as a table for a spreadsheet.

use csv::QuoteStyle;

use crate::bridge::Bridge;
use crate::formats::input::is_one_of;
use crate::formats::spreadsheet::row;

/// The capacity and the limit stand in columns of their own, on the first row.
pub(in crate::formats) fn write(bridge: &Bridge) -> String {
    let header = ["name", "time", "capacity", "limit"].map(String::from);
    let limit = bridge.limit().map_or("none".into(), |limit| limit.to_string());
    let mut settings = [bridge.capacity().to_string(), limit];
    let mut text = row(header.into(), QuoteStyle::Necessary);
    for toy in bridge.toys() {
        let cells = [[guarded(toy.name()), toy.time().to_string()], std::mem::take(&mut settings)];
        text += &row(cells.concat(), quotes_for(toy.name()));
    }
    text
}

/// Open takes tables in many shapes, in which these signs part cells or begin a comment.
fn quotes_for(name: &str) -> QuoteStyle {
    let is_plain = name == name.trim() && !name.contains(['(', ';', '|', '#', '%', '{']);
    if is_plain { QuoteStyle::Necessary } else { QuoteStyle::NonNumeric }
}

/// Whether a spreadsheet would take this for a formula, a number or a date, apostrophes aside.
fn needs_guard(name: &str) -> bool {
    let bare = name.trim_start_matches('\'').trim_start();
    bare.starts_with(|c: char| c.is_ascii_digit() || "=+-@.$(＝＋－＠".contains(c))
        || is_one_of(bare, "true false")
}

/// A leading apostrophe makes a spreadsheet keep the cell as text.
fn guarded(name: &str) -> String {
    format!("{}{name}", if needs_guard(name) { "'" } else { "" })
}

pub(super) fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|name| needs_guard(name)).unwrap_or(cell)
}
