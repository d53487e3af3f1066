//! Walking by the fewest actions, under textbook rules. Turning counts.

use crate::wumpus::world::{Action, Pose, Size, Squares};

/// A breadth-first search that is reused, so that a short walk costs little in a large cave.
pub(super) struct Router {
    size: Size,
    /// For each pose, the number of the last search that reached it.
    reached_in: Vec<u32>,
    searches: u32,
    /// The queue. Each pose has the action that led to it and where in the queue it came from.
    found: Vec<(Pose, Action, usize)>,
}

impl Router {
    pub(super) fn new(size: Size) -> Self {
        Self { size, reached_in: vec![0; size.area() * 4], searches: 0, found: Vec::new() }
    }

    /// The way to the cheapest goal over `passable` squares, ties going by row and then column.
    /// `surcharge` says whether a pose is a goal, and what it costs on top of the walk, in tenths
    /// of an action.
    pub(super) fn route(
        &mut self,
        from: Pose,
        passable: &Squares,
        surcharge: impl Fn(Pose) -> Option<usize>,
    ) -> Option<(Vec<Action>, Pose)> {
        self.searches += 1;
        self.found.clear();
        self.reach(from, Action::Forward, 0);
        let mut best: Option<(usize, Pose, usize)> = None;
        let mut level = 0..1;
        let mut walked = 0;
        while !level.is_empty() && best.is_none_or(|(cost, ..)| walked < cost) {
            for index in level.clone() {
                let pose @ Pose { at, heading } = self.found[index].0;
                if let Some(extra) = surcharge(pose) {
                    let offer = (walked + extra, pose, index);
                    best = Some(best.map_or(offer, |best| best.min(offer)));
                    continue;
                }
                if let Some(at) = self.size.step(at, heading).filter(|&next| passable.has(next)) {
                    self.reach(Pose { at, heading }, Action::Forward, index);
                }
                self.reach(Pose { at, heading: heading.left() }, Action::Left, index);
                self.reach(Pose { at, heading: heading.right() }, Action::Right, index);
            }
            level = level.end..self.found.len();
            walked += 10;
        }
        best.map(|(_, pose, index)| (self.actions_to(index), pose))
    }

    /// The steps that the last search took.
    pub(super) fn effort(&self) -> usize {
        self.found.len() * 10
    }

    fn reach(&mut self, pose: Pose, action: Action, from: usize) {
        let stamp = &mut self.reached_in[self.size.index(pose.at) * 4 + pose.heading as usize];
        if *stamp != self.searches {
            *stamp = self.searches;
            self.found.push((pose, action, from));
        }
    }

    fn actions_to(&self, mut index: usize) -> Vec<Action> {
        let mut actions = Vec::new();
        while index != 0 {
            let (_, action, from) = self.found[index];
            actions.push(action);
            index = from;
        }
        actions.reverse();
        actions
    }
}
