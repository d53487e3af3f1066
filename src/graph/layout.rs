//! Where nodes go, by stress majorisation: each two are drawn as far apart as they are edges apart.
//! Costs play no part, so changing one moves nothing.

use super::geometry::{Point, crosses};
use super::model::Graph;
use crate::wumpus::world::Dice;

const ROUNDS: usize = 50;
/// Of several starts, the one that ends tidiest is kept. A large graph can afford fewer.
const MOST_STARTS: usize = 12;
const EFFORT: usize = 4_000;
/// In edges.
const TOO_NEAR: f64 = 0.25;

/// `edge` is how long one should be.
pub(super) fn positions(graph: &Graph, edge: f64) -> Vec<Point> {
    let pins = pins(graph, edge);
    if let Some(all) = pins.iter().copied().collect() {
        return all;
    }
    let pins = Vec::from_iter(pins.iter().map(|pin| pin.map(|pin| pin * (1.0 / edge))));
    let hops = hops(graph);
    let size = hops.len().pow(2) + graph.sketch().links.len().pow(2) / 20;
    let tries = (0..(EFFORT / size).clamp(1, MOST_STARTS)).map(|seed| {
        let points = settled(graph, &hops, &pins, seed as u64);
        // Rounded, so that of starts that end alike it is always the same one that is kept.
        ((clutter(graph, &points), (10.0 * stress(&hops, &points)) as u64), points)
    });
    let mut points = tries.min_by_key(|(faults, _)| *faults).unwrap_or_default().1;
    if pins.iter().all(Option::is_none) {
        turn_to_goal(graph, &mut points);
        put_first_on_top(graph, &mut points);
    }
    points.into_iter().map(|point| point * edge).collect()
}

/// Places may be given in any unit, so they are scaled unless they suit the page already.
fn pins(graph: &Graph, edge: f64) -> Vec<Option<Point>> {
    let nodes = graph.sketch().nodes.iter();
    let given = Vec::from_iter(nodes.map(|node| node.at.map(|[x, y]| Point(x as f64, y as f64))));
    let nearest = |&one: &Point| {
        let gaps = given.iter().flatten().map(|&other| (other - one).length() as u64);
        gaps.filter(|&gap| gap > 0).min()
    };
    let mut gaps = Vec::from_iter(given.iter().flatten().filter_map(nearest));
    gaps.sort_unstable();
    let usual = gaps.get(gaps.len() / 2).map_or(edge, |&gap| gap as f64 / 1000.0);
    let scale = if (edge / 3.0..edge * 4.0).contains(&usual) { 1.0 } else { edge / usual };
    given.iter().map(|pin| pin.map(|pin| pin * (scale / 1000.0))).collect()
}

/// Between each two nodes, whichever way the edges point. Parts that are not joined stand close.
fn hops(graph: &Graph) -> Vec<Vec<f64>> {
    let count = graph.sketch().nodes.len();
    let mut hops = vec![vec![f64::INFINITY; count]; count];
    for link in &graph.sketch().links {
        (hops[link.from][link.to], hops[link.to][link.from]) = (1.0, 1.0);
    }
    (0..count).for_each(|node| hops[node][node] = 0.0);
    for via in 0..count {
        let onward = hops[via].clone();
        for row in &mut hops {
            let first = row[via];
            row.iter_mut().zip(&onward).for_each(|(hop, second)| *hop = hop.min(first + second));
        }
    }
    let far = hops.iter().flatten().copied().filter(|hop| hop.is_finite()).fold(1.0, f64::max);
    hops.iter_mut()
        .flatten()
        .filter(|hop| hop.is_infinite())
        .for_each(|hop| *hop = 1.0 + far / 2.0);
    hops
}

/// Nodes are taken in order of name, so that the order in which they were written changes nothing.
fn settled(graph: &Graph, hops: &[Vec<f64>], pins: &[Option<Point>], seed: u64) -> Vec<Point> {
    let space = graph.space();
    let mut free = Vec::from_iter((0..hops.len()).filter(|&node| pins[node].is_none()));
    free.sort_by_key(|&node| space.by_name[node]);
    let mut points = Vec::from_iter(pins.iter().map(|pin| pin.unwrap_or_default()));
    let dice = &mut Dice::new(seed);
    let origin = points[space.start];
    for &node in &free {
        let [x, y] = [(); 2].map(|()| dice.below(1000) as f64 / 500.0 - 1.0);
        points[node] = origin + Point(hops[space.start][node] + x * (seed % 3) as f64, 2.0 * y);
    }
    for &node in free.iter().cycle().take(ROUNDS * free.len()) {
        let (mut sum, mut total) = (Point::default(), 0.0);
        for (&other, &hop) in points.iter().zip(&hops[node]).filter(|&(_, &hop)| hop > 0.0) {
            let weight = 1.0 / (hop * hop);
            sum = sum + (other + (points[node] - other).unit() * hop) * weight;
            total += weight;
        }
        points[node] = sum * (1.0 / f64::max(total, 1e-9));
    }
    points
}

fn stress(hops: &[Vec<f64>], points: &[Point]) -> f64 {
    let pairs = (0..points.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    let strain = |(one, other): (usize, usize)| {
        (points[one] - points[other]).length() / hops[one][other] - 1.0
    };
    pairs.map(|pair| strain(pair).powi(2)).sum()
}

/// How many edges cross, and how many brush a node that is not theirs.
pub(super) fn clutter(graph: &Graph, points: &[Point]) -> usize {
    let links = &graph.sketch().links;
    let segments = Vec::from_iter(links.iter().map(|link| [points[link.from], points[link.to]]));
    let faults = |(index, &segment): (usize, &[Point; 2])| {
        let strangers = points.iter().filter(|point| !segment.contains(point));
        segments[..index].iter().filter(|&&other| crosses(segment, other)).count()
            + strangers.filter(|point| point.distance_to_segment(segment) < TOO_NEAR).count()
    };
    segments.iter().enumerate().map(faults).sum()
}

/// As in a book, the start is on the left and a goal on the right.
fn turn_to_goal(graph: &Graph, points: &mut [Point]) {
    let space = graph.space();
    let ways = space.goals().map(|goal| points[goal] - points[space.start]);
    let Some(way) = ways.max_by_key(|way| (100.0 * way.length()) as u64) else { return };
    if way.length() > TOO_NEAR {
        let right = way.unit();
        points.iter_mut().for_each(|at| *at = Point(at.dot(right), at.dot(right.across())));
    }
}

/// A layout is as good upside down, and an edit must not flip it.
fn put_first_on_top(graph: &Graph, points: &mut [Point]) {
    let space = graph.space();
    let drop = |node: usize| points[node].1 - points[space.start].1;
    let aside = (0..points.len()).filter(|&node| drop(node).abs() > TOO_NEAR);
    if aside.min_by_key(|&node| space.by_name[node]).is_some_and(|first| drop(first) > 0.0) {
        points.iter_mut().for_each(|at| at.1 = -at.1);
    }
}
