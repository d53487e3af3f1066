//! h against the true cost, a point for each state. An admissible heuristic keeps below the line.

use std::collections::BTreeSet;

use yew::prelude::*;

use super::study::Study;
use crate::search::{Estimate, NO_WAY};
use crate::shared::Shared;
use crate::text::search::cost;
use crate::ui::svg::{number, numbers};

const LEFT: f64 = 52.0;
const TOP: f64 = 12.0;
const WIDTH: f64 = 300.0;
const HEIGHT: f64 = 250.0;

#[derive(Properties, PartialEq)]
pub(crate) struct PlotProps {
    pub study: Shared<Study>,
}

#[component]
pub(crate) fn Plot(PlotProps { study }: &PlotProps) -> Html {
    let instance = &study.instance;
    let states = instance.estimates().iter().zip(instance.costs_to_go());
    let (estimates, costs): (Vec<Estimate>, Vec<u64>) =
        states.filter(|(_, cost)| **cost != NO_WAY).unzip();
    let longest = costs.iter().copied().max().unwrap_or(0).max(1);
    let highest = estimates.iter().copied().fold(Estimate::exactly(longest), Estimate::max);
    let lowest = estimates.iter().copied().fold(Estimate::default(), Estimate::min);
    let x = |cost: u64| LEFT + WIDTH * cost as f64 / longest as f64;
    let y = |h: Estimate| {
        TOP + HEIGHT * (highest.whole as f64 - h.whole as f64)
            / (highest.whole as f64 - lowest.whole as f64)
    };
    // Thousands of states would only be drawn over one another.
    let points: BTreeSet<[usize; 3]> = (estimates.iter().zip(&costs))
        .map(|(&h, &cost)| {
            [usize::from(h > Estimate::exactly(cost)), x(cost) as usize, y(h) as usize]
        })
        .collect();
    let stamps = |is_over: usize, shape: &str| -> String {
        points
            .iter()
            .filter(|point| point[0] == is_over)
            .map(|[_, x, y]| format!("M{x} {y}{shape}"))
            .collect()
    };
    let rounded = |h| instance.estimate(Estimate { leftover: 0, ..h });
    let bottom = TOP + HEIGHT;
    let right = LEFT + WIDTH;
    let diagonal = numbers([LEFT, y(Estimate::default()), right, y(Estimate::exactly(longest))]);
    let label = |class: &'static str, x: f64, y: f64, text: String| {
        html! {
            <text {class} x={number(x)} y={number(y)}>{ text }</text>
        }
    };
    html! {
        <svg
            class="drawing plot"
            viewBox={numbers([0.0, 0.0, right + 14.0, bottom + 28.0])}
            role="img"
            aria-label="A plot of h against the true cost"
        >
            <path class="too-high" d={format!("M{diagonal}V{TOP}H{LEFT}z")} />
            <path class="axis" d={format!("M{LEFT} {TOP}V{bottom}H{right}")} />
            <path class="diagonal" d={format!("M{diagonal}")} />
            <path class="under" d={stamps(0, "m-3.5 0a3.5 3.5 0 0 0 7 0 3.5 3.5 0 0 0-7 0")} />
            <path class="above" d={stamps(1, "m-4-4 8 8m0-8-8 8")} />
            { label("warning", LEFT + 10.0, TOP + 18.0, "overestimates".into()) }
            { label("end", LEFT - 6.0, TOP + 8.0, rounded(highest)) }
            { label("end", LEFT - 6.0, bottom, rounded(lowest)) }
            { label("end", LEFT - 6.0, TOP + HEIGHT / 2.0, "h".into()) }
            { label("middle", LEFT, bottom + 20.0, "0".into()) }
            { label("middle", LEFT + WIDTH / 2.0, bottom + 20.0, "true cost to the goal".into()) }
            { label("end", right + 10.0, bottom + 20.0, cost(longest)) }
        </svg>
    }
}
