//! The exercise's method: query a safe square, or else shoot, or else give up.

use super::agent::Agent;
use super::plan::{Bet, Plan, Reason};
use crate::error::Result;
use crate::work::Work;
use crate::wumpus::reasoning::{Beliefs, Knowledge};
use crate::wumpus::world::{Action, Squares};

pub(super) async fn plan(knowledge: &Knowledge, agent: Agent, work: &Work) -> Result<Plan> {
    let setting = knowledge.setting();
    let mut unqueried = knowledge.unexplored(agent.inference());
    unqueried.set(setting.start(), agent == Agent::Local && local_clears_start(knowledge));
    if let Some(square) = unqueried.first() {
        return Ok(Plan { actions: vec![Action::Query(square)], reason: Reason::Explore(square) });
    }
    if let Some(square) = knowledge.next_target(agent.inference()) {
        let actions = vec![Action::ShootAt(square), Action::Query(square)];
        return Ok(Plan { actions, reason: Reason::Hunt(square) });
    }
    if agent == Agent::Gambler {
        let beliefs = Beliefs::of(knowledge, work).await?;
        work.spend(20 * setting.size().area()).await;
        let unvisited = Squares::all(setting.size()) - knowledge.visited();
        if let Some(square) = beliefs.least_risky(&unvisited) {
            let bet = Bet { square, risk: beliefs.risk(square), points: 0.0 };
            return Ok(Plan { actions: vec![Action::Query(square)], reason: Reason::Gamble(bet) });
        }
    }
    Ok(Plan { actions: vec![Action::GiveUp], reason: Reason::Stuck })
}

/// `local` treats the start like any square: it queries it once its neighbours vouch for it.
fn local_clears_start(knowledge: &Knowledge) -> bool {
    let start = knowledge.setting().start();
    let vouched = |felt| knowledge.neighbour_without(&felt, start).is_some();
    !knowledge.has_queried_start()
        && vouched(knowledge.breezy())
        && (knowledge.has_seen_dead() || vouched(knowledge.smelly()))
}
