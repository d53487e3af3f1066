//! A lane for each toy on a shared time axis.

use yew::prelude::*;

use super::axis::{Axis, LEFT, TOP, TimeFigure, arrow};
use super::crossing::Crossing;
use super::token::colour;
use crate::bridge::Bridge;
use crate::bridge::rules::Side;
use crate::text::bridge::{schedule, short_name};
use crate::ui::hooks::use_stage_width;
use crate::ui::svg::{number, translate};

const MAX_LANES: usize = 12;
/// Past [`MAX_LANES`], the two fastest keep their lanes and the rest share this many.
const SHARED_LANES: usize = 6;
/// Past this many moves, bars run together and carry no label.
const MAX_DETAILED_MOVES: usize = 200;

/// One toy, or several of about the same speed.
struct Lane {
    toys: Vec<usize>,
    bars: Vec<Trip>,
}

/// A crossing: its start and end across the page, and its index in the schedule.
struct Trip {
    from: f64,
    to: f64,
    index: usize,
}

#[derive(Properties, PartialEq)]
pub(super) struct TimelineProps {
    pub crossing: Crossing,
}

#[component]
pub(super) fn Timeline(TimelineProps { crossing }: &TimelineProps) -> Html {
    let Crossing { bridge, schedule, .. } = crossing;
    let mut lanes = empty_lanes(bridge);
    let pitch = (112.0 / lanes.len() as f64).clamp(13.0, 24.0);
    let axis = Axis::new(use_stage_width(), bridge, schedule.total(), pitch * lanes.len() as f64);
    add_trips(&mut lanes, crossing, axis);
    let words = lanes.iter().filter_map(|lane| {
        let name = bridge.toys()[lane.only_toy()?].name();
        Some(schedule::lane(name, schedule, lane.bars.iter().map(|trip| trip.index)))
    });
    let label = format!("Timeline. {}", words.collect::<Vec<_>>().join(" "));
    html! {
        <TimeFigure {axis} crossing={crossing.clone()} {label} footer=20.0>
            for (row, lane) in lanes.iter().enumerate() {
                <g
                    class={lane.only_toy().map_or("crowd", colour)}
                    transform={translate((0.0, TOP + pitch * (row as f64 + 0.5)))}
                >
                    { lane.draw(crossing, axis, pitch) }
                </g>
            }
            { legend(axis) }
        </TimeFigure>
    }
}

fn empty_lanes(bridge: &Bridge) -> Vec<Lane> {
    let lane = |toys: &[usize]| Lane { toys: toys.to_vec(), bars: Vec::new() };
    if bridge.toys().len() <= MAX_LANES {
        return (0..bridge.toys().len()).map(|toy| lane(&[toy])).collect();
    }
    let ranked = bridge.by_speed();
    let (fastest, rest) = ranked.split_at(2);
    let bound = |shared: usize| rest.len() * shared / SHARED_LANES;
    let shares = (0..SHARED_LANES).map(|shared| &rest[bound(shared)..bound(shared + 1)]);
    fastest.chunks(1).chain(shares).map(lane).collect()
}

fn add_trips(lanes: &mut [Lane], crossing: &Crossing, axis: Axis) {
    let mut lane_of = vec![0; crossing.bridge.toys().len()];
    for (index, lane) in lanes.iter().enumerate() {
        for &toy in &lane.toys {
            lane_of[toy] = index;
        }
    }
    let is_dense = crossing.steps() > MAX_DETAILED_MOVES;
    for (index, group) in crossing.schedule.groups().iter().enumerate() {
        let [from, to] =
            [index, index + 1].map(|moves| axis.x(crossing.schedule.time_after(moves)));
        // Crossings too close to tell apart are drawn as one.
        let merges = |last: &Trip| {
            last.index == index || to - last.from < 3.0 || (is_dense && from - last.to < 1.0)
        };
        for &toy in group {
            let bars = &mut lanes[lane_of[toy]].bars;
            match bars.last_mut() {
                Some(last) if merges(last) => *last = Trip { from: last.from, to, index },
                _ => bars.push(Trip { from, to, index }),
            }
        }
    }
}

impl Lane {
    fn only_toy(&self) -> Option<usize> {
        if let [toy] = self.toys[..] { Some(toy) } else { None }
    }

    fn draw(&self, crossing: &Crossing, axis: Axis, pitch: f64) -> Html {
        let is_own = self.only_toy().is_some();
        let has_labels = is_own && pitch >= 16.0 && crossing.steps() <= MAX_DETAILED_MOVES;
        let mut over = String::new();
        let mut back = String::new();
        let mut labels = Vec::new();
        for &Trip { from, to, index } in &self.bars {
            let goes_over = Side::after(index) == Side::Left || !is_own;
            let (path, class) =
                if goes_over { (&mut over, "inside") } else { (&mut back, "middle") };
            *path += &arrow(from, to, pitch * 0.38, goes_over);
            let time = crossing.bridge.pace(&crossing.schedule.groups()[index]).to_string();
            if has_labels && to - from > 12.0 + 7.0 * time.len() as f64 {
                labels.push(
                    html! { <text {class} x={number(from.midpoint(to))} y="4">{ time }</text> },
                );
            }
        }
        let name = match self.only_toy() {
            Some(toy) => short_name(crossing.bridge.toys()[toy].name(), 9),
            None => format!("{} more", self.toys.len()),
        };
        let end = axis.x(crossing.schedule.total());
        html! {
            <>
                { axis.lane_label(&name) }
                if is_own {
                    <path class="on-left" d={self.rests(Side::Left, end)} />
                    <path class="on-right" d={self.rests(Side::Right, end)} />
                }
                <path
                    class="over"
                    d={over}
                />
                <path class="back" d={back} />
                { labels }
            </>
        }
    }

    /// The stretches that the toy spends on one bank.
    fn rests(&self, side: Side, end: f64) -> String {
        let arrivals = self.bars.iter().map(|trip| (trip.to, Side::after(trip.index + 1)));
        let departures = self.bars.iter().map(|trip| trip.from).chain([end]);
        let rests = [(LEFT, Side::Left)].into_iter().chain(arrivals).zip(departures);
        rests
            .filter(|&((_, bank), _)| bank == side)
            .map(|((from, _), to)| format!("M{} 0H{}", number(from), number(to)))
            .collect()
    }
}

fn legend(axis: Axis) -> Html {
    let keys = [
        ("on-left", "M0 0h16".into(), "left bank", 0.0),
        ("over", arrow(0.0, 16.0, 5.0, true), "over", 86.0),
        ("on-right", "M0 0h16".into(), "right bank", 146.0),
        ("back", arrow(0.0, 16.0, 5.0, false), "back", 238.0),
    ];
    let left = LEFT.min((axis.width - 290.0) / 2.0);
    html! {
        for (class, d, name, x) in keys {
            <g class="crowd" transform={translate((left + x, axis.bottom + 30.0))}>
                <path {class} {d} />
                <text x="21" y="4">{ name }</text>
            </g>
        }
    }
}
