//! What a program achieves beyond doing nothing.

use crate::bridge::fastest;
use crate::bridge::strategy::escort;
use crate::formats::Scenario;
use crate::graph::Graph;
use crate::graph::judge::judge;
use crate::search::{Algorithm, Strategy};
use crate::work::Work;
use crate::wumpus::agents::play;
use crate::wumpus::reasoning::Knowledge;
use crate::wumpus::{Agent, Cave, Rules};

/// The part of the mark for routine puzzles, where there are demanding ones too.
const ROUTINE_PART: f64 = 0.4;

/// What it takes to pass a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Demand {
    /// Failing, leaving at once, or a look at the squares beside the start.
    Trivial,
    /// The greedy escort, or a path with the fewest edges.
    Routine,
    Demanding,
}

impl Demand {
    pub(super) async fn of(scenario: &Scenario, algorithm: Algorithm, work: &Work) -> Self {
        match scenario {
            Scenario::Bridge(bridge) if bridge.fits(escort(bridge).total()) => Self::Routine,
            Scenario::Bridge(bridge) if bridge.fits(fastest::find(bridge, work).await.total()) => {
                Self::Demanding
            }
            Scenario::Cave(cave) if needs_exploring(cave, work).await => Self::Demanding,
            Scenario::Graph(graph) => Self::on_graph(graph, algorithm, work).await,
            _ => Self::Trivial,
        }
    }

    async fn on_graph(graph: &Graph, algorithm: Algorithm, work: &Work) -> Self {
        let plain = graph.search(Strategy::usual(Algorithm::BreadthFirst), work).await.ok();
        match plain.and_then(|plain| plain.found) {
            // A look at the start's successors would do.
            Some((_, path)) if path.len() > 2 => {
                let is_enough = judge(graph, algorithm, Some(&path), &[], work).await.is_right();
                if is_enough { Self::Routine } else { Self::Demanding }
            }
            Some((cost, _))
                if graph.cheapest(work).await.is_some_and(|(least, _)| least < cost)
                    && algorithm.goes_by_cost() =>
            {
                Self::Demanding
            }
            _ => Self::Trivial,
        }
    }
}

async fn needs_exploring(cave: &Cave, work: &Work) -> bool {
    let start = cave.start();
    match cave.rules() {
        Rules::Textbook => {
            !cave.has_breeze(start) && !cave.has_stench(start) && cave.gold() != start
        }
        Rules::Exercise if cave.gold().distance(start) <= 1 => false,
        Rules::Exercise => {
            for agent in [Agent::Local, Agent::Logic] {
                let Ok(played) = play(cave, agent, work).await else { continue };
                if Knowledge::of(&played.run)
                    .visited()
                    .iter()
                    .all(|square| square.distance(start) <= 1)
                {
                    return false;
                }
            }
            true
        }
    }
}

/// The share of the points, from each puzzle and whether it was passed. A trivial one earns
/// nothing, though failing it costs. If all are trivial, there is nothing else to go by.
pub(super) fn share(results: &[(Demand, bool)]) -> f64 {
    let passed = |wanted: Demand| {
        let results = results.iter().filter(|&&(demand, _)| demand == wanted);
        let count = results.clone().count();
        (count > 0)
            .then(|| results.filter(|&&(_, is_passed)| is_passed).count() as f64 / count as f64)
    };
    let achieved = match (passed(Demand::Routine), passed(Demand::Demanding)) {
        (Some(routine), Some(demanding)) => demanding + ROUTINE_PART * (routine - demanding),
        (routine, demanding) => routine.or(demanding).unwrap_or(1.0),
    };
    let slips = results.iter().filter(|&&result| result == (Demand::Trivial, false)).count();
    achieved * (1.0 - slips as f64 / results.len().max(1) as f64)
}
