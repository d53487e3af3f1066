//! The loop in which an agent plans, acts and learns.

use super::agent::Agent;
use super::plan::Reason;
use super::route::Router;
use super::{exercise, textbook};
use crate::error::Result;
use crate::work::Work;
use crate::wumpus::reasoning::Knowledge;
use crate::wumpus::world::{Cave, Game, Rules, Run};

/// An agent's run, with the reason for each of its steps.
#[derive(Clone, PartialEq)]
pub(crate) struct Playthrough {
    pub run: Run,
    pub reasons: Vec<Reason>,
}

pub(crate) async fn play(cave: &Cave, agent: Agent, work: &Work) -> Result<Playthrough> {
    let mut game = Game::new(cave);
    let mut run = Run::new(cave);
    let mut reasons = Vec::new();
    let mut knowledge = Knowledge::of(&run);
    let mut router = Router::new(cave.setting().size());
    while run.outcome().is_none() {
        let plan = match cave.rules() {
            Rules::Exercise => exercise::plan(&knowledge, agent, work).await?,
            Rules::Textbook => textbook::plan(&knowledge, agent, &mut router, work).await?,
        };
        for action in plan.actions {
            let step = game.act(action)?;
            knowledge.learn(&step);
            run.push(step);
            reasons.push(plan.reason);
        }
        work.spend(300 + router.effort()).await;
    }
    Ok(Playthrough { run, reasons })
}
