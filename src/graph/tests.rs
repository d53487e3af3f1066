//! Drawings, drawn graphs and exam questions.

use pathfinding::prelude::dijkstra;
use strum::VariantArray;

use super::figure::Figure;
use super::{Graph, exam, random};
use crate::search::{Algorithm, Strategy, Ties};
use crate::work::finish;
use crate::wumpus::world::Dice;

fn seeded(seed: u64) -> Graph {
    random::graph(3 + seed as usize % 12, [9, 500][seed as usize % 2], &mut Dice::new(seed))
}

#[test]
fn a_star_agrees_with_pathfinding_on_drawn_graphs() {
    for graph in (0..300).map(seeded) {
        let sketch = graph.sketch();
        let moves = |&node: &usize| {
            let both = sketch
                .links
                .iter()
                .flat_map(|it| [(it.from, it.to, it.cost), (it.to, it.from, it.cost)]);
            Vec::from_iter(
                both.filter(|it| it.0 == node).map(|(_, to, cost)| (to, cost.thousandths())),
            )
        };
        let least = dijkstra(&sketch.start, moves, |&node| sketch.nodes[node].is_goal).unwrap().1;
        assert_eq!(graph.a_star().unwrap().unwrap().0.thousandths(), least);
    }
}

#[test]
fn no_label_lies_on_another() {
    for seed in 0..150 {
        let dice = &mut Dice::new(seed);
        let graph = seeded(seed).edited(|sketch| {
            sketch.is_directed = seed % 3 == 0;
            // Twins, loops and edges from end to end.
            for _ in 0..seed % 5 {
                let [from, to] = [(); 2].map(|()| dice.below(sketch.nodes.len()));
                sketch.links.push(super::Link { from, to, ..sketch.links[0] });
            }
            sketch.nodes[1].name =
                "A long name for a town"[..1 + seed as usize % 20].repeat(2).into();
        });
        assert_eq!(Figure::of(&graph.unwrap()).collisions(), 0, "seed {seed}");
    }
}

#[test]
fn an_exam_question_tells_its_searches_apart_however_ties_are_broken() {
    use Algorithm::*;
    for algorithms in [&[DepthFirst, BreadthFirst, UniformCost, Greedy, AStar], Algorithm::VARIANTS]
    {
        let graph = finish(async |work| exam::find(algorithms, Strategy::default(), 1, work).await)
            .unwrap();
        let orders = |ties| {
            let order = |&algorithm| {
                let strategy = Strategy { ties, ..Strategy::usual(algorithm) };
                finish(async |work| graph.search(strategy, work).await).unwrap().order
            };
            Vec::from_iter(algorithms.iter().map(order))
        };
        assert_eq!(orders(Ties::Oldest), orders(Ties::Name));
        assert_eq!(
            std::collections::BTreeSet::from_iter(orders(Ties::Name)).len(),
            algorithms.len()
        );
        assert!(graph.sketch().nodes.len() <= 10);
    }
}
