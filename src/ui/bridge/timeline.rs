//! A lane for each toy on a shared time axis.

use crate::order::Within;
use web_sys::Event;
use yew::Html;
use yew::virtual_dom::ListenerKind;

use super::{Show, colour, short_name};
use crate::bridge::Time;
use crate::bridge::rules::Side;
use crate::ui::element::{Child, El, all, el, numbers};
use crate::ui::model::Msg;
use crate::ui::screen::{Screen, is_pressed, pointer_within};
use crate::ui::widgets::{art, fixed, text};

const MAX_LANES: usize = 12;
/// Past [`MAX_LANES`], the two fastest keep their lanes and the rest share this many.
const SHARED_LANES: usize = 6;
pub(super) const TOP: f64 = 20.0;

/// Time across the page, with room for labels on the left.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub left: f64,
    width: f64,
    span: f64,
    /// Where the lanes end.
    bottom: f64,
}

impl Axis {
    pub(super) fn new(ui: &Screen, longest: Time, bottom: f64) -> Self {
        // A limit far beyond the schedule would squeeze it to nothing.
        let limit =
            ui.model.doc.bridge.limit().filter(|limit| longest.0 == 0 || limit.0 / 3 <= longest.0);
        Self {
            left: 76.0,
            width: ui.width.min(860.0),
            span: longest.max(limit.unwrap_or_default()).0.max(1) as f64,
            bottom,
        }
    }

    pub(super) fn x(self, time: Time) -> f64 {
        self.at(time.0 as f64)
    }

    fn at(self, thousandths: f64) -> f64 {
        self.left + (self.width - self.left - 26.0) * thousandths / self.span
    }

    /// The figure: ticks, then `lanes`, then the limit and a playhead that can be dragged along `show`.
    pub(super) fn figure(
        self,
        ui: &Screen,
        show: &Show,
        lanes: Html,
        footer: f64,
        words: String,
    ) -> El {
        let height = self.bottom + 20.0 + footer;
        let followed = show.clone();
        let playhead = move |position| {
            el("g playhead screen-only")
                .placed(self.at(followed.clock(position)), 0.0, 1.0)
                .with(el("path").set("d", format!("M0 9V{}", numbers(&[self.bottom]))))
                .with(art("handle"))
        };
        let figure = el("svg timeline figure")
            .set("viewBox", numbers(&[0.0, 0.0, self.width, height]))
            .set("role", "img")
            .label(words)
            .with(el("rect paper").sized(self.width, height))
            .with(self.ticks())
            .with(lanes)
            .with(show.bridge.limit().map(|limit| self.limit(limit)))
            .with(ui.live(Box::new(playhead)));
        [ListenerKind::onpointerdown, ListenerKind::onpointermove].into_iter().fold(
            figure,
            |figure, kind| {
                let show = show.clone();
                ui.listen(figure, kind, Box::new(move |event| self.seek(&show, event)))
            },
        )
    }

    fn seek(self, show: &Show, event: &Event) -> Option<Msg> {
        let x = is_pressed(event).then(|| pointer_within(event, ".timeline"))??.0 * self.width;
        let moves = (0..show.steps())
            .take_while(|&index| self.x(show.schedule.time_after(index + 1)) <= x)
            .count();
        let [from, to] = [moves, moves + 1].map(|moves| self.x(show.schedule.time_after(moves)));
        Some(Msg::Seek(
            moves as f64 + if to > from { ((x - from) / (to - from)).max(0.0) } else { 0.0 },
        ))
    }

    fn ticks(self) -> Vec<El> {
        let label_width = 26.0 + 7.0 * Time(self.span as u64).to_string().len() as f64;
        let is_roomy = |&gap: &u64| self.at(gap as f64) - self.left >= label_width;
        let gap = (0..18)
            .flat_map(|power| [1, 2, 5].map(|lead| lead * 10_u64.pow(power)))
            .find(is_roomy)
            .unwrap_or(u64::MAX);
        all(&mut (0..=self.span as u64 / gap).map(|tick| Time(tick * gap)).map(|time| {
            let line = el("path").set(
                "d",
                format!("M0 {}V{}", numbers(&[TOP - 2.0]), numbers(&[self.bottom + 3.0])),
            );
            el("g tick")
                .placed(self.x(time), 0.0, 1.0)
                .with(line)
                .with(text("text", time.to_string()).at(0.0, self.bottom + 15.0))
        }))
    }

    fn limit(self, limit: Time) -> El {
        if limit.0 as f64 > self.span {
            return el("g limit").with(
                text("text end", format!("limit {limit}, far off")).at(self.width - 4.0, 12.0),
            );
        }
        let x = self.x(limit);
        let label = if x > self.left + 90.0 {
            text("text end", format!("limit {limit}")).at(x - 8.0, 12.0)
        } else {
            text("text", format!("limit {limit}")).at(x + 8.0, 12.0)
        };
        let late =
            el("rect late").at(x, TOP - 2.0).sized(self.at(self.span) - x, self.bottom - TOP + 2.0);
        el("g limit")
            .with(late)
            .with(
                el("path")
                    .set("d", format!("M{}V{}", numbers(&[x, 2.0]), numbers(&[self.bottom + 3.0]))),
            )
            .with(label)
    }
}

/// One toy, or several of about the same speed.
#[derive(Default)]
struct Lane {
    label: String,
    classes: &'static str,
    /// Each crossing's start and end across the page, and its index in the schedule.
    crossings: Vec<(f64, f64, usize)>,
    is_shared: bool,
}

pub(super) fn timeline(ui: &Screen, show: &Show) -> El {
    let toys = show.bridge.toys().len();
    let count = if toys > MAX_LANES { 2 + SHARED_LANES } else { toys };
    let pitch = (112.0 / count as f64).within(13.0, 24.0);
    let axis = Axis::new(ui, show.schedule.total(), TOP + pitch * count as f64);
    let drawn =
        ui.jobs.remember("timeline", (&show.bridge, &show.schedule, ui.width as usize), || {
            let lanes = lanes(show, axis);
            let words: Vec<String> = lanes
                .iter()
                .filter(|lane| !lane.is_shared)
                .map(|lane| describe(show, lane))
                .collect();
            let shapes = all(&mut lanes.iter().enumerate().map(|(index, lane)| {
                draw(show, lane, axis, pitch).placed(0.0, TOP + pitch * (index as f64 + 0.5), 1.0)
            }));
            (
                el("g").with(shapes).with(legend(axis)).html(),
                format!("Timeline. {}", words.join(" ")),
            )
        });
    axis.figure(ui, show, drawn.0.clone(), 20.0, drawn.1.clone())
}

fn lanes(show: &Show, axis: Axis) -> Vec<Lane> {
    let bridge = &show.bridge;
    let own = |toy: usize| Lane {
        label: short_name(bridge, toy, 9),
        classes: colour(toy),
        ..Lane::default()
    };
    let mut lane_of: Vec<usize> = (0..bridge.toys().len()).collect();
    let mut lanes: Vec<Lane> = Vec::new();
    if bridge.toys().len() > MAX_LANES {
        let ranked = bridge.by_speed();
        let rest = ranked.len() - 2;
        let bounds: Vec<usize> = [0, 1]
            .into_iter()
            .chain((0..=SHARED_LANES).map(|lane| 2 + rest * lane / SHARED_LANES))
            .collect();
        for members in bounds.windows(2).map(|bounds| &ranked[bounds[0]..bounds[1]]) {
            members.iter().for_each(|&toy| lane_of[toy] = lanes.len());
            lanes.push(if let [toy] = members {
                own(*toy)
            } else {
                Lane {
                    label: format!("{} more", members.len()),
                    classes: "crowd",
                    is_shared: true,
                    ..Lane::default()
                }
            });
        }
    } else {
        lanes.extend(lane_of.iter().copied().map(own));
    }
    for (index, group) in show.schedule.groups().iter().enumerate() {
        let [from, to] = [index, index + 1].map(|moves| axis.x(show.schedule.time_after(moves)));
        for &toy in group {
            // Crossings too close to tell apart are drawn as one.
            match lanes[lane_of[toy]].crossings.last_mut() {
                Some(last)
                    if last.2 == index
                        || (to - last.0 < 3.0 || (show.steps() > 200 && from - last.1 < 1.0)) =>
                {
                    (last.1, last.2) = (to, index)
                }
                _ => lanes[lane_of[toy]].crossings.push((from, to, index)),
            }
        }
    }
    lanes
}

fn draw(show: &Show, lane: &Lane, axis: Axis, pitch: f64) -> El {
    let end = axis.x(show.schedule.total());
    let half = pitch * 0.38;
    let [mut left, mut right, mut over, mut back] = [const { String::new() }; 4];
    let mut labels = Vec::new();
    let mut resting = (axis.left, Side::Left);
    for &(from, to, index) in &lane.crossings {
        *(if resting.1 == Side::Left { &mut left } else { &mut right }) +=
            &format!("M{} 0H{}", numbers(&[resting.0]), numbers(&[from]));
        let goes_over = Side::after(index) == Side::Left || lane.is_shared;
        *(if goes_over { &mut over } else { &mut back }) += &arrow(from, to, half, goes_over);
        resting = (to, if goes_over { Side::Right } else { Side::Left });
        let time = show.bridge.pace(&show.schedule.groups()[index]).to_string();
        if !lane.is_shared
            && pitch >= 16.0
            && show.steps() <= 200
            && to - from > 12.0 + 7.0 * time.len() as f64
        {
            labels.push(
                text(if goes_over { "text inside" } else { "text middle" }, time)
                    .at((from + to) / 2.0, 4.0),
            );
        }
    }
    *(if resting.1 == Side::Left { &mut left } else { &mut right }) +=
        &format!("M{} 0H{}", numbers(&[resting.0]), numbers(&[end]));
    let banks = (!lane.is_shared)
        .then(|| vec![el("path on-left").set("d", left), el("path on-right").set("d", right)]);
    el("g")
        .set("class", lane.classes)
        .with(text("text end label", lane.label.clone()).at(axis.left - 8.0, 4.0))
        .with(banks)
        .with(el("path over").set("d", over))
        .with(el("path back").set("d", back))
        .with(labels)
}

/// A bar that points the way it goes.
pub(super) fn arrow(from: f64, to: f64, half: f64, goes_over: bool) -> String {
    let to = to.max(from + 1.5);
    let (tail, tip) = if goes_over { (from, to) } else { (to, from) };
    let neck = tip - (tip - tail).within(-half * 1.4, half * 1.4) / 2.0;
    format!("M{}z", numbers(&[tail, -half, neck, -half, tip, 0.0, neck, half, tail, half]))
}

fn describe(show: &Show, lane: &Lane) -> String {
    let crossing = |&(.., index): &(f64, f64, usize)| {
        let way = if Side::after(index) == Side::Left { "over" } else { "back" };
        format!(
            "{way} from {} to {}",
            show.schedule.time_after(index),
            show.schedule.time_after(index + 1)
        )
    };
    if lane.crossings.is_empty() {
        format!("{} waits.", lane.label)
    } else {
        format!(
            "{} crosses {}.",
            lane.label,
            crate::words::listed(&mut lane.crossings.iter().map(crossing), "and")
        )
    }
}

fn legend(axis: Axis) -> El {
    let keys = [
        ("path on-left", "M0 0h16".into(), "left bank", 0.0),
        ("path over", arrow(0.0, 16.0, 5.0, true), "over", 86.0),
        ("path on-right", "M0 0h16".into(), "right bank", 146.0),
        ("path back", arrow(0.0, 16.0, 5.0, false), "back", 238.0),
    ];
    let keys = all(&mut keys.into_iter().map(|(shape, path, name, x)| {
        el("g")
            .placed(x, 0.0, 1.0)
            .with(el(shape).set("d", path))
            .with(fixed("text", name).at(21.0, 4.0))
    }));
    el("g crowd")
        .placed(axis.left.min((axis.width - 290.0) / 2.0), axis.bottom + 30.0, 1.0)
        .with(keys)
}
