//! The chances on a cave's dark squares, as a tint with a number.

use yew::prelude::*;

use super::geometry::{blocks, centre};
use super::picture::{Picture, is_roomy};
use crate::text::words::percent;
use crate::ui::svg::number;
use crate::wumpus::Beliefs;
use crate::wumpus::world::Squares;

/// Redder for a greater risk. Squares beyond all percepts are left plain.
pub(super) fn tints(picture: &Picture, odds: &Beliefs) -> Html {
    let mut bands = [Squares::NONE; 5];
    for square in (picture.warned() - picture.trodden()).iter() {
        bands[(odds.risk(square) * 4.0) as usize].insert(square);
    }
    html! {
        for (band, squares) in (2_u8..).zip(bands) {
            <path class="risk" d={blocks(&squares, 3)} opacity={number(0.11 * f64::from(band))} />
        }
    }
}

pub(super) fn numbers(picture: &Picture, odds: &Beliefs) -> Html {
    let size = picture.size();
    let occupied = picture.occupied();
    let (font, leading) = if is_roomy(size) { ("21", 24.0) } else { ("31", 30.0) };
    let mut labels = Vec::new();
    for square in picture.numbered().iter() {
        let (x, y) = centre(square);
        let mut lines =
            vec![("odds-pit", 'P', odds.pit(square)), ("odds-wumpus", 'W', odds.wumpus(square))];
        lines.retain(|&(.., chance)| chance > 0.0);
        let middle = y + if occupied.has(square) { 28.0 } else { 8.0 };
        let top = middle - leading * (lines.len() as f64 - 1.0) / 2.0;
        for (line, (class, letter, chance)) in lines.into_iter().enumerate() {
            let words = match is_roomy(size) {
                true => format!("{letter} {}", percent(chance)),
                false => format!("{letter}{}", percent(chance).trim_end_matches('%')),
            };
            let key = 2 * size.index(square) + line;
            let y = top + leading * line as f64;
            labels.push(html! { <text {key} {class} x={number(x)} y={number(y)}>{ words }</text> });
        }
    }
    html! { <g class="odds" font-size={font}>{ for labels }</g> }
}
