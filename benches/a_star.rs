//! A* on the largest graph, beside the `pathfinding` crate's in the same build.

use std::time::{Duration, Instant};

use pathfinding::prelude::astar;
use serde_json::{Map, json};
use torch_and_arrow::formats::Scenario;

const SIDE: usize = 100;
const NODES: usize = SIDE * SIDE;
const EDGES: usize = 100_000;

fn median<T>(mut run: impl FnMut() -> T) -> (Duration, T) {
    let mut turns = Vec::from_iter((0..21).map(|_| {
        let start = Instant::now();
        let result = run();
        (start.elapsed(), result)
    }));
    turns.sort_by_key(|(time, _)| *time);
    turns.swap_remove(10)
}

fn main() -> torch_and_arrow::Result<()> {
    let mut state = 1_usize;
    let mut below = |bound: usize| {
        state = state * 48_271 % 2_147_483_647;
        state % bound
    };
    let distance =
        |a: usize, b: usize| (a / SIDE).abs_diff(b / SIDE) + (a % SIDE).abs_diff(b % SIDE);
    let h = |node| distance(node, NODES - 1);
    let mut successors = vec![Vec::new(); NODES];
    let mut edges = Vec::new();
    for from in (0..NODES).cycle().take(EDGES) {
        let [row, col] =
            [from / SIDE, from % SIDE].map(|at| (at + below(7)).clamp(3, SIDE + 2) - 3);
        let (to, extra) = (row * SIDE + col, below(20));
        let cost = 2 * distance(from, to) + extra;
        successors[from].push((to, cost));
        successors[to].push((from, cost));
        edges.push(json!([from, to, cost]));
    }
    let estimates = Map::from_iter((0..NODES).map(|node| (node.to_string(), json!(h(node)))));
    let json = json!({"start": 0, "goals": [NODES - 1], "edges": edges, "h": estimates});
    let Scenario::Graph(graph) = Scenario::from_json(&json.to_string())? else { unreachable!() };

    let (ours, found) = median(|| graph.a_star());
    let moves = |&node: &usize| successors[node].iter().copied();
    let (theirs, expected) =
        median(|| astar(&0, moves, |&node| h(node), |&node| node == NODES - 1));
    assert_eq!(
        found?.map(|(cost, _)| cost.to_string()),
        expected.map(|(_, cost)| cost.to_string())
    );
    println!("{ours:.1?}, against {theirs:.1?}: {:.2} times", ours.div_duration_f64(theirs));
    Ok(())
}
