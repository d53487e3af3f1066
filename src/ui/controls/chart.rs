//! A small histogram.

use web_sys::Element;
use yew::prelude::*;

use crate::host::dom;
use crate::state::Action;
use crate::ui::hooks::use_dispatch;
use crate::ui::svg::{number, numbers};

const WIDTH: f64 = 320.0;
const HEIGHT: f64 = 44.0;

/// A bar of none is a gap.
#[derive(Clone, PartialEq)]
pub(crate) struct Bar {
    pub count: u128,
    pub words: String,
    pub is_faint: bool,
    /// What choosing it does.
    pub action: Option<Action>,
}

#[derive(Properties, PartialEq)]
pub(crate) struct HistogramProps {
    pub label: AttrValue,
    pub bars: Vec<Bar>,
    /// The labels under the first bar and the last.
    pub ends: [String; 2],
    /// With a chosen bar, a click or the arrow keys choose another.
    #[prop_or_default]
    pub chosen: Option<usize>,
    /// A line before the bar at this index, and its label.
    #[prop_or_default]
    pub divider: Option<(usize, String)>,
}

#[component]
pub(crate) fn Histogram(props: &HistogramProps) -> Html {
    let HistogramProps { label, bars, ends: [least, most], chosen, divider } = props;
    let dispatch = use_dispatch();
    let chart = use_node_ref();
    let actions: Vec<Option<Action>> = bars.iter().map(|bar| bar.action.clone()).collect();
    let onkeydown = chosen.map(|chosen| {
        let actions = actions.clone();
        dispatch.keys(move |key| match key {
            "ArrowRight" | "ArrowUp" => actions[chosen + 1..].iter().flatten().next().cloned(),
            "ArrowLeft" | "ArrowDown" => actions[..chosen].iter().flatten().next_back().cloned(),
            _ => None,
        })
    });
    let onclick = dispatch.reading({
        let chart = chart.clone();
        move |event: MouseEvent| {
            let (across, _) = dom::pointer_within(&event, &chart.cast::<Element>()?);
            let under = (across * actions.len() as f64) as usize;
            let offered = actions.iter().enumerate().filter(|(_, action)| action.is_some());
            offered.min_by_key(|(index, _)| index.abs_diff(under))?.1.clone()
        }
    });
    html! {
        <svg
            ref={chart}
            class="histogram"
            viewBox="0 -14 320 74"
            role={if chosen.is_some() { "slider" } else { "img" }}
            tabindex={chosen.map(|_| "0")}
            aria-label={label}
            aria-valuemin={chosen.map(|_| "0")}
            aria-valuemax={chosen.map(|_| (bars.len() - 1).to_string())}
            aria-valuenow={chosen.map(|chosen| chosen.to_string())}
            aria-valuetext={chosen.map(|chosen| bars[chosen].words.clone())}
            {onkeydown}
            {onclick}
        >
            { shapes(bars, *chosen) }
            <path class="axis" d="M0 44.5H320" />
            <text y="58">{ least }</text>
            <text class="end" x="320" y="58">{ most }</text>
            if let Some((index, label)) = divider {
                { line_before(*index as f64 / bars.len() as f64, label) }
            }
        </svg>
    }
}

/// One path for each kind of bar, which costs far less to restyle than an element for each.
fn shapes(bars: &[Bar], chosen: Option<usize>) -> Html {
    let tallest = bars.iter().map(|bar| bar.count).max().unwrap_or(1) as f64;
    let slot = WIDTH / bars.len() as f64;
    let width = (slot - 1.5).min(28.0);
    let [mut plain, mut faint, mut picked] = [const { String::new() }; 3];
    for (index, bar) in bars.iter().enumerate().filter(|(_, bar)| bar.count > 0) {
        // Even one in a billion must be seen.
        let height = (bar.count as f64 / tallest * HEIGHT).max(3.0);
        let left = slot * index as f64 + (slot - width) / 2.0;
        let path = match (chosen == Some(index), bar.is_faint) {
            (true, _) => &mut picked,
            (false, true) => &mut faint,
            (false, false) => &mut plain,
        };
        *path += &format!(
            "M{}v-{}h{}V{HEIGHT}z",
            numbers([left, HEIGHT]),
            number(height),
            number(width)
        );
    }
    html! {
        <>
            <path class="bar" d={plain} />
            <path class="bar faint" d={faint} />
            <path class="bar chosen" d={picked} />
        </>
    }
}

fn line_before(share: f64, label: &str) -> Html {
    let x = (WIDTH * share).clamp(1.0, WIDTH - 1.0);
    let (class, gap) = if share > 0.5 { (Some("end"), -4.0) } else { (None, 4.0) };
    html! {
        <g class="limit">
            <path d={format!("M{} -13V48", number(x))} />
            <text {class} x={number(x + gap)} y="-3">{ label }</text>
        </g>
    }
}
