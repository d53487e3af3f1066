//! One model, as a small cave.

use yew::prelude::*;

use crate::ui::cave::geometry::{blocks, centre, offset, stamped};
use crate::ui::svg::{number, place, translate};
use crate::wumpus::working::gallery::{Gallery, Model};
use crate::wumpus::working::{Base, Visit};
use crate::wumpus::world::Squares;
use crate::wumpus::{Rules, Square};

const PIT: &str = "m-34 0a34 34 0 0 0 68 0 34 34 0 0 0-68 0";
/// Past this many squares a side, the percepts would be too small to make out.
const MOST_DETAILED: usize = 7;

/// The part of the cave that the small caves show.
pub(super) struct Window {
    corner: Square,
    rows: usize,
    cols: usize,
    visited: Squares,
    /// Where the models differ.
    varying: Squares,
}

impl Window {
    pub(super) fn around(base: &Base, gallery: &Gallery) -> Self {
        let varying = gallery.places | gallery.squares.iter().copied().collect();
        let mut visited = base.inquiry.position.visited();
        if !gallery.is_whole_frontier && !varying.is_empty() {
            visited = visited & varying.spread();
        }
        let shown: Vec<Square> = (visited | varying).iter().collect();
        let span = |along: fn(&Square) -> usize| {
            let first = shown.iter().map(along).min().unwrap_or(0);
            (first, shown.iter().map(along).max().unwrap_or(0) + 1 - first)
        };
        let (row, rows) = span(|square| square.row);
        let (col, cols) = span(|square| square.col);
        Self { corner: Square::new(row, col), rows, cols, visited, varying }
    }

    /// In pixels, for one cave.
    pub(super) fn extent(&self, room: f64) -> (f64, f64) {
        let side = (100.0 / self.rows.max(self.cols) as f64)
            .clamp(6.0, 30.0)
            .max(16.0_f64.min(room / 2.0 / self.cols as f64));
        let side = side.min(room / self.cols as f64);
        (side * self.cols as f64, side * self.rows as f64)
    }

    /// The labels of its columns and rows, as many as there is room for.
    pub(super) fn axes(&self, base: &Base, width: f64) -> Html {
        let setting = base.inquiry.setting;
        let side = width / self.cols as f64;
        let is_x_first = setting.rules() == Rules::Textbook;
        let label = |square, is_column: bool, (x, y): (f64, f64)| {
            let name = setting.coordinates(square)[usize::from(is_column != is_x_first)];
            html! { <text class="tick-label" x={number(x)} y={number(y)}>{ name }</text> }
        };
        let Square { row, col } = self.corner;
        let stride = (14.0 / side).ceil() as usize;
        let middle = |index: usize| side * (index as f64 + 0.5);
        let columns = (0..self.cols)
            .step_by(stride)
            .map(|index| label(Square::new(row, col + index), true, (middle(index), -3.0)));
        let rows = (0..self.rows)
            .step_by(stride)
            .map(|index| label(Square::new(row + index, col), false, (-8.0, middle(index) + 4.0)));
        columns.chain(rows).collect()
    }

    pub(super) fn cave(&self, base: &Base, model: &Model, width: f64) -> Html {
        let scale = width / (100.0 * self.cols as f64);
        let origin =
            (-100.0 * scale * self.corner.col as f64, -100.0 * scale * self.corner.row as f64);
        let is_detailed = self.rows.max(self.cols) <= MOST_DETAILED;
        let visits = base.inquiry.position.visits.iter();
        let shown = visits.filter(|visit| is_detailed && self.visited.has(visit.square));
        let wumpus = model.wumpus.map(|square| {
            place(centre(square), if model.pits.contains(&square) { 0.7 } else { 1.0 })
        });
        html! {
            <g transform={format!("{}scale({scale})", translate(origin))}>
                <path class="seen" d={blocks(&self.visited, 3)} />
                <path class="varying" d={blocks(&(self.varying - self.visited), 3)} />
                { for shown.flat_map(percepts) }
                <path class="hole" d={stamped(PIT, &model.pits.iter().copied().collect())} />
                if let Some(transform) = wumpus { <use href="#wumpus" {transform} /> }
            </g>
        }
    }
}

/// Two share their square, smaller and to either side.
fn percepts(&Visit { square, breeze, stench }: &Visit) -> impl Iterator<Item = Html> + use<> {
    let (shift, scale) = if breeze && stench { (20.0, 1.1) } else { (0.0, 1.6) };
    let sign = |name: &'static str, shift: f64| {
        let transform = place(offset(square, (shift, shift)), scale);
        html! { <use href={format!("#{name}")} class={name} {transform} /> }
    };
    [breeze.then(|| sign("breeze", -shift)), stench.then(|| sign("stench", shift))]
        .into_iter()
        .flatten()
}
