//! A small histogram.

use crate::order::Within;
use yew::virtual_dom::ListenerKind;

use super::element::{El, all, el};
use super::model::Msg;
use super::screen::{Screen, pointer_within};
use super::widgets::text;

const WIDTH: f64 = 320.0;
const HEIGHT: f64 = 44.0;

pub(super) struct Bar {
    pub count: u128,
    pub classes: &'static str,
    pub words: String,
}

/// The bars side by side, with a label under each end. A bar of none is a gap.
pub(super) fn histogram(bars: &[Bar], ends: [String; 2]) -> El {
    let tallest = bars.iter().map(|bar| bar.count).max().unwrap_or(1) as f64;
    let slot = WIDTH / bars.len() as f64;
    let shapes =
        all(&mut bars.iter().enumerate().filter(|(_, bar)| bar.count > 0).map(|(index, bar)| {
            // Even one in a billion must be seen.
            let (height, width) =
                ((bar.count as f64 / tallest * HEIGHT).max(3.0), (slot - 1.5).min(28.0));
            el("rect")
                .set("class", bar.classes)
                .at(slot * index as f64 + (slot - width) / 2.0, HEIGHT - height)
                .sized(width, height)
                .with(text("title", bar.words.clone()))
        }));
    let [least, most] = ends;
    el("svg chart")
        .set("viewBox", "0 -14 320 74")
        .with(shapes)
        .with(el("path axis").set("d", "M0 44.5H320"))
        .with(text("text", least).at(0.0, 58.0))
        .with(text("text end", most).at(WIDTH, 58.0))
}

/// A line before the bar at `index`.
pub(super) fn divider(index: usize, bars: usize, label: String) -> El {
    let x = (WIDTH * index as f64 / bars as f64).within(1.0, WIDTH - 1.0);
    let label = if x > WIDTH / 2.0 {
        text("text end", label).at(x - 4.0, -3.0)
    } else {
        text("text", label).at(x + 4.0, -3.0)
    };
    el("g limit").with(el("path").set("d", "M0-13V48").placed(x, 0.0, 1.0)).with(label)
}

/// Lets a click or the arrow keys choose among the bars. `opens` has a message for each bar that is not a gap.
pub(super) fn choosable(
    ui: &Screen,
    chart: El,
    opens: Vec<Option<Msg>>,
    chosen: usize,
    words: String,
) -> El {
    let chart = chart
        .set("role", "slider")
        .set("tabindex", "0")
        .set("aria-valuemin", "0")
        .set("aria-valuemax", (opens.len() - 1).to_string());
    let chart = chart.set("aria-valuenow", chosen.to_string()).set("aria-valuetext", words);
    let for_keys = opens.clone();
    let chart = ui.keys(
        chart,
        Box::new(move |key| match key {
            "ArrowRight" | "ArrowUp" => for_keys[chosen + 1..].iter().flatten().next().cloned(),
            "ArrowLeft" | "ArrowDown" => for_keys[..chosen].iter().flatten().next_back().cloned(),
            _ => None,
        }),
    );
    ui.listen(
        chart,
        ListenerKind::onclick,
        Box::new(move |event| {
            let under =
                (pointer_within(event, ".chart[role=slider]")?.0 * opens.len() as f64) as usize;
            let nearest = (0..opens.len())
                .filter(|&index| opens[index].is_some())
                .min_by_key(|index| index.abs_diff(under))?;
            opens[nearest].clone()
        }),
    )
}
