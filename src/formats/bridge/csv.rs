//! The bridge as a table for a spreadsheet.

use crate::bridge::Bridge;
use crate::formats::input::is_one_of;

/// The capacity and the limit stand in columns of their own, on the first row.
pub(in crate::formats) fn write(bridge: &Bridge) -> String {
    let mut settings = format!(
        "{},{}",
        bridge.capacity(),
        bridge.limit().map_or("none".into(), |limit| limit.to_string())
    );
    let mut text = String::from("name,time,capacity,limit\r\n");
    for toy in bridge.toys() {
        text += &format!("{},{},{settings}\r\n", cell(toy.name()), toy.time());
        settings = ",".into();
    }
    text
}

/// Whether a spreadsheet would take this for a formula, a number or a date, apostrophes aside.
fn needs_guard(name: &str) -> bool {
    let bare = name.trim_start_matches('\'').trim_start();
    bare.starts_with(|c: char| c.is_ascii_digit() || "=+-@.$(＝＋－＠".contains(c))
        || is_one_of(bare, "true false")
}

/// A leading apostrophe makes a spreadsheet keep the cell as text.
fn cell(name: &str) -> String {
    let guarded = format!("{}{name}", if needs_guard(name) { "'" } else { "" });
    let is_plain = name == name.trim() && !name.contains(['"', '(', ',', ';', '|', '#', '%', '{']);
    if is_plain { guarded } else { format!("\"{}\"", guarded.replace('"', "\"\"")) }
}

pub(super) fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|name| needs_guard(name)).unwrap_or(cell)
}
