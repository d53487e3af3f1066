//! Every algorithm and switch against the `pathfinding` crate, on random spaces.

use pathfinding::prelude::{bfs, dijkstra};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use strum::VariantArray;

use super::judge::judge;
use super::{Algorithm, Edge, Estimate, Search, Space};
use crate::work::finish;

/// A space, and a share of each state's true cost, in percent, to estimate it by.
fn spaces() -> impl Strategy<Value = (Space, Vec<u64>)> {
    let state = (prop::collection::vec((0..4_usize, 0..9_u64), 1..4), 0..=100_u64);
    (prop::collection::vec(state, 1..10), 0..25_u64).prop_map(|(states, limit)| {
        let goal = states.len();
        let edges = states.iter().enumerate().map(|(from, (edges, _))| {
            edges
                .iter()
                .map(|&(ahead, cost)| Edge { to: goal.min(from + 1 + ahead), cost })
                .collect()
        });
        let space = Space { edges: edges.chain([Vec::new()]).collect(), limit: Some(limit) };
        (space, states.iter().map(|(_, share)| *share).chain([0]).collect())
    })
}

fn cheapest(space: &Space, from: usize) -> u64 {
    let moves = |&state: &usize| space.edges[state].iter().map(|edge| (edge.to, edge.cost));
    dijkstra(&from, moves, |&state| state == space.goal()).unwrap().1
}

fn estimates(space: &Space, shares: &[u64]) -> Vec<Estimate> {
    (0..)
        .zip(shares)
        .map(|(state, share)| Estimate::exactly(cheapest(space, state) * share / 100))
        .collect()
}

fn strategies() -> impl Iterator<Item = super::Strategy> {
    let switches = [(false, false), (false, true), (true, false), (true, true)];
    Algorithm::VARIANTS.iter().flat_map(move |&algorithm| {
        switches.map(|(is_graph, prunes)| super::Strategy { algorithm, is_graph, prunes })
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(17),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]


    #[test]
    fn each_search_finds_what_it_promises((space, shares) in spaces()) {
        let h = estimates(&space, &shares);
        let best = cheapest(&space, 0);
        let fewest = bfs(
            &0,
            |&state| space.edges[state].iter().map(|edge| edge.to),
            |&state| state == space.goal(),
        )
        .unwrap()
        .len();
        for strategy in strategies() {
            let super::Strategy { algorithm, is_graph, prunes } = strategy;
            let found =
                finish(async |work| Search::new(&space, &h, strategy).run(usize::MAX, work).await)
                    .unwrap()
                    .found;
            let is_possible = !prunes || Some(best) <= space.limit;
            if algorithm.is_optimal(true) {
                prop_assert_eq!(found.as_ref().map(|found| found.0), is_possible.then_some(best));
            }
            // Only a graph search that prunes may drop the one way that is in time.
            prop_assert!(found.is_some() == is_possible || (is_graph && prunes && is_possible));
            let Some((cost, path)) = found else { continue };
            prop_assert!(cost >= best && (!prunes || Some(cost) <= space.limit));
            prop_assert!(
                path.windows(2).all(|two| space.edges[two[0]].iter().any(|edge| edge.to == two[1]))
            );
            if !prunes
                && matches!(algorithm, Algorithm::BreadthFirst | Algorithm::IterativeDeepening)
            {
                prop_assert_eq!(path.len(), fewest);
            }
        }
    }

    #[test]
    fn a_trace_is_the_same_search_and_any_tie_can_be_chosen((space, shares) in spaces()) {
        let h = estimates(&space, &shares);
        for strategy in strategies() {
            let trace = finish(async |work| {
                Search::new(&space, &h, strategy).trace(usize::MAX, work).await
            });
            let outcome =
                finish(async |work| Search::new(&space, &h, strategy).run(usize::MAX, work).await)
                    .unwrap();
            let moments = || (0..=trace.steps()).map(|step| trace.after(step));
            prop_assert_eq!(trace.after(usize::MAX).figures, outcome.figures);
            prop_assert_eq!(trace.nodes.len(), outcome.figures.generated);
            prop_assert_eq!(
                moments().map(|moment| moment.frontier().len()).max(),
                Some(outcome.figures.largest_frontier)
            );
            for (before, after) in moments().zip(moments().skip(1)) {
                prop_assert!(before.queue().first().is_none_or(|&next| next == after.subject()));
            }
            let queue = trace.after(1).queue();
            for &node in queue.iter().filter(|_| trace.steps() > 1) {
                let choices = [(2, node)];
                let other = finish(async |work| {
                    Search::new(&space, &h, strategy).choosing(&choices).trace(2, work).await
                });
                prop_assert_eq!(
                    other.after(2).subject() == node,
                    trace.rank(node) == trace.rank(queue[0])
                );
            }
        }
    }

    #[test]
    fn heuristics_are_judged_by_their_definitions((space, shares) in spaces(), extra in 0..30_u64) {
        let h = estimates(&space, &shares.iter().map(|share| share + extra).collect::<Vec<_>>());
        let judgement = finish(async |work| judge(&space, &space.costs_to_go(), &h, work).await);
        let states = || 0..h.len();
        prop_assert_eq!(
            judgement.overestimated.is_none(),
            states().all(|state| h[state].whole <= cheapest(&space, state) as i64)
        );
        let holds = |state: usize| {
            space.edges[state]
                .iter()
                .all(|edge| h[state].whole - h[edge.to].whole <= edge.cost as i64)
        };
        prop_assert_eq!(judgement.inconsistency.is_none(), states().all(holds));
    }
}
