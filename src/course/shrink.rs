//! The puzzles that are one step smaller than a given one.

use crate::bridge::{Bridge, Time, Toy, fastest};
use crate::formats::Scenario;
use crate::graph::{Graph, Link, Sketch, random};
use crate::work::Work;
use crate::wumpus::{Cave, Rules, Setting, Square};

/// Smaller is fewer toys, squares or nodes, and then less time or fewer pits or edges.
pub(super) fn size(scenario: &Scenario) -> (usize, u64) {
    match scenario {
        Scenario::Bridge(bridge) => {
            (bridge.toys().len(), bridge.toys().iter().map(|toy| toy.time().thousandths()).sum())
        }
        Scenario::Cave(cave) => (cave.setting().size().area(), cave.pit_set().len() as u64),
        Scenario::Graph(graph) => (graph.sketch().nodes.len(), graph.sketch().links.len() as u64),
        Scenario::Sentences(_) => (0, 0),
    }
}

/// The largest steps come first.
pub(super) async fn smaller(scenario: &Scenario, work: &Work) -> Vec<Scenario> {
    match scenario {
        Scenario::Bridge(bridge) => {
            bridges(bridge, work).await.into_iter().map(Scenario::Bridge).collect()
        }
        Scenario::Cave(cave) => caves(cave, work).await.into_iter().map(Scenario::Cave).collect(),
        Scenario::Graph(graph) if !graph.is_drawn() => Vec::new(),
        Scenario::Graph(graph) => graphs(graph).into_iter().map(Scenario::Graph).collect(),
        Scenario::Sentences(_) => Vec::new(),
    }
}

/// Without a toy, or with a quicker one. The limit keeps its distance from the fastest total.
async fn bridges(bridge: &Bridge, work: &Work) -> Vec<Bridge> {
    let toys = bridge.toys();
    let mut casts = Vec::new();
    for index in (0..toys.len()).filter(|_| toys.len() > 2) {
        casts.push([&toys[..index], &toys[index + 1..]].concat());
    }
    for quicker in [|_| 1, |units| units / 2, |units: u64| units.saturating_sub(1)] {
        for (index, toy) in toys.iter().enumerate() {
            let time = Time::whole(quicker(toy.time().thousandths() / 1000).max(1));
            if let (true, Ok(toy)) = (time < toy.time(), Toy::new(toy.name(), time)) {
                casts.push([&toys[..index], &[toy], &toys[index + 1..]].concat());
            }
        }
    }
    let least = fastest::find(bridge, work).await.total();
    let mut bridges = Vec::new();
    for cast in casts {
        let Ok(same_limit) = Bridge::new(cast.clone(), bridge.capacity(), bridge.limit()) else {
            continue;
        };
        let new_least = fastest::find(&same_limit, work).await.total();
        let limit = bridge.limit().map(|limit| (limit + new_least).past(least));
        for candidate in Bridge::new(cast, bridge.capacity(), limit).into_iter().chain([same_limit])
        {
            if !bridges.contains(&candidate) {
                bridges.push(candidate);
            }
        }
    }
    bridges
}

/// Without a row and a column, or without a pit. An exercise's cave keeps its promises.
async fn caves(cave: &Cave, work: &Work) -> Vec<Cave> {
    let (rows, cols) = cave.size();
    let mut caves = Vec::new();
    // In a large cave, only the lines near its edges are tried.
    let lines = |count: usize| (0..count).rev().filter(move |&line| line < 4 || line + 4 >= count);
    for (row, col) in lines(rows).flat_map(|row| lines(cols).map(move |col| (row, col))) {
        work.spend(20 * rows * cols).await;
        caves.extend(cut(cave, Square::new(row, col)).filter(|smaller| !caves.contains(smaller)));
    }
    for pit in cave.pit_set().iter() {
        work.spend(20 * rows * cols).await;
        let others = cave.pit_set().iter().filter(|&other| other != pit);
        caves.extend(Cave::new(cave.setting(), cave.wumpus(), cave.gold(), others));
    }
    caves.retain(|cave| cave.rules() == Rules::Textbook || cave.broken_promises().is_empty());
    caves
}

/// The cave without the row and the column of `gone`.
fn cut(cave: &Cave, gone: Square) -> Option<Cave> {
    let moved = |Square { row, col }: Square| {
        (row != gone.row && col != gone.col).then(|| {
            Square::new(row - usize::from(row > gone.row), col - usize::from(col > gone.col))
        })
    };
    let (rows, cols) = cave.size();
    let setting =
        Setting::new(cave.rules(), rows - 1, cols - 1).ok().filter(|_| rows.min(cols) > 3)?;
    let setting = setting
        .with_exact_pit_chance(cave.setting().pit_chance())
        .with_start(moved(cave.start())?)
        .ok()?;
    Cave::new(
        setting,
        moved(cave.wumpus())?,
        moved(cave.gold())?,
        cave.pit_set().iter().filter_map(moved),
    )
    .ok()
}

/// Without a node or an edge, or with smaller figures. Its estimates stay consistent.
fn graphs(graph: &Graph) -> Vec<Graph> {
    let sketch = graph.sketch();
    let mut sketches = Vec::new();
    let mut add = |edit: &dyn Fn(&mut Sketch)| {
        let mut smaller = sketch.clone();
        edit(&mut smaller);
        sketches.push(smaller);
    };
    for node in (0..sketch.nodes.len()).filter(|&node| node != sketch.start) {
        add(&|sketch| sketch.remove(node));
        for edge in graph.space().edges[node].iter().filter(|edge| edge.to != node) {
            add(&|sketch| merge(sketch, node, edge.to, Time::from_thousandths(edge.cost)));
        }
    }
    let links = 0..sketch.links.len();
    links.clone().for_each(|link| add(&|sketch| _ = sketch.links.remove(link)));
    add(&|sketch| sketch.nodes.iter_mut().for_each(|node| node.h = Time::ZERO));
    for lower in [|_| 1, |units| units / 2, |units: u64| units.saturating_sub(1)] {
        let lowered =
            |amount: Time| amount.min(Time::whole(lower(amount.thousandths() / 1000).max(1)));
        add(&|sketch| sketch.links.iter_mut().for_each(|link| link.cost = lowered(link.cost)));
        for link in links.clone() {
            add(&|sketch| sketch.links[link].cost = lowered(sketch.links[link].cost));
        }
    }
    let mut graphs = Vec::new();
    for mut smaller in sketches.into_iter().filter(|smaller| smaller != sketch) {
        random::make_consistent(&mut smaller);
        graphs.extend(Graph::new(smaller).ok().filter(|smaller| !graphs.contains(smaller)));
    }
    graphs
}

/// Edges that met at `node` go on to `heir`, and cost that much more. Of twins, the cheapest stays.
fn merge(sketch: &mut Sketch, node: usize, heir: usize, cost: Time) {
    let moved = |end: usize| if end == node { heir } else { end };
    let mut links = std::mem::take(&mut sketch.links);
    for link in links.iter_mut().filter(|link| link.from == node || link.to == node) {
        *link = Link { from: moved(link.from), to: moved(link.to), cost: link.cost + cost };
    }
    links.sort_by_key(|link| link.cost);
    for link in links.into_iter().filter(|link| link.from != link.to) {
        if !sketch.links.iter().any(|twin| sketch.joins(twin, link.from, link.to)) {
            sketch.links.push(link);
        }
    }
    sketch.remove(node);
}
