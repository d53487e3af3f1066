//! A graph as a textbook would draw it, with no label on another.

use std::f64::consts::TAU;

use super::geometry::{Curve, Point, Rect};
use super::layout;
use super::model::{Graph, Link};
use crate::bridge::Time;

const RADIUS: f64 = 17.0;
const EDGE: f64 = 104.0;
/// About how wide a character is, of a name and of a figure.
const LETTER: f64 = 8.0;
const DIGIT: f64 = 7.6;
const LINE: f64 = 15.0;
/// How far the start's arrow reaches to its left.
pub(crate) const ARROW: f64 = 22.0;
/// While labels collide, the drawing is spread by this, up to so many times.
const SPREAD: f64 = 1.18;
const SPREADS: usize = 12;
/// A crowded graph is not worth the time.
const MOST_LINKS_SPREAD: usize = 300;

pub(crate) struct Figure {
    pub bounds: Rect,
    pub nodes: Vec<Rect>,
    /// There are none if every estimate is 0.
    pub estimates: Vec<Rect>,
    /// These two are by link.
    pub curves: Vec<Curve>,
    pub costs: Vec<Rect>,
}

pub(crate) fn estimate_label(h: Time) -> String {
    format!("h={h}")
}

fn label(text: &str) -> Point {
    Point(DIGIT * text.len() as f64 + 4.0, LINE) * 0.5
}

fn node_reach(name: &str) -> Point {
    let width: f64 = name.chars().map(|c| if c < '\u{2e80}' { LETTER } else { 2.0 * LETTER }).sum();
    Point(RADIUS.max(width / 2.0 + 9.0), RADIUS)
}

impl Figure {
    pub(crate) fn of(graph: &Graph) -> Self {
        let sketch = graph.sketch();
        let widths = sketch.nodes.iter().map(|node| node_reach(&node.name).0 - RADIUS);
        let edge = EDGE + 2.0 * widths.sum::<f64>() / sketch.nodes.len() as f64;
        let mut points = layout::positions(graph, edge);
        let mut figure = Self::at(graph, &points);
        for _ in 0..if sketch.links.len() <= MOST_LINKS_SPREAD { SPREADS } else { 0 } {
            if figure.collisions() == 0 {
                break;
            }
            points.iter_mut().for_each(|point| *point = *point * SPREAD);
            figure = Self::at(graph, &points);
        }
        figure
    }

    /// With its nodes just where they are put.
    pub(crate) fn at(graph: &Graph, points: &[Point]) -> Self {
        let sketch = graph.sketch();
        let nodes = sketch.nodes.iter().zip(points);
        let nodes = nodes.map(|(node, &centre)| Rect { centre, reach: node_reach(&node.name) });
        let nodes = Vec::from_iter(nodes);
        let curves = (0..sketch.links.len()).map(|index| curve(&sketch.links, index, &nodes));
        let curves = Vec::from_iter(curves);
        let start = nodes[sketch.start];
        let arrow = Rect {
            centre: start.centre - Point(start.reach.0 + ARROW / 2.0, 0.0),
            reach: Point(ARROW / 2.0, 6.0),
        };
        // A node's badge overhangs it a little.
        let taken = nodes.iter().map(|node| node.padded(4.0)).chain([arrow]).collect();
        let mut page = Page { taken, lines: curves.iter().map(|curve| curve.samples()).collect() };
        let costs = (sketch.links.iter().zip(&curves).enumerate())
            .map(|(index, (link, &curve))| page.put_cost(link.cost, index, curve))
            .collect();
        let is_informed = sketch.nodes.iter().any(|node| node.h > Time::ZERO);
        let estimates = (sketch.nodes.iter().zip(&nodes).filter(|_| is_informed))
            .map(|(node, &shape)| page.put_estimate(node.h, shape))
            .collect();
        let bends =
            page.lines.iter().flatten().map(|&centre| Rect { centre, reach: Point(2.0, 2.0) });
        let bounds = Rect::around(page.taken.iter().copied().chain(bends)).padded(10.0);
        Self { bounds, nodes, estimates, curves, costs }
    }

    pub(crate) fn points(&self) -> Vec<Point> {
        self.nodes.iter().map(|node| node.centre).collect()
    }

    pub(super) fn collisions(&self) -> usize {
        let all = [&self.nodes[..], &self.estimates, &self.costs].concat();
        let earlier = |(index, &one): (usize, &Rect)| {
            all[..index].iter().filter(|other| other.overlaps(one)).count()
        };
        all.iter().enumerate().map(earlier).sum()
    }
}

/// From rim to rim. It bends to keep apart from its twins, and to miss other nodes.
fn curve(links: &[Link], index: usize, nodes: &[Rect]) -> Curve {
    let ends = |link: &Link| (link.from.min(link.to), link.from.max(link.to));
    let is_twin = |other: &&Link| ends(other) == ends(&links[index]);
    let [earlier, twins] =
        [&links[..index], links].map(|links| links.iter().filter(is_twin).count());
    let Link { from, to, .. } = links[index];
    let (tail, head) = (nodes[from], nodes[to]);
    if from == to {
        let (top, size) = (tail.centre - Point(0.0, RADIUS - 2.0), 44.0 + 26.0 * earlier as f64);
        let [foot, ear] = [Point(8.0, 0.0), Point(0.7 * size, 0.0)];
        let high = top - Point(0.0, size);
        return Curve([top - foot, high - ear, high + ear, top + foot]);
    }
    let side = (head.centre - tail.centre).unit().across() * if from < to { 1.0 } else { -1.0 };
    let own = 36.0 * (earlier as f64 - (twins - 1) as f64 / 2.0);
    let bent = |more: f64| {
        let middle = (tail.centre + head.centre) * 0.5 + side * (own + more);
        let [start, end] = [tail, head].map(|node| rim(node, middle));
        let third = |end: Point| end + (middle - end) * (2.0 / 3.0);
        Curve([start, third(start), third(end), end])
    };
    let is_clear = |curve: &Curve| {
        let (samples, span) =
            (curve.samples(), Rect::around([tail, head].into_iter()).padded(60.0));
        let mut others =
            nodes.iter().filter(|&&node| node != tail && node != head && span.overlaps(node));
        others.all(|node| samples.iter().all(|&point| node.clearance(point) > 4.0))
    };
    [0.0, 36.0, -36.0, 64.0, -64.0, 100.0, -100.0]
        .into_iter()
        .map(bent)
        .find(is_clear)
        .unwrap_or(bent(0.0))
}

/// Where a line from the middle of `node` towards `target` leaves it.
fn rim(node: Rect, target: Point) -> Point {
    let way = (target - node.centre).unit();
    let mut point = node.centre + way * node.reach.0;
    for _ in 0..6 {
        point = point - way * node.clearance(point);
    }
    point
}

/// What has been drawn so far.
struct Page {
    taken: Vec<Rect>,
    /// Points along each link.
    lines: Vec<[Point; 15]>,
}

impl Page {
    fn put_cost(&mut self, cost: Time, link: usize, curve: Curve) -> Rect {
        let reach = label(&cost.to_string());
        let shares = [0.5, 0.4, 0.6, 0.3, 0.7, 0.22, 0.78, 0.14, 0.86];
        self.put(&shares.map(|share| Rect { centre: curve.at(share), reach }), Some(link))
    }

    fn put_estimate(&mut self, h: Time, node: Rect) -> Rect {
        let reach = label(&estimate_label(h));
        // Sixteenths of a turn, from below it and above it.
        let turns = [4, 12, 3, 5, 13, 11, 2, 6, 14, 10, 0, 8, 1, 7, 15, 9];
        let around = turns.map(|turn| {
            let (down, right) = (TAU * f64::from(turn) / 16.0).sin_cos();
            let clear = node.reach + reach + Point(4.5, 4.5);
            let way = Point(right, down) * (1.0 / right.abs().max(down.abs()));
            Rect { centre: node.centre + Point(way.0 * clear.0, way.1 * clear.1), reach }
        });
        self.put(&around, None)
    }

    /// The first of `places` that is clear, or else the one that covers least.
    fn put(&mut self, places: &[Rect], own_line: Option<usize>) -> Rect {
        let covered = |place: &Rect| {
            let lines = self.lines.iter().enumerate().filter(|&(line, _)| Some(line) != own_line);
            let near = place.padded(3.0);
            let crossed = lines.filter(|(_, points)| points.iter().any(|&point| near.has(point)));
            (self.taken.iter().filter(|other| other.overlaps(*place)).count(), crossed.count())
        };
        let clear = places.iter().find(|place| covered(place) == (0, 0));
        let best = *clear
            .or_else(|| places.iter().min_by_key(|place| covered(place)))
            .unwrap_or(&places[0]);
        self.taken.push(best);
        best
    }
}
