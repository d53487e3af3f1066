//! Where things are in a picture of a cave. A square is 100 units wide.

use crate::ui::svg::{Point, numbers};
use crate::wumpus::Square;
use crate::wumpus::world::{Size, Squares};

pub(super) fn centre(square: Square) -> Point {
    (square.col as f64 * 100.0 + 50.0, square.row as f64 * 100.0 + 50.0)
}

pub(super) fn offset(square: Square, (across, down): Point) -> Point {
    let (x, y) = centre(square);
    (x + across, y + down)
}

/// The floor's width and height.
pub(super) fn extent(size: Size) -> (f64, f64) {
    (size.cols as f64 * 100.0, size.rows as f64 * 100.0)
}

/// The rock that holds the labels. It grows with the cave, so that they stay readable.
pub(super) fn margin(size: Size) -> f64 {
    16.0 + 5.0 * size.rows.max(size.cols) as f64
}

/// The floor and its rock, with `footer` more units below.
pub(super) fn view_box(size: Size, footer: f64) -> String {
    let (width, height) = extent(size);
    let margin = margin(size);
    numbers([-margin, -margin / 2.0, width + 1.5 * margin, height + 1.5 * margin + footer])
}

/// All of `squares` as one path. With no inset, each run along a row is one block.
pub(super) fn blocks(squares: &Squares, inset: usize) -> String {
    let mut path = String::new();
    let mut members = squares.iter().peekable();
    while let Some(Square { row, col }) = members.next() {
        let mut length = 1;
        while inset == 0 && members.next_if_eq(&Square::new(row, col + length)).is_some() {
            length += 1;
        }
        let (width, height) = (length * 100 - 2 * inset, 100 - 2 * inset);
        path += &format!("M{} {}h{width}v{height}h-{width}z", col * 100 + inset, row * 100 + inset);
    }
    path
}

/// `shape`, in relative commands from a square's centre, on each of `squares`.
pub(super) fn stamped(shape: &str, squares: &Squares) -> String {
    squares
        .iter()
        .map(|at| format!("M{} {}{shape}", at.col * 100 + 50, at.row * 100 + 50))
        .collect()
}
