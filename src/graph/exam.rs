//! Finding a small graph on which searches all differ, with no ties.

use super::model::Graph;
use super::{layout, random};
use crate::search::{Algorithm, Outcome, Search, Strategy, Ties};
use crate::work::Work;
use crate::wumpus::world::Dice;

const DRAWS: usize = 60_000;
const DEAREST: usize = 9;

/// The searches take nodes in different orders. They return different paths too, as far as they
/// can: two that are both optimal cannot. The other switches are those of `like`.
pub(crate) async fn find(
    algorithms: &[Algorithm],
    like: Strategy,
    seed: u64,
    work: &Work,
) -> Option<Graph> {
    let dice = &mut Dice::new(seed);
    let mut next_best = None;
    for draw in 0..DRAWS {
        work.report(draw, DRAWS);
        work.spend(3_000).await;
        let graph =
            random::graph(5 + algorithms.len().min(5) / 2 + 3 * draw / DRAWS, DEAREST, dice);
        let Some(outcomes) = distinct_runs(&graph, algorithms, like, work).await else { continue };
        let paths_differ = (0..outcomes.len()).all(|one| {
            let may_agree = |other: usize| family(algorithms[one]) == family(algorithms[other]);
            (0..one).all(|other| may_agree(other) || outcomes[one].found != outcomes[other].found)
        });
        if (paths_differ || next_best.is_none()) && is_fair(&graph, algorithms, like, work).await {
            if paths_differ {
                return Some(graph);
            }
            next_best = Some(graph);
        }
    }
    next_best
}

/// Those of one family return the same path, where there are no ties.
fn family(algorithm: Algorithm) -> Algorithm {
    match algorithm {
        Algorithm::AStar | Algorithm::IdaStar => Algorithm::UniformCost,
        Algorithm::IterativeDeepening => Algorithm::BreadthFirst,
        other => other,
    }
}

async fn distinct_runs(
    graph: &Graph,
    algorithms: &[Algorithm],
    like: Strategy,
    work: &Work,
) -> Option<Vec<Outcome>> {
    let mut outcomes = Vec::<Outcome>::new();
    for &algorithm in algorithms {
        let outcome = graph.search(Strategy { algorithm, ..like }, work).await.ok()?;
        let is_worth_asking = outcome.found.is_some() && (3..=20).contains(&outcome.order.len());
        if !is_worth_asking || outcomes.iter().any(|other| other.order == outcome.order) {
            return None;
        }
        outcomes.push(outcome);
    }
    Some(outcomes)
}

/// No answer depends on how ties are broken, and no edges cross. Searches that go by depth always
/// meet ties, so for them it is enough that both ways of breaking them agree.
async fn is_fair(graph: &Graph, algorithms: &[Algorithm], like: Strategy, work: &Work) -> bool {
    let estimates = graph.estimates();
    for &algorithm in algorithms {
        let [oldest, name] =
            [Ties::Oldest, Ties::Name].map(|ties| Strategy { algorithm, ties, ..like });
        let is_tied = match algorithm {
            Algorithm::UniformCost | Algorithm::Greedy | Algorithm::AStar => {
                Search::new(graph.space(), &estimates, oldest)
                    .trace(usize::MAX, work)
                    .await
                    .has_ties()
            }
            _ => graph.search(oldest, work).await != graph.search(name, work).await,
        };
        if is_tied {
            return false;
        }
    }
    layout::clutter(graph, &layout::positions(graph, 1.0)) == 0
}
