//! `heuristic`: an admissible expression that is at least as good a guide as the instructor's.

use std::rc::Rc;

use crate::bridge::Bridge;
use crate::bridge::problem::Problem;
use crate::bridge::problem::heuristic::{Heuristic, USUAL};
use crate::bridge::problem::hunt::a_star;
use crate::course::mark::{Key, Mark, fraction};
use crate::error::{Result, refuse};
use crate::formats::json::{Json, Raw};
use crate::formats::search::evaluated;
use crate::search::{Outcome, PastBudget};
use crate::text::search::{Instance, heuristic as words};
use crate::text::{marks, questions};
use crate::work::Work;

/// The most for an admissible heuristic that expands too many nodes.
const WEAK: f64 = 0.5;

pub(crate) struct Contest {
    problem: Rc<Problem>,
    /// How many nodes A* may expand. Students are told this, and not the expression behind it.
    pub most: usize,
    /// A right answer, and how many it expands.
    model: (Rc<str>, usize),
}

async fn tried(problem: &Rc<Problem>, text: &str, work: &Work) -> Result<(Heuristic, Outcome)> {
    let heuristic = evaluated(problem, text, work).await?;
    let outcome = a_star(problem, &heuristic, work).await.ok_or(PastBudget)?;
    Ok((heuristic, outcome))
}

fn uses_true_cost(text: &str) -> bool {
    text.to_ascii_lowercase().contains("true_cost")
}

impl Contest {
    pub(super) async fn of(bridge: &Bridge, beat: &str, work: &Work) -> Result<Self> {
        let problem = Rc::new(Problem::of(bridge, work).await?);
        let (_, outcome) = tried(&problem, beat, work).await.map_err(|error| error.at("beat"))?;
        let most = outcome.figures.expanded;
        for text in [beat, USUAL].into_iter().filter(|text| !uses_true_cost(text)) {
            let (heuristic, Outcome { figures, found, .. }) = tried(&problem, text, work).await?;
            let is_optimal = found.is_some_and(|(cost, _)| cost == problem.costs_to_go[0]);
            if heuristic.judgement.overestimated.is_none() && is_optimal && figures.expanded <= most
            {
                return Ok(Self { problem, most, model: (text.into(), figures.expanded) });
            }
        }
        refuse!(
            "beat: it is not admissible, or uses true_cost, and no admissible heuristic is known \
             that expands as few nodes"
        )
    }

    pub(super) async fn mark(&self, answer: Json<'_>, work: &Work) -> Result<Mark> {
        let text = answer.number().map(String::from).or_else(|_| answer.text())?;
        if uses_true_cost(&text) {
            return Ok(Mark::wrong(marks::uses_true_cost()));
        }
        let (heuristic, Outcome { figures, found, .. }) = tried(&self.problem, &text, work).await?;
        let judgement = heuristic.judgement;
        Ok(if judgement.overestimated.is_some() {
            let instance = Instance::on_bridge(self.problem.clone(), Some(heuristic));
            let witness = words::admissibility(&instance, judgement);
            Mark::wrong(marks::inadmissible(&witness))
        } else if figures.expanded > self.most {
            let share = WEAK * fraction(self.most, figures.expanded);
            Mark::partial(share, marks::too_weak(figures.expanded, self.most))
        } else if found.is_some_and(|(cost, _)| cost > self.problem.costs_to_go[0]) {
            Mark::wrong(marks::negative_at_goal())
        } else {
            Mark::right(format!("Right: {}", marks::effort(figures.expanded, self.most)))
        })
    }

    pub(super) fn key(&self) -> Key {
        let (expression, expanded) = &self.model;
        let working = questions::heuristic_key(expression, &marks::effort(*expanded, self.most));
        Key { answer: Some(Raw::of(expression)), working }
    }
}
