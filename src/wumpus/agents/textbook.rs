//! The textbook's method: take the gold home, or explore, or shoot, or go home without it.

use super::agent::Agent;
use super::gambler;
use super::plan::{Plan, Reason};
use super::route::Router;
use super::walker::Walker;
use crate::error::Result;
use crate::work::Work;
use crate::wumpus::reasoning::Knowledge;
use crate::wumpus::world::{Action, Squares};

pub(super) async fn plan(
    knowledge: &Knowledge,
    agent: Agent,
    router: &mut Router,
    work: &Work,
) -> Result<Plan> {
    let safe = knowledge.safe(agent.inference());
    let mut walker = Walker::new(knowledge, safe, router);
    if knowledge.glitter().is_some() {
        let actions = [vec![Action::Grab], walker.leave()].concat();
        return Ok(Plan { actions, reason: Reason::Gold });
    }
    if agent == Agent::Gambler && gambler::is_too_vast(&knowledge.setting()) {
        return Ok(Plan { actions: walker.leave(), reason: Reason::TooVast });
    }
    let surcharge = |square| match agent {
        Agent::Gambler => gambler::surcharge(knowledge, square),
        _ => 0,
    };
    if let Some((actions, square)) = walker.enter_cheapest(&(safe - knowledge.visited()), surcharge)
    {
        return Ok(Plan { actions, reason: Reason::Explore(square) });
    }
    let reason = match agent {
        Agent::Gambler => gambler::decide(knowledge, work).await?,
        _ => knowledge.next_target(agent.inference()).map_or(Reason::Stuck, Reason::Hunt),
    };
    let venture = match reason {
        Reason::Hunt(_) => {
            let targets = knowledge.targets(agent.inference());
            walker.shoot(&targets, &targets)
        }
        Reason::Probe(bet) => walker.shoot(&Squares::only(bet.square), &knowledge.lairs()),
        Reason::Gamble(bet) => walker.enter(bet.square),
        _ => None,
    };
    Ok(Plan { actions: venture.unwrap_or_else(|| walker.leave()), reason })
}
