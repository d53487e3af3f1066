//! Another graph: the same drawing, with new costs and estimates.

use super::Variant;
use crate::bridge::Time;
use crate::course::tasks::Question;
use crate::formats::Scenario;
use crate::formats::worksheet::{Step, Task};
use crate::graph::{Graph, Sketch, random};
use crate::search::{NO_WAY, Search, Strategy};
use crate::text::search::Instance;
use crate::work::Work;
use crate::wumpus::world::Dice;

const DRAWS: usize = 400;
/// After this many, a graph need not call for just the same reasoning.
const CHOOSY_DRAWS: usize = 300;
const MOST_STEPS: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Merit {
    Consistent,
    Admissible,
    TooHigh,
}

impl Merit {
    async fn of(graph: &Graph, work: &Work) -> Self {
        let judgement = Instance::on_graph(graph, work).await.judgement().unwrap_or_default();
        match (judgement.overestimated, judgement.inconsistency) {
            (None, None) => Self::Consistent,
            (None, Some(_)) => Self::Admissible,
            (Some(_), _) => Self::TooHigh,
        }
    }
}

/// Whether the search meets a tie, and whether it finds a cheapest path.
async fn difficulty(graph: &Graph, strategy: Strategy, work: &Work) -> (bool, bool) {
    let estimates = graph.estimates();
    let trace = Search::new(graph.space(), &estimates, strategy).trace(MOST_STEPS, work).await;
    let last = trace.nodes[trace.after(MOST_STEPS).subject()];
    let least = graph.cheapest(work).await.map(|(cost, _)| cost);
    (trace.has_ties(), graph.space().is_goal[last.state] && Some(last.g) == least)
}

pub(super) async fn draw(
    like: &Step,
    original: &Graph,
    dice: &mut Dice,
    work: &Work,
) -> Option<Variant> {
    // Where the merit is the answer, it is dealt out evenly.
    let merit = match like.task {
        Some(Task::Estimates) => {
            [Merit::Consistent, Merit::Admissible, Merit::TooHigh][dice.below(3)]
        }
        _ => Merit::of(original, work).await,
    };
    let strategy = like.task.as_ref().and_then(Task::strategy);
    let asked = Variant::original(&like.clone().into(), work).await.ok()?;
    let wanted = match strategy {
        Some(strategy) => Some(difficulty(original, strategy, work).await),
        None => None,
    };
    for draw in 0..if original.is_drawn() { DRAWS } else { 1 } {
        work.spend(500 * original.sketch().links.len()).await;
        let graph = Graph::new(refigured(original.sketch(), merit, dice)).ok()?;
        let is_alike = match strategy {
            Some(strategy) => Some(difficulty(&graph, strategy, work).await) == wanted,
            None => true,
        };
        let is_good = is_alike && Merit::of(&graph, work).await == merit;
        if (is_good || draw >= CHOOSY_DRAWS || !original.is_drawn())
            && let Some(variant) = Variant::moved(like, Scenario::Graph(graph), work).await
            && length(&variant) == length(&asked)
        {
            return Some(variant);
        }
    }
    None
}

/// How many states are asked for.
fn length(variant: &Variant) -> Option<usize> {
    if let Question::Expansions(search) = variant.question.as_deref()? {
        Some(search.count)
    } else {
        None
    }
}

/// A free edge stays free, and a graph with no estimates gets none.
fn refigured(original: &Sketch, merit: Merit, dice: &mut Dice) -> Sketch {
    let mut sketch = original.clone();
    let dearest = sketch.links.iter().map(|link| link.cost.thousandths() / 1000).max().unwrap_or(0);
    for link in sketch.links.iter_mut().filter(|link| link.cost > Time::ZERO) {
        link.cost = Time::whole(1 + dice.below(dearest.max(9) as usize) as u64);
    }
    if merit == Merit::Consistent && original.nodes.iter().all(|node| node.h == Time::ZERO) {
        return sketch;
    }
    random::estimate(&mut sketch, dice);
    let costs = sketch.space().costs_to_go();
    let open =
        Vec::from_iter((0..costs.len()).filter(|&node| costs[node] != NO_WAY && costs[node] > 0));
    if let (Some(&node), true) = (open.get(dice.below(open.len())), merit != Merit::Consistent) {
        let excess = if merit == Merit::TooHigh { 1 + dice.below(3) as u64 } else { 0 };
        let h = Time::from_thousandths(costs[node]) + Time::whole(excess);
        sketch.nodes[node].h = h.min(Time::MAX_CROSSING);
    }
    sketch
}
