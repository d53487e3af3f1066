//! Looking among small puzzles for one on which a heuristic fails.

use super::expression::Expression;
use super::heuristic::Heuristic;
use super::{Problem, START};
use crate::bridge::{Bridge, Time, Toy};
use crate::search::{Algorithm, Outcome, Search, Strategy};
use crate::work::Work;

pub(crate) const TIMES: [u64; 5] = [1, 2, 3, 5, 10];
const NAMES: [&str; 6] = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"];
pub(crate) const MOST_TOYS: usize = NAMES.len();

/// Each is worse than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Failing {
    Inconsistent,
    Inadmissible,
    /// A* finds a schedule that takes this long, in thousandths.
    Suboptimal(u64),
}

/// A* as a graph search, which no problem here takes past its budget.
pub(crate) async fn a_star(
    problem: &Problem,
    heuristic: &Heuristic,
    work: &Work,
) -> Option<Outcome> {
    let strategy = Strategy::usual(Algorithm::AStar);
    Search::new(&problem.space, &heuristic.estimates, strategy).run(usize::MAX, work).await.ok()
}

pub(crate) async fn failing(
    problem: &Problem,
    heuristic: &Heuristic,
    work: &Work,
) -> Option<Failing> {
    let judgement = heuristic.judgement;
    if judgement.overestimated.is_some()
        && let Some(Outcome { found: Some((cost, _)), .. }) = a_star(problem, heuristic, work).await
        && cost > problem.costs_to_go[START]
    {
        return Some(Failing::Suboptimal(cost));
    }
    judgement
        .overestimated
        .map(|_| Failing::Inadmissible)
        .or(judgement.inconsistency.map(|_| Failing::Inconsistent))
}

/// The smallest puzzle at this `capacity` that shows the worst failing of all, if that is worse
/// than the one that is `known`. Its limit is its fastest total.
pub(crate) async fn hunt(
    expression: &Expression,
    capacity: usize,
    mut known: Option<Failing>,
    work: &Work,
) -> Option<(Bridge, Failing)> {
    let casts = casts();
    let mut found = None;
    for (index, times) in casts.iter().enumerate() {
        if matches!(known, Some(Failing::Suboptimal(_))) {
            break;
        }
        let toys =
            NAMES.iter().zip(times).map(|(name, &time)| Toy::new(name, Time::whole(time)).ok());
        let toys: Vec<Toy> = toys.collect::<Option<_>>()?;
        let problem =
            Problem::of(&Bridge::new(toys.clone(), capacity, None).ok()?, work).await.ok()?;
        let Ok(heuristic) = Heuristic::of(expression, &problem, work).await else { continue };
        work.report(index, casts.len());
        let failing = failing(&problem, &heuristic, work).await;
        if failing > known {
            let fastest = Time::from_thousandths(problem.costs_to_go[START]);
            known = failing;
            found = Bridge::new(toys, capacity, Some(fastest)).ok().zip(failing);
        }
    }
    found
}

/// Every choice of two or more times, in rising order, the fewest first.
fn casts() -> Vec<Vec<u64>> {
    let mut casts: Vec<Vec<u64>> = TIMES.iter().map(|&time| vec![time]).collect();
    let mut next = 0;
    while casts[next].len() < MOST_TOYS {
        let cast = casts[next].clone();
        casts.extend(
            TIMES
                .iter()
                .filter(|&time| Some(time) >= cast.last())
                .map(|&time| [&cast[..], &[time]].concat()),
        );
        next += 1;
    }
    casts.split_off(TIMES.len())
}
