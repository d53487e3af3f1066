//! The three agents. Each turns [`Knowledge`] into a plan, and never sees the cave.

use super::cave::{Cave, Rules};
use super::gambler::{self, Bet};
use super::game::{Action, Game};
use super::grid::{Heading, Pose, Square};
use super::knowledge::{Inference, Knowledge};
use super::odds::Beliefs;
use super::route::Router;
use super::run::Run;
use super::squares::Squares;
use crate::Result;
use crate::words::{Named, names};
use crate::work::Work;

/// A way of exploring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Agent {
    /// Judges a square by its own neighbours' percepts alone.
    Local,
    /// Draws every conclusion that the percepts allow.
    Logic,
    /// As `Logic`, but weighs a risk before giving up.
    Gambler,
}

names!(Agent { Local => "local", Logic => "logic", Gambler => "gambler" });

impl Agent {
    pub(crate) fn usual(rules: Rules) -> Self {
        if rules == Rules::Exercise { Self::Local } else { Self::Logic }
    }

    pub(crate) fn inference(self) -> Inference {
        if self == Self::Local { Inference::Local } else { Inference::Complete }
    }
}

/// Why an agent does what it does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reason {
    Explore(Square),
    /// No safe square is left, and only the wumpus may be in the way here.
    Hunt(Square),
    Gold,
    Stuck,
    Gamble(Bet),
    /// The gambler shoots for what it may learn or open up.
    Probe(Bet),
    /// The gambler leaves. Even this, its least risky step, is not worth taking.
    NotWorth(Bet),
}

pub(super) struct Plan {
    pub actions: Vec<Action>,
    pub reason: Reason,
}

pub(crate) async fn play(cave: &Cave, agent: Agent, work: &Work) -> Result<Run> {
    let (mut game, mut knowledge) = Game::begin(cave);
    let mut run = Run::new(&knowledge);
    let mut router = Router::new(cave.setting.size);
    while knowledge.robot.outcome.is_none() {
        let plan = match cave.rules() {
            Rules::Exercise => exercise_plan(&knowledge, agent, work).await?,
            Rules::Textbook => textbook_plan(&knowledge, agent, &mut router, work).await?,
        };
        for action in plan.actions {
            let step = game.act(action)?;
            knowledge.learn(&step);
            run.steps.push(step);
            run.reasons.push(plan.reason);
        }
        work.spend(300 + router.effort()).await;
    }
    Ok(run)
}

async fn exercise_plan(knowledge: &Knowledge, agent: Agent, work: &Work) -> Result<Plan> {
    let mut unqueried = knowledge.unexplored(agent.inference());
    unqueried.set(knowledge.setting.start, agent == Agent::Local && local_clears_start(knowledge));
    if let Some(square) = unqueried.first() {
        return Ok(Plan { actions: vec![Action::Query(square)], reason: Reason::Explore(square) });
    }
    if let Some(square) = method_shot(knowledge, agent.inference()) {
        return Ok(Plan {
            actions: vec![Action::ShootAt(square), Action::Query(square)],
            reason: Reason::Hunt(square),
        });
    }
    if agent == Agent::Gambler {
        let beliefs = Beliefs::of(knowledge, work).await?;
        work.spend(20 * knowledge.setting.size.area()).await;
        if let Some(square) =
            beliefs.least_risky(&(Squares::all(knowledge.setting.size) - knowledge.visited))
        {
            let bet = Bet { square, risk: beliefs.risk(square), points: 0.0 };
            return Ok(Plan { actions: vec![Action::Query(square)], reason: Reason::Gamble(bet) });
        }
    }
    Ok(Plan { actions: vec![Action::GiveUp], reason: Reason::Stuck })
}

/// The square that the exercise's method shoots once no safe one is left.
pub(super) fn method_shot(knowledge: &Knowledge, inference: Inference) -> Option<Square> {
    knowledge.targets(inference).first().filter(|_| knowledge.robot.has_arrow)
}

/// `local` treats the start like any square: it queries it once its neighbours vouch for it.
fn local_clears_start(knowledge: &Knowledge) -> bool {
    let vouched = |felt| knowledge.neighbour_without(felt, knowledge.setting.start).is_some();
    !knowledge.start_queried
        && vouched(&knowledge.breezy)
        && (knowledge.seen_dead || vouched(&knowledge.smelly))
}

async fn textbook_plan(
    knowledge: &Knowledge,
    agent: Agent,
    router: &mut Router,
    work: &Work,
) -> Result<Plan> {
    let mut walker = Walker { knowledge, safe: knowledge.safe(agent.inference()), router };
    if knowledge.glitter.is_some() {
        return Ok(Plan {
            actions: [vec![Action::Grab], walker.leave()].concat(),
            reason: Reason::Gold,
        });
    }
    let surcharge =
        |square| if agent == Agent::Gambler { gambler::surcharge(knowledge, square) } else { 0 };
    if let Some((actions, square)) =
        walker.enter_cheapest(&(walker.safe - knowledge.visited), &surcharge)
    {
        return Ok(Plan { actions, reason: Reason::Explore(square) });
    }
    let targets = knowledge.targets(agent.inference());
    let reason = match targets.first() {
        _ if agent == Agent::Gambler => gambler::decide(knowledge, work).await?,
        Some(square) if knowledge.robot.has_arrow => Reason::Hunt(square),
        _ => Reason::Stuck,
    };
    let daring = match reason {
        Reason::Hunt(_) => walker.shoot(&targets, &targets),
        Reason::Probe(bet) => walker.shoot(&Squares::only(bet.square), &knowledge.lairs),
        Reason::Gamble(bet) => walker.enter(&Squares::only(bet.square)).map(|(actions, _)| actions),
        _ => None,
    };
    Ok(Plan { actions: daring.unwrap_or_else(|| walker.leave()), reason })
}

/// Turns an aim into actions, over the squares that an agent holds safe.
struct Walker<'a> {
    knowledge: &'a Knowledge,
    safe: Squares,
    router: &'a mut Router,
}

impl Walker<'_> {
    /// Walks into the nearest of `goals`.
    fn enter(&mut self, goals: &Squares) -> Option<(Vec<Action>, Square)> {
        self.enter_cheapest(goals, &|_| 0)
    }

    fn enter_cheapest(
        &mut self,
        goals: &Squares,
        surcharge: &dyn Fn(Square) -> usize,
    ) -> Option<(Vec<Action>, Square)> {
        goals.first()?;
        let (actions, end) =
            self.router.route(self.knowledge.robot.pose, &(self.safe | *goals), &|pose| {
                goals.has(pose.at).then(|| surcharge(pose.at))
            })?;
        Some((actions, end.at))
    }

    fn leave(&mut self) -> Vec<Action> {
        let (walk, _) =
            self.enter(&Squares::only(self.knowledge.setting.start)).unwrap_or_default();
        [walk, vec![Action::Climb]].concat()
    }

    /// Shoots through one of `needed`, along the nearest of the lines that cover the most of `wanted`.
    fn shoot(&mut self, needed: &Squares, wanted: &Squares) -> Option<Vec<Action>> {
        let Knowledge { setting, visited, robot, .. } = self.knowledge;
        let covered =
            |pose: Pose| setting.size.line(pose).filter(|&square| wanted.has(square)).count();
        let mut stands = Vec::new();
        for at in needed.iter() {
            for &heading in Heading::ALL {
                let behind = setting.size.line(Pose { at, heading: heading.left().left() });
                stands.extend(behind.filter(|&at| visited.has(at)).map(|at| Pose { at, heading }));
            }
        }
        let most = stands.iter().map(|&pose| covered(pose)).max()?;
        stands.retain(|&pose| covered(pose) == most);
        let (walk, _) = self
            .router
            .route(robot.pose, &self.safe, &|pose| stands.contains(&pose).then_some(0))?;
        Some([walk, vec![Action::Shoot]].concat())
    }
}

/// The actions that take a player to `goal` over visited squares, if there is such a way.
pub(crate) fn walk_to(knowledge: &Knowledge, goal: Square) -> Option<Vec<Action>> {
    let router = &mut Router::new(knowledge.setting.size);
    Walker { knowledge, safe: knowledge.visited, router }
        .enter(&Squares::only(goal))
        .map(|(actions, _)| actions)
}
