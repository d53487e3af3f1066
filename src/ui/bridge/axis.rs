//! Time across the page: ticks, the limit, and a playhead that can be dragged.

use web_sys::Element;
use yew::prelude::*;

use super::crossing::{Crossing, share};
use crate::bridge::{Bridge, Time};
use crate::host::dom;
use crate::state::playhead::Command;
use crate::ui::hooks::{use_dispatch, use_position};
use crate::ui::svg::{number, numbers, translate};

/// Where the lanes begin, down and across.
pub(super) const TOP: f64 = 20.0;
pub(super) const LEFT: f64 = 76.0;
const RIGHT_MARGIN: f64 = 26.0;
const WIDEST: f64 = 860.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Axis {
    pub width: f64,
    /// Where the lanes end.
    pub bottom: f64,
    span: Time,
    /// How many pixels a unit is.
    zoom: f64,
}

impl Axis {
    pub(super) fn new(stage_width: f64, bridge: &Bridge, longest: Time, lanes_height: f64) -> Self {
        // A limit far beyond any sensible schedule would squeeze this one to nothing.
        let one_by_one = bridge.toys().iter().fold(Time::ZERO, |sum, toy| sum + toy.time());
        let is_near = |limit: &Time| share(*limit, longest.max(one_by_one)) <= 3.0;
        let span = longest.max(bridge.limit().filter(is_near).unwrap_or_default());
        let width = stage_width.min(WIDEST);
        Self { width, bottom: TOP + lanes_height, span, zoom: stage_width / width }
    }

    pub(super) fn x(self, time: Time) -> f64 {
        LEFT + (self.width - LEFT - RIGHT_MARGIN) * share(time, self.span)
    }

    pub(super) fn lane_label(self, label: &str) -> Html {
        html! { <text class="end label" x={number(LEFT - 8.0)} y="4">{ label }</text> }
    }

    /// The position of the playhead that `x` stands for.
    fn position(self, crossing: &Crossing, x: f64) -> f64 {
        let after = |moves| self.x(crossing.schedule.time_after(moves));
        let moves = (1..=crossing.steps()).take_while(|&moves| after(moves) <= x).count();
        let (from, to) = (after(moves), after(moves + 1));
        moves as f64 + if to > from { ((x - from) / (to - from)).max(0.0) } else { 0.0 }
    }

    fn ticks(self) -> Html {
        let label_width = 26.0 + 7.0 * self.span.to_string().len() as f64;
        let mut gaps = (0..18).flat_map(|power| [1, 2, 5].map(|lead| lead * 10_u64.pow(power)));
        let gap = gaps.find(|&gap| self.x(Time::from_thousandths(gap)) - LEFT >= label_width);
        let gap = gap.unwrap_or(u64::MAX);
        let times =
            (0..=self.span.thousandths() / gap).map(|tick| Time::from_thousandths(tick * gap));
        let line =
            |time| format!("M{}V{}", numbers([self.x(time), TOP - 2.0]), number(self.bottom + 3.0));
        html! {
            <g class="tick">
                <path d={times.clone().map(line).collect::<String>()} />
                for time in times {
                    <text x={number(self.x(time))} y={number(self.bottom + 15.0)}>
                        { time.to_string() }
                    </text>
                }
            </g>
        }
    }

    fn limit(self, limit: Time) -> Html {
        if limit > self.span {
            return html! {
                <g class="limit">
                    <text class="end" x={number(self.width - 4.0)} y="12">
                        { format!("limit {limit}, far off") }
                    </text>
                </g>
            };
        }
        let x = self.x(limit);
        let (class, gap) = if x > LEFT + 90.0 { (Some("end"), -8.0) } else { (None, 8.0) };
        html! {
            <g class="limit">
                <rect
                    class="late"
                    x={number(x)}
                    y={number(TOP - 2.0)}
                    width={number(self.x(self.span) - x)}
                    height={number(self.bottom - TOP + 2.0)}
                />
                <path d={format!("M{} 2V{}", number(x), number(self.bottom + 3.0))} />
                <text {class} x={number(x + gap)} y="12">{ format!("limit {limit}") }</text>
            </g>
        }
    }
}

/// A bar that points the way it goes. `half` is half its height.
pub(super) fn arrow(from: f64, to: f64, half: f64, goes_over: bool) -> String {
    let to = to.max(from + 1.5);
    let (tail, tip) = if goes_over { (from, to) } else { (to, from) };
    let neck = tip - (tip - tail).clamp(-half * 1.4, half * 1.4) / 2.0;
    format!("M{}z", numbers([tail, -half, neck, -half, tip, 0.0, neck, half, tail, half]))
}

#[derive(Properties, PartialEq)]
pub(super) struct TimeFigureProps {
    pub axis: Axis,
    /// The schedule that the playhead follows.
    pub crossing: Crossing,
    pub label: AttrValue,
    /// Room for a legend below the ticks.
    #[prop_or_default]
    pub footer: f64,
    /// The lanes.
    pub children: Html,
}

#[component]
pub(super) fn TimeFigure(props: &TimeFigureProps) -> Html {
    let &TimeFigureProps { axis, ref crossing, footer, .. } = props;
    let dispatch = use_dispatch();
    let paper = use_node_ref();
    let seek = {
        let paper = paper.clone();
        let crossing = crossing.clone();
        move |event: &MouseEvent| {
            let (across, _) = dom::pointer_within(event, &paper.cast::<Element>()?);
            Some(Command::seek(axis.position(&crossing, across * axis.width), crossing.steps()))
        }
    };
    // A finger that lands here may be starting to scroll, so it seeks by a tap or a move sideways.
    let onclick = dispatch.reading({
        let seek = seek.clone();
        move |event: MouseEvent| seek(&event)
    });
    let onpointermove = dispatch.reading(move |event: PointerEvent| {
        let is_sideways = event.movement_x().abs() > event.movement_y().abs();
        let is_scrubbing =
            dom::is_pressed(&event) && (event.pointer_type() == "mouse" || is_sideways);
        is_scrubbing.then(|| seek(&event))?
    });
    let (width, height) = (number(axis.width), axis.bottom + 20.0 + footer);
    html! {
        <div class="lanes">
            <svg
                class="timeline figure"
                height={number(height * axis.zoom)}
                viewBox={numbers([0.0, 0.0, axis.width, height])}
                role="img"
                aria-label={&props.label}
                {onclick}
                {onpointermove}
            >
                <rect class="paper" ref={paper} {width} height={number(height)} />
                { axis.ticks() }
                { props.children.clone() }
                { crossing.bridge.limit().map(|limit| axis.limit(limit)) }
                <Marker {axis} crossing={crossing.clone()} />
            </svg>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct MarkerProps {
    axis: Axis,
    crossing: Crossing,
}

#[component]
fn Marker(MarkerProps { axis, crossing }: &MarkerProps) -> Html {
    let now = crossing.clock(use_position(crossing.steps()));
    html! {
        <g class="playhead screen-only" transform={translate((axis.x(now), 0.0))}>
            <path d={format!("M0 9V{}", number(axis.bottom))} />
            <use href="#handle" />
        </g>
    }
}
