//! Every algorithm and switch against the `pathfinding` crate, on random spaces.

use std::collections::BTreeSet;

use pathfinding::prelude::{bfs, bfs_reach, dijkstra};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use strum::VariantArray;

use super::judge::judge;
use super::{Algorithm, Edge, Estimate, GoalTest, Outcome, Search, Space, Ties};
use crate::work::finish;

/// A space, and a share of each state's true cost, in percent, to estimate it by. It may have
/// cycles, free edges, several goals and no way through.
fn spaces() -> impl Strategy<Value = (Space, Vec<u64>)> {
    let edges = prop::collection::vec((0..9_usize, 0..6_u64), 0..3);
    let state = (edges, 0..=100_u64, prop::bool::weighted(0.15));
    (prop::collection::vec(state, 2..9), 0..25_u64).prop_map(|(states, limit)| {
        let count = states.len();
        let edge = |&(to, cost): &(usize, u64)| Edge { to: to % count, cost };
        let space = Space {
            edges: states.iter().map(|(edges, ..)| edges.iter().map(edge).collect()).collect(),
            start: 0,
            is_goal: (1..).zip(&states).map(|(number, state)| state.2 || number == count).collect(),
            by_name: (0..count as u32).rev().collect(),
            limit: Some(limit),
        };
        (space, states.iter().map(|(_, share, _)| *share).collect())
    })
}

fn cheapest(space: &Space, from: usize) -> Option<u64> {
    let moves = |&state: &usize| space.edges[state].iter().map(|edge| (edge.to, edge.cost));
    Some(dijkstra(&from, moves, |&state| space.is_goal[state])?.1)
}

fn estimates(space: &Space, shares: &[u64]) -> Vec<Estimate> {
    let estimate = |(state, share)| cheapest(space, state).unwrap_or(9) * share / 100;
    (0..).zip(shares).map(estimate).map(Estimate::exactly).collect()
}

fn strategies() -> impl Iterator<Item = super::Strategy> {
    Algorithm::VARIANTS.iter().flat_map(|&algorithm| {
        // Pruning is rare, and a tree search has nothing to reopen.
        [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 17].map(move |switches| super::Strategy {
            algorithm,
            is_graph: switches & 1 == 0,
            ties: if switches & 2 == 0 { Ties::Oldest } else { Ties::Name },
            goal: if switches & 4 == 0 { GoalTest::Taken } else { GoalTest::Generated },
            reopens: switches & 8 == 0,
            prunes: switches & 16 != 0,
        })
    })
}

/// Only the bridge has a limit, and it has no cycles.
fn suits(strategy: super::Strategy, space: &Space) -> bool {
    let mut states = space.edges.iter().enumerate();
    !strategy.prunes || states.all(|(from, edges)| edges.iter().all(|edge| edge.to > from))
}

fn run(search: Search, budget: usize) -> Option<Outcome> {
    finish(async |work| search.run(budget, work).await).ok()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(17),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn each_search_finds_what_it_promises((space, shares) in spaces()) {
        let h = estimates(&space, &shares);
        let judgement = finish(async |work| judge(&space, &space.costs_to_go(), &h, work).await);
        let best = cheapest(&space, 0);
        let moves = |&state: &usize| space.edges[state].iter().map(|edge| edge.to);
        let fewest = bfs(&0, moves, |&state| space.is_goal[state]).map(|path| path.len());
        for strategy in strategies().filter(|&strategy| suits(strategy, &space)) {
            let super::Strategy { algorithm, is_graph, prunes, reopens, .. } = strategy;
            let search = || Search::new(&space, &h, strategy);
            // So a search that never ends must say so.
            let Outcome { found, cycle, .. } = run(search(), 1_000_000).unwrap();
            if let Some(cycle) = cycle {
                prop_assert!(!is_graph && cycle[0] == cycle[cycle.len() - 1]);
                prop_assert!(run(search().heedless(), 400).is_none(), "{strategy:?} does end");
                continue;
            }
            let best = best.filter(|&best| !prunes || Some(best) <= space.limit);
            if strategy.is_optimal(Some(judgement)) {
                prop_assert_eq!(found.as_ref().map(|found| found.0), best);
            }
            // Only a graph search that prunes may drop the one way that is in time.
            prop_assert!(found.is_some() == best.is_some() || (is_graph && prunes), "{strategy:?}");
            let Some((cost, path)) = found else { continue };
            prop_assert!(Some(cost) >= best && (!prunes || Some(cost) <= space.limit));
            prop_assert!(space.is_goal[path[path.len() - 1]]);
            prop_assert!(path.windows(2).all(|two| moves(&two[0]).any(|to| to == two[1])));
            let is_shortest = algorithm == Algorithm::BreadthFirst
                || (algorithm == Algorithm::IterativeDeepening && reopens);
            prop_assert!(prunes || !is_shortest || Some(path.len()) == fewest);
        }
    }

    #[test]
    fn a_closed_set_expands_no_state_twice((space, shares) in spaces()) {
        let h = estimates(&space, &shares);
        let closed = super::Strategy { reopens: false, ..Default::default() };
        let order = run(Search::new(&space, &h, closed).noting_order(), usize::MAX).unwrap().order;
        prop_assert_eq!(BTreeSet::from_iter(&order).len(), order.len());
    }

    #[test]
    fn a_trace_is_the_same_search_and_any_tie_can_be_chosen((space, shares) in spaces()) {
        let h = estimates(&space, &shares);
        for strategy in strategies().filter(|strategy| !strategy.prunes) {
            let search = Search::new(&space, &h, strategy);
            let trace = finish(async |work| search.trace(60, work).await);
            if !trace.is_over {
                continue;
            }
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
                prop_assert!(!before.is_choosing() || before.queue()[0] == after.subject());
            }
            let queue = trace.after(1).queue();
            for &node in queue.iter().filter(|_| trace.after(1).is_choosing()) {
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
        let moves = |&state: &usize| Vec::from_iter(space.edges[state].iter().map(|edge| edge.to));
        let states = || bfs_reach(0, moves);
        prop_assert_eq!(
            judgement.overestimated.is_none(),
            states().all(|at| cheapest(&space, at).is_none_or(|it| h[at].whole <= it as i64))
        );
        let holds = |state: usize| {
            space.edges[state]
                .iter()
                .all(|edge| h[state].whole - h[edge.to].whole <= edge.cost as i64)
        };
        prop_assert_eq!(judgement.inconsistency.is_none(), states().all(holds));
    }
}
