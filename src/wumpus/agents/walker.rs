//! Turns an aim into actions, over the squares that an agent holds safe.

use strum::VariantArray;

use super::route::Router;
use crate::wumpus::reasoning::Knowledge;
use crate::wumpus::world::{Action, Heading, Pose, Square, Squares};

pub(super) struct Walker<'a> {
    knowledge: &'a Knowledge,
    safe: Squares,
    router: &'a mut Router,
}

impl<'a> Walker<'a> {
    pub(super) fn new(knowledge: &'a Knowledge, safe: Squares, router: &'a mut Router) -> Self {
        Self { knowledge, safe, router }
    }

    pub(super) fn enter(&mut self, goal: Square) -> Option<Vec<Action>> {
        let (actions, _) = self.enter_cheapest(&Squares::only(goal), |_| 0)?;
        Some(actions)
    }

    /// Walks into the one of `goals` for which the walk and its `surcharge` cost least.
    pub(super) fn enter_cheapest(
        &mut self,
        goals: &Squares,
        surcharge: impl Fn(Square) -> usize,
    ) -> Option<(Vec<Action>, Square)> {
        if goals.is_empty() {
            return None;
        }
        let price = |pose: Pose| goals.has(pose.at).then(|| surcharge(pose.at));
        let from = self.knowledge.robot().pose;
        let (actions, end) = self.router.route(from, &(self.safe | *goals), price)?;
        Some((actions, end.at))
    }

    pub(super) fn leave(&mut self) -> Vec<Action> {
        let mut actions = self.enter(self.knowledge.setting().start()).unwrap_or_default();
        actions.push(Action::Climb);
        actions
    }

    /// Shoots through one of `needed`, along the nearest of the lines that cover most of `wanted`.
    pub(super) fn shoot(&mut self, needed: &Squares, wanted: &Squares) -> Option<Vec<Action>> {
        let size = self.knowledge.setting().size();
        let visited = self.knowledge.visited();
        let covered = |pose: Pose| size.line(pose).filter(|&square| wanted.has(square)).count();
        let mut stands = Vec::new();
        for at in needed.iter() {
            for &heading in Heading::VARIANTS {
                let behind = size.line(Pose { at, heading: heading.left().left() });
                stands.extend(behind.filter(|&at| visited.has(at)).map(|at| Pose { at, heading }));
            }
        }
        let most = stands.iter().map(|&pose| covered(pose)).max()?;
        stands.retain(|&pose| covered(pose) == most);
        let price = |pose| stands.contains(&pose).then_some(0);
        let (mut actions, _) = self.router.route(self.knowledge.robot().pose, &self.safe, price)?;
        actions.push(Action::Shoot);
        Some(actions)
    }
}

/// The actions that take a player to `goal` over visited squares, if there is such a way.
pub(crate) fn walk_to(knowledge: &Knowledge, goal: Square) -> Option<Vec<Action>> {
    let mut router = Router::new(knowledge.setting().size());
    Walker::new(knowledge, knowledge.visited(), &mut router).enter(goal)
}
