//! The scene's measures, and what stands still in it: two banks at night, and a rope bridge.

use yew::prelude::*;

use crate::bridge::rules::Side;
use crate::state::bridge::MAX_PLAYED_TOYS;
use crate::ui::svg::{Point, numbers, translate};

/// The height of the banks, and how far below it the bridge hangs.
pub(super) const LEVEL: f64 = 200.0;
const SAG: f64 = 24.0;
/// How many of a crowd are drawn, on a bank or on the bridge.
pub(super) const CROWD: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Ground {
    pub width: f64,
    pub bank: f64,
    /// How far apart the toys stand.
    pub spacing: f64,
    columns: usize,
    rows: usize,
}

impl Ground {
    pub(super) fn new(stage_width: f64, toys: usize) -> Self {
        let width = (stage_width * 1.25).clamp(500.0, 680.0);
        let is_narrow = width < 560.0;
        let bank = width * if is_narrow { 0.35 } else { 0.31 };
        let toys = if toys > MAX_PLAYED_TOYS { CROWD } else { toys };
        let rows = toys.div_ceil(if toys > 12 { 8 } else { 6 });
        let columns = toys.div_ceil(rows).max(3);
        Self { width, bank, spacing: ((bank - 26.0) / columns as f64).min(54.0), columns, rows }
    }

    pub(super) fn view_box(self) -> String {
        let (_, front_row) = self.place((self.rows - 1) * self.columns, Side::Left);
        numbers([0.0, 40.0, self.width, front_row + 8.0])
    }

    /// How large the toys are drawn.
    pub(super) fn scale(self) -> f64 {
        (self.spacing / 46.0).min(1.1)
    }

    /// Where the toy in this place waits. Later rows stand in front.
    pub(super) fn place(self, place: usize, side: Side) -> Point {
        let margin = match side {
            Side::Left => self.bank - 20.0 - self.spacing * self.columns as f64,
            Side::Right => self.width - self.bank + 20.0,
        };
        let row = (place / self.columns) as f64;
        let column = (place % self.columns) as f64;
        (margin + self.spacing * (column + 0.5), LEVEL + row * (52.0 * self.scale() + 22.0))
    }

    /// The height of the path at `x`: the bridge hangs in a parabola.
    pub(super) fn height(self, x: f64) -> f64 {
        let along = ((x - self.bank) / (self.width - 2.0 * self.bank)).clamp(0.0, 1.0);
        LEVEL + 4.0 * SAG * along * (1.0 - along)
    }

    pub(super) fn bridgehead(self, side: Side) -> f64 {
        match side {
            Side::Left => self.bank - 8.0,
            Side::Right => self.width - self.bank + 8.0,
        }
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct BackdropProps {
    pub ground: Ground,
}

/// It is a picture of its own, under the toys, so that it is not painted again as they move.
#[component]
pub(super) fn Backdrop(&BackdropProps { ground }: &BackdropProps) -> Html {
    let Ground { width, bank: near, .. } = ground;
    let far = width - near;
    let rope = |lift: f64| {
        let level = LEVEL - lift;
        format!(
            "M{}Q{}",
            numbers([near, level]),
            numbers([width / 2.0, level + 2.0 * SAG, far, level])
        )
    };
    let planks = ((far - near) / 20.0) as usize;
    let hangers: String = (1..planks)
        .map(|plank| near + (far - near) * plank as f64 / planks as f64)
        .map(|x| format!("M{}v-30", numbers([x, ground.height(x)])))
        .collect();
    html! {
        <svg class="backdrop" viewBox={ground.view_box()} aria-hidden="true">
            <use href="#night" transform={translate((width / 2.0, LEVEL))} />
            <use href="#moon" transform={translate((width * 0.62, 76.0))} />
            <path class="hangers" d={hangers} />
            <path class="rope" d={rope(30.0) + &rope(-7.0)} />
            <path class="planks" d={rope(-3.0)} />
            <use href="#cliff" transform={translate((near, LEVEL))} />
            <use href="#cliff" transform={translate((far, LEVEL)) + "scale(-1 1)"} />
        </svg>
    }
}
