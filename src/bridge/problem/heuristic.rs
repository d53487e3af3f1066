//! A heuristic's value in every state of a problem.

use std::collections::BTreeSet;

use num_traits::{CheckedMul, Zero};

use super::Problem;
use super::evaluate::Scope;
use super::expression::{Expression, Fault, FaultKind, Number};
use crate::search::Estimate;
use crate::search::judge::{Judgement, judge};
use crate::work::Work;

/// Those waiting cross in full groups, slowest with slowest, and the fastest toy of all makes each
/// return that cannot be avoided. No real schedule does better.
pub(crate) const USUAL: &str = "groups(left) + returns * min(all)";

/// In thousandths. It leaves room to add any g.
const LARGEST: i128 = 1 << 62;

pub(crate) struct Heuristic {
    /// By state, in thousandths.
    pub estimates: Vec<Estimate>,
    /// The fractions of a thousandth that estimates have left over, in order.
    leftovers: Vec<Number>,
    pub judgement: Judgement,
}

impl Heuristic {
    pub(crate) async fn of(
        expression: &Expression,
        problem: &Problem,
        work: &Work,
    ) -> Result<Self, Fault> {
        let mut values = Vec::new();
        let effort = 100 * size(expression);
        for state in 0..problem.positions.len() {
            work.report(state, problem.positions.len());
            work.spend(effort).await;
            let scope = Scope { problem, state };
            let value = scope.number(expression)?.checked_mul(&Number::from_integer(1000));
            let split = value.map(|value| {
                (
                    value.numer().div_euclid(*value.denom()),
                    Number::new_raw(value.numer().rem_euclid(*value.denom()), *value.denom()),
                )
            });
            values.push(
                split
                    .filter(|(whole, _)| (-LARGEST..LARGEST).contains(whole))
                    .ok_or_else(|| scope.fault(expression, FaultKind::TooLarge))?,
            );
        }
        let mut leftovers = BTreeSet::from([Number::zero()]);
        for &(_, leftover) in &values {
            work.spend(200).await;
            leftovers.insert(leftover);
        }
        let leftovers = Vec::from_iter(leftovers);
        let mut estimates = Vec::new();
        for (whole, leftover) in values {
            work.spend(200).await;
            estimates.push(Estimate {
                whole: whole as i64,
                leftover: leftovers.partition_point(|&other| other < leftover) as u32,
            });
        }
        let judgement = judge(&problem.space, &problem.costs_to_go, &estimates, work).await;
        Ok(Self { estimates, leftovers, judgement })
    }

    /// As near as a float comes, in the puzzle's own units.
    pub(crate) fn value(&self, estimate: Estimate) -> f64 {
        let leftover = self.leftovers[estimate.leftover as usize];
        (estimate.whole as f64 + *leftover.numer() as f64 / *leftover.denom() as f64) / 1000.0
    }
}

fn size(expression: &Expression) -> usize {
    1 + expression.parts.iter().map(size).sum::<usize>()
}
