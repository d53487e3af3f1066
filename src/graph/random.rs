//! Small graphs drawn by dice. Tests and variants hang on these, so the throws may never change.

use super::model::{Graph, Link, Sketch, Vertex};
use crate::bridge::Time;
use crate::search::NO_WAY;
use crate::wumpus::world::Dice;

const LETTERS: &str = "ABCDEFHIJKLM";

/// Of 3 to 14 nodes from S to G, with cycles, two-way edges and consistent estimates.
pub(crate) fn graph(count: usize, dearest: usize, dice: &mut Dice) -> Graph {
    let mut letters = Vec::from_iter((0..count - 2).map(|index| &LETTERS[index..=index]));
    let middle = (2..count).map(|_| letters.swap_remove(dice.below(letters.len())));
    let mut nodes =
        Vec::from_iter(["S"].into_iter().chain(middle).chain(["G"]).map(Vertex::called));
    nodes[count - 1].is_goal = true;
    // Each is joined to one or two of the three before it, which seldom makes edges cross.
    let mut links = Vec::new();
    for to in 1..count {
        let [first, second] = [(); 2].map(|()| to - 1 - dice.below(to.min(3)));
        let second = if to == 2 { 1 - first } else { second };
        for from in [first].into_iter().chain((second != first).then_some(second)) {
            links.push(Link { from, to, cost: Time::whole(1 + dice.below(dearest) as u64) });
        }
    }
    let mut sketch = Sketch { nodes, links, start: 0, is_directed: false };
    estimate(&mut sketch, dice);
    Graph::sound(sketch)
}

/// Gives it consistent estimates: the true ones, were each edge two-way and somewhat cheaper.
pub(crate) fn estimate(sketch: &mut Sketch, dice: &mut Dice) {
    let mut easier = Sketch { is_directed: false, ..sketch.clone() };
    for link in &mut easier.links {
        let units = link.cost.thousandths() / 1000;
        link.cost = Time::whole(units * (4 + dice.below(9).min(6) as u64) / 10);
    }
    for (node, cost) in sketch.nodes.iter_mut().zip(easier.space().costs_to_go()) {
        let h = Time::from_thousandths(if cost == NO_WAY { 0 } else { cost });
        node.h = h.min(Time::MAX_CROSSING);
    }
}

/// Lowers estimates until they are consistent.
pub(crate) fn make_consistent(sketch: &mut Sketch) {
    let space = sketch.space();
    space.goals().for_each(|goal| sketch.nodes[goal].h = Time::ZERO);
    for _ in 0..sketch.nodes.len() {
        for (from, edges) in space.edges.iter().enumerate() {
            let through = |to: usize, cost| sketch.nodes[to].h + Time::from_thousandths(cost);
            let most = edges.iter().map(|edge| through(edge.to, edge.cost)).min();
            sketch.nodes[from].h = sketch.nodes[from].h.min(most.unwrap_or(Time::MAX_CROSSING));
        }
    }
}
