//! What never changes in a cave: the rock around it, its unlit floor and its labels.

use yew::prelude::*;

use super::geometry::{centre, extent, margin, view_box};
use super::picture::{MAX_DETAILED_SIDE, is_detailed};
use crate::ui::svg::{Point, between, number, numbers};
use crate::wumpus::world::{Dice, Size};
use crate::wumpus::{Rules, Setting, Square};

#[derive(Properties, PartialEq)]
pub(super) struct RockProps {
    pub setting: Setting,
}

#[component]
pub(super) fn Rock(&RockProps { setting }: &RockProps) -> Html {
    let size = setting.size();
    let (width, height) = extent(size);
    let margin = margin(size);
    let grain = format!("scale({})", number(margin / 36.0));
    let floor = if is_detailed(size) { "url(#dark-slabs)" } else { "url(#dark-tiles)" };
    html! {
        <svg class="rock" viewBox={view_box(size, 0.0)} aria-hidden="true">
            <use href="#bedrock" transform={grain} />
            <path
                class="ledge"
                d={outline(size, 0.22 * margin, 1)}
                stroke-width={number(0.2 * margin)}
            />
            <path
                class="wall"
                d={outline(size, 0.08 * margin, 2)}
                stroke-width={number(0.1 * margin)}
            />
            <rect class="floor" width={number(width)} height={number(height)} fill={floor} />
            { labels(setting) }
        </svg>
    }
}

/// A rough line around the floor, about `reach` outside it. It is the same every time.
fn outline(size: Size, reach: f64, seed: u64) -> String {
    let (width, height) = extent(size);
    let corners = [
        (-reach, -reach),
        (width + reach, -reach),
        (width + reach, height + reach),
        (-reach, height + reach),
    ];
    let mut dice = Dice::new(seed);
    let mut jitter = || (dice.below(101) as f64 / 50.0 - 1.0) * 0.12 * margin(size);
    let mut points = Vec::new();
    for (side, &from) in corners.iter().enumerate() {
        let to = corners[(side + 1) % corners.len()];
        let crags = ((to.0 - from.0).hypot(to.1 - from.1) / (0.8 * margin(size))).ceil();
        for crag in 0..crags as usize {
            let (x, y) = between(from, to, crag as f64 / crags);
            points.push(numbers([x + jitter(), y + jitter()]));
        }
    }
    format!("M{}z", points.join(" "))
}

fn labels(setting: Setting) -> Html {
    let size = setting.size();
    let stride = size.rows.max(size.cols).div_ceil(MAX_DETAILED_SIDE);
    let font = margin(size) * 0.52;
    let inset = margin(size) * 0.7;
    let label = |name: usize, (x, y): Point| {
        let text = html! { <text x={number(x)} y={number(y + font * 0.36)}>{ name }</text> };
        name.is_multiple_of(stride).then_some(text)
    };
    // The textbook names the column first.
    let (row_part, col_part) = if setting.rules() == Rules::Textbook { (1, 0) } else { (0, 1) };
    let down = (0..size.rows).map(|row| Square::new(row, 0));
    let down =
        down.filter_map(|at| label(setting.coordinates(at)[row_part], (-inset, centre(at).1)));
    let bottom = extent(size).1 + inset;
    let across = (0..size.cols).map(|col| Square::new(0, col));
    let across =
        across.filter_map(|at| label(setting.coordinates(at)[col_part], (centre(at).0, bottom)));
    html! { <g class="labels" font-size={number(font)}>{ for down.chain(across) }</g> }
}
