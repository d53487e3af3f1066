//! Expectimax over imagined caves.
//!
//! The gold is equally likely on each of the `n` unvisited squares, and earns just what death
//! costs. So count in squares: a newly visited square is worth 1, and dying while `m` squares are
//! unvisited costs `m`, since only then was the gold still being sought. A square is `1000 / n`
//! points.

use super::bitset::BitSet;
use super::worlds::{World, Worlds};
use crate::work::Work;
use crate::wumpus::reasoning::{Diagram, Inference, Knowledge};
use crate::wumpus::world::{ARROW_COST, STAKE, Squares};

/// How many further shots or risks are looked at after the first.
const DEPTH: usize = 2;
/// With fewer sampled caves than this, a choice would fit the sample rather than the odds.
const MIN_SAMPLE: usize = 30;
/// What walking to a new square, and to a shot or risk, usually costs in points.
const WALK: f64 = 2.0;
const DETOUR: f64 = 3.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Move {
    Transition,
    Shoot,
}

/// What the robot would know at some point in the future.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Foresight<B> {
    visited: B,
    breezy: B,
    clear: B,
    suspects: B,
    has_arrow: bool,
}

impl<B: BitSet> Foresight<B> {
    pub(super) fn of(knowledge: &Knowledge) -> Self {
        let [visited, breezy, clear, suspects] = [
            &knowledge.visited(),
            &knowledge.breezy(),
            &knowledge.clear(),
            &knowledge.suspects(Inference::Complete),
        ]
        .map(B::of);
        Self { visited, breezy, clear, suspects, has_arrow: knowledge.robot().has_arrow }
    }

    /// After making this move in `world` and then visiting every safe square; `None` on dying.
    fn after(mut self, kind: Move, square: B, world: &World<B>, cave: B) -> Option<Self> {
        let mut entered = B::EMPTY;
        match kind {
            Move::Transition if square.meets(world.pits | world.wumpus) => return None,
            Move::Transition => entered = square,
            Move::Shoot => {
                self.has_arrow = false;
                self.suspects =
                    if square == world.wumpus { B::EMPTY } else { self.suspects - square };
            }
        }
        loop {
            self.visited = self.visited | entered;
            self.clear = self.clear | entered | ((entered - world.breeze).around() & cave);
            self.suspects = self.suspects - entered - (entered - world.stench).around();
            let mut smelly = entered & world.stench;
            while smelly != B::EMPTY {
                self.suspects = self.suspects & smelly.lowest().around();
                smelly = smelly - smelly.lowest();
            }
            entered = self.clear - self.suspects - self.visited;
            if entered == B::EMPTY {
                self.breezy = self.visited & world.breeze;
                return Some(self);
            }
        }
    }
}

/// The caves that lead to one view, which the robot could not tell apart.
struct Branch<'a, B> {
    view: Foresight<B>,
    worlds: Vec<&'a World<B>>,
}

pub(super) struct Lookahead<B> {
    cave: B,
    /// The squares that are not certainly pits.
    floor: B,
    area: usize,
    points_per_square: f64,
}

impl<B: BitSet> Lookahead<B> {
    pub(super) fn new(knowledge: &Knowledge, view: &Foresight<B>, diagram: &Diagram) -> Self {
        let size = knowledge.setting().size();
        let cave = B::of(&Squares::all(size));
        let points_per_square = f64::from(STAKE) / (size.area() - view.visited.count()) as f64;
        Self { cave, floor: cave - B::of(&diagram.certain), area: size.area(), points_per_square }
    }

    /// Whether stepping on `square` could pay even if all that lies behind it turned out safe.
    pub(super) fn may_pay(&self, view: &Foresight<B>, square: B, risk: f64) -> bool {
        let mut region = square;
        let mut edge = square;
        while edge != B::EMPTY {
            edge = (edge.around() & self.floor) - view.visited - region;
            region = region | edge;
        }
        (1.0 - risk) * region.count() as f64 > risk * self.unvisited(view)
    }

    /// What a move with this exact `risk` gains, on average, over going home.
    pub(super) async fn points(
        &self,
        view: &Foresight<B>,
        worlds: &Worlds<B>,
        kind: Move,
        square: B,
        risk: f64,
        work: &Work,
    ) -> f64 {
        let mut branches = Vec::new();
        for world in &worlds.list {
            self.sort_into(&mut branches, view, world, kind, square);
            work.spend(B::COST * (40 + self.area / 2)).await;
        }
        let mut gain = 0.0;
        let mut survival = 0.0;
        for branch in &branches {
            gain += self.gain(view, branch, if B::COST == 1 { DEPTH } else { 0 }, worlds.complete);
            survival += chance_of(&branch.worlds);
            work.spend(B::COST * branch.worlds.len() * 400).await;
        }
        // A sample's own death rate is noisy, and the exact one is known.
        let if_alive = if survival > 0.0 { gain / survival } else { 0.0 };
        ((1.0 - risk) * if_alive - self.cost(view, kind, risk)) * self.points_per_square
    }

    fn unvisited(&self, view: &Foresight<B>) -> f64 {
        (self.area - view.visited.count()) as f64
    }

    /// What making a move costs, in squares.
    fn cost(&self, view: &Foresight<B>, kind: Move, risk: f64) -> f64 {
        let points = DETOUR + if kind == Move::Shoot { f64::from(ARROW_COST) } else { 0.0 };
        (risk + points / f64::from(STAKE)) * self.unvisited(view)
    }

    fn sort_into<'a>(
        &self,
        branches: &mut Vec<Branch<'a, B>>,
        view: &Foresight<B>,
        world: &'a World<B>,
        kind: Move,
        square: B,
    ) {
        let Some(view) = view.after(kind, square, world, self.cave) else { return };
        match branches.iter_mut().find(|branch| branch.view == view) {
            Some(branch) => branch.worlds.push(world),
            None => branches.push(Branch { view, worlds: vec![world] }),
        }
    }

    /// The squares won by going from `before` to `after`, less the walking.
    fn progress(&self, before: &Foresight<B>, after: &Foresight<B>) -> f64 {
        let before = self.unvisited(before);
        let after = self.unvisited(after);
        (before - after) * (1.0 - (WALK * (before + after) / 2.0 / f64::from(STAKE)).min(0.5))
    }

    /// The worth of reaching `branch` and then playing well, times its chance.
    fn gain(&self, before: &Foresight<B>, branch: &Branch<B>, depth: usize, complete: bool) -> f64 {
        let Branch { view, worlds } = branch;
        let chance = chance_of(worlds);
        let later = if depth > 0 && (complete || worlds.len() >= MIN_SAMPLE) {
            self.best(branch, chance, depth - 1, complete)
        } else {
            self.hunt(branch, chance)
        };
        chance * self.progress(before, view) + later.max(0.0)
    }

    /// The worth of the best next move, times the branch's chance.
    fn best(
        &self,
        Branch { view, worlds }: &Branch<B>,
        chance: f64,
        depth: usize,
        complete: bool,
    ) -> f64 {
        let doors = (view.visited.around() & self.floor) - view.visited;
        let targets = if view.has_arrow { doors & view.suspects } else { B::EMPTY };
        let mut best: f64 = 0.0;
        for (kind, mut squares) in [(Move::Shoot, targets), (Move::Transition, doors)] {
            while let Some(square) = squares.pop() {
                let is_fatal = |world: &&&World<B>| {
                    kind == Move::Transition && square.meets(world.pits | world.wumpus)
                };
                let risk =
                    worlds.iter().filter(is_fatal).map(|world| world.chance).sum::<f64>() / chance;
                if risk >= 0.5 || !self.may_pay(view, square, risk) {
                    continue;
                }
                let mut branches = Vec::new();
                for world in worlds {
                    self.sort_into(&mut branches, view, world, kind, square);
                }
                let gain: f64 =
                    branches.iter().map(|branch| self.gain(view, branch, depth, complete)).sum();
                best = best.max(gain - chance * self.cost(view, kind, risk));
            }
        }
        best
    }

    /// Past the horizon the robot plays like `logic`: it shoots its way into a square with no pit.
    fn hunt(&self, Branch { view, worlds }: &Branch<B>, chance: f64) -> f64 {
        let target = (view.clear & view.suspects).lowest();
        if !view.has_arrow || target == B::EMPTY {
            return 0.0;
        }
        let gain = |world: &&World<B>| {
            view.after(Move::Shoot, target, world, self.cave)
                .map_or(0.0, |after| world.chance * self.progress(view, &after))
        };
        worlds.iter().map(gain).sum::<f64>() - chance * self.cost(view, Move::Shoot, 0.0)
    }
}

fn chance_of<B>(worlds: &[&World<B>]) -> f64 {
    worlds.iter().map(|world| world.chance).sum()
}
